// A puzzle with no grid, as plain values.

import { formatNumber, InputError, sequence } from "../../../../core/index.js";
import { checkInteger, checkList, checkRecord } from "../../../../parse/index.js";
import { checkStates } from "../rule.js";
import { countOf, MAX_BULBS, MAX_WIRES, type Wires } from "./circuit.js";

/** Any buttons, wired to any bulbs. */
export interface Wiring {
  /** Each bulb's state. */
  readonly lights: ArrayLike<number>;
  /** For each button, the bulbs that it adds 1 to, counted from 0. A bulb listed twice changes twice. */
  readonly buttons: ArrayLike<ArrayLike<number>>;
  /** From 2 to 10; 2 unless given. */
  readonly states?: number;
}

export interface CheckedWiring {
  readonly lights: Uint8Array;
  readonly buttons: Wires;
  readonly states: number;
}

function checkLength(value: unknown, name: string): ArrayLike<unknown> {
  const list = checkList(value, name);
  checkInteger(list.length, `${name}.length`, 0, MAX_BULBS);
  return list;
}

/** `given` is the number of states that the caller's options say, if they do. */
export function checkWiring(value: unknown, given: number | undefined): CheckedWiring {
  const wiring = checkRecord(value, "wiring", ["lights", "buttons", "states"]);
  const states = checkStates(wiring.states ?? given ?? 2, "states");
  if (given !== undefined && given !== states)
    throw new InputError({
      en: `the wiring has ${states} states, but the options say ${given}`,
      ko: `배선의 상태 수(${states})와 옵션의 상태 수(${given})가 다릅니다`,
    });
  const lights = Uint8Array.from(checkLength(wiring.lights, "lights"), (light, bulb) =>
    checkInteger(typeof light === "boolean" ? Number(light) : light, `lights[${bulb}]`, 0, states - 1),
  );
  if (lights.length === 0) throw new InputError({ en: "lights has no bulbs", ko: "lights에 전구가 하나도 없습니다" });
  const lists = Array.from(checkLength(wiring.buttons, "buttons"), (list, button) =>
    checkList(list, `buttons[${button}]`),
  );
  const wires = lists.reduce((sum, list) => sum + list.length, 0);
  if (wires > MAX_WIRES)
    throw new InputError({
      en: `the buttons list more than ${formatNumber(MAX_WIRES)} bulbs in all, the limit`,
      ko: `버튼에 연결된 전구가 너무 많습니다(모두 합쳐 최대 ${formatNumber(MAX_WIRES)}개)`,
    });
  const starts = new Int32Array(lists.length + 1);
  const to = new Int32Array(wires);
  lists.forEach((list, button) => {
    for (let index = 0; index < list.length; index++) {
      to[starts[button] + index] = checkInteger(list[index], `buttons[${button}][${index}]`, 0, lights.length - 1);
    }
    starts[button + 1] = starts[button] + list.length;
  });
  return { lights, states, buttons: { starts, to, amounts: new Uint8Array(wires).fill(1) } };
}

export function plainWiring({ lights, buttons, states }: CheckedWiring): Wiring {
  const bulbsOf = (button: number): number[] => [
    ...buttons.to.subarray(buttons.starts[button], buttons.starts[button + 1]),
  ];
  return { lights: [...lights], buttons: Array.from(sequence(countOf(buttons), bulbsOf)), states };
}

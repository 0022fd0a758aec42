// A puzzle with no grid, as plain values.

import { checkInteger, checkList, checkRecord } from "../../../core/input/values.js";
import { InputError } from "../../../core/input-error.js";
import { grouped } from "../../../core/words.js";
import { checkStates } from "../rule.js";
import { MOST_BULBS, MOST_WIRES, type Wires } from "./circuit.js";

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
  checkInteger(list.length, `${name}.length`, 0, MOST_BULBS);
  return list;
}

/** `given` is the number of states that the caller's options say, if they do. */
export function checkWiring(value: unknown, given: number | undefined): CheckedWiring {
  const wiring = checkRecord(value, "the wiring", ["lights", "buttons", "states"]);
  const states = checkStates(wiring.states ?? given ?? 2, "states");
  if (given !== undefined && given !== states)
    throw new InputError(`the wiring has ${states} states, but the options say ${given}`);
  const lights = Uint8Array.from(checkLength(wiring.lights, "lights"), (light, bulb) =>
    checkInteger(light, `lights[${bulb}]`, 0, states - 1),
  );
  if (lights.length === 0) throw new InputError("lights has no bulbs");
  const lists = Array.from(checkLength(wiring.buttons, "buttons"), (list, button) =>
    checkList(list, `buttons[${button}]`),
  );
  const wires = lists.reduce((sum, list) => sum + list.length, 0);
  if (wires > MOST_WIRES)
    throw new InputError(`the buttons list more than ${grouped(MOST_WIRES)} bulbs in all, the limit`);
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

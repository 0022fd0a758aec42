import { type Cell, cellAt, once, type Shape } from "../../core/index.js";
import { cellOption, checkInputSize, type Options, type PuzzleInput, type Reader } from "../../parse/index.js";
import { Barn, type Switch, toBarn } from "./solver/model.js";
import { readBarn } from "./solver/parse.js";
import { litRooms } from "./solver/solve.js";

/** A switch by row-major rooms: the one that it is in, and the one that it lights. */
export type Wire = readonly [holder: number, target: number];

export function switchOf([holder, target]: Wire, size: number): Switch {
  return [...cellAt(holder, size), ...cellAt(target, size)];
}

/** A barn and its start. The packed form and the plain one are each made once, when first needed. */
export class BarnInput implements PuzzleInput {
  readonly size: number;
  readonly shape: Shape;
  readonly start: Cell;
  readonly options: Options;
  #barn: Barn | undefined;
  #switches: readonly Switch[] | undefined;

  constructor(size: number, switches: readonly Switch[] | Barn, start: Cell = [0, 0]) {
    if (switches instanceof Barn) this.#barn = switches;
    else this.#switches = switches;
    this.size = size;
    this.shape = { rows: size, columns: size };
    this.start = start;
    this.options = start[0] + start[1] > 0 ? { start: `${start[0] + 1},${start[1] + 1}` } : {};
  }

  get barn(): Barn {
    this.#barn ??= toBarn({ size: this.size, switches: this.switches });
    return this.#barn;
  }

  get switches(): readonly Switch[] {
    this.#switches ??= this.barn.toJSON().switches;
    return this.#switches;
  }

  get startRoom(): number {
    return this.start[0] * this.size + this.start[1];
  }

  readonly wires = once((): readonly Wire[] =>
    this.switches.map(([row, column, y, x]) => [row * this.size + column, y * this.size + x]),
  );

  readonly answer = once(() => litRooms(this.barn, this.start));

  text(): string {
    const lines = this.switches.map((item) => `${item.map((part) => part + 1).join(" ")}\n`);
    return `${this.size} ${lines.length}\n${lines.join("")}`;
  }
}

export const readBarnInput: Reader<BarnInput> = (source, options) => {
  const startIn = cellOption(options, "start");
  const barn = readBarn(source);
  checkInputSize(barn.switchCount, { en: "switches", ko: "스위치" });
  return new BarnInput(barn.size, barn, startIn(barn.size));
};

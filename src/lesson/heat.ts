// Shows on each cell how many times a wasteful method has searched it.
import type { Text } from "../core/index.js";
import { type Icon, icon } from "../draw/icons.js";
import type { FlagGrid } from "./flag-grid.js";
import type { FlagStyle } from "./recorder.js";

const DIGIT: Icon = { ...icon("heat", [], "texture"), digit: { x: 12, y: 15.6, size: 10 } };

/** Heat takes a grid's four highest flags. */
const LEVELS: readonly { times: number; flag: number; fill: string; name: Text }[] = [
  { times: 9, flag: 1 << 15, fill: "#f0506e", name: { en: "searched 9 times or more", ko: "9번 이상 탐색" } },
  { times: 5, flag: 1 << 14, fill: "#fb7d78", name: { en: "searched 5 to 8 times", ko: "5~8번 탐색" } },
  { times: 3, flag: 1 << 13, fill: "#ffab9e", name: { en: "searched 3 or 4 times", ko: "3~4번 탐색" } },
  { times: 2, flag: 1 << 12, fill: "#ffd9cc", name: { en: "searched twice", ko: "2번 탐색" } },
];

/** Hottest first, to stand before a scene's other backgrounds. */
export const HEAT_STYLES: readonly FlagStyle[] = LEVELS.map(({ times, flag, fill, name }) => [
  flag,
  { name, glyph: String(times), icon: DIGIT, ink: "#5c1020", fill },
]);

/** A count of a cell's copies in a queue stops here, so that the total of work stays an exact number. */
export const MAX_COPIES = 1e8;

export class Heat {
  readonly #grid: FlagGrid;
  /** For each search from the start, the cells that it was the first to reach. */
  readonly #rounds: number[][] = [[]];

  constructor(grid: FlagGrid) {
    this.#grid = grid;
  }

  setTimes(cell: number, times: number): void {
    for (const level of LEVELS) if (times >= level.times) this.#grid.set(cell, level.flag);
  }

  reach(cell: number): void {
    if (this.#grid.recorded !== undefined) this.#rounds[this.#rounds.length - 1].push(cell);
  }

  /** Every cell reached so far is searched once more. Only those that pass a level are touched, so a run costs O(cells). */
  searchAgain(): void {
    const searches = this.#rounds.push([]);
    for (const { times, flag } of LEVELS)
      for (const cell of this.#rounds[searches - times] ?? []) this.#grid.set(cell, flag);
  }
}

import { bitAt, type Cell, formatNumber, InputError } from "../../../core/index.js";
import { checkCell } from "../../../parse/index.js";
import { type Lake, stepsFor } from "./model.js";

const MAX_PREPARED_CELLS = 100_000_000;
const NEVER = 2 ** 31 - 1;

/** A lake that answers many questions quickly. */
export interface PreparedLake {
  /** The first day on which a cell is water; 0 if it is at first. O(1). */
  meltDay(cell: Readonly<Cell>): number;
  /** The first day on which both cells are water, and one can be swum to from the other. O(log(cells)). */
  meetingDay(one: Readonly<Cell>, other: Readonly<Cell>): number;
}

/** Union-find by rank. Paths are never compressed, so each link still says on which day its two ponds joined. */
class Ponds {
  readonly #parent: Int32Array;
  /** The day on which a cell's tree was hung under its parent. Days never fall toward a root. */
  readonly #joined: Int32Array;
  readonly #rank: Uint8Array;

  constructor(cells: number) {
    this.#parent = new Int32Array(cells);
    this.#joined = new Int32Array(cells).fill(NEVER);
    this.#rank = new Uint8Array(cells);
  }

  join(one: number, other: number, day: number): void {
    const [a, b] = [this.#rootOf(one), this.#rootOf(other)];
    if (a === b) return;
    const [low, high] = this.#rank[a] < this.#rank[b] ? [a, b] : [b, a];
    this.#parent[low] = high;
    this.#joined[low] = day;
    if (this.#rank[low] === this.#rank[high]) this.#rank[high]++;
  }

  /** Climbs from whichever cell joined first, until they meet. */
  dayJoined(one: number, other: number): number {
    let day = 0;
    for (let [a, b] = [one, other]; a !== b; a = this.#parent[a]) {
      const order = this.#joined[a] - this.#joined[b] || this.#rank[a] - this.#rank[b];
      if (order > 0) [a, b] = [b, a];
      day = this.#joined[a];
    }
    return day;
  }

  #rootOf(cell: number): number {
    let root = cell;
    while (this.#joined[root] !== NEVER) root = this.#parent[root];
    return root;
  }
}

/** Melts the whole lake breadth first, joining each cell to the water beside it. */
export function prepare(lake: Lake, diagonal: boolean): PreparedLake {
  const { rows, columns, water } = lake;
  const cells = rows * columns;
  if (cells > MAX_PREPARED_CELLS)
    throw new InputError({
      en: `a prepared lake has at most ${formatNumber(MAX_PREPARED_CELLS)} cells`,
      ko: `prepareLake는 ${formatNumber(MAX_PREPARED_CELLS)}칸까지만 다룹니다`,
    });
  const steps = stepsFor(diagonal);
  const days = new Int32Array(cells).fill(NEVER);
  const queue = new Int32Array(cells);
  const ponds = new Ponds(cells);
  let found = 0;
  for (let cell = 0; cell < cells; cell++) {
    if (!bitAt(water, cell)) continue;
    days[cell] = 0;
    queue[found++] = cell;
  }
  if (found === 0)
    throw new InputError({
      en: "this lake has no water, so it never melts",
      ko: "물이 한 칸도 없어서 얼음이 녹지 않습니다",
    });
  for (let head = 0; head < found; head++) {
    const cell = queue[head];
    const row = Math.floor(cell / columns);
    for (let step = 0; step < steps.length; step++) {
      const y = row + steps[step][0];
      const x = (cell % columns) + steps[step][1];
      if (y < 0 || x < 0 || y >= rows || x >= columns) continue;
      const beside = y * columns + x;
      if (days[beside] <= days[cell]) {
        ponds.join(beside, cell, days[cell]);
      } else if (days[beside] === NEVER) {
        days[beside] = days[cell] + 1;
        queue[found++] = beside;
      }
    }
  }
  const indexOf = (value: unknown, name: string): number => {
    const [row, column] = checkCell(value, name, { rows, columns });
    return row * columns + column;
  };
  return {
    meltDay: (cell) => days[indexOf(cell, "cell")],
    meetingDay(one, other) {
      const [a, b] = [indexOf(one, "one"), indexOf(other, "other")];
      return Math.max(days[a], ponds.dayJoined(a, b));
    },
  };
}

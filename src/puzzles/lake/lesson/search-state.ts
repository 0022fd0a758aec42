// The lake as a lesson sees it. The algorithm itself is in method.ts.

import type { Shape } from "../../../core/index.js";
import type { CellStyle } from "../../../draw/frame.js";
import type { FlagGrid } from "../../../lesson/flag-grid.js";
import { HEAT_STYLES, Heat } from "../../../lesson/heat.js";
import { Recorder } from "../../../lesson/recorder.js";
import type { LakeInput } from "../input.js";
import { type Steps, stepsFor } from "../solver/model.js";
import { STYLES } from "../styles.js";

export const ICE = 1 << 0;
const MELTED = 1 << 1;
export const SWUM = 1 << 2;
/** The swan has looked at it: it is swum, or in one of the swan's queues. */
export const SEEN = 1 << 3;
export const SWAN = 1 << 4;
export const ROUTE = 1 << 5;
export const BARRIER = 1 << 6;
const SWAN_TODAY = 1 << 7;
const SWAN_TOMORROW = 1 << 8;
const WATER_TODAY = 1 << 9;
const WATER_TOMORROW = 1 << 10;
/** Free for a mistake's own use. */
export const NOTED = 1 << 11;

/** A queue whose cells are flagged while they wait. */
class CellQueue {
  readonly style: CellStyle;
  #flag: number;
  cells: number[] = [];
  readonly #grid: FlagGrid;

  constructor(grid: FlagGrid, flag: number, style: CellStyle) {
    this.#grid = grid;
    this.#flag = flag;
    this.style = style;
  }

  push(cell: number): void {
    this.cells.push(cell);
    this.#grid.set(cell, this.#flag);
  }

  /** From now on its cells are not drawn. It must be empty. */
  hide(): void {
    this.#flag = 0;
  }

  /** Takes each cell in turn, those pushed meanwhile too. */
  drain(take: (cell: number) => void): void {
    for (let head = 0; head < this.cells.length; head++) {
      this.#grid.clear(this.cells[head], this.#flag);
      take(this.cells[head]);
    }
    this.cells = [];
  }

  clear(): void {
    this.drain(() => {});
  }
}

export class SearchState {
  readonly recorder: Recorder;
  readonly grid: FlagGrid;
  readonly heat: Heat;
  /** A mistake's captions say only what happens: the right method's reasons do not hold for it. */
  isMistaken = false;
  readonly shape: Shape;
  readonly steps: Steps;
  readonly swans: number[] = [];
  readonly swanToday: CellQueue;
  readonly swanTomorrow: CellQueue;
  readonly waterToday: CellQueue;
  readonly waterTomorrow: CellQueue;
  /** Only a method that starts over every day has it: the swan's queue as such a method fills it. */
  restart: CellQueue | undefined;
  day = 0;
  work = 0;
  swum = 0;
  swansMet = 0;
  /** The deepest nesting of calls; 0 for a method that does not recurse. */
  depth = 0;
  /** How many times each waiting cell would be in the queue of a search that marks late. */
  readonly copies = new Map<number, number>();

  constructor(input: LakeInput, isRecorded: boolean) {
    const backgrounds = [
      ...HEAT_STYLES,
      [SWUM, STYLES.swum],
      [ICE, STYLES.ice],
      [MELTED, STYLES.melted],
      [0, STYLES.water],
    ] as const;
    const marks = [
      [WATER_TODAY, STYLES.waterToday],
      [WATER_TOMORROW, STYLES.waterTomorrow],
      [SWAN_TOMORROW, STYLES.swanTomorrow],
      [SWAN_TODAY, STYLES.swanToday],
      [ROUTE, STYLES.route],
      [BARRIER, STYLES.barrier],
      [SWAN, STYLES.swan],
    ] as const;
    this.recorder = new Recorder({ ...input.shape, backgrounds, marks, arrows: [] }, isRecorded);
    this.grid = this.recorder.grid;
    this.heat = new Heat(this.grid);
    this.shape = input.shape;
    this.steps = stepsFor(input.diagonal);
    this.swanToday = new CellQueue(this.grid, SWAN_TODAY, STYLES.swanToday);
    this.swanTomorrow = new CellQueue(this.grid, SWAN_TOMORROW, STYLES.swanTomorrow);
    this.waterToday = new CellQueue(this.grid, WATER_TODAY, STYLES.waterToday);
    this.waterTomorrow = new CellQueue(this.grid, WATER_TOMORROW, STYLES.waterTomorrow);
    const symbols = input.rows.join("");
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] !== ".") this.grid.set(cell, symbols[cell] === "X" ? ICE : SWAN);
      if (symbols[cell] === "L") this.swans.push(cell);
    }
  }

  get haveMet(): boolean {
    return this.swansMet === this.swans.length;
  }

  /** The queues that the method would have. */
  get queues(): CellQueue[] {
    if (this.restart) return [this.restart, this.waterToday];
    return [this.swanToday, this.swanTomorrow, this.waterToday, this.waterTomorrow];
  }

  /** The search still runs on four queues, which is fast, but is drawn with the two of a method that keeps nothing. */
  showTwoQueues(): void {
    for (const queue of [this.swanToday, this.swanTomorrow, this.waterTomorrow]) queue.hide();
    this.restart = new CellQueue(this.grid, SWAN_TODAY, STYLES.swanToday);
  }

  swimTo(cell: number): void {
    this.grid.set(cell, SWUM);
    this.heat.reach(cell);
    this.swum++;
    if (this.grid.has(cell, SWAN)) this.swansMet++;
  }

  thaw(cell: number): void {
    this.grid.clear(cell, ICE);
    this.grid.set(cell, MELTED);
  }
}

// The board as a lesson sees it.

import { cellAt, cellName, formatNumber, range, type Text } from "../../../core/index.js";
import type { Counter } from "../../../draw/frame.js";
import type { FlagGrid } from "../../../lesson/flag-grid.js";
import type { LessonResult } from "../../../lesson/lesson.js";
import { Recorder, WORK } from "../../../lesson/recorder.js";
import type { BulbsInput } from "../input.js";
import { type Press, pressEffect } from "../solver/general/grid.js";
import { HOLE } from "../solver/model.js";
import { STYLES } from "../styles.js";

export const ON = 1 << 0;
export const NO_BULB = 1 << 1;
export const PRESSED = 1 << 2;
export const FOCUS = 1 << 3;
const LEFT_ON = 1 << 4;
export const QUIET = 1 << 5;
export const OBSTRUCTION = 1 << 6;
const FLIPPED = 1 << 7;
const OVER_LEFT = 1 << 8;
const OVER_RIGHT = 1 << 9;
const OUTLINES = FOCUS | FLIPPED | OVER_LEFT | OVER_RIGHT;

export class SearchState {
  readonly recorder: Recorder;
  readonly grid: FlagGrid;
  /** A mistake's captions say only what happens: the right method's reasons do not hold for it. */
  readonly isMistaken: boolean;
  readonly rows: number;
  readonly columns: number;
  readonly cells: number[];
  presses = 0;
  work = 0;
  /** A lesson's own, shown after the presses. */
  counters: Counter[] = [];
  readonly #initial: (cell: number) => number;
  readonly #effect: Press;

  /** `changes` holds the parts of the method that a mistake replaces. */
  constructor(input: BulbsInput, isRecorded = false, changes: object = {}) {
    this.isMistaken = Object.keys(changes).length > 0;
    const { board, rule } = input.instance;
    const backgrounds = [
      [NO_BULB, STYLES.hole],
      [ON, STYLES.on],
      [0, STYLES.off],
    ] as const;
    const marks = [
      [OVER_LEFT, STYLES.overLeft],
      [OVER_RIGHT, STYLES.overRight],
      [FLIPPED, STYLES.flipped],
      [FOCUS, STYLES.focus],
      [QUIET, STYLES.quiet],
      [PRESSED, STYLES.press],
      [LEFT_ON, STYLES.leftover],
      [OBSTRUCTION, STYLES.obstruction],
    ] as const;
    this.recorder = new Recorder({ ...input.shape, backgrounds, marks, arrows: [] }, isRecorded);
    this.grid = this.recorder.grid;
    this.rows = board.rows;
    this.columns = board.columns;
    this.cells = range(0, board.rows * board.columns - 1);
    this.#initial = (cell) => board.codes.at(cell);
    this.#effect = pressEffect(board, rule);
    this.reset();
  }

  get isRecorded(): boolean {
    return this.grid.recorded !== undefined;
  }

  /** Back to the input, with no presses and no marks. */
  reset(): void {
    for (const cell of this.cells) {
      this.grid.clear(cell, ~0);
      if (this.#initial(cell) !== 0) this.grid.set(cell, this.#initial(cell) === HOLE ? NO_BULB : ON);
    }
    this.presses = 0;
  }

  /** The bulbs that a press flips; undefined where there is no button. */
  flippedBy(button: number): number[] | undefined {
    const bulbs: number[] = [];
    return this.#effect(button, (bulb) => bulbs.push(bulb)) ? bulbs : undefined;
  }

  press(button: number | undefined, flips: readonly number[] = this.flippedBy(button ?? 0) ?? []): void {
    for (const bulb of flips) this.grid.set(bulb, ON, !this.grid.has(bulb, ON));
    if (button === undefined) this.presses++;
    else this.mark(button);
  }

  /** Shows what one press has flipped, where it hangs over a row's end, and which bulb has forced it. */
  outline(button: number | undefined, flips: readonly number[], forcedBy?: number): void {
    this.markOnly(OUTLINES, () => false);
    for (const bulb of flips) this.grid.set(bulb, FLIPPED);
    if (forcedBy !== undefined) this.grid.set(forcedBy, FOCUS);
    if (button === undefined) return;
    this.grid.set(button, OVER_LEFT, button % this.columns === 0);
    this.grid.set(button, OVER_RIGHT, button % this.columns === this.columns - 1);
  }

  /** Leaves only the bulbs as they are. */
  clearMarks(): void {
    this.markOnly(~(ON | NO_BULB), () => false);
  }

  /** Shows a press on the board as it is, without making it. */
  mark(button: number): void {
    this.grid.set(button, PRESSED);
    this.presses++;
  }

  /** Gives a flag to exactly the cells that pass. */
  markOnly(flag: number, passes: (cell: number) => boolean): void {
    for (const cell of this.cells) this.grid.set(cell, flag, passes(cell));
  }

  /** Marks the bulbs that are still on, and counts them. */
  markLeftOn(): number {
    this.markOnly(OUTLINES, () => false);
    this.markOnly(LEFT_ON, (cell) => this.grid.has(cell, ON));
    return this.cells.filter((cell) => this.grid.has(cell, ON)).length;
  }

  nameOf(cell: number): string {
    return cellName(cellAt(cell, this.columns));
  }

  say(caption: Text, parts: readonly string[], isKey = false): void {
    const presses = { name: { en: "presses", ko: "누른 횟수" }, value: formatNumber(this.presses) };
    const work = {
      name: WORK,
      value: this.work < 1e15 ? formatNumber(this.work) : `2^${Math.round(Math.log2(this.work))}`,
    };
    this.recorder.record(() => ({
      caption,
      isKey,
      parts,
      counters: [presses, ...this.counters, work],
      queues: [],
      arrows: [],
    }));
  }

  result(answer: number | undefined): LessonResult {
    return { answer, work: this.work, depth: 0, recorder: this.recorder };
  }
}

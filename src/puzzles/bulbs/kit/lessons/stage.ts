// The board as a lesson sees it.
import { cellAt, cellName } from "../../../../core/cell.js";
import type { Counter } from "../../../../core/frame.js";
import type { Ending } from "../../../../core/kit/lesson.js";
import { Story, WORK } from "../../../../core/kit/story.js";
import { grouped, type Text } from "../../../../core/words.js";
import { LOOKS } from "../../looks.js";
import { HOLE } from "../../model.js";
import { type Edges, hasStencil } from "../../rule.js";
import { pressEffect } from "../../wired/grid.js";
import { type BulbsInput, problemOf } from "../input.js";

export const [ON, NO_BULB, PRESSED, FOCUS, LEFT_ON, QUIET, OBSTRUCTION] = [0, 1, 2, 3, 4, 5, 6].map((bit) => 1 << bit);

const MOST_CELLS = 1024;

/** Why a lesson of two states cannot take an input, if it cannot. */
export function sizeObjection({ rows, rules }: BulbsInput): string | undefined {
  if ((rules.states ?? 2) > 2) return "lessons know bulbs of two states only";
  return rows.length * rows[0].length > MOST_CELLS ? "lessons take 1,024 cells at most" : undefined;
}

/** Why a lesson for one rule cannot take an input, if it cannot. */
export function ruleObjection(input: BulbsInput, stencil: string, edges: Edges): string | undefined {
  const { rule, target, board } = problemOf(input);
  if (!hasStencil(rule, stencil) || rule.edges !== edges)
    return `it is for the stencil ${stencil} with edges that ${edges}`;
  if (stencil === "row" && board.rows > 1) return "it is for a single row";
  return (
    sizeObjection(input) ??
    (target !== "off" || board.codes.hasRareCells ? "it knows no holes and no target" : undefined)
  );
}

export class Stage extends Story {
  readonly rows: number;
  readonly columns: number;
  readonly cells: number[];
  presses = 0;
  work = 0;
  /** A lesson's own, shown after the presses. */
  counters: Counter[] = [];
  readonly #initial: (cell: number) => number;
  readonly #effect: ReturnType<typeof pressEffect>;

  constructor(input: BulbsInput, isRecorded: boolean) {
    const { board, rule } = problemOf(input);
    const grounds = [
      [NO_BULB, LOOKS.hole],
      [ON, LOOKS.on],
      [0, LOOKS.off],
    ] as const;
    const marks = [
      [FOCUS, LOOKS.focus],
      [QUIET, LOOKS.quiet],
      [PRESSED, LOOKS.press],
      [LEFT_ON, LOOKS.leftover],
      [OBSTRUCTION, LOOKS.obstruction],
    ] as const;
    super({ rows: board.rows, columns: board.columns, grounds, marks, arrows: [] }, isRecorded);
    this.rows = board.rows;
    this.columns = board.columns;
    this.cells = Array.from({ length: board.rows * board.columns }, (_, cell) => cell);
    this.#initial = (cell) => board.codes.at(cell);
    this.#effect = pressEffect(board, rule);
    this.reset();
  }

  /** Back to the input, with no presses and no marks. */
  reset(): void {
    for (const cell of this.cells) {
      this.clear(cell, ~0);
      if (this.#initial(cell) !== 0) this.set(cell, this.#initial(cell) === HOLE ? NO_BULB : ON);
    }
    this.presses = 0;
  }

  /** The bulbs that a press flips; undefined where there is no button. */
  flippedBy(button: number): number[] | undefined {
    const bulbs: number[] = [];
    return this.#effect(button, (bulb) => bulbs.push(bulb)) ? bulbs : undefined;
  }

  press(button: number): void {
    for (const bulb of this.flippedBy(button) ?? []) this.set(bulb, ON, !this.has(bulb, ON));
    this.mark(button);
  }

  /** Shows a press on the board as it is, without making it. */
  mark(button: number): void {
    this.set(button, PRESSED);
    this.presses++;
  }

  /** Gives a flag to exactly the cells that pass. */
  markOnly(flag: number, passes: (cell: number) => boolean): void {
    for (const cell of this.cells) this.set(cell, flag, passes(cell));
  }

  /** Marks the bulbs that are still on, and counts them. */
  markLeftOn(): number {
    this.markOnly(FOCUS, () => false);
    this.markOnly(LEFT_ON, (cell) => this.has(cell, ON));
    return this.cells.filter((cell) => this.has(cell, ON)).length;
  }

  nameOf(cell: number): string {
    return cellName(cellAt(cell, this.columns));
  }

  say(caption: Text, isKey = false): void {
    const presses = { name: { en: "presses", ko: "누른 횟수" }, value: grouped(this.presses) };
    const work = {
      name: WORK,
      value: this.work < 1e15 ? grouped(this.work) : `2^${Math.round(Math.log2(this.work))}`,
    };
    this.tell(() => ({ caption, isKey, counters: [presses, ...this.counters, work], queues: [], arrows: [] }));
  }

  ending(answer: number | undefined): Ending {
    return { answer, work: this.work, depth: 0, story: this };
  }
}

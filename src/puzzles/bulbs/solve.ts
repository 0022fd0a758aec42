import { bitAt, countOnes } from "../../core/bits.js";
import type { Shape } from "../../core/cell.js";
import { rowTexts } from "../../core/grid.js";
import { once } from "../../core/lazy.js";
import { searchBinary } from "./fewest/binary.js";
import { BinaryBest, type Progress, runSearch } from "./fewest/search.js";
import type { Board } from "./model.js";
import { solvePlain } from "./plain.js";

export const DEFAULT_TIME_LIMIT = 10;

/** How hard to look for the fewest presses. */
export interface Effort {
  /** Take any solution, without looking for the fewest. */
  readonly any?: boolean;
  /** Seconds to look for the fewest: 10 unless given; may be Infinity. */
  readonly timeLimit?: number;
  /** Called about ten times a second during a long search. What it throws ends the search. */
  readonly onProgress?: (progress: Progress) => void;
}

/** A digit for each button, or for each bulb. */
export interface Digits extends Shape {
  at(index: number): number;
}

export interface Outcome {
  /** -1 when there is no solution. */
  readonly answer: number;
  /** Equal to `answer` when that is proven. */
  readonly lowerBound: number;
  readonly nullity: number;
  readonly presses?: Digits;
  readonly obstruction?: Digits;
}

export function digitRows(digits: Digits): Iterable<string> {
  return rowTexts(digits, (index) => "0123456789"[digits.at(index)]);
}

const BULBS_PER_PRESS = 5;

export function solveBoard(board: Board, effort: Effort): Outcome {
  const { rows, columns } = board;
  const lit = board.codes.plane(0, rows * columns);
  const system = solvePlain(lit, board);
  const { nullity } = system;
  if ("obstruction" in system) {
    const obstruction = once(system.obstruction);
    return {
      answer: -1,
      lowerBound: -1,
      nullity,
      obstruction: { rows, columns, at: (index) => bitAt(obstruction(), index) },
    };
  }
  const best = new BinaryBest(system.first, nullity === 0 ? 0 : Math.ceil(countOnes(lit) / BULBS_PER_PRESS));
  if (nullity === 0) best.unseenNeed(Infinity);
  if (!effort.any)
    runSearch(searchBinary(system, best), best, effort.timeLimit ?? DEFAULT_TIME_LIMIT, effort.onProgress);
  const presses = { rows, columns, at: (index: number) => bitAt(best.presses, index) };
  return { answer: best.fewest, lowerBound: best.lowerBound, nullity, presses };
}

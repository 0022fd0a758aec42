import type { Rows } from "../../core/grid-values.js";
import { once } from "../../core/lazy.js";
import { sourceOf, type TextInput } from "../../core/source.js";
import { checkBoolean, checkRecord, refuse } from "../../core/values.js";
import { type Board, toBoard } from "./model.js";
import { readBoard } from "./parse.js";
import { digitRows, type Effort, solveBoard } from "./solve.js";

export interface BulbsOptions extends Effort {}

/** The proof's rows are built when first read, in O(cells). */
export interface BulbsSolution {
  /** The number of presses, or -1 when no presses darken the board. */
  readonly answer: number;
  /** How often to press each button, one string of digits a row; null when unsolvable. */
  readonly presses: string[] | null;
  /** When unsolvable: bulbs of which an odd number are lit, and every press flips an even number. */
  readonly obstruction: string[] | null;
  /** How many independent sets of presses change nothing. */
  readonly nullity: number;
  /** Whether `answer` is proven the fewest. */
  readonly optimal: boolean;
  /** No solution has fewer presses. Equal to `answer` when `optimal`. */
  readonly lowerBound: number;
}

/**
 * Reads `N` or `R C`, and then rows of 0 and 1. The header may be left out.
 *
 * Constraints: at most 10^9 cells. Cost: O(bytes) time and a bit a cell.
 * @throws {InputError} with the line and column of the first fault.
 */
export function parseBulbs(text: TextInput): Board {
  return readBoard(sourceOf(text));
}

function checkEffort({ any = false, timeLimit, onProgress }: Effort): void {
  checkBoolean(any, "any");
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    refuse("timeLimit", "a number of seconds, at least 0", timeLimit);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") refuse("onProgress", "a function", onProgress);
}

/**
 * The fewest presses that turn every bulb off. A proven result is the same on every run.
 *
 * Constraints: those of `parseBulbs`. Cost: O(cells / 64) for one solution, then about 2^(nullity / 2) to
 * prove the fewest. When `timeLimit` ends first, the result is the best found and `optimal` is false.
 * @throws {InputError} for plain rows or options that break them.
 * @example solveBulbs(["10", "00"]).presses // ["11", "10"]
 */
export function solveBulbs(board: Board | Rows, options: BulbsOptions = {}): BulbsSolution {
  checkRecord(options, "options", ["any", "timeLimit", "onProgress"]);
  checkEffort(options);
  const { answer, lowerBound, nullity, presses, obstruction } = solveBoard(toBoard(board), options);
  const pressRows = once(() => (presses ? [...digitRows(presses)] : null));
  const obstructionRows = once(() => (obstruction ? [...digitRows(obstruction)] : null));
  return {
    answer,
    get presses() {
      return pressRows();
    },
    get obstruction() {
      return obstructionRows();
    },
    nullity,
    optimal: answer === lowerBound,
    lowerBound,
  };
}

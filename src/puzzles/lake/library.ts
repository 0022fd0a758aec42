import type { Cell } from "../../core/cell.js";
import type { Rows } from "../../core/grid-values.js";
import { once } from "../../core/lazy.js";
import { sourceOf, type TextInput } from "../../core/source.js";
import { type Lake, toLake } from "./model.js";
import { readLake } from "./parse.js";
import { barrier, route } from "./proof.js";
import { meetingDay } from "./solve.js";

/** The proof's arrays are computed when first read, in O(cells) time and two bytes a cell. */
export interface LakeSolution {
  /** The first day on which the swans are together; 0 when they already are. */
  readonly answer: number;
  /** Neighbouring cells from the first swan to the second, all water on day `answer`. */
  readonly route: Cell[];
  /** Cells, all still ice a day earlier, that no route avoids; empty when the answer is 0. */
  readonly barrier: Cell[];
}

/**
 * Reads `R C` and then R rows of `.` (water), `X` (ice) and `L` (a swan). The header may be left out.
 *
 * Constraints: at most 10^9 cells, and at least two swans. Cost: O(bytes) time and a bit a cell.
 * @throws {InputError} with the line and column of the first fault.
 */
export function parseLake(text: TextInput): Lake {
  return readLake(sourceOf(text));
}

/**
 * After how many days of melting the swans can meet.
 *
 * Constraints: those of `parseLake`. Cost: O(log(answer)) passes over a bitmap, and about 5 bits a cell.
 * @throws {InputError} for plain rows that break them.
 * @example solveLake(["LXXXL"]).answer // 2
 */
export function solveLake(lake: Lake | Rows): LakeSolution {
  const input = toLake(lake);
  const answer = meetingDay(input, false);
  const keptRoute = once(() => [...route(input, false, answer)]);
  const keptBarrier = once(() => [...barrier(input, false, answer)]);
  return {
    answer,
    get route() {
      return keptRoute();
    },
    get barrier() {
      return keptBarrier();
    },
  };
}

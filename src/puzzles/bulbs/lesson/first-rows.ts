// Step D: try every first row, chase each downward, and keep the fewest that leaves the last row dark.
// A row is a number whose bit c is column c.

import { onesInWord } from "../../../core/index.js";
import type { Lesson, LessonResult } from "../../../lesson/lesson.js";
import type { BulbsInput } from "../input.js";
import { solution } from "../problems/14927/solution.js";
import { FirstRowsCaptions } from "./first-rows-captions.js";
import { SearchState } from "./search-state.js";
import { unsupportedRule } from "./support.js";

export interface Chase {
  /** The presses of each row. */
  readonly presses: readonly number[];
  /** The bulbs left on in the last row. */
  readonly leftover: number;
}

export function rowsAsNumbers({ rows }: BulbsInput): number[] {
  return rows.map((row) => Array.from(row).reduce((bits, digit, column) => bits | (Number(digit) << column), 0));
}

/** Once a row is pressed, only the button below can still reach a bulb that is on in it. */
export function chase(lights: readonly number[], columns: number, firstRow: number): Chase {
  const inside = (1 << columns) - 1;
  const presses: number[] = [];
  let above = 0;
  let here = firstRow;
  for (const row of lights) {
    presses.push(here);
    const stillOn = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & inside;
    above = here;
    here = stillOn;
  }
  return { presses, leftover: here };
}

/** The method in its parts, so that a mistake can get one of them wrong. */
export const method = {
  firstBest: Infinity,
  startsFrom: 0,
  firstRows: (columns: number): number => 2 ** columns,
  works: (chased: Chase): boolean => chased.leftover === 0,
  count: (chased: Chase): number => chased.presses.reduce((sum, row) => sum + onesInWord(row), 0),
  stopsAtFirst: false,
  answer: (best: number | undefined): number => best ?? -1,
};

export type Changes = Partial<typeof method>;

export function tryFirstRows(input: BulbsInput, changes: Changes, isRecorded = false): LessonResult {
  const parts = { ...method, ...changes };
  const board = new SearchState(input, isRecorded, changes);
  const lights = rowsAsNumbers(input);
  const captions = new FirstRowsCaptions(board, parts.firstBest);
  let best: number | undefined;
  const end = parts.firstRows(board.columns);
  for (let firstRow = parts.startsFrom; firstRow < end; firstRow++) {
    const chased = chase(lights, board.columns, firstRow);
    board.work += board.cells.length;
    const isBest = parts.works(chased) && parts.count(chased) < (best ?? parts.firstBest);
    if (isBest) best = parts.count(chased);
    captions.recordTry(chased, isBest ? best : undefined);
    if (isBest && parts.stopsAtFirst) break;
  }
  const answer = parts.answer(best);
  captions.recordEnd(answer);
  return board.result(answer);
}

const MAX_COLUMNS = 20;

export const stepD: Lesson<BulbsInput> = {
  id: "d",
  title: { en: "Step D: try every first row", ko: "D단계: 첫 줄을 모두 시도하기" },
  example: "3\n1 0 1\n1 1 1\n0 1 1\n",
  assumes: {},
  solution,
  unsupportedReason: (input) =>
    unsupportedRule(input, "plus", "clip") ??
    (input.rows[0].length > MAX_COLUMNS
      ? {
          en: `it tries 2^columns first rows, and takes ${MAX_COLUMNS} columns at most`,
          ko: `첫 줄을 2^(열의 수)가지 시도하는 풀이라서 ${MAX_COLUMNS}열까지만 다룹니다`,
        }
      : undefined),
  run: (input, isRecorded) => tryFirstRows(input, {}, isRecorded),
};

// Step D: try every first row, chase each downward, and keep the fewest that leaves the last row dark.
// A row is a number whose bit c is column c.
import { onesInWord } from "../../../../core/bits.js";
import type { Ending, Lesson } from "../../../../core/kit/lesson.js";
import type { BulbsInput } from "../input.js";
import { FirstRowsTeller } from "./first-rows-teller.js";
import { ruleObjection, Stage } from "./stage.js";

export interface Trial {
  /** The presses of each row. */
  readonly presses: readonly number[];
  /** The bulbs left on in the last row. */
  readonly leftover: number;
}

export function rowsAsNumbers({ rows }: BulbsInput): number[] {
  return rows.map((row) => Array.from(row).reduce((bits, digit, column) => bits | (Number(digit) << column), 0));
}

/** Once a row is pressed, only the button below can still reach a bulb that is on in it. */
export function chase(lights: readonly number[], columns: number, firstRow: number): Trial {
  const inside = 2 ** columns - 1;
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
  firstRows: (columns: number): number => 2 ** columns,
  works: (trial: Trial): boolean => trial.leftover === 0,
  count: (trial: Trial): number => trial.presses.reduce((sum, row) => sum + onesInWord(row), 0),
  stopsAtFirst: false,
  answer: (best: number | undefined): number => best ?? -1,
};

export type Changes = Partial<typeof method>;

export function tryFirstRows(input: BulbsInput, changes: Changes, isRecorded: boolean): Ending {
  const parts = { ...method, ...changes };
  const board = new Stage(input, isRecorded);
  board.isMistaken = Object.keys(changes).length > 0;
  const lights = rowsAsNumbers(input);
  const teller = new FirstRowsTeller(board, isRecorded, parts.firstBest);
  let best: number | undefined;
  for (let firstRow = 0; firstRow < parts.firstRows(board.columns); firstRow++) {
    const trial = chase(lights, board.columns, firstRow);
    board.work += board.cells.length;
    const isBest = parts.works(trial) && parts.count(trial) < (best ?? parts.firstBest);
    if (isBest) best = parts.count(trial);
    teller.tellTrial(trial, isBest ? best : undefined);
    if (isBest && parts.stopsAtFirst) break;
  }
  const answer = parts.answer(best);
  teller.tellEnd(answer);
  return board.ending(answer);
}

const MOST_COLUMNS = 20;

export const stepD: Lesson<BulbsInput> = {
  id: "d",
  title: { en: "Step D: try every first row", ko: "D단계: 첫 줄을 모두 시도하기" },
  example: "3\n1 0 1\n1 1 1\n0 1 1\n",
  assumes: {},
  objection: (input) =>
    ruleObjection(input, "plus", "clip") ??
    (input.rows[0].length > MOST_COLUMNS
      ? `it tries 2^columns first rows, and takes ${MOST_COLUMNS} columns at most`
      : undefined),
  run: (input, isRecorded) => tryFirstRows(input, {}, isRecorded),
};

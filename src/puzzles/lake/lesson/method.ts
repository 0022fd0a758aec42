// The taught method: four queues, the swan's and the water's, each for today and for tomorrow.

import { formatNumber, neighboursOf } from "../../../core/index.js";
import type { Lesson, LessonResult } from "../../../lesson/lesson.js";
import type { LakeInput } from "../input.js";
import { solution } from "../problems/3197/solution.js";
import { recordMelt, recordMorning, recordProof, recordStart, recordStuck, recordSwim } from "./captions.js";
import { ICE, SEEN, SearchState } from "./search-state.js";

/** The method in its parts, so that a mistake can get one of them wrong. */
export const method = {
  begin(lake: SearchState): void {
    for (let cell = 0; cell < lake.shape.rows * lake.shape.columns; cell++) {
      const touchesIce =
        this.meltsIce(lake, cell) && this.meltsTo(lake, cell).some((beside) => lake.grid.has(beside, ICE));
      if (touchesIce) lake.waterToday.push(cell);
    }
    const swan = this.swimmer(lake);
    lake.grid.set(swan, SEEN);
    lake.swanToday.push(swan);
  },

  swimmer(lake: SearchState): number {
    return lake.swans[0];
  },

  /** A swan's cell is water too. */
  meltsIce(lake: SearchState, cell: number): boolean {
    return !lake.grid.has(cell, ICE);
  },

  meltsTo(lake: SearchState, cell: number): number[] {
    return neighboursOf(cell, lake.shape, lake.steps);
  },

  swimsTo(lake: SearchState, cell: number): number[] {
    return neighboursOf(cell, lake.shape, lake.steps);
  },

  swim(lake: SearchState): void {
    lake.swanToday.drain((cell) => {
      if (lake.grid.has(cell, ICE)) lake.swanTomorrow.push(cell);
      else this.swimOnFrom(lake, cell);
    });
  },

  swimOnFrom(lake: SearchState, cell: number): void {
    lake.swimTo(cell);
    for (const beside of this.swimsTo(lake, cell)) {
      lake.work++;
      if (lake.grid.has(beside, SEEN)) continue;
      lake.grid.set(beside, SEEN);
      // This is the key step: the ice that stops the swan today is where tomorrow's search starts.
      (lake.grid.has(beside, ICE) ? lake.swanTomorrow : lake.swanToday).push(beside);
    }
  },

  melt(lake: SearchState): void {
    lake.waterToday.drain((cell) => this.meltAround(lake, cell));
  },

  meltAround(lake: SearchState, cell: number): void {
    for (const beside of this.meltsTo(lake, cell)) {
      lake.work++;
      if (!lake.grid.has(beside, ICE)) continue;
      lake.thaw(beside);
      lake.waterTomorrow.push(beside);
    }
  },

  wake(lake: SearchState): void {
    lake.swanTomorrow.drain((cell) => lake.swanToday.push(cell));
    lake.waterTomorrow.drain((cell) => lake.waterToday.push(cell));
  },

  looksToday(_lake: SearchState): boolean {
    return true;
  },
};

type Method = typeof method;
/** The parts that differ from the right method. */
export type Changes = Partial<Method> & ThisType<Method>;

export function waitForThaw(input: LakeInput, changes: Changes, isRecorded = false): LessonResult {
  const parts = { ...method, ...changes };
  const lake = new SearchState(input, isRecorded);
  lake.isMistaken = Object.keys(changes).length > 0;
  parts.begin(lake);
  recordStart(lake);
  for (;;) {
    const swumBefore = lake.swum;
    if (parts.looksToday(lake)) {
      parts.swim(lake);
      recordSwim(lake, lake.swum - swumBefore);
      if (lake.haveMet) break;
    }
    parts.melt(lake);
    if (lake.day > 0 && lake.waterTomorrow.cells.length === 0 && lake.swum === swumBefore) {
      recordStuck(lake);
      break;
    }
    recordMelt(lake);
    lake.day++;
    parts.wake(lake);
    recordMorning(lake);
  }
  if (isRecorded && !lake.isMistaken) recordProof(lake, input);
  return { answer: lake.haveMet ? lake.day : undefined, work: lake.work, depth: lake.depth, recorder: lake.recorder };
}

const MAX_SIDE = 2000;

export const fourQueues: Lesson<LakeInput> = {
  id: "four-queues",
  title: { en: "Four queues", ko: "큐 4개로 이어서 탐색하기" },
  example: "6 11\n..XXXXXXXXX\n.L.XXXXXXXX\n..XXXXXXXX.\nXXXXX.XXXX.\nXXXXXXXXXL.\nXXXXXXXX...\n",
  assumes: {},
  solution,
  unsupportedReason: ({ shape }) =>
    Math.max(shape.rows, shape.columns) > MAX_SIDE
      ? {
          en: `lessons take ${formatNumber(MAX_SIDE)} rows and columns at most`,
          ko: `행과 열이 각각 ${formatNumber(MAX_SIDE)} 이하여야 설명할 수 있습니다`,
        }
      : undefined,
  run: (input, isRecorded) => waitForThaw(input, {}, isRecorded),
};

// The taught method: four queues, the swan's and the water's, each for today and for tomorrow.
import { neighboursOf } from "../../../core/cell.js";
import type { Ending, Lesson } from "../../../core/kit/lesson.js";
import type { LakeInput } from "./input.js";
import { ICE, SEEN, Stage } from "./stage.js";

/** The method in its parts, so that a mistake can get one of them wrong. */
export const method = {
  begin(lake: Stage): void {
    for (let cell = 0; cell < lake.shape.rows * lake.shape.columns; cell++) {
      const touchesIce = this.meltsIce(lake, cell) && this.meltsTo(lake, cell).some((beside) => lake.has(beside, ICE));
      if (touchesIce) lake.waterToday.push(cell);
    }
    const swan = this.swimmer(lake);
    lake.set(swan, SEEN);
    lake.swanToday.push(swan);
  },

  swimmer(lake: Stage): number {
    return lake.swans[0];
  },

  /** A swan's cell is water too. */
  meltsIce(lake: Stage, cell: number): boolean {
    return !lake.has(cell, ICE);
  },

  meltsTo(lake: Stage, cell: number): number[] {
    return neighboursOf(cell, lake.shape, lake.steps);
  },

  swimsTo(lake: Stage, cell: number): number[] {
    return neighboursOf(cell, lake.shape, lake.steps);
  },

  swim(lake: Stage): void {
    lake.swanToday.drain((cell) => {
      if (lake.has(cell, ICE)) lake.swanTomorrow.push(cell);
      else this.swimOnFrom(lake, cell);
    });
  },

  swimOnFrom(lake: Stage, cell: number): void {
    lake.swimTo(cell);
    for (const beside of this.swimsTo(lake, cell)) {
      lake.work++;
      if (lake.has(beside, SEEN)) continue;
      lake.set(beside, SEEN);
      // The heart of it: the ice that stops the swan today is where tomorrow's search starts.
      (lake.has(beside, ICE) ? lake.swanTomorrow : lake.swanToday).push(beside);
    }
  },

  melt(lake: Stage): void {
    lake.waterToday.drain((cell) => this.meltAround(lake, cell));
  },

  meltAround(lake: Stage, cell: number): void {
    for (const beside of this.meltsTo(lake, cell)) {
      lake.work++;
      if (!lake.has(beside, ICE)) continue;
      lake.thaw(beside);
      lake.waterTomorrow.push(beside);
    }
  },

  looksToday(_lake: Stage): boolean {
    return true;
  },
};

export type Method = typeof method;
/** The parts that differ from the right method. */
export type Changes = Partial<Method> & ThisType<Method>;

export function waitForThaw(
  input: LakeInput,
  changes: Changes,
  isRecorded: boolean,
): Ending & { readonly story: Stage } {
  const parts = { ...method, ...changes };
  const lake = new Stage(input, isRecorded);
  lake.isMistaken = Object.keys(changes).length > 0;
  parts.begin(lake);
  lake.tellStart();
  for (;;) {
    const swumBefore = lake.swum;
    if (parts.looksToday(lake)) {
      parts.swim(lake);
      lake.tellSwim(lake.swum - swumBefore);
      if (lake.haveMet) break;
    }
    parts.melt(lake);
    if (lake.day > 0 && lake.waterTomorrow.cells.length === 0 && lake.swum === swumBefore) {
      lake.tellStuck();
      break;
    }
    lake.tellMelt();
    lake.day++;
    lake.swanTomorrow.drain((cell) => lake.swanToday.push(cell));
    lake.waterTomorrow.drain((cell) => lake.waterToday.push(cell));
    lake.tellMorning();
  }
  return { answer: lake.haveMet ? lake.day : undefined, work: lake.work, depth: lake.depth, story: lake };
}

const LARGEST_SIDE = 2000;

export const fourQueues: Lesson<LakeInput> = {
  id: "four-queues",
  title: { en: "Four queues", ko: "큐 네 개" },
  example: "6 11\n..XXXXXXXXX\n.L.XXXXXXXX\n..XXXXXXXX.\nXXXXX.XXXX.\nXXXXXXXXXL.\nXXXXXXXX...\n",
  assumes: {},
  objection: ({ rows }) =>
    Math.max(rows.length, rows[0].length) > LARGEST_SIDE ? "lessons take 2,000 rows and columns at most" : undefined,
  run(input, isRecorded) {
    const ending = waitForThaw(input, {}, isRecorded);
    if (isRecorded) ending.story.tellProof();
    return ending;
  },
};

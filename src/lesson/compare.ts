// Runs one lesson, or two side by side, and finds where they part.

import { formatNumber, sentences, type Text } from "../core/index.js";
import type { Solution } from "../listing/solution.js";
import type { WrongLines } from "../listing/wrong-lines.js";
import type { PuzzleInput } from "../parse/index.js";
import { isMistake, type Lesson } from "./lesson.js";
import { type RecordedStep, type Recording, WORK } from "./recorder.js";

export interface Track {
  readonly id: string;
  readonly title: Text;
  readonly recording: Recording;
  readonly solution: Solution;
  /** Only a mistake has them. */
  readonly wrongLines: WrongLines | undefined;
}

/** One lesson, or two side by side. */
export interface Explanation {
  readonly tracks: readonly Track[];
  /** The first step at which the two differ, if they do. */
  readonly partsAt: number | undefined;
  /** What a reader of two lessons should know at every step. */
  readonly note: Text | undefined;
}

function verdict(answer: number | undefined, right: number): Text {
  const wanted = formatNumber(right);
  if (answer === undefined)
    return { en: `It gives no answer; the right one is ${wanted}.`, ko: `답을 내지 못합니다. 정답은 ${wanted}입니다.` };
  const got = formatNumber(answer);
  if (answer === right)
    return { en: `On this input its answer, ${got}, is right.`, ko: `이 입력에서는 정답(${got})이 나옵니다.` };
  return {
    en: `It answers ${got}, but the right answer is ${wanted}.`,
    ko: `이 방법의 답은 ${got}이지만 정답은 ${wanted}입니다.`,
  };
}

function areAlike(one: RecordedStep, other: RecordedStep, countsWork: boolean): boolean {
  const values = ({ counters }: RecordedStep): string =>
    counters.map(({ name, value }) => (countsWork || name !== WORK ? value : "")).join();
  return one.fingerprint === other.fingerprint && values(one) === values(other);
}

/**
 * The first step at which the cells or counters differ; or else the first at which the amount of work does; or else,
 * if the answers differ, the last step that both runs have.
 */
function firstDifference([one, other]: readonly Recording[], answersAgree: boolean): number | undefined {
  const shared = one.steps.slice(0, other.steps.length);
  const [inState, inWork] = [false, true].map((countsWork) =>
    shared.findIndex((step, index) => !areAlike(step, other.steps[index], countsWork)),
  );
  return [inState, inWork, answersAgree ? -1 : shared.length - 1].find((step) => step >= 0);
}

/** A mistake that ends early waits, so that its verdict comes once, at the last step. */
function addVerdict({ steps }: Recording, caption: Text, length: number): void {
  const waiting = { ...steps[steps.length - 1], arrows: [], parts: [], isKey: false };
  // The last step and the verdict look the same, so only the verdict stays a key step and gets into a printed strip.
  steps[steps.length - 1] = { ...steps[steps.length - 1], arrows: [], isKey: false };
  while (steps.length < length - 1) steps.push(waiting);
  steps.push({ ...waiting, isKey: true, caption });
}

const NOTES = {
  ownBoards: { en: "each method is on its own example", ko: "두 풀이가 각자의 예제를 풉니다" },
  ownRules: { en: "each method keeps its own rule", ko: "두 풀이의 규칙이 서로 다릅니다" },
  hidden: {
    en: "this input does not bring out the mistake, but its own example does",
    ko: "이 입력에서는 실수가 드러나지 않습니다. 이 실수의 예제에서 확인하세요",
  },
} satisfies Record<string, Text>;

/** A lesson and the input that it runs on. */
export interface Entry<Input> {
  readonly lesson: Lesson<Input>;
  readonly input: Input;
}

export function compare<Input extends PuzzleInput>(entries: readonly Entry<Input>[]): Explanation {
  const results = entries.map(({ lesson, input }) => lesson.run(input, true));
  const recordings = results.map(({ recorder }) => recorder.recording());
  const [first, last] = [entries[0], entries[entries.length - 1]];
  // Two right methods differ from their first step on, so there is no one place where they part.
  const hasMistake = entries.length > 1 && entries.some(({ lesson }) => isMistake(lesson));
  const partsAt = hasMistake ? firstDifference(recordings, results[0].answer === results[1].answer) : undefined;
  const length = Math.max(...recordings.map(({ steps }) => steps.length));
  const tracks = entries.map(({ lesson, input }, index): Track => {
    const { id, title, solution } = lesson;
    const mistake = isMistake(lesson) ? lesson : undefined;
    if (mistake) {
      const caption = sentences(verdict(results[index].answer, input.answer()), mistake.advice);
      addVerdict(recordings[index], caption, length);
    }
    return { id, title, recording: recordings[index], solution, wrongLines: mistake?.wrongLines };
  });
  let note: Text | undefined = hasMistake && partsAt === undefined ? NOTES.hidden : undefined;
  if (first.input !== last.input) note = first.input.text() === last.input.text() ? NOTES.ownRules : NOTES.ownBoards;
  return { tracks, partsAt, note };
}

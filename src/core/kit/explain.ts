// Chooses and runs the lessons that explain an input.

import type { Options } from "../input/options.js";
import { InputError } from "../input-error.js";
import { grouped, quoted, type Text } from "../words.js";
import type { Course, Ending, Lesson, Mistake } from "./lesson.js";
import { type RecordedStep, type Recording, WORK } from "./story.js";

export interface Track {
  readonly id: string;
  readonly title: Text;
  readonly recording: Recording;
}

/** One lesson, or a lesson and a mistake side by side. */
export interface Explanation {
  readonly tracks: readonly Track[];
  /** The first step at which the two differ, if they do. */
  readonly partsAt: number | undefined;
}

export interface Choice {
  readonly method?: string;
  readonly against?: string;
}

export function lessonNamed<Input>({ lessons, mistakes }: Course<Input>, id: string): Lesson<Input> {
  const all = [...lessons, ...mistakes];
  const lesson = all.find((candidate) => candidate.id === id.toLowerCase());
  if (lesson !== undefined) return lesson;
  throw new InputError(`there is no lesson ${quoted(id)}; the lessons are ${all.map((known) => known.id).join(", ")}`);
}

/** The options under which to read the input: those given, over what the chosen lesson assumes. */
export function optionsFor<Input>(course: Course<Input>, { method }: Choice, given: Options): Options {
  return method === undefined ? given : { ...lessonNamed(course, method).assumes, ...given };
}

/** The lesson's own example; with no lesson named, that of the first which assumes the rules given. */
export function exampleFor<Input>(course: Course<Input>, { method, against }: Choice, given: Options): string {
  const named = against ?? method;
  if (named !== undefined) return lessonNamed(course, named).example;
  const fits = ({ assumes }: Lesson<Input>): boolean =>
    Object.keys({ ...assumes, ...given }).every((flag) => assumes[flag] === given[flag]);
  return (course.lessons.find(fits) ?? course.lessons[0]).example;
}

function chooseLessons<Input>(course: Course<Input>, input: Input, { method, against }: Choice): Lesson<Input>[] {
  const able = course.lessons.find((lesson) => lesson.objection(input) === undefined);
  const chosen = [
    method === undefined ? (able ?? course.lessons[course.lessons.length - 1]) : lessonNamed(course, method),
  ];
  if (against !== undefined) chosen.push(lessonNamed(course, against));
  for (const lesson of chosen) {
    const objection = lesson.objection(input);
    if (objection === undefined) continue;
    const hint =
      able === undefined ? "`solve --show` draws the answer of any input" : `the lesson ${able.id} can explain it`;
    throw new InputError(`the lesson ${lesson.id} cannot explain this input: ${objection}`, { hint });
  }
  return chosen;
}

function verdict({ answer }: Ending, right: number, { advice }: Mistake<unknown>): Text {
  const [got, wanted] = [grouped(answer ?? 0), grouped(right)];
  let fact: Text = {
    en: `It answers ${got}, but the right answer is ${wanted}.`,
    ko: `이 방법의 답은 ${got}이지만 정답은 ${wanted}입니다.`,
  };
  if (answer === undefined)
    fact = { en: `It gives no answer; the right one is ${wanted}.`, ko: `답을 내지 못합니다. 정답은 ${wanted}입니다.` };
  if (answer === right)
    fact = { en: `On this input its answer, ${got}, is right.`, ko: `이 입력에서는 정답(${got})이 나옵니다.` };
  return { en: `${fact.en} ${advice.en}`, ko: `${fact.ko} ${advice.ko}` };
}

function areAlike(one: RecordedStep, other: RecordedStep, countsWork: boolean): boolean {
  const values = ({ counters }: RecordedStep): string =>
    counters.map(({ name, value }) => (countsWork || name !== WORK ? value : "")).join();
  return one.fingerprint === other.fingerprint && values(one) === values(other);
}

/** Where the two first do different things; failing that, where they first do different amounts of work. */
function firstDifference([one, other]: readonly Recording[], haveOneAnswer: boolean): number | undefined {
  if (other === undefined) return undefined;
  const shared = one.steps.slice(0, other.steps.length);
  const [deeds, work] = [false, true].map((countsWork) =>
    shared.findIndex((step, index) => !areAlike(step, other.steps[index], countsWork)),
  );
  return [deeds, work, haveOneAnswer ? -1 : shared.length - 1].find((step) => step >= 0);
}

/** A mistake that ends early waits, so that its verdict comes once, at the last step. */
function addVerdict({ steps }: Recording, caption: Text, length: number): void {
  const waiting = { ...steps[steps.length - 1], arrows: [], isKey: false };
  // A strip has no room for both the ending and the verdict, which have one picture.
  steps[steps.length - 1] = waiting;
  while (steps.length < length - 1) steps.push(waiting);
  steps.push({ ...waiting, isKey: true, caption });
}

export function explain<Input>(course: Course<Input>, input: Input, choice: Choice): Explanation {
  const lessons = chooseLessons(course, input, choice);
  const endings = lessons.map((lesson) => lesson.run(input, true));
  const recordings = endings.map(({ story }) => story.recording());
  const partsAt = firstDifference(recordings, endings[0].answer === endings[1]?.answer);
  const length = Math.max(...recordings.map(({ steps }) => steps.length));
  const tracks = lessons.map(({ id, title }, index) => {
    const mistake = course.mistakes.find((candidate) => candidate.id === id);
    if (mistake !== undefined)
      addVerdict(recordings[index], verdict(endings[index], course.answer(input), mistake), length);
    return { id, title, recording: recordings[index] };
  });
  return { tracks, partsAt };
}

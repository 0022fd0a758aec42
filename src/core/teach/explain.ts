// Chooses and runs the lessons that explain an input.
import { InputError } from "../input-error.js";
import type { Options } from "../options.js";
import { grouped, quoted, type Text } from "../words.js";
import type { Course, Ending, Lesson, Mistake } from "./lesson.js";
import type { RecordedStep, Recording } from "./story.js";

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
    ko: `이 방법의 답은 ${got}, 정답은 ${wanted}입니다.`,
  };
  if (answer === undefined)
    fact = { en: `It gives no answer; the right one is ${wanted}.`, ko: `답을 내지 못합니다. 정답은 ${wanted}입니다.` };
  if (answer === right)
    fact = { en: `On this input its answer, ${got}, is right.`, ko: `이 입력에서는 답(${got})이 맞습니다.` };
  return { en: `${fact.en} ${advice.en}`, ko: `${fact.ko} ${advice.ko}` };
}

function trackOf<Input>(course: Course<Input>, lesson: Lesson<Input>, input: Input): Track {
  const ending = lesson.run(input, true);
  const recording = ending.story.recording();
  const mistake = course.mistakes.find(({ id }) => id === lesson.id);
  if (mistake !== undefined) {
    const last = recording.steps[recording.steps.length - 1];
    recording.steps.push({ ...last, arrows: [], isKey: true, caption: verdict(ending, course.answer(input), mistake) });
  }
  return { id: lesson.id, title: lesson.title, recording };
}

function areAlike(one: RecordedStep, other: RecordedStep): boolean {
  const values = ({ counters }: RecordedStep): string => counters.map(({ value }) => value).join();
  return one.fingerprint === other.fingerprint && values(one) === values(other);
}

function firstDifference([one, other]: readonly Track[]): number | undefined {
  if (other === undefined) return undefined;
  const [left, right] = [one.recording.steps, other.recording.steps];
  for (let step = 0; step < Math.max(left.length, right.length); step++) {
    if (!areAlike(left[Math.min(step, left.length - 1)], right[Math.min(step, right.length - 1)])) return step;
  }
  return undefined;
}

export function explain<Input>(course: Course<Input>, input: Input, choice: Choice): Explanation {
  const tracks = chooseLessons(course, input, choice).map((lesson) => trackOf(course, lesson, input));
  return { tracks, partsAt: firstDifference(tracks) };
}

import type { Text } from "../core/index.js";
import type { Solution } from "../listing/solution.js";
import type { WrongLines } from "../listing/wrong-lines.js";
import type { Options } from "../parse/index.js";
import type { Recorder } from "./recorder.js";

export interface LessonResult {
  /** Undefined when the method would hang, or would not end in any useful time. */
  readonly answer: number | undefined;
  /** Basic steps done, such as looks at a cell. */
  readonly work: number;
  /** The deepest nesting of calls, had the method recursed. */
  readonly depth: number;
  readonly recorder: Recorder;
}

export interface LessonInfo {
  readonly id: string;
  readonly title: Text;
  /** An input that shows the lesson's point. */
  readonly example: string;
  /** The rule options that the lesson takes for granted. */
  readonly assumes: Options;
  readonly solution: Solution;
}

export interface Lesson<Input> extends LessonInfo {
  /** Why the lesson cannot take an input, if it cannot. */
  readonly unsupportedReason: (input: Input) => Text | undefined;
  readonly run: (input: Input, isRecorded?: boolean) => LessonResult;
}

interface MistakeInfo extends LessonInfo {
  /** The cause and the cure. */
  readonly advice: Text;
  /** What it changes in `solution`, which it shares with the method that it gets wrong. */
  readonly wrongLines: WrongLines;
}

/** A lesson that goes wrong. */
export type WrongLesson<Input> = Lesson<Input> & MistakeInfo;

export function isMistake(lesson: LessonInfo): lesson is MistakeInfo {
  return "advice" in lesson;
}

/** The ids of the lesson to run, and of one to run beside it. */
export interface Choice {
  readonly method?: string;
  readonly against?: string;
}

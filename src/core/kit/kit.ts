import type { Options } from "../input/options.js";
import { sourceOf, type TextInput } from "../input/source.js";
import { InputError } from "../input-error.js";
import type { Host } from "../puzzle.js";
import type { Random } from "../random.js";
import { grouped } from "../words.js";
import type { Course } from "./lesson.js";
import type { Editor, Game } from "./play.js";
import type { Trials } from "./trials.js";

export interface Wanted {
  readonly answer: number;
  /** Undefined lets the puzzle choose one that suits the answer. */
  readonly size: number | undefined;
  readonly rules: Options;
}

/** All of a puzzle beyond solving it. */
export interface Kit<Input> extends Course<Input> {
  readonly game: Game<Input>;
  readonly editor: Editor<Input>;
  /** An input with exactly the wanted answer. It refuses when none exists, or none is found in time. */
  withAnswer(wanted: Wanted, random: Random, host: Host): Input;
}

/** What the judging commands load on top of the kit; the page does without it. */
export interface JudgeKit<Input> extends Kit<Input>, Trials<Input> {
  readonly problem: ProblemTexts;
}

/** The parts of a problem package that are the puzzle's own. */
export interface ProblemTexts {
  readonly name: string;
  /** LaTeX. */
  readonly statement: string;
  /** The body of a C++ `main` that reads strictly through `number`, `symbol` and `expect`, and calls `require`. */
  readonly validator: string;
  /** A whole C++ program. */
  readonly solution: string;
}

/** A host with no files: an option that names a file holds the file's text. */
export const TEXT_HOST: Host = { read: (text, read) => read(sourceOf(text)), progress: () => {} };

export function readText<Input>(course: Course<Input>, text: TextInput, rules: Options = {}): Input {
  return course.read(sourceOf(text), rules, TEXT_HOST);
}

/** The rules of an input that would suit any other: not its start, say, nor its target board. */
export function portableRules<Input>(kit: Kit<Input>, input: Input): Options {
  const isOffered = ([flag, value]: [string, string | undefined]): boolean =>
    kit.editor.rules.some((rule) => rule.flag === flag && rule.values.some(([offered]) => offered === value));
  return Object.fromEntries(Object.entries(kit.rulesOf(input)).filter(isOffered));
}

/** A constructed input, once the solver agrees that it has the wanted answer. */
export function confirmed<Input>(course: Course<Input>, input: Input, { answer }: Wanted): Input {
  if (course.answer(input) !== answer) throw new Error(`a generated input does not have the answer ${answer}`);
  return input;
}

const MOST_TAUGHT = 4_000_000;

/** A kit holds its input as plain values, so it refuses a huge one before making it. */
export function checkTeachable(count: number, things: string): void {
  if (count <= MOST_TAUGHT) return;
  throw new InputError(`this command takes ${grouped(MOST_TAUGHT)} ${things} at most, not ${grouped(count)}`);
}

// What the worker does. It is this same script, run again where there is no document.

import { type Cell, InputError, orRefusal, Random, type Text } from "../core/index.js";
import type { Explanation } from "../lesson/compare.js";
import type { Choice } from "../lesson/lesson.js";
import { readText, sourceOf } from "../parse/index.js";
import type { Analysis } from "../play/editor.js";
import type { Hint } from "../play/game.js";
import type { OpenPuzzle } from "../play/play.js";
import { lacks } from "../puzzles/index.js";
import { errorText } from "./error-text.js";
import { loadedAs } from "./playable.js";
import { type SharedInput, sharedInput } from "./share/link-format.js";
import { WORDS } from "./words.js";

/** What each job is given beside the open input, and what it gives back. */
export interface Jobs {
  answer: { given: []; value: number };
  explain: { given: [choice: Choice]; value: Explanation };
  hint: { given: [moves: readonly number[]]; value: Hint | undefined };
  level: { given: [size: number, difficulty: number, seed: string]; value: SharedInput };
  solve: { given: [asked: Cell | undefined]; value: Analysis };
}

export interface JobRequest<Name extends keyof Jobs> {
  readonly name: Name;
  readonly input: SharedInput;
  readonly given: Jobs[Name]["given"];
}

export type Reply<Value> =
  { readonly value: Value; readonly error?: undefined } | { readonly value?: undefined; readonly error: Text };

function opening({ puzzle, text, rules }: SharedInput): OpenPuzzle {
  return readText(loadedAs(puzzle).read, text, rules);
}

/** The hints of these refusals are for the command, so the page gives its own. */
function withHint<Result>(hint: Text, action: () => Result): Result {
  const result = orRefusal(action);
  if (result instanceof InputError) throw result.withHint(hint);
  return result;
}

async function level(like: SharedInput, size: number, difficulty: number, seed: string): Promise<SharedInput> {
  const { puzzle } = loadedAs(like.puzzle);
  const { withAnswer } = await (puzzle.generator?.() ?? lacks(puzzle));
  const open = opening(like);
  const wanted = { answer: open.answerFor(size, difficulty), size, options: open.portableRules(), seconds: 5 };
  return sharedInput(
    puzzle,
    withHint(WORDS.otherLevel, () => withAnswer(wanted, new Random(seed), sourceOf)),
  );
}

const JOBS: {
  [Name in keyof Jobs]: (
    input: SharedInput,
    ...given: Jobs[Name]["given"]
  ) => Jobs[Name]["value"] | Promise<Jobs[Name]["value"]>;
} = {
  answer: (input) => opening(input).input.answer(),
  explain({ puzzle: id, text, rules }, choice) {
    const { puzzle, lessons = lacks(puzzle) } = loadedAs(id);
    return withHint(WORDS.seeEdit, () => readText(lessons.read, text, rules).explain(choice));
  },
  hint: (input, moves) => opening(input).hint(moves),
  level,
  solve: (input, asked) => opening(input).solve(asked),
};

export function serveJobs(ready: Promise<void>): void {
  self.onmessage = async <Name extends keyof Jobs>({ data }: MessageEvent<JobRequest<Name>>) => {
    await ready;
    try {
      self.postMessage({ value: await JOBS[data.name](data.input, ...data.given) });
    } catch (error) {
      self.postMessage({ error: errorText(error) });
    }
  };
}

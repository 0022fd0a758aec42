// What the worker does. It is this same script, run again where there is no document.

import type { Cell } from "../core/cell.js";
import { InputError } from "../core/input-error.js";
import { type Choice, type Explanation, explain } from "../core/kit/explain.js";
import { type Kit, portableRules, TEXT_HOST } from "../core/kit/kit.js";
import type { Hint, Solution } from "../core/kit/play.js";
import { Random } from "../core/random.js";
import { puzzleNamed } from "../puzzles/index.js";

/** Under some rules a board has no room for the answer wanted; then it gets a smaller one. */
function level(kit: Kit<unknown>, like: unknown, size: number, difficulty: number, seed: string): unknown {
  const rules = { ...portableRules(kit, like), "time-limit": "1" };
  for (let answer = kit.game.answerFor(size, difficulty); ; answer = Math.floor((2 * answer) / 3)) {
    try {
      return kit.withAnswer({ answer, size, rules }, new Random(seed), TEXT_HOST);
    } catch (error) {
      if (!(error instanceof InputError) || answer <= 1) throw error;
    }
  }
}

const JOBS = {
  answer: (kit: Kit<unknown>, input: unknown): number => kit.answer(input),
  explain: (kit: Kit<unknown>, input: unknown, choice: Choice): Explanation => explain(kit, input, choice),
  hint: (kit: Kit<unknown>, input: unknown, moves: readonly number[]): Hint | undefined => kit.game.hint(input, moves),
  level,
  solve: (kit: Kit<unknown>, input: unknown, asked: Cell | undefined): Solution => kit.editor.solve(input, asked),
};

export type Jobs = typeof JOBS;
export type JobArguments<Name extends keyof Jobs> =
  Parameters<Jobs[Name]> extends [unknown, ...infer Rest] ? Rest : never;

export interface Request {
  readonly puzzle: string;
  readonly name: keyof Jobs;
  readonly given: unknown[];
}

export type Reply<Value> =
  { readonly value: Value; readonly error?: undefined } | { readonly value?: undefined; readonly error: string };

export function serveJobs(): void {
  self.onmessage = async ({ data: { puzzle, name, given } }: MessageEvent<Request>) => {
    const job = JOBS[name] as (kit: unknown, ...given: unknown[]) => unknown;
    try {
      self.postMessage({ value: job(await puzzleNamed(puzzle)?.loadKit(), ...given) });
    } catch (error) {
      self.postMessage({ error: error instanceof InputError ? error.message : String(error) });
    }
  };
}

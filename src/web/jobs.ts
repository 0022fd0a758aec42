// What the worker does. It is this same script, run again where there is no document.
import { InputError } from "../core/input-error.js";
import { type Choice, type Explanation, explain } from "../core/teach/explain.js";
import type { Kit } from "../core/teach/kit.js";
import { puzzleNamed } from "../puzzles/index.js";

const JOBS = {
  explain: (kit: Kit<unknown>, input: unknown, choice: Choice): Explanation => explain(kit, input, choice),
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

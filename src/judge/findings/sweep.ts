// Runs a program on all the small cases, to score it, or on fresh ones too, to prove a mended copy.
import pMap from "p-map";
import { Random, range } from "../../core/index.js";
import { type Problem, workOf } from "../problem.js";
import { suiteOf } from "../suite.js";
import { StepJudge } from "./step-judge.js";
import { isRight, lightWork, type Subject } from "./subject.js";

const FRESH_INPUTS = 300;
/** A workbench takes about this long to build, so a sweep that is quicker goes without. */
const BUILD_SECONDS = 1.5;

export interface Inputs {
  /** In a fixed random order, so that any first part is a fair sample. */
  readonly light: readonly string[];
  /** Small in bytes, but long to solve. The cheapest come first. */
  readonly heavy: readonly string[];
  /** Random inputs that are in no suite, and on which no edit was chosen. All are light. */
  readonly fresh: readonly string[];
}

export interface Sweep {
  readonly passing: readonly string[];
  /** The shortest first. */
  readonly failing: readonly string[];
  /** False if time ran out first. */
  readonly isWhole: boolean;
}

export type Trial = (input: string) => Promise<boolean>;

export function inputsOf(problem: Problem): Inputs {
  const small = suiteOf(problem).flatMap(({ isLarge, text }) =>
    isLarge ? [] : [{ input: text(), work: workOf(problem, text()) }],
  );
  const maxWork = lightWork(problem);
  const random = new Random("fresh");
  const taken = new Set(small.map(({ input }) => input));
  const drawn = new Set(range(1, 3 * FRESH_INPUTS).map(() => problem.probe(random)));
  return {
    light: random.shuffle(small.filter(({ work }) => work <= maxWork).map(({ input }) => input)),
    heavy: small
      .filter(({ work }) => work > maxWork)
      .sort((a, b) => a.work - b.work)
      .map(({ input }) => input),
    fresh: [...drawn].filter((input) => !taken.has(input) && workOf(problem, input) <= maxWork).slice(0, FRESH_INPUTS),
  };
}

export function realTrial(subject: Subject): Trial {
  return async (input) => isRight(await subject.run(input));
}

/** The quickest faithful way to try `count` light inputs. */
export async function lightTrial(subject: Subject, count: number): Promise<Trial> {
  const { startUp, parallelism, launchSeconds } = subject.judge;
  const hangs = (await subject.samples()).some(({ verdict }) => verdict === "time-limit");
  const isQuick = !hangs && count * (launchSeconds + startUp / parallelism) < BUILD_SECONDS;
  const judge = isQuick ? undefined : await StepJudge.of(subject, await subject.workbench());
  return judge ? (input) => judge.passes(input) : realTrial(subject);
}

/** The first of the inputs that fails, if any. */
export async function firstFailing(
  { judge }: Subject,
  inputs: readonly string[],
  passes: Trial,
): Promise<string | undefined> {
  let failing: string | undefined;
  await pMap(
    inputs,
    async (input) => {
      if (failing === undefined && !(await passes(input))) failing ??= input;
    },
    { concurrency: judge.parallelism },
  );
  return failing;
}

/** It stops after `milliseconds` of runs, unless `isWaiting` says that nothing else could be done yet. */
export async function sweep(
  subject: Subject,
  { light, heavy }: Inputs,
  milliseconds: number,
  isWaiting: () => boolean,
): Promise<Sweep> {
  const passesLight = await lightTrial(subject, light.length);
  const end = Date.now() + milliseconds;
  const hasTime = (): boolean => Date.now() < end || isWaiting();
  const [passing, failing]: string[][] = [[], []];
  const tryAll = (inputs: readonly string[], passes: Trial): Promise<unknown> =>
    pMap(inputs, async (input) => hasTime() && ((await passes(input)) ? passing : failing).push(input), {
      concurrency: subject.judge.parallelism,
    });
  await tryAll(light, passesLight);
  await tryAll(heavy, realTrial(subject));
  const byLength = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);
  return {
    passing: passing.sort(byLength),
    failing: failing.sort(byLength),
    isWhole: passing.length + failing.length === light.length + heavy.length,
  };
}

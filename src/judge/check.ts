// Judges a program: the suite, and on a failure the shrinking, the diagnosis and the growth of its time.
import { availableParallelism } from "node:os";
import { InputError } from "../core/input-error.js";
import type { Mistake } from "../core/kit/lesson.js";
import type { TestCase } from "../core/kit/trials.js";
import { type Attempt, inParallel, type Judge } from "./attempt.js";
import { diagnose } from "./diagnose.js";
import { type MeasuredGrowth, measureGrowth } from "./growth.js";
import { shrink } from "./shrink.js";
import { stressCases, suiteOf } from "./suite.js";

export interface Failure {
  readonly caseName: string;
  /** The length of the input that first failed. */
  readonly firstLength: number;
  readonly smallest: Attempt;
  readonly mistake: Mistake<unknown> | undefined;
  readonly growth: MeasuredGrowth | undefined;
}

export interface Report {
  readonly passed: number;
  readonly slowest: { readonly name: string; readonly seconds: number };
  /** Undefined when memory could not be measured. */
  readonly megabytes: number | undefined;
  readonly failure: Failure | undefined;
}

export interface Plan {
  readonly ownCases: readonly TestCase[];
  readonly stressSeconds: number;
  progress(fraction: number, status: string): void;
}

const MOST_PARALLEL = 4;
const STRESS_BATCH = 16;
/** So many of the latest small passes go to the diagnosis too. */
const KEPT_PASSES = 40;
/** A time-out on an input this short is an endless loop, or a method far too slow. */
export const SHORT_INPUT = 400;

class Tally {
  passed = 0;
  slowest = { name: "", seconds: 0 };
  megabytes = 0;
  passes: Attempt[] = [];
  failed: { item: TestCase; attempt: Attempt } | undefined;
  readonly #judge: Judge;

  constructor(judge: Judge) {
    this.#judge = judge;
  }

  /** Stops at the first failure in the order given. Large cases run alone, so that their times are true. */
  async run(cases: readonly TestCase[], onCase: (item: TestCase) => void): Promise<void> {
    for (const isLarge of [false, true]) {
      const batch = cases.filter((item) => item.isLarge === isLarge);
      const attempts: (Attempt | undefined)[] = [];
      if (this.failed !== undefined) return;
      await inParallel(batch, isLarge ? 1 : Math.min(availableParallelism(), MOST_PARALLEL), async (item, index) => {
        onCase(item);
        const attempt = await this.#judge.attempt(this.#judge.prepare(item.text()));
        attempts[index] = attempt;
        return attempt.verdict === "accepted" ? "go on" : "stop";
      });
      for (const [index, attempt] of attempts.entries())
        if (attempt && !this.failed) this.#record(batch[index], attempt);
    }
  }

  #record(item: TestCase, attempt: Attempt): void {
    const { seconds, megabytes } = attempt.run;
    if (seconds > this.slowest.seconds) this.slowest = { name: item.name, seconds };
    this.megabytes = Math.max(this.megabytes, megabytes);
    if (attempt.verdict !== "accepted") {
      this.failed = { item, attempt };
      return;
    }
    this.passed++;
    if (attempt.text.length <= SHORT_INPUT) this.passes = [...this.passes.slice(1 - KEPT_PASSES), attempt];
  }
}

async function growthOn(judge: Judge, item: TestCase): Promise<MeasuredGrowth> {
  try {
    return await measureGrowth(judge, item.family ?? judge.kit.growth.family);
  } catch (error) {
    // The case's family lacks one of the sizes.
    if (!(error instanceof InputError)) throw error;
    return measureGrowth(judge, judge.kit.growth.family);
  }
}

async function investigate(
  judge: Judge,
  item: TestCase,
  first: Attempt,
  passes: Attempt[],
  { progress }: Plan,
): Promise<Failure> {
  progress(1, "shrinking the failure");
  // Near the time limit, whether a run fails is chance, and each try costs the whole limit.
  const isSlow = first.verdict === "time-limit" && first.text.length > SHORT_INPUT;
  const smallest = isSlow
    ? first
    : await shrink(judge, first, ({ text }) => progress(1, `shrinking the failure: ${text.length} bytes`));
  progress(1, "comparing with known mistakes");
  const mistake = await diagnose(judge, first.run.overflowed || first.verdict === "time-limit" ? first : smallest, [
    ...passes,
    first,
    smallest,
  ]);
  const isTimed =
    first.verdict === "time-limit" && (mistake === undefined || judge.kit.symptoms[mistake.id].kind === "slow");
  if (isTimed) progress(1, "timing growing inputs");
  return {
    caseName: item.name,
    firstLength: first.text.length,
    smallest,
    mistake,
    growth: isTimed ? await growthOn(judge, item) : undefined,
  };
}

export async function check(judge: Judge, plan: Plan): Promise<Report> {
  const tally = new Tally(judge);
  const cases = [...suiteOf(judge.kit), ...plan.ownCases];
  let started = 0;
  await tally.run(cases, ({ name }) =>
    plan.progress(started / cases.length, `case ${++started} of ${cases.length}: ${name}`),
  );

  const stressStart = Date.now();
  const stressShare = (): number => (Date.now() - stressStart) / 1000 / plan.stressSeconds;
  for (
    const stress = stressCases(judge.kit);
    plan.stressSeconds > 0 && stressShare() < 1 && tally.failed === undefined;
  ) {
    const batch = Array.from({ length: STRESS_BATCH }, (): TestCase => stress.next().value);
    await tally.run(batch, ({ name }) => plan.progress(stressShare(), name));
  }

  const { passed, slowest, megabytes, failed, passes } = tally;
  const failure = failed && (await investigate(judge, failed.item, failed.attempt, passes, plan));
  return { passed, slowest, megabytes: megabytes || undefined, failure };
}

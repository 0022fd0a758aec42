import { familyText } from "../core/kit/cases.js";
import type { Family } from "../core/kit/trials.js";
import type { Judge } from "./attempt.js";

export interface Timing {
  readonly size: number;
  readonly seconds: number;
  /** It was stopped, so it needs longer still. */
  readonly timedOut: boolean;
}

export interface MeasuredGrowth {
  readonly family: string;
  readonly timings: readonly Timing[];
  /** From one size to the next, less start-up, where the times are long enough to tell. */
  readonly factor: { readonly times: number; readonly isLeast: boolean } | undefined;
}

const SHORTEST_TIMED = 0.02;
/** Beyond start-up. Waiting out a long limit would tell little more. */
const LONGEST_TIMED = 2;

export function factorOf(timings: readonly Timing[], startUp: number): MeasuredGrowth["factor"] {
  // The first time is mostly start-up, which varies by about that much; a shorter time says only "at most this".
  const shortest = Math.max(SHORTEST_TIMED, timings[0]?.seconds ?? 0);
  const net = ({ seconds }: Timing): number => Math.max(seconds - startUp, shortest);
  const steps = timings.slice(1).map((timing, index) => ({
    times: net(timing) / net(timings[index]),
    isLeast: timing.timedOut || net(timings[index]) === shortest,
  }));
  const [exact, last] = [steps.findLast(({ isLeast }) => !isLeast), steps.at(-1)];
  if (last === undefined || last.times === 1) return exact;
  return exact !== undefined && exact.times >= last.times ? exact : last;
}

/** Times the program, alone, on ever larger inputs, up to its first time-out. */
export async function measureGrowth(judge: Judge, family: Family): Promise<MeasuredGrowth> {
  const timings: Timing[] = [];
  const seconds = Math.min(judge.program.limits.seconds, judge.startUp + LONGEST_TIMED);
  for (const size of judge.kit.growth.sizes) {
    const { run } = await judge.attempt(judge.prepare(familyText(family, size, "growth")), seconds);
    if (run.fault !== undefined && run.fault !== "time-limit") break;
    timings.push({ size, seconds: run.seconds, timedOut: run.fault !== undefined });
    if (run.fault !== undefined) break;
  }
  return { family: family.id, timings, factor: factorOf(timings, judge.startUp) };
}

// No failure is reported on the strength of one run.
import type { Judge, JudgedRun } from "./judge.js";

export interface ConfirmedRun extends JudgedRun {
  /** A second run on the same input ended differently. */
  readonly isFlaky?: boolean;
  /** It gave the right answer, but a little after the time limit. */
  readonly isBorderline?: boolean;
}

/** How many times the limit a second run may take, to learn how near it came. Load can double a CPU time. */
const GRACE = { quiet: 1.25, busy: 2 };

export function isOutOfTime({ verdict }: JudgedRun): boolean {
  return verdict === "time-limit" || verdict === "too-busy";
}

/** Runs a failed input again, while nothing else of ours runs. Time and memory vary, so there the second run decides. */
export async function confirm(judge: Judge, first: JudgedRun, isHang = false): Promise<ConfirmedRun> {
  const { seconds } = judge.limits;
  if (first.verdict === "cannot-judge") return first;
  if (isOutOfTime(first)) {
    // A run that needs seconds on a tiny input is not near any limit.
    const grace = isHang ? 1 : first.wasBusy ? GRACE.busy : GRACE.quiet;
    const second = await judge.run(first.input, seconds * grace);
    if (second.verdict !== "accepted") return isOutOfTime(second) ? second : confirmAnswer(judge, second);
    if (second.seconds <= seconds) return second;
    const verdict = second.wasBusy ? "too-busy" : "time-limit";
    return { ...second, verdict, fault: verdict, printed: undefined, isBorderline: true };
  }
  return confirmAnswer(judge, first);
}

async function confirmAnswer(judge: Judge, first: JudgedRun): Promise<ConfirmedRun> {
  const second = await judge.run(first.input, GRACE.busy * judge.limits.seconds);
  if (first.verdict === "memory-limit" && second.verdict === "accepted")
    return second.seconds <= judge.limits.seconds ? second : first;
  // An overflow can end as either of two verdicts, and a run that ran out of time shows nothing.
  const isAlike =
    second.verdict === first.verdict
      ? second.printed === first.printed
      : isOutOfTime(second) || (first.overflowed && second.overflowed);
  return { ...first, isFlaky: !isAlike };
}

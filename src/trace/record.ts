// Runs a program twice on one input: untouched, for its verdict, and with a tracer.
import { formatNumber, InputError, sentences, type Text } from "../core/index.js";
import { isOutOfTime } from "../judge/confirm.js";
import type { Judge, JudgedRun } from "../judge/judge.js";
import type { Problem } from "../judge/problem.js";
import { VERDICTS, whatItDid } from "../judge/report-words.js";
import type { Run } from "../judge/runner.js";
import type { TracedRun } from "./replay.js";
import { limitsFor, MAX_MEGABYTES, MAX_SIDE, MAX_STEPS, readTrace, type Trace } from "./trace.js";

export interface Recorded extends TracedRun {
  readonly untouched: JudgedRun;
  /** The traced run did not end as the untouched one did. */
  readonly isDisturbed: boolean;
}

/** A tracer slows a run many times. One that will never end is stopped once it has surely passed the cap. */
const TRACED_SECONDS = { ending: 20, endless: 3 };

const DISTURBED = {
  en: "Warning: with the tracer on, the program ended differently, so this replay may not show what it really does. It may read a variable that has no value, or go outside an array.",
  ko: "주의: 추적하면서 실행했더니 결과가 달라졌으므로, 이 재생은 실제 동작과 다를 수 있습니다. 초기화하지 않은 변수를 읽거나 배열의 범위를 벗어나는 곳이 있는지 살펴보세요.",
};

function isStopped({ fault }: Run): boolean {
  return fault !== undefined && fault !== "runtime-error";
}

function endsAlike(untouched: Run, traced: Run): boolean {
  // Which limit a runaway program meets first is a matter of speed.
  if (isStopped(untouched) || untouched.overflowed) return isStopped(traced) || traced.overflowed;
  return untouched.fault === traced.fault && (untouched.fault !== undefined || untouched.output === traced.output);
}

function lastStepText({ isCapped }: Trace, { fault }: Run): Text | undefined {
  if (isCapped) {
    const steps = formatNumber(MAX_STEPS);
    return {
      en: `The replay stops at its limit of ${steps} steps or ${MAX_MEGABYTES} MB, but the program went on.`,
      ko: `기록 한도(${steps}단계 또는 ${MAX_MEGABYTES} MB)에 이르러 재생은 여기서 끝나지만, 프로그램은 그 뒤로도 계속 실행되었습니다.`,
    };
  }
  if (fault === undefined) return undefined;
  return fault === "runtime-error"
    ? { en: "It crashed at the last step, or as that call ended.", ko: "마지막 단계에서 오류로 종료되었습니다." }
    : {
        en: "It kept repeating the last steps until it was stopped.",
        ko: "마지막 단계들을 계속 되풀이해서 실행을 중단했습니다.",
      };
}

function endingOf({ limits }: Judge, untouched: JudgedRun): Text {
  const [verdict, did] = [VERDICTS[untouched.verdict], whatItDid(untouched, limits)];
  return {
    en: `${untouched.verdict === "accepted" ? "Right on this input" : verdict.en}. Right answer: ${untouched.expected}. Your program: ${did.en}.`,
    ko: `${untouched.verdict === "accepted" ? "이 입력에서는 정답" : verdict.ko}. 정답: ${untouched.expected}. 내 프로그램: ${did.ko}.`,
  };
}

export function isTraceable(problem: Problem, input: string): boolean {
  const { rows, columns } = problem.shapeOf(input);
  return Math.max(rows, columns) <= MAX_SIDE;
}

export function checkTraceable(problem: Problem, input: string): void {
  if (isTraceable(problem, input)) return;
  throw new InputError({
    en: `a replay takes a board of ${MAX_SIDE} x ${MAX_SIDE} at most`,
    ko: `재생할 수 있는 판은 ${MAX_SIDE} x ${MAX_SIDE}까지입니다`,
  });
}

export const UNTRACEABLE = {
  en: "this source cannot be replayed: it is too long, or uses a macro or a construct that the tracer cannot follow. That is no fault of the program's",
  ko: "이 코드는 재생할 수 없습니다. 너무 길거나, 추적할 수 없는 매크로나 문법이 있습니다. 프로그램이 틀렸다는 뜻은 아닙니다",
};

/** Undefined if the source cannot be traced. `known` is the untouched run, if it has been made. */
export async function record(judge: Judge, input: string, known?: JudgedRun): Promise<Recorded | undefined> {
  const { source, problem } = judge;
  checkTraceable(problem, input);

  const [tracer, brief] = await Promise.all([source?.traced(), known ?? judge.run(input, judge.shortLimit)]);
  if (source === undefined || tracer === undefined) return undefined;
  const truth = problem.truth(input);
  const isEndless = isStopped(brief);
  const traceFor = (seconds: number): ReturnType<typeof tracer> => tracer(input, limitsFor(truth.shape), seconds);
  const [first, untouched] = await Promise.all([
    traceFor(TRACED_SECONDS[isEndless ? "endless" : "ending"]),
    known === undefined && isOutOfTime(brief) ? judge.run(input) : brief,
  ]);
  // A slow launch can make a program that ends look endless, and then its trace was given too little time.
  const wasHurried = isEndless && !isStopped(untouched) && isStopped(first.run);
  const { run, records } = wasHurried ? await traceFor(TRACED_SECONDS.ending) : first;
  const trace = readTrace(records);
  if (trace.steps.length === 0) return undefined;
  const isDisturbed = !endsAlike(untouched, run);
  const ending = sentences(endingOf(judge, untouched), lastStepText(trace, run), isDisturbed && DISTURBED);
  return { source: { name: source.name, text: source.text }, input, truth, trace, ending, untouched, isDisturbed };
}

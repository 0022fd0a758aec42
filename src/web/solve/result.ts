// What Solve shows of a run, a submission or a failed build.
import { sentences, type Text } from "../../core/index.js";
import { BROWSER_LANGUAGES } from "../../judge/browser/languages.js";
import { CannotCompileHere, USE_THE_COMMAND, withinBrowser } from "../../judge/browser/limits.js";
import { compileAdvice } from "../../judge/compile-words.js";
import { errorLinesIn, linesInTrace } from "../../judge/findings/trace-lines.js";
import { isNoVerdict, type Judge, type JudgedRun } from "../../judge/judge.js";
import type { Problem } from "../../judge/problem.js";
import type { Report } from "../../judge/report.js";
import { failureRemark, passedText, VERDICTS, whatItDid } from "../../judge/report-words.js";
import { isTraceable } from "../../trace/record.js";
import { MAX_SHOWN_LENGTH, shortened, shownReport, shownUnrun } from "../report/present.js";
import type { ShownReport } from "../report/preset.js";
import type { Attempt } from "./task.js";

export interface Result {
  readonly attempt: Attempt;
  readonly report: ShownReport;
  /** It has passed the whole suite. */
  readonly isSolved: boolean;
  /** The lines to mark in the editor, each with its reason. */
  readonly marks: readonly { readonly line: number; readonly title: Text }[];
  /** The input that was run, or that it fails, whole. */
  readonly input?: string;
  readonly canReplay?: boolean;
  /** A known mistake that shows on that input. */
  readonly mistake?: string;
  /** Of a single run. */
  readonly output?: string;
}

const RIGHT_HERE = { en: "Right on this input", ko: "이 입력에서는 정답입니다" };
const NOT_SUBMITTED = { en: "Submit runs all the cases.", ko: "제출하면 모든 테스트를 실행합니다." };

function marksAt(lines: readonly number[], title: Text): Result["marks"] {
  return lines.map((line) => ({ line, title }));
}

function usageHere(report: Report, slowness: number): Text {
  const { slowest, limits, verdict } = report;
  const [time, times] = [slowest.seconds.toFixed(2), slowness.toFixed(1)];
  return sentences(
    passedText(report),
    verdict === "accepted" && {
      en: `The slowest took ${time} s of ${limits.seconds} s.`,
      ko: `가장 느린 테스트는 ${time}초 걸렸습니다(제한 ${limits.seconds}초).`,
    },
    ["accepted", "time-limit", "cannot-judge"].includes(verdict) &&
      times !== "1.0" && {
        en: `Times are divided by ${times}, as this browser runs a reference program that much slower.`,
        ko: `이 브라우저에서는 기준 프로그램이 ${times}배 느리게 실행되어서, 잰 시간을 그만큼 나누었습니다.`,
      },
  );
}

/** Until the search has ended, nothing is said to have been looked for in vain. */
export function resultOfCheck(
  problem: Problem,
  attempt: Attempt,
  checked: Report,
  slowness: number,
  isFinal: boolean,
): Result {
  // The browser's sanitizer knows only arrays of fixed size, so its silence clears nothing.
  const searched = isFinal && checked.searched ? { ...checked.searched, sanitizers: false } : undefined;
  const report = withinBrowser({ ...checked, searched }, attempt.dialect);
  const input = report.failure?.smallest.input;
  return {
    attempt,
    report: shownReport(report, false, usageHere(report, slowness)),
    isSolved: report.verdict === "accepted",
    marks: report.findings.flatMap(({ lines, title }) => marksAt(lines, title)),
    input,
    canReplay: input !== undefined && isTraceable(problem, input),
    mistake: report.mistakes.find(({ showsHere }) => showsHere)?.id,
  };
}

export function resultOfRun({ problem, limits }: Judge, attempt: Attempt, made: JudgedRun): Result {
  const failure = { caseName: "", wasShrunk: false, smallest: made };
  const judged = withinBrowser({ verdict: made.verdict, failure, findings: [] }, attempt.dialect);
  const [verdict, run] = [judged.verdict, judged.failure.smallest];
  const [isAccepted, did] = [verdict === "accepted", whatItDid(run, limits)];
  const answers = {
    en: `Right answer: ${run.expected}. Your program: ${did.en}.`,
    ko: `정답: ${run.expected}. 내 프로그램: ${did.ko}.`,
  };
  const remark = isAccepted ? NOT_SUBMITTED : failureRemark(judged.failure, false);
  const errors = run.errors.slice(-MAX_SHOWN_LENGTH);
  const crashed = verdict === "runtime-error" ? linesInTrace(errors, BROWSER_LANGUAGES[attempt.dialect].file) : [];
  return {
    attempt,
    report: {
      ...shownUnrun(isAccepted ? RIGHT_HERE : VERDICTS[verdict], errors, [sentences(answers, remark)]),
      isAccepted,
      isUndecided: isNoVerdict(verdict),
    },
    isSolved: false,
    marks: marksAt(crashed.slice(0, 1), VERDICTS[verdict]),
    input: run.input,
    canReplay: isTraceable(problem, run.input),
    output: run.printed === undefined ? shortened(run.output) : "",
  };
}

export function resultOfUnbuilt(attempt: Attempt, error: Error): Result {
  const { file } = BROWSER_LANGUAGES[attempt.dialect];
  const isUndecided = error instanceof CannotCompileHere;
  const verdict = VERDICTS[isUndecided ? "cannot-judge" : "compile-error"];
  const lines = (attempt.dialect === "python" ? linesInTrace : errorLinesIn)(error.message, file);
  const notes = isUndecided ? [sentences(error.reason, USE_THE_COMMAND)] : compileAdvice(error.message);
  return {
    attempt,
    report: { ...shownUnrun(verdict, error.message, notes), isUndecided },
    isSolved: false,
    marks: marksAt(lines.slice(0, 1), verdict),
  };
}

// A report as lines for the terminal.

import { escapeControls, formatNumber } from "../core/index.js";
import { frameLines, type Terminal, terminalFit, wrapText } from "../draw/terminal.js";
import { compileAdvice } from "../judge/compile-words.js";
import type { MeasuredGrowth } from "../judge/growth.js";
import type { Failure, Report } from "../judge/report.js";
import { failureRemark, summaryText, usage, VERDICTS, whatItDid } from "../judge/report-words.js";
import { findingLines, noCauseSections, scoreLines, sequelLines, traceLines } from "./check-findings.js";
import { quotedLines, type ReportContext } from "./check-lines.js";
import { say } from "./language.js";

const MAX_LINES = { input: 24, errors: 8, board: 20, growth: 5 };
/** Wider than a terminal, since a message often ends with what matters. */
const MAX_ERROR_WIDTH = 240;

function headline(verdict: keyof typeof VERDICTS, { chalk }: Terminal): string {
  return (verdict === "accepted" ? chalk.green : verdict === "too-busy" ? chalk.yellow : chalk.red).bold(
    say(VERDICTS[verdict]),
  );
}

export function compileErrorLines(messages: string, terminal: Terminal): string[] {
  return [
    headline("compile-error", terminal),
    ...compileAdvice(messages).flatMap((advice) => wrapText(advice, terminal)),
    "",
    ...quotedLines(messages.trimEnd().split("\n").slice(0, 40), Infinity),
  ];
}

function growthLines({ family, timings }: MeasuredGrowth): string[] {
  // One size shows no growth.
  if (timings.length < 2) return [];

  return [
    say({ en: `Time on the family "${family}", by size:`, ko: `"${family}" 유형의 크기별 시간:` }),
    ...timings
      .slice(-MAX_LINES.growth)
      .map(
        ({ size, seconds, timedOut }) =>
          `${formatNumber(size).padStart(8)}  ${timedOut ? ">" : " "} ${seconds.toFixed(2)} s`,
      ),
  ];
}

/** Java and Node print the message before the trace, which would crowd it out. */
function endOfErrors(errors: string): string[] {
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  const isFrame = (index: number): boolean => /^\s+at /.test(lines[index] ?? "");
  return lines.filter((_, index) => ![0, 1, 2, 3].every((back) => isFrame(index - back))).slice(-MAX_LINES.errors);
}

function failureSections(failure: Failure, { limits, findings, growth }: Report, context: ReportContext): string[][] {
  const { problem, savedTo, terminal } = context;
  const { width } = terminal;
  const { input, expected, verdict } = failure.smallest;
  const name = escapeControls(failure.caseName);
  const origin = failure.wasShrunk
    ? {
        en: `It fails on this input, shrunk from the case ${name}:`,
        ko: `이 입력에서 실패합니다(${name} 테스트를 줄인 입력):`,
      }
    : { en: `It fails on this input, the case ${name}:`, ko: `이 입력에서 실패합니다(${name}):` };
  const lines = input.trimEnd().split("\n");
  const isWhole = lines.length <= MAX_LINES.input && lines.every((line) => line.length <= width - 2);
  const rest =
    savedTo === undefined
      ? say({ en: "  ... (--save FILE keeps it whole)", ko: "  ... (--save FILE로 전체를 저장할 수 있습니다)" })
      : "  ...";
  const errors = verdict === "wrong-answer" ? [] : endOfErrors(failure.smallest.errors);
  const note = failureRemark(failure, findings.length > 0);
  // The proof says why the right answer is right, which helps only beside a wrong number.
  const isDrawn = failure.smallest.printed !== undefined;
  return [
    [say(origin), ...quotedLines(isWhole ? lines : lines.slice(0, 4), width), ...(isWhole ? [] : [rest])],
    [
      `${say({ en: "Right answer: ", ko: "정답:         " })}${expected}`,
      `${say({ en: "Your program: ", ko: "내 프로그램:  " })}${say(whatItDid(failure.smallest, limits))}`,
    ],
    isDrawn ? frameLines(problem.draw(input, terminalFit(MAX_LINES.board, width)), terminal) : [],
    errors.length > 0
      ? [
          say({ en: "The end of its error output:", ko: "오류 출력의 끝부분:" }),
          ...quotedLines(errors, MAX_ERROR_WIDTH),
        ]
      : [],
    note ? wrapText(note, terminal) : [],
    growth ? growthLines(growth) : [],
  ];
}

/** Each section after a blank line. */
function spaced(sections: readonly string[][]): string[] {
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

/** The verdict, the causes known so far, and the counterexample. */
export function verdictLines(report: Report, context: ReportContext): string[] {
  const { verdict, failure, findings, alsoTried } = report;
  const { terminal } = context;
  return [
    headline(verdict, terminal),
    ...wrapText(usage(report), terminal),
    ...spaced([
      alsoTried ? [report, alsoTried].map((summary) => say(summaryText(summary))) : [],
      ...findings.map((finding) => findingLines(finding, report, context)),
      ...(failure ? failureSections(failure, report, context) : []),
    ]),
  ];
}

/** What the search added after `verdictLines` had shown the first `shown` findings. */
export function searchLines(report: Report, shown: number, context: ReportContext): string[] {
  return spaced([
    ...report.findings.map((finding, at) => [
      ...(at < shown ? [] : findingLines(finding, report, context)),
      ...sequelLines(finding, context),
    ]),
    scoreLines(report, context),
    ...noCauseSections(report, context),
    traceLines(report, context),
  ]);
}

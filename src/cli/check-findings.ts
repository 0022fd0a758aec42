// A report's findings as lines for the terminal.
import { escapeName, sentences } from "../core/index.js";
import { wrapText } from "../draw/terminal.js";
import type { Finding } from "../judge/findings/finding.js";
import { type Report, SHORT_INPUT } from "../judge/report.js";
import { FINDING_LABELS, ruledOut, scoreText } from "../judge/report-words.js";
import { isTraceable } from "../trace/record.js";
import { quotedLines, type ReportContext } from "./check-lines.js";
import { language, say } from "./language.js";
import { explainCommand, traceCommand } from "./shell.js";

const MAX_SOURCE_LINES = 6;

function inLanguage(): string[] {
  return language() === "ko" ? ["--lang ko"] : [];
}

function sourceLines({ lines }: Finding, { source, terminal }: ReportContext): string[] {
  if (source === undefined) return [];
  const text = source.text.split("\n");
  const shown = lines
    .slice(0, MAX_SOURCE_LINES)
    .map((line) => `${escapeName(source.name)}:${line}  ${text[line - 1]?.trim() ?? ""}`);
  return quotedLines([...shown, ...(lines.length > MAX_SOURCE_LINES ? ["..."] : [])], terminal.width);
}

function lessonLines({ id }: Finding, { mistakes, failure }: Report, { puzzle, savedTo }: ReportContext): string[] {
  const mistake = mistakes.find((named) => named.id === id);
  if (mistake === undefined || failure === undefined) return [];
  // Another order of searching may fail where the lesson's does not; then its own example shows it better.
  const words = [puzzle, ...(mistake.showsHere ? [] : ["--example"]), `--against ${id}`, ...inLanguage()];
  const command = explainCommand(words, mistake.showsHere ? { text: failure.smallest.input, savedTo } : undefined);
  return [say({ en: "See it beside the right method:", ko: "올바른 풀이와 나란히 보려면:" }), `  ${command}`];
}

export function findingLines(finding: Finding, report: Report, context: ReportContext): string[] {
  const { kind, title, id, message } = finding;
  const { terminal } = context;
  return [
    terminal.chalk.bold(`${say(FINDING_LABELS[kind])}: ${say(title)} (${id})`),
    ...sourceLines(finding, context),
    ...wrapText(message, terminal),
    ...lessonLines(finding, report, context),
  ];
}

/** What the later search added to a finding. */
export function sequelLines({ outcome, fix }: Finding, { showsFix, terminal }: ReportContext): string[] {
  const hidden = fix !== undefined &&
    !showsFix && {
      en: "Try it yourself first; --fix shows the edit.",
      ko: "먼저 직접 고쳐 보세요. --fix 옵션을 주면 고친 내용을 보여 줍니다.",
    };
  const colour = (line: string): string =>
    line.startsWith("  +") ? terminal.chalk.green(line) : line.startsWith("  -") ? terminal.chalk.red(line) : line;
  return [
    ...(outcome || hidden ? wrapText(sentences(outcome, hidden), terminal) : []),
    ...(fix && showsFix ? quotedLines(fix.trimEnd().split("\n"), Infinity).map(colour) : []),
  ];
}

export function scoreLines({ score, failure }: Report, { terminal }: ReportContext): string[] {
  return score && failure ? wrapText(scoreText(score), terminal) : [];
}

export function noCauseSections(report: Report, { puzzle, savedTo, terminal }: ReportContext): string[][] {
  const smallest = report.failure?.smallest;
  if (smallest === undefined || report.findings.some(({ kind }) => kind !== "warning")) return [];
  if (smallest.isFlaky || smallest.wasWaiting || smallest.verdict === "too-busy" || smallest.isBorderline) return [];
  const command =
    smallest.input.length <= SHORT_INPUT &&
    explainCommand([puzzle, ...inLanguage()], { text: smallest.input, savedTo });
  const advice = {
    en: "No cause could be confirmed. Make the program right on this input, and check again.",
    ko: "원인을 확인하지 못했습니다. 이 입력에서 맞도록 코드를 고친 뒤 다시 검사해 보세요.",
  };
  const bullets = ruledOut(report).flatMap((text) =>
    wrapText(text, { ...terminal, width: terminal.width - 4 }).map((line, at) => `  ${at === 0 ? "-" : " "} ${line}`),
  );
  return [
    [...wrapText(advice, terminal), ...bullets],
    command
      ? [say({ en: "See the right method on this input:", ko: "이 입력의 올바른 풀이를 보려면:" }), `  ${command}`]
      : [],
  ];
}

/** A large failure cannot be replayed, and on a small input such a program shows nothing wrong. */
export function traceLines({ failure }: Report, { puzzle, problem, traceable, savedTo }: ReportContext): string[] {
  const text = failure?.smallest.input;
  if (traceable === undefined || text === undefined || text.length > SHORT_INPUT || !isTraceable(problem, text))
    return [];
  const [here, roomier] = [{ text, savedTo }, undefined].map((input) =>
    traceCommand([puzzle, ...inLanguage()], traceable, input),
  );
  if (here === undefined) return [];
  return [
    say({
      en: "Watch your program run on this input, or on a roomier one that it fails:",
      ko: "내 프로그램이 이 입력에서, 또는 더 큰 반례에서 실행되는 과정을 보려면:",
    }),
    `  ${here}`,
    `  ${roomier}`,
  ];
}

// Where a program crashed, and what happened there.
import { escapeControls, sentences, toText } from "../../core/index.js";
import { recursiveCalls } from "../../syntax/recursion.js";
import type { JudgedRun } from "../judge.js";
import { SHORT_INPUT } from "../report.js";
import { CRASHES, meaningOf } from "./crash-words.js";
import { cause, type Finding } from "./finding.js";
import { violationFinding, violationsOn } from "./sanitizer.js";
import type { Subject } from "./subject.js";
import { linesInTrace } from "./trace-lines.js";

/** The line of an error output that says why. */
const ERROR_LINE =
  /^(?:Exception in thread ".*?" |Unhandled exception\. )?((?:[\w$]+\.)*\w*(?:Error|Exception)\b.*|panic: .*|(?:index out of bounds|called `).*)$/gm;
const MAX_ERROR_LENGTH = 200;

/** For a build with no sanitizers: the last statement that began, if the instrumented build crashes too. */
async function lastLine(subject: Subject, input: string): Promise<number[]> {
  const bench = await subject.workbench();
  const run = await bench?.run(input, { maxSteps: 1e9, seconds: subject.judge.limits.seconds });
  return bench && run?.end === "crashed" && run.steps > 0 ? [bench.outline.statements[run.last].line] : [];
}

const SEE_SIZES = {
  en: "It failed only on a large input, so first compare each array's size with the problem's limits.",
  ko: "큰 입력에서만 실패했으므로, 먼저 배열의 크기가 문제의 제한에 맞게 충분한지 확인하세요.",
};
const OVERFLOW = {
  title: { en: "Overflows the stack", ko: "스택 오버플로" },
  onLarge: {
    en: "The calls nest more deeply than the stack allows, or their local arrays are too large for it.",
    ko: "호출이 스택의 한계보다 깊게 쌓였거나, 지역 배열이 스택에 비해 너무 큽니다.",
  },
  onTiny: {
    en: "The stack overflows on a tiny input. Either a function keeps calling itself, since its base case is missed or its cell is not marked before the call, or a local array is huge.",
    ko: "아주 작은 입력에서도 스택이 넘칩니다. 종료 조건을 지나치거나 호출 전에 방문 표시를 하지 않아 재귀가 끝나지 않는 경우, 또는 지역 배열이 너무 큰 경우입니다.",
  },
};

export async function crashFinding(
  subject: Subject,
  { input, errors, overflowed, exit, output, expected }: JudgedRun,
): Promise<Finding | undefined> {
  const { source, judge } = subject;
  const [violation] = (await violationsOn(subject, input, 2 * judge.limits.seconds)) ?? [];
  const traced = source ? linesInTrace(errors, source.name).slice(0, 1) : [];
  if (overflowed || /stack-overflow/.test(violation?.report ?? "")) {
    const seen = violation ? [violation.line] : traced;
    // A sanitized build may run out of time first. Only recursion overflows on a large input and not on a small one.
    const outline = seen.length === 0 && input.length > SHORT_INPUT ? await subject.outline() : undefined;
    const lines = outline ? recursiveCalls(outline).map(({ line }) => line) : seen;
    return cause("crash", OVERFLOW.title, input.length > SHORT_INPUT ? OVERFLOW.onLarge : OVERFLOW.onTiny, lines);
  }
  const isOfSize = input.length > SHORT_INPUT && /buffer-overflow|out of bounds|SEGV/.test(violation?.report ?? "");
  const found = violation && violationFinding(violation);
  if (found) return { ...found, message: sentences(found.message, isOfSize && SEE_SIZES) };
  const said = [...errors.matchAll(ERROR_LINE)].at(-1)?.[1];
  if (said === undefined && typeof exit === "number" && output.trim() === String(expected)) {
    const message = {
      en: `It prints the right answer, but then exits with status ${exit}. A judge takes any status but 0 for a crash.`,
      ko: `정답을 출력하지만 종료 코드가 ${exit}입니다. 채점기는 종료 코드가 0이 아니면 런타임 에러로 봅니다.`,
    };
    return cause(
      "crash",
      { en: "Exits with an error status", ko: "0이 아닌 종료 코드로 끝남" },
      message,
      await lastLine(subject, input),
    );
  }
  const lines = traced.length > 0 ? traced : await lastLine(subject, input);
  if (said === undefined && lines.length === 0) return undefined;
  const words = said
    ? toText(`(${escapeControls(said.slice(0, MAX_ERROR_LENGTH))})`)
    : { en: "This is the last statement that it began.", ko: "이 문장을 실행하던 중이었습니다." };
  const meaning =
    said === undefined
      ? undefined
      : meaningOf(errors.slice(errors.lastIndexOf(said)).split("\n").slice(0, 3).join("\n"));
  return cause("crash", CRASHES, sentences(meaning, words), lines);
}

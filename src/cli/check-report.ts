// What `check` found, for people.
import type { JudgeKit } from "../core/kit/kit.js";
import { counted, grouped, type Text, visible } from "../core/words.js";
import type { Attempt, Verdict } from "../judge/attempt.js";
import { type Failure, type Report, SHORT_INPUT } from "../judge/check.js";
import type { MeasuredGrowth } from "../judge/growth.js";
import type { Limits } from "../judge/run.js";
import { frameLines, type TerminalStyle, terminalFit } from "../render/terminal.js";
import { wrap } from "../render/text.js";

const VERDICTS: Record<Verdict | "compile-error", Text> = {
  accepted: { en: "Accepted", ko: "맞았습니다" },
  "wrong-answer": { en: "Wrong answer", ko: "틀렸습니다" },
  "time-limit": { en: "Time limit exceeded", ko: "시간 초과" },
  "memory-limit": { en: "Memory limit exceeded", ko: "메모리 초과" },
  "output-limit": { en: "Output limit exceeded", ko: "출력 초과" },
  "runtime-error": { en: "Runtime error", ko: "런타임 에러" },
  "compile-error": { en: "Compile error", ko: "컴파일 에러" },
};

const [MOST_INPUT_LINES, MOST_ERROR_LINES, MOST_BOARD_LINES, MOST_GROWTH_LINES] = [24, 8, 20, 5];
/** Wider than a terminal, since a message often ends with what matters. */
const MOST_ERROR_WIDTH = 240;
/** The longest input that fits into a command to copy. */
const MOST_INLINED = 400;

export interface Setting {
  readonly puzzle: string;
  readonly kit: JudgeKit<unknown>;
  readonly limits: Limits;
  readonly savedTo: string | undefined;
  readonly style: TerminalStyle;
}

/** Someone else's text, indented, cut to the width, and harmless to the terminal. */
function quotedLines(lines: readonly string[], width: number): string[] {
  const cut = (line: string): string => (line.length > width - 2 ? `${line.slice(0, width - 5)}...` : line);
  return lines.map((line) => `  ${cut(visible(line.replaceAll("\t", "  ").replace(/\r$/, "")))}`);
}

function headline(verdict: keyof typeof VERDICTS, { language, colour }: TerminalStyle): string {
  const text = VERDICTS[verdict][language];
  return colour ? `\x1b[1;${verdict === "accepted" ? 32 : 31}m${text}\x1b[0m` : text;
}

export function compileErrorLines(messages: string, style: TerminalStyle): string[] {
  return [headline("compile-error", style), "", ...quotedLines(messages.trimEnd().split("\n").slice(0, 40), Infinity)];
}

function usage({ passed, slowest, megabytes }: Report, limits: Limits): Text {
  const time = `${slowest.seconds.toFixed(2)} s`;
  const memory =
    megabytes === undefined
      ? { en: "Memory could not be measured.", ko: "메모리는 잴 수 없었습니다." }
      : {
          en: `Peak memory: ${Math.ceil(megabytes)} of ${limits.megabytes} MB.`,
          ko: `최대 메모리는 ${Math.ceil(megabytes)} MB입니다(제한 ${limits.megabytes} MB).`,
        };
  const name = visible(slowest.name);
  return {
    en: `${counted(passed, "case")} passed. Slowest: ${name}, ${time} of ${limits.seconds} s. ${memory.en}`,
    ko: `통과한 테스트는 ${grouped(passed)}개입니다. 가장 느린 테스트는 ${name}, ${time}입니다(제한 ${limits.seconds} s). ${memory.ko}`,
  };
}

function whatItDid({ verdict, run }: Attempt, limits: Limits): Text {
  const printed = visible(run.output.trim().replace(/\s+/g, " ").slice(0, 60));
  switch (verdict) {
    case "time-limit":
      return { en: `still running after ${limits.seconds} s`, ko: `${limits.seconds}초가 지나도 끝나지 않음` };
    case "memory-limit":
      return { en: `ran out of memory (limit ${limits.megabytes} MB)`, ko: `메모리 부족(제한 ${limits.megabytes} MB)` };
    case "output-limit":
      return { en: "printed far too much", ko: "출력이 너무 많음" };
    case "runtime-error":
      return { en: `crashed (${run.ending})`, ko: `비정상 종료(${run.ending})` };
    default:
      return printed === "" ? { en: "printed nothing", ko: "출력 없음" } : { en: printed, ko: printed };
  }
}

function growthLines({ family, timings, factor }: MeasuredGrowth, isNamed: boolean, { kit, style }: Setting): string[] {
  // One size shows no growth.
  if (timings.length < 2) return [];
  const { language, width } = style;
  const times = factor?.times.toFixed(1);
  const measured = {
    en: `From one size to the next, its time grows ${factor?.isLeast ? "at least" : "about"} ${times} times.`,
    ko: `크기가 한 단계 커질 때 시간이 ${factor?.isLeast ? "적어도" : "약"} ${times}배로 늡니다.`,
  };
  const ifAlike = {
    en: "If the two agree, the method is sound here, and each step must get cheaper.",
    ko: "둘이 비슷하다면 방법은 맞으니, 연산 하나하나의 비용을 줄여야 합니다.",
  };
  const quick = {
    en: "It is quick on these, so what slows it is particular to the input above.",
    ko: "이 입력들에서는 빠르므로, 위 입력의 어떤 특징 때문에 느려지는 것입니다.",
  };
  const sentences = factor ? [measured, kit.growth.expected, ...(isNamed ? [] : [ifAlike])] : [quick];
  return [
    { en: `Time on the family "${family}", by size:`, ko: `"${family}" 유형의 크기별 시간:` }[language],
    ...timings
      .slice(-MOST_GROWTH_LINES)
      .map(
        ({ size, seconds, timedOut }) =>
          `${grouped(size).padStart(8)}  ${timedOut ? ">" : " "} ${seconds.toFixed(2)} s`,
      ),
    ...wrap(sentences.map((sentence) => sentence[language]).join(" "), width),
  ];
}

/** What the way of failing says by itself. */
function remark({ smallest: { verdict, run, text, printed }, mistake }: Failure): Text | undefined {
  if (run.overflowed) {
    return {
      en: "This is a stack overflow: the calls nest too deeply.",
      ko: "스택 오버플로입니다. 호출이 너무 깊게 쌓였습니다.",
    };
  }
  if (verdict === "time-limit" && text.length <= SHORT_INPUT && mistake === undefined) {
    return {
      en: "On an input this small, that means an endless loop or recursion, or a method far too slow.",
      ko: "이렇게 작은 입력에서 시간이 초과되면 무한 루프나 무한 재귀이거나, 방법이 너무 느린 것입니다.",
    };
  }
  if (verdict === "wrong-answer" && printed === undefined && run.output !== "") {
    return {
      en: "The output must be one whole number, and nothing else.",
      ko: "출력은 정수 하나뿐이어야 합니다.",
    };
  }
  return undefined;
}

/** Java and Node print the message before the trace, which would crowd it out. */
function endOfErrors(errors: string): string[] {
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  const isFrame = (index: number): boolean => /^\s+at /.test(lines[index] ?? "");
  return lines.filter((_, index) => ![0, 1, 2, 3].every((back) => isFrame(index - back))).slice(-MOST_ERROR_LINES);
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${visible(text).replaceAll("'", "'\\''")}'`;
}

/** The command that explains an input, if it is short enough to hand on. */
function explainCommand(text: string, flags: string[], { puzzle, savedTo, style }: Setting): string | undefined {
  if (text.length > MOST_INLINED) return undefined;
  const words = [...flags, ...(style.language === "ko" ? ["--lang ko"] : [])];
  if (savedTo !== undefined) return ["gridglow explain", puzzle, shellWord(savedTo), ...words].join(" ");
  if (process.platform === "win32") return undefined;
  return [`printf '${text.replaceAll("\n", "\\n")}' | gridglow explain`, puzzle, ...words].join(" ");
}

function mistakeLines({ mistake, smallest }: Failure, setting: Setting): string[] {
  const { language, width } = setting.style;
  if (mistake === undefined) {
    const unnamed = {
      en: "It behaves like none of the known mistakes, so none is named. There may be more than one: mend this input, and check again.",
      ko: "알려진 실수 중에 동작이 일치하는 것이 없어서 원인을 특정하지 못했습니다. 실수가 둘 이상일 수도 있으니, 이 입력부터 고친 뒤 다시 검사해 보세요.",
    };
    const command = explainCommand(smallest.text, [], setting);
    const invitation = { en: "See the right method on this input:", ko: "이 입력의 올바른 풀이를 보려면:" };
    return [...wrap(unnamed[language], width), ...(command ? ["", invitation[language], `  ${command}`] : [])];
  }
  const against = `--against ${mistake.id}`;
  // Another order of searching may fail where the lesson's does not; then its own example shows it better.
  const showsHere =
    smallest.text.length <= MOST_INLINED && mistake.run(smallest.input, false).answer !== smallest.expected;
  const onExample = `gridglow explain ${setting.puzzle} --example ${against}${language === "ko" ? " --lang ko" : ""}`;
  const command = (showsHere && explainCommand(smallest.text, [against], setting)) || onExample;
  return [
    `${{ en: "Mistake", ko: "실수" }[language]}: ${mistake.title[language]} (${mistake.id})`,
    ...wrap(mistake.advice[language], width),
    "",
    { en: "See it beside the right method:", ko: "올바른 풀이와 나란히 보려면:" }[language],
    `  ${command}`,
  ];
}

function failureSections(failure: Failure, setting: Setting): string[][] {
  const { kit, limits, savedTo, style } = setting;
  const { language, width } = style;
  const { text, input, expected, run, verdict } = failure.smallest;
  const name = visible(failure.caseName);
  const origin =
    text.length < failure.firstLength
      ? {
          en: `It fails on this input, shrunk from the case ${name}:`,
          ko: `이 입력에서 실패합니다(${name}에서 줄인 것):`,
        }
      : { en: `It fails on this input, the case ${name}:`, ko: `이 입력에서 실패합니다(${name}):` };
  const lines = text.trimEnd().split("\n");
  const isWhole = lines.length <= MOST_INPUT_LINES && lines.every((line) => line.length <= width - 2);
  const rest =
    savedTo === undefined
      ? { en: "  ... (--save FILE keeps it whole)", ko: "  ... (--save FILE로 전체를 저장할 수 있습니다)" }[language]
      : "  ...";
  const errors = verdict === "wrong-answer" ? [] : endOfErrors(run.errors);
  const note = remark(failure);
  return [
    [origin[language], ...quotedLines(isWhole ? lines : lines.slice(0, 4), width), ...(isWhole ? [] : [rest])],
    [
      `${{ en: "Right answer: ", ko: "정답:         " }[language]}${expected}`,
      `${{ en: "Your program: ", ko: "내 프로그램:  " }[language]}${whatItDid(failure.smallest, limits)[language]}`,
    ],
    frameLines(kit.draw(input, terminalFit(MOST_BOARD_LINES, width)), style),
    errors.length > 0
      ? [
          { en: "The end of its error output:", ko: "오류 출력의 끝부분:" }[language],
          ...quotedLines(errors, MOST_ERROR_WIDTH),
        ]
      : [],
    note ? wrap(note[language], width) : [],
    failure.growth ? growthLines(failure.growth, failure.mistake !== undefined, setting) : [],
    mistakeLines(failure, setting),
  ];
}

export function reportLines(report: Report, setting: Setting): string[] {
  const { failure } = report;
  const { style, limits } = setting;
  const sections = [
    [
      headline(failure?.smallest.verdict ?? "accepted", style),
      ...wrap(usage(report, limits)[style.language], style.width),
    ],
    ...(failure ? failureSections(failure, setting) : []),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

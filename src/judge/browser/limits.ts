// Where a browser's limits are not the judge's, and what may be concluded from meeting one.
import { sentences, type Text } from "../../core/index.js";
import type { Finding } from "../findings/finding.js";
import type { Problem } from "../problem.js";
import { type Report, SHORT_INPUT } from "../report.js";
import type { Fault, Run } from "../runner.js";
import { TINY_INPUT } from "../tally.js";
import type { BrowserDialect } from "./languages.js";
import type { Ending, Stop } from "./sandbox/protocol.js";

/** A compile error that the judge's compiler might not have given. Its message is the compiler's. */
export class CannotCompileHere extends Error {
  readonly reason: Text;

  constructor(reason: Text, messages: string) {
    super(messages);
    this.reason = reason;
  }
}

export const USE_THE_COMMAND: Text = {
  en: "The program may be right. The command `gridglow check` can judge it.",
  ko: "코드 자체는 맞을 수도 있습니다. `gridglow check` 명령으로는 채점할 수 있습니다.",
};

const REASONS = {
  stack: {
    en: "A browser allows only a few thousand nested calls, and the judge allowed far more. A loop with a queue or a stack can be judged here. In JavaScript, spreading a long array into a call, as in `push(...cells)`, overflows the same stack.",
    ko: "브라우저에서는 함수 호출을 수천 단계까지만 쌓을 수 있지만, 채점기는 훨씬 깊은 재귀도 허용했습니다. 큐나 스택을 쓰는 반복문으로 바꾸면 여기서도 채점할 수 있습니다. JavaScript에서는 `push(...cells)`처럼 긴 배열을 인자로 펼칠 때도 같은 한계에 걸립니다.",
  },
  locals: {
    en: "Its local arrays need more than the 64 MB of stack that it has here. Global arrays can be larger.",
    ko: "지역 배열이 여기서 쓸 수 있는 스택 64 MB보다 큽니다. 전역 배열로 바꾸면 더 크게 잡을 수 있습니다.",
  },
  library: {
    en: "It uses a part of its language's library that is missing or different in a browser.",
    ko: "브라우저에는 없거나 다르게 동작하는 라이브러리 기능을 씁니다.",
  },
  memory: {
    en: "It went past the memory limit here, but a browser counts memory differently from the judge.",
    ko: "여기서는 메모리 제한을 넘었지만, 브라우저는 메모리 사용량을 채점기와 다르게 계산합니다.",
  },
  time: {
    en: "It ran out of time here, and no fault was found in its method. A browser's times are too rough to say that it would have at the judge.",
    ko: "여기서는 시간이 초과되었지만 풀이 방법에서는 문제를 찾지 못했습니다. 브라우저에서 잰 시간은 정확하지 않아서 채점기에서도 초과될지는 알 수 없습니다.",
  },
} satisfies Partial<Record<Stop, Text>>;

const NO_PYPY: Text = {
  en: "It ran out of time here. The judge also offered PyPy3, which is often several times as fast, and which a browser lacks.",
  ko: "여기서는 시간이 초과되었습니다. 채점기에서는 대개 몇 배 빠른 PyPy3로도 제출할 수 있었지만, 브라우저에는 PyPy3가 없습니다.",
};

const FILLS_MEMORY: Text = {
  en: "Its calls nest without end, and the browser stopped them early. At the judge they would fill the memory.",
  ko: "함수 호출이 끝없이 쌓여서 브라우저가 도중에 멈췄습니다. 채점기에서는 메모리가 가득 찰 때까지 쌓입니다.",
};

const UNDEFINED: Text = {
  en: "It has undefined behaviour, so what it does depends on the compiler: the judge might have given any verdict. Mend that, and submit again.",
  ko: "정의되지 않은 동작이 있어서 결과가 컴파일러마다 달라지고, 채점기에서는 어떤 판정이든 나올 수 있습니다. 그 부분을 고친 뒤 다시 제출하세요.",
};

/** No recursion that ends goes thousands of calls deep on so few cells. */
function isShallow(problem: Problem, input: string): boolean {
  if (input.length > SHORT_INPUT) return false;
  const { rows, columns } = problem.shapeOf(input);
  return rows * columns <= SHORT_INPUT;
}

const FAULTS: Partial<Record<Stop, Fault>> = { time: "time-limit", memory: "memory-limit", output: "output-limit" };

/** `slowness` is how many of the browser's seconds make one of the judge's. */
export function runOf(
  { stop, exit, output, errors, seconds }: Ending,
  dialect: BrowserDialect,
  problem: Problem,
  input: string,
  slowness: number,
): Run {
  const run = { exit, output, errors, seconds: seconds / slowness, megabytes: 0, overflowed: false };
  if (stop === "stack" && isShallow(problem, input))
    return dialect === "javascript"
      ? { ...run, fault: "runtime-error", overflowed: true }
      : { ...run, fault: "memory-limit", overflowed: true, browserLimit: FILLS_MEMORY };
  if (stop === "stack" || stop === "locals" || stop === "library")
    return { ...run, fault: "cannot-judge", browserLimit: sentences(REASONS[stop], USE_THE_COMMAND) };
  const fault = stop ? FAULTS[stop] : exit === 0 ? undefined : "runtime-error";
  // Python counts its own calls, just as it did at the judge.
  return { ...run, fault, overflowed: fault === "runtime-error" && /^RecursionError/m.test(errors) };
}

type Found = Pick<Report, "verdict" | "failure" | "findings">;

function isUndefined({ id }: Finding): boolean {
  return ["out-of-bounds", "missing-return", "undefined-behaviour"].includes(id);
}

/** Why running out of time or memory may not have happened at the judge, unless it surely would have. */
function doubtAboutCost(
  { verdict, findings }: Found,
  { input, overflowed }: Run & { input: string },
  dialect: BrowserDialect,
): Text | undefined {
  const has = (...ids: string[]): boolean => findings.some(({ id }) => ids.includes(id));
  const isNamed = findings.some(({ kind }) => kind === "mistake");
  if (overflowed || has("endless-loop", "small-fix")) return undefined;
  if (verdict === "memory-limit") return isNamed ? undefined : REASONS.memory;
  if (verdict !== "time-limit" || input.length <= TINY_INPUT) return undefined;
  // PyPy can be quick enough even with a method that is known to be slow.
  if (dialect === "python") return NO_PYPY;
  return isNamed || has("grows-too-fast") ? undefined : REASONS.time;
}

/** Takes back a verdict that may be the browser's doing. */
export function withinBrowser<Checked extends Found>(report: Checked, dialect: BrowserDialect): Checked {
  const { verdict, failure, findings } = report;
  if (failure === undefined || verdict === "cannot-judge") return report;
  const undecided = (browserLimit: Text, kept: readonly Finding[]): Checked => ({
    ...report,
    verdict: "cannot-judge",
    failure: { ...failure, smallest: { ...failure.smallest, browserLimit } },
    findings: kept,
    searched: undefined,
  });
  // What it then printed, or failed to print, is chance, and so is a cause that was read from that.
  if (findings.some(isUndefined))
    return undecided(
      UNDEFINED,
      findings.filter((found) => isUndefined(found) || found.kind === "mistake" || found.fix),
    );
  const doubt = doubtAboutCost(report, failure.smallest, dialect);
  return doubt ? undecided(sentences(doubt, USE_THE_COMMAND), findings) : report;
}

// Runs a C or C++ program in a build that reports undefined behaviour, which a plain build hides or dies of in silence.
import { sentences, type Text, toText } from "../../core/index.js";
import { CRASHES, meaningOf } from "./crash-words.js";
import { asWarning, cause, type Finding } from "./finding.js";
import type { Subject } from "./subject.js";
import { linesInTrace } from "./trace-lines.js";

export interface Violation {
  readonly kind: "missing-return" | "fatal" | "write" | "index";
  readonly line: number;
  /** The sanitizer's own words. */
  readonly report: string;
}

/** Which is likeliest to be why a run failed. */
const GRAVITY: readonly Violation["kind"][] = ["missing-return", "fatal", "write", "index"];
const REPORT_START = /^(?=.*(?:runtime error: |Assertion .* failed|terminate called))|^(?===\d+==ERROR: (?!.*ABRT))/m;

function kindOf(report: string): Violation["kind"] {
  if (/without returning a value/.test(report)) return "missing-return";
  if (/^WRITE of size/m.test(report)) return "write";
  return /^READ of size|runtime error: index/m.test(report) ? "index" : "fatal";
}

/** The gravest first. Undefined where there is no such build. */
export async function violationsOn(
  { source }: Subject,
  input: string,
  seconds: number,
): Promise<Violation[] | undefined> {
  const run = await (await source?.sanitized())?.(input, seconds);
  if (source === undefined || run === undefined) return undefined;
  const violations = run.errors.split(REPORT_START).flatMap((report) => {
    const [line] = linesInTrace(report, source.name);
    return line !== undefined && REPORT_START.test(report) ? [{ kind: kindOf(report), line, report }] : [];
  });
  return violations.sort((a, b) => GRAVITY.indexOf(a.kind) - GRAVITY.indexOf(b.kind));
}

const MISSING_RETURN: [Text, Text] = [
  { en: "A function ends without returning its value", ko: "함수가 값을 반환하지 않고 끝남" },
  {
    en: "This function is declared to return a value, and reaches its end with no `return`. With optimisation on, that crashes or hangs. Return a value, or make it `void`.",
    ko: "값을 반환한다고 선언한 함수가 `return` 없이 끝에 도달합니다. 최적화를 켜고 컴파일하면 비정상 종료하거나 무한 루프에 빠집니다. 값을 반환하거나 `void`로 바꾸세요.",
  },
];

export function violationFinding({ kind, line, report }: Violation): Finding {
  if (kind === "missing-return") return cause(kind, ...MISSING_RETURN, [line]);
  const index = /index (-?\d+) out of bounds for type '[^'[]*\[(\d+)\]/.exec(report);
  const detail = index && {
    en: `The index is ${index[1]}, and the array has ${index[2]} items.`,
    ko: `인덱스는 ${index[1]}이고, 배열의 크기는 ${index[2]}입니다.`,
  };
  const message = sentences(
    detail ?? undefined,
    meaningOf(report.split("\n    #")[0]) ?? toText(report.split("\n")[0]),
  );
  if (kind === "fatal" || /use-after/.test(report)) return cause("crash", CRASHES, message, [line]);
  const title =
    kind === "write"
      ? { en: "Writes outside an array", ko: "배열의 범위 밖에 값을 씀" }
      : { en: "Reaches outside an array", ko: "배열의 범위 밖에 접근함" };
  return cause("out-of-bounds", title, message, [line]);
}

/** For a run that did not crash, though the sanitized one did. */
export function violationWarning(violation: Violation): Finding {
  const finding = asWarning(violationFinding(violation));
  const title = { en: "Has undefined behaviour", ko: "정의되지 않은 동작이 있음" };
  return finding.id === "crash" ? { ...finding, id: "undefined-behaviour", title } : finding;
}

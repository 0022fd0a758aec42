// A report in words, the same for whatever shows it.

import { escapeControls, formatNumber, plural, sentences, type Text, toText } from "../core/index.js";
import type { ConfirmedRun } from "./confirm.js";
import type { Finding } from "./findings/finding.js";
import type { Score } from "./findings/score.js";
import type { Verdict } from "./judge.js";
import { type Failure, type Report, SHORT_INPUT, type Summary } from "./report.js";
import type { Limits } from "./runner.js";

export const VERDICTS: Record<Verdict | "compile-error", Text> = {
  accepted: { en: "Accepted", ko: "맞았습니다" },
  "wrong-answer": { en: "Wrong answer", ko: "틀렸습니다" },
  "time-limit": { en: "Time limit exceeded", ko: "시간 초과" },
  "memory-limit": { en: "Memory limit exceeded", ko: "메모리 초과" },
  "output-limit": { en: "Output limit exceeded", ko: "출력 초과" },
  "runtime-error": { en: "Runtime error", ko: "런타임 에러" },
  "too-busy": { en: "No verdict: the computer is too busy", ko: "판정 보류: CPU 사용률이 너무 높습니다" },
  "cannot-judge": { en: "Cannot be judged here", ko: "여기서는 채점할 수 없습니다" },
  "compile-error": { en: "Compile error", ko: "컴파일 에러" },
};

/** The suite ends at its first failure, so this is no score. */
export function passedText({ passed, failure }: Report): Text {
  if (failure && passed === 0)
    return { en: "It failed the first case.", ko: "첫 번째 테스트에서 실패해 채점을 멈췄습니다." };
  return {
    en: `${plural(passed, "case")} passed${failure ? " before one failed" : ""}.`,
    ko: `${failure ? "처음 실패하기 전까지 " : ""}통과한 테스트는 ${formatNumber(passed)}개입니다.`,
  };
}

export function usage(report: Report): Text {
  const { slowest, megabytes, limits } = report;
  const time = slowest.seconds.toFixed(2);
  const memory =
    megabytes === undefined
      ? { en: "Memory could not be measured.", ko: "메모리는 잴 수 없었습니다." }
      : {
          en: `Peak memory: ${Math.ceil(megabytes)} of ${limits.megabytes} MB.`,
          ko: `최대 메모리는 ${Math.ceil(megabytes)} MB입니다(제한 ${limits.megabytes} MB).`,
        };
  const name = escapeControls(slowest.name);
  const speed = {
    en: `Slowest: ${name}, ${time} s of ${limits.seconds} s.`,
    ko: `가장 느린 테스트는 ${name}, ${time}초입니다(제한 ${limits.seconds}초).`,
  };
  return sentences(passedText(report), speed, memory);
}

export function whatItDid(run: ConfirmedRun, limits: Limits): Text {
  const printed = escapeControls(run.output.trim().replace(/\s+/g, " ").slice(0, 60));
  const took = run.seconds.toFixed(2);
  if (run.isBorderline)
    return {
      en: `right, but after ${took} s of ${limits.seconds} s`,
      ko: `답은 맞지만 ${took}초 걸림(제한 ${limits.seconds}초)`,
    };
  if (run.wasWaiting) return { en: "stopped working, and never ended", ko: "아무 일도 하지 않으면서 끝나지 않음" };
  switch (run.verdict) {
    case "too-busy":
    case "time-limit":
      return { en: `still running after ${limits.seconds} s`, ko: `${limits.seconds}초가 지나도 끝나지 않음` };
    case "memory-limit":
      return { en: `ran out of memory (limit ${limits.megabytes} MB)`, ko: `메모리 부족(제한 ${limits.megabytes} MB)` };
    case "cannot-judge":
      return { en: "was stopped by a limit of the browser", ko: "브라우저의 한계 때문에 중단됨" };
    case "output-limit":
      return { en: "printed far too much", ko: "출력이 너무 많음" };
    case "runtime-error":
      return typeof run.exit === "number"
        ? { en: `crashed (exit status ${run.exit})`, ko: `비정상 종료(종료 코드 ${run.exit})` }
        : { en: `crashed (${run.exit})`, ko: `비정상 종료(${run.exit})` };
    default:
      return printed === "" ? { en: "printed nothing", ko: "출력 없음" } : toText(printed);
  }
}

/** What the way of failing says by itself. */
export function failureRemark({ smallest }: Failure, isExplained: boolean): Text | undefined {
  const { verdict, overflowed, input, output, printed } = smallest;
  if (smallest.browserLimit) return smallest.browserLimit;
  if (verdict === "too-busy") {
    return {
      en: "Other programs are using all of this computer, so this time says nothing about yours. Close some and check again, or raise --time-limit.",
      ko: "다른 프로그램들이 CPU를 모두 쓰고 있어서 이 시간으로는 판정할 수 없습니다. 다른 프로그램을 닫고 다시 검사하거나 --time-limit을 늘려 보세요.",
    };
  }
  if (smallest.isFlaky) {
    return {
      en: "The program is flaky: two runs on one input ended differently. Look for a variable with no initial value, an index out of bounds, or a use of randomness or the clock.",
      ko: "같은 입력으로 두 번 실행했는데 결과가 달랐습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수나 현재 시각을 쓰는 곳이 없는지 살펴보세요.",
    };
  }
  if (smallest.isBorderline) {
    return {
      en: "This is close to the limit, and a faster computer may accept it.",
      ko: "제한을 아슬아슬하게 넘었습니다. 더 빠른 컴퓨터에서는 통과할 수도 있습니다.",
    };
  }
  if (smallest.wasWaiting) {
    return {
      en: "It used no CPU any more: it was asleep, or waiting for something that never came.",
      ko: "CPU를 쓰지 않은 채 멈춰 있었습니다. sleep 중이거나 입력 등을 계속 기다린 것으로 보입니다.",
    };
  }
  if (isExplained) return undefined;
  if (overflowed) {
    return {
      en: "This is a stack overflow: the calls nest too deeply, or their local arrays are too large.",
      ko: "스택 오버플로입니다. 호출이 너무 깊게 쌓였거나 지역 배열이 너무 큽니다.",
    };
  }
  if (verdict === "time-limit" && input.length <= SHORT_INPUT) {
    return {
      en: "On an input this small, that means an endless loop or recursion, or a method far too slow.",
      ko: "이렇게 작은 입력에서 시간이 초과되면 무한 루프나 무한 재귀이거나, 방법이 너무 느린 것입니다.",
    };
  }
  if (verdict === "wrong-answer" && printed === undefined && output !== "") {
    return {
      en: "The output must be one whole number, and nothing else.",
      ko: "출력은 정수 하나뿐이어야 합니다.",
    };
  }
  return undefined;
}

export const FINDING_LABELS: Record<Finding["kind"], Text> = {
  mistake: { en: "Mistake", ko: "실수" },
  cause: { en: "Cause", ko: "원인" },
  warning: { en: "Warning", ko: "주의" },
};

export function scoreText({ passed, total, isSample, shared }: Score): Text {
  const [right, all] = [passed, total].map(formatNumber);
  return sentences(
    { en: `Score: ${right} of ${all} small cases pass.`, ko: `점수: 작은 테스트 ${all}개 중 ${right}개 통과.` },
    isSample && { en: "There was no time for the rest.", ko: "나머지는 시간이 모자라 실행하지 못했습니다." },
    shared,
  );
}

/** For a failure with no cause found: what was looked for in vain. */
export function ruledOut({ searched }: Report): Text[] {
  if (searched === undefined) return [];
  const edits = formatNumber(searched.edits);
  return [
    searched.answers && {
      en: "No extra output, constant output or missing file was found.",
      ko: "불필요한 출력, 항상 같은 출력, 없는 파일을 여는 코드는 찾지 못했습니다.",
    },
    searched.answers && {
      en: "No known mistake fits its answers, alone or with one or two others.",
      ko: "알려진 실수를 하나씩, 또는 두세 개씩 맞춰 봤지만 답이 일치하는 것은 없었습니다.",
    },
    searched.sanitizers && {
      en: "On this input it stays inside its arrays.",
      ko: "이 입력에서는 배열의 범위를 벗어나지 않습니다.",
    },
    searched.edits > 0 && {
      en: `None of ${edits} small edits makes it pass.`,
      ko: `코드를 ${edits}가지로 조금씩 바꿔 봤지만 통과하는 것이 없었습니다.`,
    },
  ].filter((text) => text !== false);
}

/** One language's verdict, for a source that was tried under two. */
export function summaryText({ language, verdict, caseName }: Summary): Text {
  const place = caseName === undefined ? "" : ` (${escapeControls(caseName)})`;
  return {
    en: `As ${language}: ${VERDICTS[verdict].en}${place}`,
    ko: `${language} 기준: ${VERDICTS[verdict].ko}${place}`,
  };
}

// One story for a program that is right but too slow: its time grows too fast, or each of its steps costs too much.
import { sentences, type Text } from "../../core/index.js";
import { familyText } from "../../generate/generator.js";
import { hasRecursion } from "../../syntax/recursion.js";
import type { Node } from "../../syntax/tree.js";
import { factorOf, type MeasuredGrowth } from "../growth.js";
import { cause, type Finding } from "./finding.js";
import { hotLoop } from "./loops.js";
import type { Subject } from "./subject.js";

/** Caches and garbage collection steepen a sound method's growth, so between these two nothing is claimed. */
const SOUND_UP_TO = 1.4;
const TOO_FAST_FROM = 1.7;
/** Counting statements slows a run many times, so it is done on an input that took no longer than this. */
const PROFILED_SECONDS = 0.15;
const PROFILE_LIMITS = { maxSteps: 1e10, seconds: 3 };
const READS_INPUT = /\b(cin|scanf|input\(|next(Int|Line)?\(|readLine\()/;

export const HOT_LOOP = { en: "This loop takes the most time.", ko: "시간이 가장 많이 드는 곳은 이 반복문입니다." };
const FASTER_INPUT = {
  en: "Most of its time goes to reading. Read a whole line, or the whole input, at once.",
  ko: "시간의 대부분이 입력을 읽는 데 듭니다. 한 줄씩 또는 입력 전체를 한꺼번에 읽으세요.",
};
const REPEATED_WORK = {
  en: "Look for work that is done again and again, perhaps inside a call that copies or searches a whole list.",
  ko: "같은 일을 되풀이하는 곳이 있는지 찾아보세요. 리스트 전체를 복사하거나 검색하는 함수 안에 숨어 있을 수도 있습니다.",
};
/** Times show that the cost grows, but not whether the program or its runtime pays it. */
const DEEP_RECURSION = {
  en: "Very deep recursion can do this too, since a garbage collector scans the whole stack each time.",
  ko: "재귀가 아주 깊어도 가비지 컬렉터가 매번 스택 전체를 훑느라 이렇게 될 수 있습니다.",
};
const TRY_PYPY = {
  en: "The judge offered PyPy3 too, which is often several times as fast. Try --as pypy3.",
  ko: "채점기에서는 PyPy3로도 제출할 수 있었고, 대개 몇 배 빠릅니다. --as pypy3 옵션으로 검사해 보세요.",
};

/** The loop that takes most of the time, on the largest input that is quick enough to count. */
export async function hotLoopOf(subject: Subject, { family, timings }: MeasuredGrowth): Promise<Node | undefined> {
  const { startUp } = subject.judge;
  const timing =
    timings.findLast(({ seconds, timedOut }) => !timedOut && seconds - startUp <= PROFILED_SECONDS) ?? timings[0];
  const bench = await subject.workbench();
  if (bench === undefined || timing === undefined || timing.timedOut) return undefined;
  const { families, growth } = subject.problem;
  const input = familyText(families.find(({ id }) => id === family) ?? growth.family, timing.size, "growth");
  const run = await bench.profile(input, PROFILE_LIMITS);
  // The smallest size is read in a moment, so even a run that was stopped has spent its time where the whole would.
  const isTelling = run.end === "ended" || (run.end === "stopped" && timing === timings[0]);
  return isTelling ? hotLoop(bench.outline, run) : undefined;
}

export async function slowFinding(
  subject: Subject,
  growth: MeasuredGrowth,
  couldUsePyPy: boolean,
): Promise<Finding | undefined> {
  const { expected, times: sound, tip } = subject.problem.growth;
  const times = factorOf(growth.timings, subject.judge.startUp);
  if (times === undefined) return undefined;
  const loop = await hotLoopOf(subject, growth);
  const lines = loop ? [loop.line] : [];
  const measured: Text = {
    en: `From one size to the next, its time grows about ${times.toFixed(1)} times.`,
    ko: `크기가 한 단계 커질 때 시간이 약 ${times.toFixed(1)}배로 늡니다.`,
  };
  const hot = loop && HOT_LOOP;
  if (times >= TOO_FAST_FROM * sound) {
    const outline = await subject.outline();
    const mayRecurse = outline === undefined || hasRecursion(outline);
    return cause(
      "grows-too-fast",
      { en: "Its time grows too fast", ko: "시간이 너무 빠르게 늘어남" },
      sentences(measured, expected, REPEATED_WORK, mayRecurse && DEEP_RECURSION, hot),
      lines,
    );
  }
  // A run that was stopped gives no ratio, but it may have taken too long for the method to be called sound.
  const [before, last] = growth.timings.slice(-2).map(({ seconds }) => seconds - subject.judge.startUp);
  const isSteepAtEnd = growth.timings.at(-1)?.timedOut && last > SOUND_UP_TO * sound * before;
  if (times > SOUND_UP_TO * sound || isSteepAtEnd)
    return (
      loop &&
      cause(
        "hot-loop",
        { en: "Spends its time in one loop", ko: "한 반복문에 시간이 몰림" },
        sentences(!isSteepAtEnd && sentences(measured, expected), hot),
        lines,
      )
    );
  const verdict = {
    en: "That is how the right method grows, so each step must get cheaper.",
    ko: "올바른 풀이와 같은 증가율이므로, 연산 하나하나의 비용을 줄여야 합니다.",
  };
  const remedy = loop && READS_INPUT.test(loop.text) ? FASTER_INPUT : tip;
  return cause(
    "slow-steps",
    { en: "The method is sound, but its steps are slow", ko: "방법은 맞지만 연산이 느림" },
    sentences(measured, verdict, couldUsePyPy && TRY_PYPY, remedy, hot),
    lines,
  );
}

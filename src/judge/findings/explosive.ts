// A search through every combination ends, but on a small input it looks like an endless loop. Its growth tells them apart.
import { formatNumber, InputError, orRefusal, range } from "../../core/index.js";
import { familyText } from "../../generate/generator.js";
import { numberIn } from "../judge.js";
import { workOf } from "../problem.js";
import { cause, type Finding } from "./finding.js";
import type { Subject } from "./subject.js";

const SIZES = range(2, 24);
const LIMITS = { maxSteps: 2e6, seconds: 1 };
/** Twice the size costs a method of N^6 steps 16 times more than it costs one of N^2. This is past that. */
const MIN_GROWTH = 20;
/** Fewer statements are quick, however they grow. */
const MIN_STEPS = 10_000;

/** Counts the statements of right runs at growing sizes, each against the right method's work. */
export async function explosiveGrowth(subject: Subject): Promise<Finding | undefined> {
  const { problem } = subject;
  const bench = await subject.workbench();
  if (bench === undefined) return undefined;
  const runs = new Map<number, { steps: number; cost: number }>();
  for (const size of SIZES.filter((side) => side <= problem.maxSize)) {
    const input = orRefusal(() => familyText(problem.growth.family, size, "growth"));
    if (input instanceof InputError) continue;
    const { end, output, steps } = await bench.run(input, LIMITS);
    if (end !== "ended" || numberIn(output) !== problem.answer(input)) break;
    const [cost, half] = [steps / workOf(problem, input), size >> 1];
    runs.set(size, { steps, cost });
    const before = runs.get(half);
    if (before === undefined || steps < MIN_STEPS || cost < MIN_GROWTH * before.cost) continue;
    const [few, many] = [before.steps, steps].map(formatNumber);
    const message = {
      en: `It is right at size ${half} after ${few} statements, and at size ${size} after ${many}. Work that multiplies like this comes from trying every combination, or from searching the same thing again and again. Faster code will not help; it needs a method that tries less.`,
      ko: `크기가 ${half}일 때는 문장을 ${few}번, ${size}일 때는 ${many}번 실행해서 정답을 냅니다. 모든 조합을 시도하거나 같은 곳을 되풀이해서 탐색하면 이렇게 늘어납니다. 코드를 빠르게 다듬는 것으로는 부족하고, 시도하는 경우의 수를 줄여야 합니다.`,
    };
    return cause(
      "grows-too-fast",
      { en: "Its work explodes with the size", ko: "크기가 조금만 커져도 연산량이 폭증함" },
      message,
    );
  }
  return undefined;
}

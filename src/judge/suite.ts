import { orRefusal, Random } from "../core/index.js";
import { seededCase, type TestCase } from "./cases.js";
import type { Problem } from "./problem.js";

/** Making a suite writes all its small cases, and one check asks for it several times. */
const suites = new WeakMap<Problem, TestCase[]>();

export function sampleCases(problem: Problem): TestCase[] {
  return problem.samples.map((text, index) =>
    seededCase(
      `sample-${index + 1}`,
      { en: `Sample ${index + 1} of the statement.`, ko: `문제의 예제 ${index + 1}번입니다.` },
      () => text,
    ),
  );
}

/**
 * The samples, the small cases by size, and the large ones. An example of each mistake is among them, and no small
 * case repeats. The samples lead so that a first failure looks like a puzzle, which the tiniest cases do not.
 */
export function suiteOf(problem: Problem): readonly TestCase[] {
  const suite = suites.get(problem) ?? newSuite(problem);
  suites.set(problem, suite);
  return suite;
}

function newSuite(problem: Problem): TestCase[] {
  const examples = problem.mistakes.map(({ id, title, example }) =>
    seededCase(
      id,
      { en: `Shows the mistake "${title.en}".`, ko: `"${title.ko}" 실수를 잡는 테스트입니다.` },
      () => example,
    ),
  );
  const all = [...examples, ...problem.cases()];
  const small = new Map<string, TestCase>();
  for (const item of all.filter(({ isLarge }) => !isLarge)) {
    const text = item.text();
    if (!small.has(text) && !problem.samples.includes(text)) small.set(text, { ...item, text: () => text });
  }
  return [
    ...sampleCases(problem),
    ...[...small.values()].sort((a, b) => a.text().length - b.text().length),
    ...all.filter(({ isLarge }) => isLarge),
  ];
}

/** Random cases without end: mostly tiny ones, and some of any family up to a third of the judge's size. */
export function* stressCases(problem: Problem): Generator<TestCase> {
  for (let index = 1; ; index++) {
    const name = `stress-${index}`;
    const random = new Random(name);
    const size = random.between(2, random.between(2, Math.max(12, Math.floor(problem.maxSize / 3))));
    const text = orRefusal(() =>
      index % 4 === 0 ? [...random.pick(problem.families).write(size, random)].join("") : problem.probe(random),
    );
    // Not every family has every size.
    if (typeof text === "string")
      yield seededCase(name, { en: "A random case.", ko: "무작위 테스트입니다." }, () => text);
  }
}

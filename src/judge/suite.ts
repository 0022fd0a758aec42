import { InputError } from "../core/input-error.js";
import { seededCase } from "../core/kit/cases.js";
import type { JudgeKit } from "../core/kit/kit.js";
import type { TestCase } from "../core/kit/trials.js";
import { Random } from "../core/random.js";

/** The puzzle's cases and an example of each mistake, with no repeats: the small ones by size, then the large. */
export function suiteOf(kit: JudgeKit<unknown>): TestCase[] {
  const examples = kit.mistakes.map(({ id, title, example }) =>
    seededCase(id, `Shows the mistake "${title.en}".`, () => example),
  );
  const all = [...examples, ...kit.cases()];
  const small = new Map<string, TestCase>();
  for (const item of all.filter(({ isLarge }) => !isLarge)) {
    const text = item.text();
    if (!small.has(text)) small.set(text, { ...item, text: () => text });
  }
  return [
    ...[...small.values()].sort((a, b) => a.text().length - b.text().length),
    ...all.filter(({ isLarge }) => isLarge),
  ];
}

/** Random cases without end: mostly tiny ones, and some of any family up to a third of the judge's size. */
export function* stressCases(kit: JudgeKit<unknown>): Generator<TestCase> {
  for (let index = 1; ; index++) {
    const name = `stress-${index}`;
    const random = new Random(name);
    const size = random.between(2, random.between(2, Math.max(12, Math.floor(kit.limits.size / 3))));
    try {
      const text =
        index % 4 === 0 ? [...random.pick(kit.families).write(size, random)].join("") : kit.write(kit.probe(random));
      yield seededCase(name, "A random case.", () => text);
    } catch (error) {
      // Not every family has every size.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

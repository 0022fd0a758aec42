// Building blocks of suites, shrinkers and symptoms.
import { Random } from "../random.js";
import type { Lesson } from "./lesson.js";
import type { Family, Hypothesis, TestCase } from "./trials.js";

export function familyText(family: Family, size: number, seed: string): string {
  return [...family.write(size, new Random(seed))].join("");
}

export function familyCase(family: Family, size: number, isLarge: boolean): TestCase {
  const name = `${family.id}-${size}`;
  return {
    name,
    about: `${family.about.en} Size ${size}.`,
    isLarge,
    family,
    text: () => familyText(family, size, name),
  };
}

/** A case drawn from a generator that its name seeds. */
export function seededCase(name: string, about: string, text: (random: Random) => string, isLarge = false): TestCase {
  return { name, about, isLarge, text: () => text(new Random(name)) };
}

/** `from` to `to`, both included. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
}

/** Stretches to cut out of `length` items: halves, then quarters, down to single ones. */
export function* stretches(length: number): Generator<[start: number, count: number]> {
  for (let count = length >> 1; count >= 1; count >>= 1) {
    for (let start = length - count; start > -count; start -= count) yield [Math.max(start, 0), count];
  }
}

/** The program prints what a model prints. Where the model would hang, anything but the right answer fits. */
export function exactly<Input>(model: Pick<Lesson<Input>, "run">): Hypothesis<Input> {
  return (input, right) => {
    const { answer } = model.run(input, false);
    return (printed) => (answer === undefined ? printed !== right : printed === answer);
  };
}

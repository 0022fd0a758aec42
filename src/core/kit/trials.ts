// What judging a puzzle's programs, and making its tests, needs of the puzzle.
import type { Random } from "../random.js";
import type { Text } from "../words.js";

/** A named kind of input, at any size. What a seed gives must never change. */
export interface Family {
  readonly id: string;
  readonly about: Text;
  /** The input in strict format, in pieces. */
  write(size: number, random: Random): Iterable<string>;
}

export interface TestCase {
  readonly name: string;
  readonly about: string;
  /** Large cases come last, and are timed alone. */
  readonly isLarge: boolean;
  readonly family?: Family;
  text(): string;
}

/** What a program printed, if that is one whole number. */
export type Printed = number | undefined;

/** One way in which a mistake can show: given an input and its right answer, which outputs would fit. */
export type Hypothesis<Input> = {
  // Declared as a method so that, like the rest of a kit, it can be used without knowing `Input`.
  predict(input: Input, right: number): (printed: Printed) => boolean;
}["predict"];

export type Symptom<Input> =
  | { readonly kind: "wrong"; readonly hypotheses: readonly Hypothesis<Input>[] }
  /** Two inputs, much alike to a right program; the mistake struggles on the heavy one only. */
  | { readonly kind: "slow" | "deep"; heavy(): string; light(): string };

export interface JudgeLimits {
  readonly seconds: number;
  readonly megabytes: number;
  /** The largest `size` of a family that the judge allows. */
  readonly size: number;
  /** Programs for other judges read NAME.in and write NAME.out. */
  readonly fileStem: string;
}

export interface Growth {
  readonly family: Family;
  /** Ascending, up to the judge's limit. */
  readonly sizes: readonly number[];
  /** How a right program's time grows from one size to the next. */
  readonly expected: Text;
}

export interface Trials<Input> {
  readonly limits: JudgeLimits;
  /** The judge's limit that an input breaks, if any. */
  breach(input: Input): string | undefined;
  /** The first is the default. */
  readonly families: readonly Family[];
  /** The least and the most `size` of any family. */
  readonly sizes: readonly [least: number, most: number];
  /** Cases beyond the mistakes' examples, in any order. */
  cases(): TestCase[];
  /** Smaller or plainer inputs, the boldest first. */
  smaller(input: Input): Iterable<Input>;
  /** A small input from a pool in which every mistake shows often. */
  probe(random: Random): Input;
  /** By mistake id. */
  readonly symptoms: Readonly<Record<string, Symptom<Input>>>;
  readonly growth: Growth;
}

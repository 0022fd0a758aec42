// A problem is a puzzle as one judge posed it: a statement, a format, limits and a suite.

import { formatNumber, type Random, rememberLast, type Shape, type Text } from "../core/index.js";
import type { Frame } from "../draw/frame.js";
import type { Truth } from "../draw/truth.js";
import type { Family } from "../generate/generator.js";
import type { Solution } from "../listing/solution.js";
import { type ByteSource, type PuzzleInput, type Reader, readText, sourceOf } from "../parse/index.js";
import type { TestCase } from "./cases.js";
import { type Hypothesis, type KnownMistake, type Model, wrong } from "./mistake.js";
import type { Limits } from "./runner.js";

/** A problem that a program may have been written for by mistake. */
export interface OtherProblem {
  readonly title: Text;
  /** An easy input in its format. */
  sample(random: Random): { readonly input: string; readonly answer: number };
}

/** A kind of input, named as in "every lake with one row". */
export interface Trait<Input> {
  readonly name: Text;
  readonly holds: (input: Input) => boolean;
}

interface ProblemInfo {
  readonly limits: Limits;
  /** The largest size of a family that the limits allow. */
  readonly maxSize: number;
  /** Programs for other judges read STEM.in and write STEM.out. */
  readonly fileStem: string;
  readonly files: {
    /** In the form that statement.ts reads. */
    readonly statement: Text;
    /** The body of a validator's `main`, for node/packages.ts. */
    readonly validator: string;
    readonly solution: Solution;
  };
  readonly samples: readonly string[];
  /** What stands between the cells of a row, where the input has rows. */
  readonly cellGap?: "" | " ";
  readonly families: readonly Family[];
  /** Cases beyond the mistakes' examples, in any order. */
  cases(): TestCase[];
  /** Inputs on which to time a slow program, by ascending size, and how a right program's time grows on them. */
  readonly growth: {
    readonly family: Family;
    readonly sizes: readonly number[];
    readonly expected: Text;
    /** The same as a number: how many times longer each size takes than the one before. */
    readonly times: number;
    /** How to make each step of the right method cheaper. */
    readonly tip: Text;
  };
  /** For a problem whose inputs need not be square: small ones that are, and ones that are not. */
  readonly shapes?: Readonly<Record<"square" | "oblong", (random: Random) => string>>;
}

/** What a problem does with its inputs, in whatever form it holds them. */
interface Operations<Input, Mistake extends KnownMistake<Input> = KnownMistake<Input>> {
  /** The judge's limit that an input breaks, if any. */
  readonly limitViolation: (input: Input) => Text | undefined;
  /** The input with the solver's proof. */
  readonly draw: (input: Input, fit: Shape) => Frame;
  /** Smaller or plainer inputs, the boldest cut first. */
  readonly smaller: (input: Input) => Iterable<Input>;
  /** A small input from a pool in which every mistake shows often. */
  readonly probe: (random: Random) => Input;
  /** A small input with room for a replay to show something. It is not symmetric. */
  readonly roomy: (random: Random) => Input;
  readonly truth: (input: Input) => Truth;
  /** The right method, to compare the mistakes' work with. */
  readonly method: Model<Input>;
  readonly mistakes: readonly Mistake[];
  /** How two or three mistakes of wrong answers show when one program makes them all. */
  readonly together: (mistakes: readonly Mistake[]) => Hypothesis<Input>[];
  readonly traits: readonly Trait<Input>[];
  /** The input as a program that takes rows for columns would have it written, and what it swaps. */
  readonly swap?: { readonly what: Text; readonly text: (input: Input) => string };
}

/** Takes and gives inputs as text in the strict format. All that it gives are inside the limits. */
export interface Problem extends ProblemInfo, Operations<string> {
  /** Reads an input in any form that people save. */
  strictText(source: ByteSource): string;
  answer(text: string): number;
  shapeOf(text: string): Shape;
}

export type ProblemSpec<Input, Mistake extends KnownMistake<Input> = KnownMistake<Input>> = ProblemInfo &
  Operations<Input, Mistake> & { readonly read: Reader<Input> };

/** Closes over the puzzle's input type. Questions about one text, asked in a row, parse it once. */
export function problemOf<Input extends PuzzleInput, Mistake extends KnownMistake<Input>>({
  read,
  ...spec
}: ProblemSpec<Input, Mistake>): Problem {
  const parsed = rememberLast((text) => readText(read, text));
  const onText =
    <Rest extends unknown[], Result>(use: (input: Input, ...rest: Rest) => Result) =>
    (text: string, ...rest: Rest): Result =>
      use(parsed(text), ...rest);
  const mistakes = spec.mistakes.map(
    ({ id, title, advice, example, run, signature, experiment, hasOneInput }): KnownMistake => ({
      id,
      title,
      advice,
      example,
      hasOneInput,
      run: onText(run),
      signature: signature.kind === "wrong" ? wrong(...signature.hypotheses.map(onText)) : signature,
      experiment:
        experiment &&
        ((random) => {
          const { control, trial } = experiment(random);
          return { control: control.text(), trial: trial.text() };
        }),
    }),
  );
  return {
    ...spec,
    strictText: (source) => read(source, {}, sourceOf).text(),
    answer: (text) => parsed(text).answer(),
    limitViolation: onText(spec.limitViolation),
    draw: onText(spec.draw),
    *smaller(text) {
      for (const input of spec.smaller(parsed(text))) if (spec.limitViolation(input) === undefined) yield input.text();
    },
    probe: (random) => spec.probe(random).text(),
    roomy: (random) => spec.roomy(random).text(),
    truth: onText(spec.truth),
    shapeOf: (text) => parsed(text).shape,
    method: onText(spec.method),
    mistakes,
    together: (some) => spec.together(some.map((mistake) => spec.mistakes[mistakes.indexOf(mistake)])).map(onText),
    traits: spec.traits.map(({ name, holds }) => ({ name, holds: onText(holds) })),
    swap: spec.swap && { what: spec.swap.what, text: onText(spec.swap.text) },
  };
}

/** The violation of a limit on one number, if it is one. */
export function outOfRange(name: string, value: number, min: number, max: number): Text | undefined {
  if (value >= min && value <= max) return undefined;
  return {
    en: `${name} is ${value}, but must be from ${min} to ${formatNumber(max)}`,
    ko: `${name} 값은 ${min} 이상 ${formatNumber(max)} 이하여야 하는데 ${value}입니다`,
  };
}

/** The right method's steps on an input, and those of reading it. */
export function workOf(problem: Problem, input: string): number {
  return problem.method(input).work + input.length / 4;
}

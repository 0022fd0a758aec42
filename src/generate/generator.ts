// What a puzzle offers for making inputs.

import { Random, type Text } from "../core/index.js";
import type { OpenFile, Options, PuzzleInput } from "../parse/index.js";

/** A named kind of input, at any size. What a seed gives must never change. */
export interface Family {
  readonly id: string;
  readonly about: Text;
  /** The input in strict format, in pieces. */
  write(size: number, random: Random): Iterable<string>;
}

export interface Wanted {
  readonly answer: number;
  /** Left out, the puzzle chooses one that suits the answer. */
  readonly size?: number;
  readonly options?: Options;
  /** How long a search may take, unless the options say. */
  readonly seconds?: number;
}

export interface InputGenerator {
  /** The first is the default. */
  readonly families: readonly Family[];
  readonly sizes: readonly [min: number, max: number];
  /** An input with exactly the wanted answer. It refuses when none exists, or none is found in time. */
  withAnswer(wanted: Wanted, random: Random, openFile: OpenFile): PuzzleInput;
  /** The same for a puzzle with no grid, whose layout is in `file`. It gives the input's text. */
  forWiring?(file: string, wanted: Wanted, random: Random, openFile: OpenFile): Promise<string>;
}

export function familyText(family: Family, size: number, seed: string): string {
  return [...family.write(size, new Random(seed))].join("");
}

/** A constructed input, once the solver agrees that it has the wanted answer. */
export function confirmed<Input extends PuzzleInput>(input: Input, answer: number): Input {
  if (input.answer() !== answer) throw new Error(`a generated input does not have the answer ${answer}`);
  return input;
}

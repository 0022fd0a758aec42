// What `solve` needs of a puzzle.
import type { Shape } from "./cell.js";
import type { Frame } from "./frame.js";
import type { Options } from "./input/options.js";
import type { ByteSource } from "./input/source.js";
import type { Text } from "./words.js";

/** A JSON value whose arrays may be any iterables, so that a long proof is written without being held. */
export type Json = null | boolean | number | string | Iterable<Json> | { readonly [key: string]: Json };

export interface Solved {
  readonly answer: number;
  /** Set when time ran out before the answer was proven: what is known. */
  readonly doubt?: string;
  /** What the options asked to be told beside the answer. */
  readonly remarks?: readonly Text[];
  /** The JSON fields beside `puzzle` and `answer`. */
  proof(): Record<string, Json>;
  /** The input with its proof, in at most `fit` cells. */
  draw(fit: Shape): Frame;
}

/** What the program around a puzzle does for it. */
export interface Host {
  /** Lends `read` the file that an option names. */
  read<Result>(path: string, read: (source: ByteSource) => Result): Result;
  progress(fraction: number, status: string): void;
}

export interface Puzzle {
  solve(source: ByteSource, options: Options, host: Host): Solved;
}

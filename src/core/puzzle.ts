// What `solve` needs of a puzzle.
import type { Shape } from "./cell.js";
import type { Frame } from "./frame.js";
import type { Options } from "./options.js";
import type { ByteSource } from "./source.js";

/** A JSON value whose arrays may be any iterables, so that a long proof is written without being held. */
export type Json = null | boolean | number | string | Iterable<Json> | { readonly [key: string]: Json };

export interface Solved {
  readonly answer: number;
  /** Set when time ran out before the answer was proven: what is known. */
  readonly doubt?: string;
  /** The JSON fields beside `puzzle` and `answer`. */
  proof(): Record<string, Json>;
  /** The input with its proof, in at most `fit` cells. */
  draw(fit: Shape): Frame;
}

/** What the program around a puzzle does for it. */
export interface Host {
  progress(fraction: number, status: string): void;
}

export interface Puzzle {
  solve(source: ByteSource, options: Options, host: Host): Solved;
}

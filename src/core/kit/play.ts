// What the page needs of a puzzle to play and edit it. No part of it knows the page.
import type { Cell, Shape } from "../cell.js";
import type { Frame, Look, Picture } from "../frame.js";
import type { View } from "../view.js";
import type { Text } from "../words.js";

/** A game after some moves. A move is a row-major cell, or in a guessing game a number. */
export interface Position {
  pictureIn(view: View): Picture;
  /** What stands against the best. */
  readonly score: number;
  readonly isWon: boolean;
  readonly message: Text;
  allows(move: number): boolean;
}

export interface Hint {
  readonly move: number;
  readonly message: Text;
}

export interface Game<Input> {
  /** The input that a visitor meets first. */
  readonly opening: string;
  readonly scoreName: Text;
  /** Moves are guesses of the answer, which is then kept secret. */
  readonly isGuessing: boolean;
  readonly sizes: readonly number[];
  /** `difficulty` is 0, 1 or 2. */
  answerFor(size: number, difficulty: number): number;
  /** `best` is undefined until the solver has replied. */
  position(input: Input, moves: readonly number[], best: number | undefined): Position;
  /** A move that is optimal from here; undefined if none helps. */
  hint(input: Input, moves: readonly number[]): Hint | undefined;
}

export interface Tool<Input> {
  readonly id: string;
  readonly name: Text;
  readonly help: Text;
  readonly look: Look;
  /** `paint` takes all the cells of a stroke; `link` its two ends, or two taps; `ask` changes nothing. */
  readonly kind: "paint" | "link" | "ask";
  apply(input: Input, cells: readonly Cell[]): Input;
}

export interface RuleChoice {
  readonly flag: string;
  readonly name: Text;
  /** As they are typed; the first is the default. */
  readonly values: readonly (readonly [value: string | undefined, name: Text])[];
}

export interface Solution extends Frame {
  readonly answer: number;
  readonly isProven: boolean;
  readonly remarks: readonly Text[];
}

export interface Editor<Input> {
  readonly tools: readonly Tool<Input>[];
  readonly rules: readonly RuleChoice[];
  readonly isSquare: boolean;
  readonly largestSide: number;
  shapeOf(input: Input): Shape;
  resized(input: Input, shape: Shape): Input;
  /** Makes the input fit a rule that is about to change, if it must. */
  readyFor?(input: Input, flag: string, value: string | undefined): Input;
  /** The input alone. */
  sketch(input: Input, view: View): Picture;
  /** With its proof, cell for cell, and with what there is to say of the cell asked about. */
  solve(input: Input, asked: Cell | undefined): Solution;
}

export function fitsPage<Input>(editor: Editor<Input>, input: Input): boolean {
  const { rows, columns } = editor.shapeOf(input);
  return Math.max(rows, columns) <= editor.largestSide;
}

/** Rows of symbols with some cells changed; the rows that did not change are shared. */
export function repainted(
  rows: readonly string[],
  cells: readonly Cell[],
  symbolFor: (old: string) => string,
): string[] {
  const result = [...rows];
  for (const [row, column] of cells) {
    result[row] = result[row].slice(0, column) + symbolFor(rows[row][column]) + result[row].slice(column + 1);
  }
  return result;
}

export function resizedRows(rows: readonly string[], shape: Shape, filler: string): string[] {
  return Array.from({ length: shape.rows }, (_, row) =>
    (rows[row] ?? "").slice(0, shape.columns).padEnd(shape.columns, filler),
  );
}

export function shapeOfRows({ rows }: { readonly rows: readonly string[] }): Shape {
  return { rows: rows.length, columns: rows[0].length };
}

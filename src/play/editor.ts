// What an editor is. No part of it knows the page.

import type { Cell, Shape, Text } from "../core/index.js";
import type { CellStyle, Frame, Picture } from "../draw/frame.js";
import type { FrameBuilder } from "../draw/frame-builder.js";
import type { View } from "../draw/view.js";

export type Drawing = (view: View) => Picture;

export interface ToolInfo {
  readonly id: string;
  readonly name: Text;
  readonly help: Text;
  readonly style: CellStyle;
  /** `paint` takes all the cells of a stroke; `link` its two ends, or two taps; `ask` changes nothing. */
  readonly kind: "paint" | "link" | "ask";
}

export interface Tool<Input> extends ToolInfo {
  apply(input: Input, cells: readonly Cell[]): Input;
  /** The cells that a stroke picks up when it starts on their icon, which can be far larger than a cell. */
  handles?(input: Input): readonly Cell[];
}

export interface RuleChoice {
  readonly flag: string;
  readonly name: Text;
  /** As they are typed; the first is the default. */
  readonly values: readonly (readonly [value: string | undefined, name: Text])[];
  /** For a value that is not among them, such as a cell or a whole board. */
  readonly custom?: { name(value: string): Text; readonly isTiedToBoard: boolean };
}

export interface Analysis extends Frame {
  readonly answer: number;
  readonly isProven: boolean;
  readonly remarks: readonly Text[];
}

export interface EditorInfo {
  readonly rules: readonly RuleChoice[];
  readonly isSquare: boolean;
  readonly maxSide: number;
}

export interface Editor<Input> extends EditorInfo {
  readonly tools: readonly Tool<Input>[];
  resized(input: Input, shape: Shape): Input;
  /** Makes the input fit a rule that is about to change, if it must. */
  readyFor?(input: Input, flag: string, value: string | undefined): Input;
  /** The input alone. */
  picture(input: Input, view: View): FrameBuilder;
  /** Adds what depends on the cell pointed at, to the input's picture or its proof's. */
  overlay?(picture: FrameBuilder, input: Input, pointed: Cell | undefined): Picture;
  /** The board to reach, if that needs a picture. */
  goal?(input: Input): Drawing | undefined;
  /** The input with its proof, unscaled. `asked` is the cell that an "ask" tool picked. */
  solve(input: Input, asked: Cell | undefined): Analysis;
}

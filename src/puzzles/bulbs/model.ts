import { type Codes, type Grid, rowTexts } from "../../core/grid.js";
import type { GridFormat } from "../../core/grid-text.js";
import { gridOfRows, type Rows } from "../../core/grid-values.js";

export const BOARD_FORMAT: GridFormat = {
  symbols: ["0", "1"],
  description: '"0" or "1"',
  allowsSquareHeader: true,
};

/** A checked board, as `parseBulbs` gives it. */
export class Board {
  readonly rows: number;
  readonly columns: number;
  /** @internal */
  readonly codes: Codes;

  /** @internal */
  constructor({ rows, columns, codes }: Grid) {
    this.rows = rows;
    this.columns = columns;
    this.codes = codes;
  }

  /** The board's rows, as `solveBulbs` takes them. O(cells). */
  toJSON(): string[] {
    return [...rowTexts(this, (index) => String(this.codes.at(index)))];
  }
}

export function toBoard(value: Board | Rows): Board {
  return value instanceof Board ? value : new Board(gridOfRows(value, "board", BOARD_FORMAT));
}

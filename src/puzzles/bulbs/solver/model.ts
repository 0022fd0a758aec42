import type { Shape } from "../../../core/index.js";
import { type Codes, type Grid, type GridFormat, gridOfRows, isDigit, rowTexts } from "../../../parse/index.js";

/** A bulb's code is its state; this is the code of a cell with no bulb and no button. */
export const HOLE = 10;
export const SYMBOLS = "0123456789_";

/** One string a row, from the code of each row-major cell. */
export function rowsOf(shape: Shape, codeAt: (cell: number) => number): string[] {
  return [...rowTexts(shape, (cell) => SYMBOLS[codeAt(cell)])];
}

export function boardFormat(states: number): GridFormat {
  const rare = Array.from(SYMBOLS, (symbol, code) => (code < states || code === HOLE ? symbol : undefined)).slice(2);
  return {
    symbols: ["0", "1", ...rare],
    description: {
      en: `${states === 2 ? '"0" or "1"' : `"0" to "${states - 1}"`} (or "_" for a hole)`,
      ko: `${states === 2 ? '"0", "1"' : `"0"~"${states - 1}"`}, "_"(빈자리)`,
    },
    hintFor: (character) =>
      isDigit(character)
        ? {
            en: "if a bulb has more states, say how many with the states option",
            ko: "전구의 상태가 더 많다면 states 옵션으로 상태 수를 지정하세요",
          }
        : undefined,
    allowsSquareHeader: true,
    // Square boards never add up to a square. Flat ones of equal height can, so such a cut stays in doubt.
    isOneGrid: ({ rows, columns }, rowsAbove) => rows === columns && (rowsAbove === 1 || rows % rowsAbove !== 0),
  };
}

/** A checked board, as `parseBulbs` gives it. */
export class Board {
  readonly rows: number;
  readonly columns: number;
  /** How many states a bulb has. */
  readonly states: number;
  /** @internal */
  readonly codes: Codes;

  /** @internal */
  constructor({ rows, columns, codes }: Grid, states: number) {
    this.rows = rows;
    this.columns = columns;
    this.states = states;
    this.codes = codes;
  }

  /** The board's rows, as `solveBulbs` takes them. O(cells). */
  toJSON(): string[] {
    return rowsOf(this, (cell) => this.codes.at(cell));
  }
}

export function toBoard(value: unknown, name: string, states: number): Board {
  if (value instanceof Board && value.states === states) return value;
  return new Board(gridOfRows(value instanceof Board ? value.toJSON() : value, name, boardFormat(states)), states);
}

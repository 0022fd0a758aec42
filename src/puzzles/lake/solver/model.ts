import { type Bits, bitAt, InputError, type Place, plural, SIDES, SIDES_AND_CORNERS } from "../../../core/index.js";
import { type Grid, type GridFormat, gridOfRows, type Rows, rowTexts } from "../../../parse/index.js";

/** A code's low bit says water, and its high bit says swan. */
export const LAKE_FORMAT: GridFormat = {
  symbols: ["X", ".", undefined, "L"],
  description: { en: '"." (water), "X" (ice) or "L" (a swan)', ko: '"."(물), "X"(얼음), "L"(백조)' },
  allowsSquareHeader: false,
  // Two lakes would have four swans between them.
  isOneGrid: ({ codes }) => codes.rareCells().length < 4,
};

export type Steps = typeof SIDES;

/** From a cell to its neighbours, for melting and for swimming alike. */
export function stepsFor(diagonal: boolean): Steps {
  return diagonal ? SIDES_AND_CORNERS : SIDES;
}

/** A checked lake, as `parseLake` gives it. */
export class Lake {
  readonly rows: number;
  readonly columns: number;
  /** @internal Row-major; the swans' cells are water. */
  readonly water: Bits;
  /** @internal Row-major indices, ascending. */
  readonly swans: Uint32Array;

  /** @internal */
  constructor({ rows, columns, codes }: Grid) {
    this.rows = rows;
    this.columns = columns;
    this.water = codes.plane(0, rows * columns);
    this.swans = codes.rareCells();
  }

  /** The lake's rows, as `solveLake` takes them. O(cells). */
  toJSON(): string[] {
    const swans = new Set(this.swans);
    const symbolAt = (index: number): string => (swans.has(index) ? "L" : "X."[bitAt(this.water, index)]);
    return [...rowTexts(this, symbolAt)];
  }
}

export function toLake(value: Lake | Rows): Lake {
  return value instanceof Lake ? value : new Lake(gridOfRows(value, "lake", LAKE_FORMAT));
}

export function checkSwans(lake: Lake, place?: Place): Lake {
  if (lake.swans.length >= 2) return lake;
  throw new InputError(
    {
      en: `this lake has ${plural(lake.swans.length, "swan")} ("L"), but needs at least two`,
      ko: `백조("L")가 두 마리 이상 있어야 하는데 ${lake.swans.length}마리입니다`,
    },
    place,
  );
}

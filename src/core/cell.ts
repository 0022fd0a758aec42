import { formatNumber } from "./text.js";

/** `[row, column]`, counted from 0. */
export type Cell = [row: number, column: number];

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

export const SIDES: readonly Readonly<Cell>[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/** Seeded suites pick from the neighbours in this order, so it must not change. */
export const SIDES_VERTICAL_FIRST: typeof SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export const SIDES_AND_CORNERS: readonly Readonly<Cell>[] = [...SIDES, [-1, -1], [-1, 1], [1, -1], [1, 1]];

/** The cell at a row-major index. */
export function cellAt(index: number, columns: number): Cell {
  return [Math.floor(index / columns), index % columns];
}

/** A cell for people, counted from 1. */
export function cellName([row, column]: Readonly<Cell>): string {
  return `(${row + 1}, ${column + 1})`;
}

export function shapeName({ rows, columns }: Shape): string {
  return `${formatNumber(rows)} x ${formatNumber(columns)}`;
}

/** The row-major cells that the steps lead to from one. */
export function neighboursOf(cell: number, { rows, columns }: Shape, steps = SIDES): number[] {
  const row = Math.floor(cell / columns);
  const found: number[] = [];
  for (let step = 0; step < steps.length; step++) {
    const y = row + steps[step][0];
    const x = cell - row * columns + steps[step][1];
    if (y >= 0 && x >= 0 && y < rows && x < columns) found.push(y * columns + x);
  }
  return found;
}

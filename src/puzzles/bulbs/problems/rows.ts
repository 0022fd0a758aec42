// Boards of two states, as rows of 0 and 1.
import { range, type Shape, shapeOfRows } from "../../../core/index.js";

export function painted({ rows, columns }: Shape, isOn: (row: number, column: number) => boolean): string[] {
  const places = range(0, columns - 1);
  return range(0, rows - 1).map((row) => places.map((column) => Number(isOn(row, column))).join(""));
}

/** Lit in just these row-major cells. */
export function litAt(shape: Shape, cells: readonly number[]): string[] {
  const lit = new Set(cells);
  return painted(shape, (row, column) => lit.has(row * shape.columns + column));
}

/** The row-major cells that are lit. */
export function litCells(rows: readonly string[]): number[] {
  const cells = rows.join("");
  return range(0, cells.length - 1).filter((cell) => cells[cell] === "1");
}

export function differing(one: readonly string[], other: readonly string[]): string[] {
  return painted(shapeOfRows(one), (row, column) => one[row][column] !== other[row][column]);
}

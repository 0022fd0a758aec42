// Puzzles as plain values, and as clean text.
import type { PlainBarn, Switch } from "../oracles/barn.js";
import type { Random } from "./random.js";

/** On both sides of the ends of 32-, 64- and 128-bit words. */
export const WORD_EDGE_WIDTHS = [31, 32, 33, 63, 64, 65, 127, 128, 129];

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function gridOf(rows: number, columns: number, symbolAt: (row: number, column: number) => string | number) {
  return range(rows).map((row) =>
    range(columns)
      .map((column) => symbolAt(row, column))
      .join(""),
  );
}

export function transpose(rows: readonly string[]): string[] {
  return gridOf(rows[0].length, rows.length, (row, column) => rows[column][row]);
}

/** Every `[rows, columns]` of at most so many cells. */
export function shapesUpTo(cells: number): [rows: number, columns: number][] {
  return range(cells, 1).flatMap((rows) =>
    range(Math.floor(cells / rows), 1).map((columns): [number, number] => [rows, columns]),
  );
}

export function withSymbol(rows: readonly string[], row: number, column: number, symbol: string): string[] {
  return rows.with(row, rows[row].slice(0, column) + symbol + rows[row].slice(column + 1));
}

/** The board whose cells, row by row, are the bits of `pattern`. */
export function boardOfBits(rows: number, columns: number, pattern: number): string[] {
  return gridOf(rows, columns, (row, column) => (pattern >> (row * columns + column)) & 1);
}

export function randomBoard(random: Random, rows: number, columns: number): string[] {
  return gridOf(rows, columns, () => random.below(2));
}

/** `water` is each cell's chance of being water. */
export function randomLake(random: Random, rows: number, columns: number, water: number, swanCount = 2): string[] {
  const swans = new Set<number>();
  while (swans.size < swanCount) swans.add(random.below(rows * columns));
  return gridOf(rows, columns, (row, column) => {
    if (swans.has(row * columns + column)) return "L";
    return random.chance(water) ? "." : "X";
  });
}

export function randomBarn(random: Random, size: number, count: number): PlainBarn {
  const any = () => random.below(size);
  return { size, switches: range(count).map((): Switch => [any(), any(), any(), any()]) };
}

export function barnText({ size, switches }: PlainBarn): string {
  return `${size} ${switches.length}\n${switches.map((item) => `${item.map((part) => part + 1).join(" ")}\n`).join("")}`;
}

export function lakeText(rows: readonly string[]): string {
  return `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
}

export function boardText(rows: readonly string[], separator = " "): string {
  const header = rows.length === rows[0].length ? rows.length : `${rows.length} ${rows[0].length}`;
  return `${header}\n${rows.map((row) => [...row].join(separator)).join("\n")}\n`;
}

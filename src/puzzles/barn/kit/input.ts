import { type Cell, cellAt } from "../../../core/cell.js";
import type { Switch } from "../model.js";

/** A barn and its rule, as plain data. */
export interface BarnInput {
  readonly size: number;
  readonly switches: readonly Switch[];
  readonly start: Cell;
}

export function barnOf(size: number, switches: readonly Switch[]): BarnInput {
  return { size, switches, start: [0, 0] };
}

export function writeBarn({ size, switches }: BarnInput): string {
  return `${size} ${switches.length}\n${switches.map((item) => `${item.map((part) => part + 1).join(" ")}\n`).join("")}`;
}

/** The row-major room at a place along a path that runs to and fro along the rows. */
export function snakeRoom(index: number, size: number): number {
  const [row, column] = cellAt(index, size);
  return row % 2 === 0 ? index : row * size + size - 1 - column;
}

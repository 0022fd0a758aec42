import type { Cell } from "../../../core/cell.js";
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

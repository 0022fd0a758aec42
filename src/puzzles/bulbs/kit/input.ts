import { type BoardProblem, toProblem } from "../problem.js";
import type { Edges } from "../rule.js";

export interface PlainRules {
  readonly stencil?: string;
  readonly edges?: Edges;
  readonly states?: number;
  readonly target?: "on" | readonly string[];
}

/** A board and its rules, as plain data. */
export interface BulbsInput {
  readonly rows: readonly string[];
  readonly rules: PlainRules;
}

export function boardOf(rows: readonly string[]): BulbsInput {
  return { rows, rules: {} };
}

export function problemOf({ rows, rules }: BulbsInput): BoardProblem {
  return toProblem(rows, rules) as BoardProblem;
}

export function writeBoard({ rows }: BulbsInput): string {
  const header = rows.length === rows[0].length ? rows.length : `${rows.length} ${rows[0].length}`;
  return `${header}\n${rows.map((row) => `${Array.from(row).join(" ")}\n`).join("")}`;
}

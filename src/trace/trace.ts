// One run of a program, as the lines that it reached and what each changed. It is the same for every language.
//
// A tracer writes a line of JSON before each step: `[line, skipped, changes]`. The changes are those since the record
// before, so they belong to that record's line. Line 0 ends the program.
import type { Shape } from "../core/index.js";
import type { TraceLimits } from "../judge/source.js";
import { isIntegerIn } from "../parse/index.js";

/** An object is a struct, or `{ $set: items }`, or `{ $map: pairs }`. Null is a value that cannot be shown. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [field: string]: Value };

export interface TraceStep {
  readonly line: number;
  /** New values by variable. A local is named as "function.name", and null means that it has gone. */
  readonly changes: Readonly<Record<string, Value>>;
  /** Steps of a loop that were passed over just after this one. Their changes are among its own. */
  readonly skipped: number;
}

export interface Trace {
  readonly steps: readonly TraceStep[];
  /** The program went on after the last step. */
  readonly isCapped: boolean;
}

/** A variable's value from one step on. */
export interface Version {
  readonly step: number;
  readonly value: Value;
}

export const MAX_STEPS = 20_000;
/** Placing and drawing a trace takes some 25 bytes of memory for each of its characters. */
export const MAX_MEGABYTES = 16;
const MAX_CHARACTERS = MAX_MEGABYTES * 2 ** 20;
/** Values are walked by recursion. A tracer's own nest far less than this. */
const MAX_NESTING = 30;
export const MAX_SIDE = 30;

/** There is room for a border around the board, and for each cell to be in a queue twice. */
export function limitsFor({ rows, columns }: Shape): TraceLimits {
  const side = Math.max(rows, columns, 5) + 3;
  return { maxSteps: MAX_STEPS, maxCharacters: MAX_CHARACTERS, maxQuietSteps: 400, side, length: 2 * side * side };
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isStruct(value: Value | undefined): value is { readonly [field: string]: Value } {
  return typeof value === "object" && value !== null && !isList(value);
}

function holdsContainer({ changes }: TraceStep): boolean {
  return Object.values(changes).some((value) => isList(value) || isStruct(value));
}

function isCount(value: Value): value is number {
  return isIntegerIn(value, 0, Number.MAX_SAFE_INTEGER);
}

function nestsWithin(value: Value, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => nestsWithin(item, depth - 1));
}

/** The records up to the first that is damaged, as when the program was stopped while writing. */
function* recordsIn(text: string): Generator<TraceStep> {
  for (const record of text.split("\n")) {
    try {
      const [line, skipped, changes]: Value[] = JSON.parse(record);
      if (!isCount(line) || !isCount(skipped) || !isStruct(changes) || !nestsWithin(changes, MAX_NESTING)) return;
      yield { line, skipped, changes };
    } catch {
      return;
    }
  }
}

export function readTrace(text: string): Trace {
  const records = [...recordsIn(text)];
  const steps: TraceStep[] = [];
  for (const [at, { line }] of records.entries()) {
    const { changes = {}, skipped = 0 } = records[at + 1] ?? {};
    const step = { line, skipped, changes: at === 0 ? { ...records[0].changes, ...changes } : changes };
    const last = steps.at(-1);
    // A loop's header has several hooks, and is still one step.
    const isSame = last?.line === line && last.skipped === 0 && !(holdsContainer(last) && holdsContainer(step));
    if (isSame) steps[steps.length - 1] = { ...step, changes: { ...last.changes, ...step.changes } };
    else if (line > 0) steps.push(step);
  }
  return { steps, isCapped: records.length >= MAX_STEPS || text.length > MAX_CHARACTERS };
}

/** Each variable's versions, in the order in which the variables first appear. */
export function versionsOf({ steps }: Trace): Map<string, Version[]> {
  const all = new Map<string, Version[]>();
  for (const [step, { changes }] of steps.entries()) {
    for (const [variable, value] of Object.entries(changes)) {
      const versions = all.get(variable) ?? [];
      all.set(variable, versions);
      versions.push({ step, value });
    }
  }
  return all;
}

/** The last of the items, which ascend by step, that is at or before `step`. */
export function latestAt<Item extends { readonly step: number }>(
  items: readonly Item[],
  step: number,
): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** A variable's name as the source has it. */
export function bareName(variable: string): string {
  return variable.slice(variable.lastIndexOf(".") + 1);
}

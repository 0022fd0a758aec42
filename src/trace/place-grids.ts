// Finds a program's grids, and where the board lies in each: where its cells of equal value agree best with a known set.
import { clamp, type Shape } from "../core/index.js";
import { correlation, type Known, mean, sampled } from "./agreement.js";
import {
  cellsOf,
  formsOf,
  type GridForm,
  type GridPlacement,
  POSITIONS,
  type Position,
  type Scalar,
} from "./grid-forms.js";
import { isList, type Value, type Version } from "./trace.js";

/** Which cells of a grid stand for a kind of known set: those that hold a value, or those that do not. */
export interface Meaning {
  readonly kind: string;
  readonly value: Scalar;
  readonly isOthers: boolean;
}

export interface PlacedGrid {
  readonly variable: string;
  readonly placement: GridPlacement;
  readonly meaning: Meaning | undefined;
}

export interface Candidate extends PlacedGrid {
  readonly score: number;
  /** Its best agreement with a known set at any time, from 0 to 1. */
  readonly peak: number;
  /** How many cells changed from one value to another. */
  readonly changed: number;
}

/** Cells times known sets times versions, for one placement. */
const WORK = 3e5;
const MAX_VALUES = 5;
export const EXACT = 0.999;
/** Below this agreement a grid is drawn, but is not said to be like anything. */
const MIN_LIKENESS = 0.7;
/** What unusual habits cost, so that the usual one wins a tie. */
const COSTS = { swapped: 0.06, unevenOffset: 0.08, offset: 0.01, changesOutside: 0.6 };

function cellsByValue(cells: readonly (Scalar | undefined)[]): [Scalar, number[]][] {
  const groups = new Map<Scalar, number[]>();
  for (const [cell, value] of cells.entries())
    if (value !== undefined) groups.set(value, [...(groups.get(value) ?? []), cell]);
  return [...groups].sort((a, b) => b[1].length - a[1].length).slice(0, MAX_VALUES);
}

/** How each meaning agrees with each version: a row for each meaning. */
function agreements(
  versions: readonly (Scalar | undefined)[][],
  known: readonly Known[],
): { meaning: Meaning; byVersion: number[] }[] {
  const rows = new Map<string, { meaning: Meaning; byVersion: number[] }>();
  for (const [at, cells] of versions.entries()) {
    for (const [value, group] of cellsByValue(cells)) {
      for (const set of known) {
        const agreement = correlation(group, set);
        const key = `${set.kind} ${agreement < 0} ${value}`;
        const row = rows.get(key) ?? {
          meaning: { kind: set.kind, value, isOthers: agreement < 0 },
          byVersion: versions.map(() => 0),
        };
        rows.set(key, row);
        row.byVersion[at] = Math.max(row.byVersion[at], Math.abs(agreement));
      }
    }
  }
  return [...rows.values()];
}

function countChanged(versions: readonly (readonly (Value | undefined)[])[]): number {
  const changed = new Set<number>();
  for (const [at, cells] of versions.slice(1).entries())
    for (const [cell, value] of cells.entries())
      if (value !== undefined && versions[at][cell] !== undefined && value !== versions[at][cell]) changed.add(cell);
  return changed.size;
}

function costOf({ offset: [row, column], isSwapped }: Position): number {
  return (isSwapped ? COSTS.swapped : 0) + (row !== column ? COSTS.unevenOffset : 0) + (row + column) * COSTS.offset;
}

/** Apart from its commonest value, a grid holds a few values many times. A list of cells holds each once. */
function repeatsValues(list: Value): boolean {
  const counts = new Map<Value, number>();
  for (const item of isList(list) ? list : []) counts.set(item, (counts.get(item) ?? 0) + 1);
  const rest = [...counts.values()].sort((a, b) => b - a).slice(1);
  return rest.length > 0 && mean(rest) >= 2;
}

/** A long array may be a queue or a table, and a short one anything, so these forms must show that they are grids. */
function isConvincing(
  { placement, peak, changed }: Candidate,
  values: readonly Value[],
  { rows, columns }: Shape,
): boolean {
  if (placement.form === "bits") return peak > EXACT;
  if (placement.form !== "flat") return changed > 0 || peak >= MIN_LIKENESS || placement.form === "cells" || peak === 0;
  const fits = values.every((value) => !isList(value) || value.length <= (rows + 2) * (columns + 2));
  return (peak >= 0.9 || (fits && changed > 0 && peak >= 0.5)) && values.some(repeatsValues);
}

function candidatesIn(
  variable: string,
  values: readonly Value[],
  form: GridForm,
  positions: readonly Position[],
  shape: Shape,
  known: readonly Known[],
): Candidate[] {
  const side = Math.max(shape.rows, shape.columns) + 2;
  const everywhere = { ...form, ...POSITIONS[0] };
  const changedAnywhere =
    form.form === "rows" || form.form === "cells"
      ? countChanged(values.map((value) => cellsOf(value, everywhere, { rows: side, columns: side })))
      : 0;
  // Any list of numbers agrees with a small set by chance, as does any table that never changes.
  const large = shape.rows * shape.columns < 9 ? known : known.filter(({ cells }) => cells.length >= 3);
  return positions.flatMap((position) => {
    const placement = { ...form, ...position };
    const versions = values.map((value) => cellsOf(value, placement, shape));
    const whole = versions.filter((cells) => !cells.includes(undefined));
    if (whole.length === 0) return [];
    // A flat array that is used only as far as the first row's end is a row.
    if (form.form === "flat" && whole.every((cells) => new Set(cells.slice(shape.columns)).size === 1)) return [];
    const changed = countChanged(versions);
    const sets = form.form === "bits" || form.form === "flat" || changed === 0 ? large : known;
    const rows = agreements(whole, sets).map((row) => ({ ...row, peak: Math.max(...row.byVersion) }));
    // A meaning that was once exact beats one that is roughly right for longer, as it may be in a wrong program.
    const worth = ({ peak, byVersion }: (typeof rows)[number]): number => Number(peak > EXACT) + peak + mean(byVersion);
    const [best] = rows.toSorted((a, b) => worth(b) - worth(a));
    const peak = Math.max(0, ...rows.map((row) => row.peak));
    const usual = mean(whole.map((_, at) => Math.max(0, ...rows.map(({ byVersion }) => byVersion[at]))));
    const outside = changedAnywhere > 0 ? 1 - changed / changedAnywhere : 0;
    const score = usual + peak - COSTS.changesOutside * outside - costOf(position);
    return [
      {
        variable,
        placement,
        meaning: best && best.peak >= MIN_LIKENESS ? best.meaning : undefined,
        score,
        peak,
        changed,
      },
    ];
  });
}

/** The placements of one variable, as a list for each grid in it. With a `given` position, it is taken for a grid. */
export function gridCandidates(
  variable: string,
  versions: readonly Version[],
  shape: Shape,
  known: readonly Known[],
  given?: Position,
): Candidate[][] {
  const present = versions.flatMap(({ value }) => (value === null ? [] : [value]));
  const values = sampled(
    present,
    clamp(Math.floor(WORK / (shape.rows * shape.columns * known.length * MAX_VALUES)), 12, 1500),
  );
  const forms = new Map(
    sampled(values, 8)
      .flatMap((value) => formsOf(value, shape))
      .map((form) => [JSON.stringify(form), form]),
  );
  const byPart = new Map<string | undefined, Candidate[]>();
  for (const form of forms.values()) {
    const usual = POSITIONS.filter(({ isSwapped }) => !isSwapped || form.form === "rows" || form.form === "cells");
    const part = form.form === "rows" ? form.part : undefined;
    const found = candidatesIn(variable, values, form, given ? [given] : usual, shape, known);
    byPart.set(part, [
      ...(byPart.get(part) ?? []),
      ...found.filter((candidate) => given || isConvincing(candidate, values, shape)),
    ]);
  }
  return [...byPart.values()].filter(({ length }) => length > 0).map((list) => list.sort((a, b) => b.score - a.score));
}

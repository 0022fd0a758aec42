// The turns and reflections that leave a board as it is.
import { type Bits, bitAt, bitsWhere, type Shape } from "../../../core/index.js";
import type { Symmetry } from "./minimize/search.js";

/** A motion is a sum of these, which are applied in this order. */
const [TRANSPOSE, FLIP_ROWS, FLIP_COLUMNS] = [1, 2, 4];
const HALF_TURN = FLIP_ROWS + FLIP_COLUMNS;
const OTHER_DIAGONAL = TRANSPOSE + HALF_TURN;

/**
 * Every group of motions, the larger first, by the motions that generate it. One is left out if the board has its
 * `twin` motion, which turns its solutions into those of the group before it.
 */
const GROUPS: readonly { motions: number[]; twin?: number }[] = [
  { motions: [TRANSPOSE, FLIP_ROWS] },
  { motions: [TRANSPOSE, HALF_TURN] },
  { motions: [FLIP_ROWS, FLIP_COLUMNS] },
  { motions: [TRANSPOSE + FLIP_ROWS] },
  { motions: [HALF_TURN] },
  { motions: [FLIP_ROWS] },
  { motions: [FLIP_COLUMNS], twin: TRANSPOSE },
  { motions: [TRANSPOSE] },
  { motions: [OTHER_DIAGONAL], twin: FLIP_ROWS },
];

function imageOf(cell: number, motion: number, { rows, columns }: Shape): number {
  let [row, column] = [Math.floor(cell / columns), cell % columns];
  if (motion & TRANSPOSE) [row, column] = [column, row];
  return (
    (motion & FLIP_ROWS ? rows - 1 - row : row) * columns + (motion & FLIP_COLUMNS ? columns - 1 - column : column)
  );
}

export function symmetriesOf(lit: Bits, shape: Shape): Symmetry[] {
  const { rows, columns } = shape;
  const differs = (bits: Bits, cell: number, motion: number): boolean =>
    bitAt(bits, cell) !== bitAt(bits, imageOf(cell, motion, shape));
  const isKept = Array.from({ length: 8 }, (_, motion) => {
    if (motion & TRANSPOSE && rows !== columns) return false;
    for (let cell = 0; cell < rows * columns; cell++) if (differs(lit, cell, motion)) return false;
    return true;
  });
  // A solution's image is a solution too, and two solutions with the same first row are the same.
  return GROUPS.filter(({ motions, twin }) => motions.every((motion) => isKept[motion]) && !(twin && isKept[twin])).map(
    ({ motions }) =>
      (presses) =>
        bitsWhere(motions.length * columns, (at) => differs(presses, at % columns, motions[Math.floor(at / columns)])),
  );
}

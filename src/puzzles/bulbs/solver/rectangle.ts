// Every solution of a rectangle under the plain rule, by polynomials. docs/algorithms.md says why it is right.
//
// Let H move each press of a row to its two neighbours. Every row is p(H) applied to the row "100...0" for
// exactly one polynomial p below the row's length in degree, so rows are polynomials modulo H's
// characteristic polynomial, and the effect of chasing is a multiplication.

import {
  type Bits,
  degree,
  divide,
  extendedGcd,
  newBits,
  type Polynomial,
  type Shape,
  setBit,
  transposed,
} from "../../../core/index.js";
import { chase, type Row } from "./chase.js";
import type { BinarySolutions } from "./minimize/search.js";
import { symmetriesOf } from "./symmetries.js";

type RectangleSystem = BinarySolutions | (Pick<BinarySolutions, "nullity" | "quietPatterns"> & { obstruction(): Bits });

/** The algebra costs columns^2, so a board this much wider than tall is turned on its side. */
const WIDEST = 16;

/** Column j is the polynomial F[j], where F[j + 1] = t F[j] + F[j - 1]; this sums them by Clenshaw's rule. */
function polynomialOf(row: Row): Polynomial {
  let [sum, previous] = [0n, 0n];
  for (const digit of row.toString(2)) {
    const next = (sum << 1n) ^ previous;
    previous = sum;
    sum = digit === "1" ? next ^ 1n : next;
  }
  return sum;
}

/** The polynomial of H, applied to a row, by Horner's rule. */
function applied(polynomial: Polynomial, row: Row, columns: number): Row {
  const inside = (1n << BigInt(columns)) - 1n;
  let result = 0n;
  for (const digit of polynomial.toString(2)) {
    result = ((result << 1n) & inside) ^ (result >> 1n);
    if (digit === "1") result ^= row;
  }
  return result;
}

function hasOddOnes(row: Row): boolean {
  return row.toString(2).replaceAll("0", "").length % 2 === 1;
}

/** The cells in four classes, by the parity of row and column; classes 0 and 3, and 1 and 2, lie diagonally. */
function parityClasses({ rows, columns }: Shape): Bits[] {
  return [0, 1, 2, 3].map((wanted) => {
    const cells = newBits(rows * columns);
    for (let row = wanted >> 1; row < rows; row += 2) {
      for (let column = wanted & 1; column < columns; column += 2) setBit(cells, row * columns + column);
    }
    return cells;
  });
}

/** One solution and the quiet patterns, or the obstruction. O(cells / 64) word operations. */
export function solveRectangle(lit: Bits, board: Shape): RectangleSystem {
  const isTurned = board.columns > WIDEST * board.rows;
  const shape = isTurned ? { rows: board.columns, columns: board.rows } : board;
  const lights = isTurned ? transposed(lit, board) : lit;
  const pressesFrom = (firstRow: Row, start?: Bits): Bits => {
    const { presses } = chase(shape, firstRow, start, { record: true });
    return isTurned ? transposed(presses, shape) : presses;
  };
  const { columns } = shape;

  const modulus = polynomialOf(1n << BigInt(columns));
  const { gcd, factor } = extendedGcd(polynomialOf(chase(shape, 1n).leftover), modulus);
  const nullity = degree(gcd);

  function* quietFirstRows(): Generator<Row> {
    let row = applied(divide(modulus, gcd).quotient, 1n, columns);
    for (let count = 0; count < nullity; count++) {
      yield row;
      row = applied(0b10n, row, columns);
    }
  }

  function* quietPatterns(): Generator<Bits> {
    for (const row of quietFirstRows()) yield pressesFrom(row);
  }

  const { leftover } = chase(shape, 0n, lights);
  const { quotient, remainder } = divide(polynomialOf(leftover), gcd);
  if (remainder !== 0n) {
    // We need a quiet pattern that covers an odd number of lit bulbs. It does so exactly when its last row covers an odd
    // number of the leftover. Chasing is symmetric, so one chase of the leftover lets us test its first row instead.
    const obstruction = (): Bits => {
      const { lastPresses } = chase(shape, leftover);
      for (const row of quietFirstRows()) if (hasOddOnes(row & lastPresses)) return pressesFrom(row);
      throw new Error("an unsolvable board has no obstruction");
    };
    return { nullity, quietPatterns, obstruction };
  }
  return {
    nullity,
    first: pressesFrom(applied(factor, applied(quotient, 1n, columns), columns), lights),
    quietPatterns,
    classes: () => parityClasses(board),
    symmetries: () => symmetriesOf(lit, board),
  };
}

/** Do square boards of this side have no solution or several, rather than exactly one? */
export function hasQuietPatterns(size: number): boolean {
  return solveRectangle(newBits(size * size), { rows: size, columns: size }).nullity > 0;
}

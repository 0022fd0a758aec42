// The solutions that have a given face on each of two classes; see four-classes.ts.
import { lowestOne, once } from "../../../../core/index.js";

/** A quiet pattern, as what it adds to the face of each class. */
export type Move = readonly number[];

function combined(a: Move, b: Move): Move {
  return a.map((face, index) => face ^ b[index]);
}

/** Adds pivots to a move until none can clear more of its face on a class. */
function reduced(move: Move, pivots: readonly Move[], onClass: number): Move {
  return pivots.reduce(
    (sum, pivot) => ((sum[onClass] >> lowestOne(pivot[onClass])) & 1 ? combined(sum, pivot) : sum),
    move,
  );
}

/** Rebases the moves into those that show independent faces on a class, and those that leave it alone. */
function split(moves: readonly Move[], onClass: number): { moving: Move[]; still: Move[] } {
  const [moving, still]: Move[][] = [[], []];
  for (const given of moves) {
    const move = reduced(given, moving, onClass);
    (move[onClass] === 0 ? still : moving).push(move);
  }
  return { moving, still };
}

function sumsOf(moves: readonly Move[]): Move[] {
  const sums: Move[] = [[0, 0, 0, 0]];
  for (const move of moves) sums.push(...sums.map((sum) => combined(sum, move)));
  return sums;
}

/** Three words for each face: itself, and what it adds to the faces of the third and the fourth class. */
export type Shares = Int32Array;

export class Pair {
  /** The pair's two classes, then the other two. */
  readonly classes: readonly number[];
  /** How many bits of the two faces must agree, plus how many moves change neither. With 0 they fix one solution. */
  readonly looseness: number;
  /** What can be added to a solution without changing the pair's faces, in the order of `classes`. */
  readonly freeMoves: () => readonly Move[];
  readonly #first: readonly Move[];
  readonly #second: readonly Move[];
  /** For each side and each byte of a face, the share of each value. */
  readonly #tables: Move[][][] = [];

  constructor(moves: readonly Move[], classes: readonly number[]) {
    const ordered = moves.map((move) => classes.map((onClass) => move[onClass]));
    const first = split(ordered, 0);
    const second = split(first.still, 1);
    this.classes = classes;
    this.#first = first.moving;
    this.#second = second.moving;
    this.freeMoves = once(() => sumsOf(second.still));
    this.looseness = split(ordered, 1).moving.length - second.moving.length + second.still.length;
  }

  /** Faces of one side, by a key. Two faces are part of a solution exactly when their keys are equal. */
  sharesOf(side: number, faces: readonly number[]): Map<number, Shares> {
    this.#tables[side] ??= [0, 8, 16, 24].map((shift) =>
      sumsOf([0, 1, 2, 3, 4, 5, 6, 7].map((bit) => this.#shareOf(side, 1 << (shift + bit)))),
    );
    const [a, b, c, d] = this.#tables[side];
    const share = (face: number, place: number): number =>
      a[face & 255][place] ^ b[(face >> 8) & 255][place] ^ c[(face >> 16) & 255][place] ^ d[face >>> 24][place];
    const byKey = new Map<number, number[]>();
    for (const face of faces) {
      const key = share(face, 1);
      const shares = byKey.get(key) ?? [];
      if (shares.push(face, share(face, 2), share(face, 3)) === 3) byKey.set(key, shares);
    }
    return new Map([...byKey].map(([key, shares]) => [key, Int32Array.from(shares)]));
  }

  /** What is left of one face when moves have cleared all they can of the pair's classes. It is linear in the face. */
  #shareOf(side: number, face: number): Move {
    return reduced(reduced(side === 0 ? [face, 0, 0, 0] : [0, face, 0, 0], this.#first, 0), this.#second, 1);
  }
}

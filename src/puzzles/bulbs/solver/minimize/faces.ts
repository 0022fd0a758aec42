// A solution's "face" on a class of buttons is what it presses there. This numbers a class's faces.
import { type Bits, bitAt, firstCommonOne, lowestOne, xorInto } from "../../../../core/index.js";
import { readSignatures } from "./transform.js";

/** A face is numbered by one 32-bit word. */
const MAX_RANK = 32;

/** Buttons with one signature change together, so they are counted together. */
export interface Terms {
  /** Which of the basis patterns press the buttons. */
  readonly signatures: Int32Array;
  /** The unpressed ones less the pressed ones, in face 0. */
  readonly balances: Int32Array;
}

/** Face 0 is that of the first solution, and bit i of a face's number adds pattern i of a basis. */
export class Faces {
  /** What each of the given patterns adds to a face's number. */
  readonly ofPatterns: readonly number[];
  readonly buttons: number;
  readonly terms: Terms;
  readonly #basis: readonly Bits[];

  private constructor(basis: readonly Bits[], ofPatterns: readonly number[], buttons: Bits, first: Bits) {
    this.#basis = basis;
    this.ofPatterns = ofPatterns;
    const balances = new Map<number, number>();
    const signatures = new Int32Array(32);
    let count = 0;
    for (let word = 0; word < first.length; word++) {
      readSignatures(signatures, basis, word);
      for (let left = buttons[word] | 0; left !== 0; left &= left - 1, count++) {
        const bit = lowestOne(left);
        balances.set(signatures[bit], (balances.get(signatures[bit]) ?? 0) + 1 - 2 * ((first[word] >>> bit) & 1));
      }
    }
    const terms = [...balances].filter(([, balance]) => balance !== 0);
    this.buttons = count;
    this.terms = {
      signatures: Int32Array.from(terms, ([signature]) => signature),
      balances: Int32Array.from(terms, ([, balance]) => balance),
    };
  }

  /** Undefined if there are more than 2^32. */
  static on(buttons: Bits, patterns: readonly Bits[], first: Bits): Faces | undefined {
    const [basis, pivots, ofPatterns]: [Bits[], number[], number[]] = [[], [], []];
    for (const pattern of patterns) {
      const rest = pattern.map((word, index) => word & buttons[index]);
      let face = 0;
      pivots.forEach((pivot, index) => {
        if (!bitAt(rest, pivot)) return;
        xorInto(rest, basis[index]);
        face |= 1 << index;
      });
      const pivot = firstCommonOne(rest, buttons);
      if (pivot >= 0) {
        if (basis.length === MAX_RANK) return undefined;
        face |= 1 << basis.length;
        basis.push(rest);
        pivots.push(pivot);
      }
      ofPatterns.push(face);
    }
    return new Faces(basis, ofPatterns, buttons, first);
  }

  /** There are 2^rank faces. */
  get rank(): number {
    return this.#basis.length;
  }

  /** Turns face 0 of `presses` into this face. */
  addTo(presses: Bits, face: number): void {
    for (let left = face; left !== 0; left &= left - 1) xorInto(presses, this.#basis[lowestOne(left)]);
  }
}

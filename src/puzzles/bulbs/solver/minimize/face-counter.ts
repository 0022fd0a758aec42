// Counts the presses of any face, 32 terms at a time.
import { lowestOne, onesInWord } from "../../../../core/index.js";
import type { Faces } from "./faces.js";

export class FaceCounter {
  /** The terms of one word have balances of one size: each adds that many presses when its bit is set. */
  readonly #sizes: number[] = [];
  /** For each byte of a face, a row for each value: the terms that it flips. The first also holds face 0. */
  readonly #tables: Int32Array[];
  /** The presses of a face that had none of those bits set. */
  readonly #least: number;

  constructor({ terms: { signatures, balances }, buttons, rank }: Faces) {
    const sizes = this.#sizes;
    const order = [...balances.keys()].sort((a, b) => Math.abs(balances[a]) - Math.abs(balances[b]));
    let bit = 0;
    const places = order.map((term) => {
      const size = Math.abs(balances[term]);
      if (bit % 32 === 0 || size !== sizes.at(-1)) bit = 32 * (sizes.push(size) - 1);
      return bit++;
    });
    const words = sizes.length;
    this.#least = balances.reduce((rest, balance) => rest - Math.abs(balance), buttons) / 2;
    this.#tables = [0, 8, 16, 24].map((shift) => {
      const rows = 2 ** Math.min(Math.max(rank - shift, 0), 8);
      const table = new Int32Array(rows * words);
      order.forEach((term, index) => {
        const [word, mask] = [places[index] >> 5, 1 << places[index]];
        if (shift === 0 && balances[term] < 0) table[word] |= mask;
        for (let left = (signatures[term] >> shift) & 255; left !== 0; left &= left - 1)
          table[(left & -left) * words + word] |= mask;
      });
      const own = table.slice();
      for (let row = 1; row < rows; row++) {
        for (let word = 0; word < words; word++)
          table[row * words + word] = table[(row & (row - 1)) * words + word] ^ own[(words << lowestOne(row)) + word];
      }
      return table;
    });
  }

  pressesOf(face: number): number {
    const sizes = this.#sizes;
    const words = sizes.length;
    const tables = this.#tables;
    const first = tables[0],
      second = tables[1],
      third = tables[2],
      fourth = tables[3];
    const a = (face & 255) * words;
    const b = ((face >> 8) & 255) * words;
    const c = ((face >> 16) & 255) * words;
    const d = (face >>> 24) * words;
    let presses = this.#least;
    for (let word = 0; word < words; word++)
      presses += sizes[word] * onesInWord(first[a + word] ^ second[b + word] ^ third[c + word] ^ fourth[d + word]);
    return presses;
  }
}

// Weighs every face of a class, a block at a time, and keeps only the lightest.
import { Layout, onesInWord } from "../../../../core/index.js";
import { kernel } from "../../../../generated/faces.js";
import type { Faces, Terms } from "./faces.js";
import type { Search } from "./search.js";

/** So many faces take 128 MB. */
export const MAX_KEPT = 2 ** 24;
const TABLE_VECTORS = 2 ** 12;
const TERM_BYTES = 32;
const BLOCKS_BETWEEN_PAUSES = 512;

export class LightFaces {
  /** The faces that have each number of presses. */
  readonly groups = new Map<number, number[]>();
  /** Every face with fewer presses than this is kept, and no other. */
  cut = Infinity;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** The numbers of presses that the kept faces have, in rising order. */
  get weights(): number[] {
    return [...this.groups.keys()].sort((a, b) => a - b);
  }

  /** No face has fewer presses. */
  get lightest(): number {
    return Math.min(this.cut, ...this.groups.keys());
  }

  add(face: number, presses: number): void {
    const group = this.groups.get(presses);
    if (group) group.push(face);
    else this.groups.set(presses, [face]);
    this.#size++;
  }

  /** Drops whole groups, the heaviest first, while `count` faces would remain. */
  trimTo(count: number): void {
    for (const presses of this.#size > count ? this.weights.reverse() : []) {
      const rest = this.#size - (this.groups.get(presses)?.length ?? 0);
      if (rest < count && this.#size <= MAX_KEPT) return;
      this.groups.delete(presses);
      this.#size = rest;
      this.cut = presses;
    }
  }
}

/** The terms as the kernel reads them. The steps of the transform that would mix lanes are done here, once. */
function kernelTerms({ signatures, balances }: Terms, lanes: number): Int32Array {
  const words = new Int32Array((TERM_BYTES / 4) * balances.length);
  const values = lanes === 8 ? new Int16Array(words.buffer) : words;
  signatures.forEach((signature, term) => {
    for (let lane = 0; lane < lanes; lane++)
      values[2 * lanes * term + lane] = onesInWord(signature & lane) & 1 ? -balances[term] : balances[term];
    words[8 * term + 4] = signature;
  });
  return words;
}

/** At least the lightest `count` faces, and those that tie with them. O(2^rank). */
export function* lightFaces({ rank, terms, buttons }: Faces, count: number): Search<LightFaces> {
  const largest = terms.balances.reduce((sum, balance) => sum + Math.abs(balance), 0);
  const lanes = largest < 2 ** 15 ? 8 : 4;
  const [total, blockSize, words] = [2 ** rank, lanes * TABLE_VECTORS, kernelTerms(terms, lanes)];
  const layout = new Layout();
  const [table, termsAt, foundAt] = [16 * TABLE_VECTORS, words.byteLength, 8 * blockSize].map((bytes) =>
    layout.reserve(bytes),
  );
  const light = new LightFaces();
  let nextTrim = count;
  for (let from = 0; from < total; from += BLOCKS_BETWEEN_PAUSES * blockSize) {
    const to = Math.min(from + BLOCKS_BETWEEN_PAUSES * blockSize, total);
    kernel.use(layout.bytes, termsAt, (api, memory) => {
      new Int32Array(memory, termsAt).set(words);
      const found = new Int32Array(memory, foundAt);
      const list = lanes === 8 ? api.listNarrow : api.listWide;
      for (let first = from; first < to; first += blockSize) {
        const floor = Math.max(buttons - 2 * light.cut, -largest - 1);
        const end = 2 * list(table, termsAt, terms.balances.length, first, floor, foundAt);
        // A class with less than a block of faces sees them repeated.
        for (let at = 0; at < end && found[at] >>> 0 < total; at += 2)
          light.add(found[at], (buttons - found[at + 1]) / 2);
        if (light.size > nextTrim) {
          light.trimTo(count);
          nextTrim = light.size + count / 4;
        }
      }
    });
    yield (to - from) / 4;
  }
  light.trimTo(count);
  return light;
}

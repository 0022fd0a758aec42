// Spares the search nearly all counting. A face's "depth" is how far below its class's cut its presses are, which is 0
// if it was not kept. Two tables, by hashes of a face, give the greatest depth that it could have: a coarse one that
// stays in the cache, and a fine one for the few faces that pass the first.
import { Layout } from "../../../../core/index.js";
import { type KernelApi, kernel } from "../../../../generated/sieve.js";
import type { Shares } from "./class-pair.js";
import type { LightFaces } from "./light-faces.js";

/** `load` takes no more shares than this. */
export const BATCH = 2 ** 12;
/** As in kernels/sieve.ts. */
const COARSE_BYTES = 2 ** 18;
const MAX_FINE_BITS = 26;
/** With so many slots for each kept face, few others share a slot with one. */
const SLOTS_A_FACE = 16;

export class Sieve {
  readonly #api: KernelApi;
  readonly #tables: number[];
  readonly #cuts: number[];
  readonly #shift: number;
  /** The presses in one step of depth, which has to fit in a byte. */
  readonly #unit: number;
  readonly #shares: Int32Array;
  readonly #passed: Int32Array;
  #count = 0;

  constructor(classes: readonly LightFaces[]) {
    const most = Math.max(1, ...classes.map(({ size }) => size));
    const fineBits = Math.min(Math.ceil(Math.log2(SLOTS_A_FACE * most)), MAX_FINE_BITS);
    const layout = new Layout();
    const [shares, passed] = [12, 4].map((bytes) => layout.reserve(bytes * BATCH));
    this.#tables = classes.map(() => layout.reserve(COARSE_BYTES + 2 ** fineBits));
    const { api, memory } = kernel.keep(layout.bytes);
    this.#api = api;
    this.#shares = new Int32Array(memory, shares, 3 * BATCH);
    this.#passed = new Int32Array(memory, passed, BATCH);
    this.#shift = 32 - fineBits;
    this.#cuts = classes.map(({ cut, weights }) => (cut < Infinity ? cut : weights[weights.length - 1]));
    const deepest = Math.max(1, ...classes.map(({ lightest }, index) => this.#cuts[index] - lightest));
    this.#unit = Math.ceil(deepest / 255);
    classes.forEach(({ weights, groups }, index) => {
      for (const presses of weights.toReversed()) {
        const depth = Math.ceil((this.#cuts[index] - presses) / this.#unit);
        for (const face of groups.get(presses) ?? []) api.mark(this.#tables[index], this.#shift, face, depth);
      }
    });
  }

  load(shares: Shares): void {
    this.#shares.set(shares);
    this.#count = shares.length / 3;
  }

  /** Which of the loaded shares may leave two classes with fewer than `room` presses, when added to these faces. */
  sift(third: number, thirdFace: number, fourth: number, fourthFace: number, room: number): Int32Array {
    const needed = Math.floor((this.#cuts[third] + this.#cuts[fourth] - room) / this.#unit);
    const [shares, passed, tables] = [this.#shares.byteOffset, this.#passed.byteOffset, this.#tables];
    const count = this.#api.sift(
      shares,
      this.#count,
      thirdFace,
      fourthFace,
      tables[third],
      tables[fourth],
      this.#shift,
      needed,
      passed,
    );
    return this.#passed.subarray(0, count);
  }
}

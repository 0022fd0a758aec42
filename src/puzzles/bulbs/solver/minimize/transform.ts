// Weighs all 2^k sums of k patterns at once. A button's signature says which patterns press it. Adding +1
// for each unpressed button and -1 for each pressed one at its signature, and taking the Walsh-Hadamard
// transform, leaves at index c the "balance" of the sum c: its unpressed buttons less its pressed ones.

import { type Bits, Layout, lowestOne, xorInto } from "../../../../core/index.js";
import { type KernelApi, kernel } from "../../../../generated/transform.js";
import type { BinaryBest, Search } from "./search.js";

/** A table of 2^24 values takes 64 MB. */
const MAX_WINDOW = 24;
const CACHED_BYTES = 2 ** 14;

/** Transposes a 32 x 32 bit matrix in place, by swapping ever smaller blocks. */
function transposeWords(words: Int32Array): void {
  for (let half = 16, mask = 0xffff; half > 0; half >>= 1, mask ^= mask << half) {
    for (let row = 0; row < 32; row = (row + half + 1) & ~half) {
      const swapped = ((words[row] >>> half) ^ words[row + half]) & mask;
      words[row] ^= swapped << half;
      words[row + half] ^= swapped;
    }
  }
}

/** Writes the signatures of the 32 buttons in one word of the patterns. */
export function readSignatures(signatures: Int32Array, patterns: readonly Bits[], word: number): void {
  for (let index = 0; index < 32; index++) signatures[index] = index < patterns.length ? patterns[index][word] : 0;
  transposeWords(signatures);
}

function tally(table: Int32Array, patterns: readonly Bits[], presses: Bits): void {
  const signatures = new Int32Array(32);
  for (let word = 0; word < presses.length; word++) {
    readSignatures(signatures, patterns, word);
    const pressed = presses[word];
    for (let bit = 0; bit < 32; bit++) table[signatures[bit]] += 1 - 2 * ((pressed >>> bit) & 1);
  }
}

/** Quarters are finished first, each while it is in the cache. */
function transform(api: KernelApi, table: number, bytes: number): void {
  if (bytes > CACHED_BYTES) {
    for (let quarter = 0; quarter < 4; quarter++) transform(api, table + (quarter * bytes) / 4, bytes / 4);
    api.transformTwice(table, bytes, bytes / 4);
    return;
  }
  api.transformWithinFours(table, bytes);
  let gap = 16;
  for (; 4 * gap <= bytes; gap *= 4) api.transformTwice(table, bytes, gap);
  if (gap < bytes) api.transformOnce(table, bytes, gap);
}

/** The sum of the patterns that gives `presses` the largest balance, or -1 if none is above `toBeat`. O(buttons + k 2^k). */
function lightestSum(patterns: readonly Bits[], presses: Bits, toBeat: number): number {
  const length = Math.max(2 ** patterns.length, 4);
  const layout = new Layout();
  const address = layout.reserve(4 * length);
  return kernel.use(layout.bytes, layout.bytes, (api, memory) => {
    const table = new Int32Array(memory, address, length);
    tally(table, patterns, presses);
    transform(api, address, 4 * length);
    const largest = api.largest(address, 4 * length);
    return largest > toBeat ? table.indexOf(largest) : -1;
  });
}

/** How many patterns to weigh at once: enough that the transform outweighs the tally. */
export function windowFor(presses: Bits): number {
  return Math.min(Math.max(Math.ceil(Math.log2(presses.length)) + 9, 16), MAX_WINDOW);
}

/** Offers the lightest of `presses` plus each sum of the patterns, and returns the work done. */
export function offerLightest(patterns: readonly Bits[], presses: Bits, best: BinaryBest): number {
  const sum = lightestSum(patterns, presses, 32 * presses.length - 2 * best.fewest);
  if (sum >= 0) {
    const lightest = presses.slice();
    for (let left = sum; left !== 0; left &= left - 1) xorInto(lightest, patterns[lowestOne(left)]);
    best.offer(lightest);
  }
  // Rough operation counts: the tally for each word of presses, and the transform for each sum.
  return 200 * presses.length + 2 * 2 ** patterns.length;
}

/** Weighs every sum of the patterns, a window at a time, with the other patterns in Gray-code order. O(nullity 2^nullity). */
export function* weighAll(patterns: readonly Bits[], best: BinaryBest): Search {
  const presses = best.presses.slice();
  const window = patterns.slice(0, windowFor(presses));
  const others = patterns.slice(window.length);
  for (let block = 1; ; block++) {
    const work = offerLightest(window, presses, best);
    if (block === 2 ** others.length) break;
    yield work;
    xorInto(presses, others[lowestOne(block)]);
  }
}

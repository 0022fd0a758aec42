// Bit strings: bit i is bit i % 32 of word i / 32, and the bits past the end are zero.
import type { Shape } from "./cell.js";

export type Bits = Uint32Array;

export function wordsFor(bitCount: number): number {
  return Math.ceil(bitCount / 32);
}

export function newBits(bitCount: number): Bits {
  return new Uint32Array(wordsFor(bitCount));
}

export function bitAt(bits: Bits, index: number): number {
  return (bits[index >>> 5] >>> index) & 1;
}

export function setBit(bits: Bits, index: number): void {
  bits[index >>> 5] |= 1 << index;
}

/** The position of a word's lowest one. */
export function lowestOne(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function onesInWord(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countOnes(bits: Bits): number {
  let count = 0;
  for (let word = 0; word < bits.length; word++) count += onesInWord(bits[word]);
  return count;
}

export function xorInto(target: Bits, other: Bits): void {
  for (let word = 0; word < target.length; word++) target[word] ^= other[word];
}

/** The first index that is one in both strings, or -1. */
export function firstCommonOne(bits: Bits, mask: Bits): number {
  for (let word = 0; word < bits.length; word++) {
    const common = bits[word] & mask[word];
    if (common !== 0) return 32 * word + lowestOne(common);
  }
  return -1;
}

/** The bit string of `bitCount` bits whose ones are where `isOne` says. */
export function bitsWhere(bitCount: number, isOne: (index: number) => boolean): Bits {
  const bits = newBits(bitCount);
  for (let index = 0; index < bitCount; index++) if (isOne(index)) setBit(bits, index);
  return bits;
}

/** A row-major grid with rows and columns exchanged. O(cells); a single line is returned as it is. */
export function transposed(bits: Bits, { rows, columns }: Shape): Bits {
  if (rows === 1 || columns === 1) return bits;
  const result = newBits(rows * columns);
  for (let row = 0, from = 0; row < rows; row++) {
    for (let column = 0, to = row; column < columns; column++, from++, to += rows) {
      result[to >>> 5] |= bitAt(bits, from) << to;
    }
  }
  return result;
}

import { type Bits, inPieces, Layout, type Shape, wordsFor } from "../../../core/index.js";
import { kernel } from "../../../generated/chase.js";

/** One row of a board: bit c is column c. */
export type Row = bigint;

interface Chased {
  /** Empty unless recorded. */
  readonly presses: Bits;
  readonly lastPresses: Row;
  /** What stays lit in the last row. */
  readonly leftover: Row;
}

/** Presses `firstRow`, and then under every bulb that is still lit. No `lights` is a dark board. O(cells / 64). */
export function chase(shape: Shape, firstRow: Row, lights?: Bits, { record = false } = {}): Chased {
  const { rows, columns } = shape;
  const rowWords = Math.ceil(columns / 64);
  const pressWords = record ? wordsFor(rows * columns) : 0;
  const layout = new Layout();
  const working = [layout.reserve(8 * rowWords), layout.reserve(8 * rowWords)];
  const presses = layout.reserve(4 * pressWords);
  const board = layout.reserve(lights?.byteLength ?? 0);
  return kernel.use(layout.bytes, board, (api, memory) => {
    const rowAt = (row: number): BigUint64Array => new BigUint64Array(memory, working[row & 1], rowWords);
    const read = (row: number): Row => rowAt(row).reduceRight((high, word) => (high << 64n) | word, 0n);
    rowAt(0).set(Array.from({ length: rowWords }, (_, word) => firstRow >> BigInt(64 * word)));
    if (lights) new Uint32Array(memory, board).set(lights);
    inPieces(rows, rowWords, (from, to) =>
      api.chase(working[0], working[1], columns, lights ? board : 0, record ? presses : 0, from, to),
    );
    return {
      presses: new Uint32Array(memory, presses, pressWords).slice(),
      lastPresses: read(rows - 1),
      leftover: read(rows),
    };
  });
}

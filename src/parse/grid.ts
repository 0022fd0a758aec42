import {
  type Bits,
  bitAt,
  formatNumber,
  lowestOne,
  plural,
  type Shape,
  sequence,
  type Text,
  withRoom,
  wordsFor,
} from "../core/index.js";
import { withoutSeparators } from "./characters.js";

export const MAX_CELLS = 1_000_000_000;
export const MAX_SQUARE_SIDE = Math.floor(Math.sqrt(MAX_CELLS));

/** How a puzzle writes its cells. Each symbol has a code: 0 and 1 are the common ones, the rest are rare. */
export interface Alphabet {
  /** The symbol of each code, in upper case; either case is read. */
  readonly symbols: readonly [zero: string, one: string, ...rare: (string | undefined)[]];
  /** For error messages. */
  readonly description: Text;
  /** The likely way out, when this character is refused. */
  hintFor?(character: number): Text | undefined;
}

/** The code of a character, or -1. */
export function codeOf({ symbols }: Alphabet, character: number): number {
  if (character < 0 || character > 127) return -1;
  const isLowerCase = character >= 97 && character <= 122;
  return symbols.indexOf(String.fromCharCode(isLowerCase ? character - 32 : character));
}

/** Does the text hold nothing but cells and separators? */
export function isAllCells(text: string, alphabet: Alphabet): boolean {
  return withoutSeparators(text).every((character) => codeOf(alphabet, character) >= 0);
}

/** Row-major cell codes as bit planes, plane k holding bit k of each. A grid of 0 and 1 costs a bit a cell. */
export class Codes {
  /** How many cells are expected, to guide the planes' growth. */
  expected = MAX_CELLS;
  /** Each reads as zeros past its end. */
  readonly #planes: Bits[] = [];
  /** The words in which some cell is rare, ascending. */
  readonly #rareWords: number[] = [];

  get hasRareCells(): boolean {
    return this.#rareWords.length > 0;
  }

  at(index: number): number {
    let code = 0;
    for (let plane = 0; plane < this.#planes.length; plane++) {
      if (index >>> 5 < this.#planes[plane].length) code |= bitAt(this.#planes[plane], index) << plane;
    }
    return code;
  }

  /** Adds the ones of `code` to a cell. Cells come in ascending order. */
  add(index: number, code: number): void {
    const word = index >>> 5;
    for (let plane = 0; code >> plane !== 0; plane++) {
      if ((code >> plane) & 1) this.reserve(plane, word + 1)[word] |= 1 << index;
    }
    if (code > 1 && this.#rareWords.at(-1) !== word) this.#rareWords.push(word);
  }

  /** A plane, made at least `words` long. */
  reserve(plane: number, words: number): Bits {
    while (this.#planes.length <= plane) this.#planes.push(new Uint32Array(0));
    this.#planes[plane] = withRoom(this.#planes[plane], words, wordsFor(this.expected));
    return this.#planes[plane];
  }

  /** A plane of exactly `cells` bits. */
  plane(plane: number, cells: number): Bits {
    this.expected = cells;
    return this.reserve(plane, wordsFor(cells)).subarray(0, wordsFor(cells));
  }

  /** The indices of the cells whose code is above 1, without a look at the rest. */
  rareCells(): Uint32Array {
    const rarePlanes = this.#planes.slice(1);
    let cells = new Uint32Array(0);
    let count = 0;
    for (const word of this.#rareWords) {
      cells = withRoom(cells, count + 32, 32 * this.#rareWords.length);
      let ones = rarePlanes.reduce((union, plane) => union | (plane[word] ?? 0), 0);
      for (; ones !== 0; ones &= ones - 1) cells[count++] = 32 * word + lowestOne(ones);
    }
    return cells.subarray(0, count);
  }
}

export interface Grid extends Shape {
  readonly codes: Codes;
}

/** `String.fromCharCode` takes its characters on the stack, so a long row is made in pieces. */
const TEXT_PIECE = 8192;

/** One string a row, from each cell's ASCII symbol. */
export function rowTexts({ rows, columns }: Shape, symbolAt: (index: number) => string): Iterable<string> {
  return sequence(rows, (row) => {
    let text = "";
    for (let from = 0; from < columns; from += TEXT_PIECE) {
      const piece: number[] = [];
      const to = Math.min(from + TEXT_PIECE, columns);
      for (let column = from; column < to; column++) piece.push(symbolAt(row * columns + column).charCodeAt(0));
      text += String.fromCharCode(...piece);
    }
    return text;
  });
}

export function tooManyCells(): Text {
  const max = formatNumber(MAX_CELLS);
  return { en: `there are more than ${max} cells, the limit`, ko: `칸이 너무 많습니다(최대 ${max}개)` };
}

/** `source` is what has given the width. */
export function wrongWidth(found: number, wanted: number, source: "header" | "row" | "format"): Text {
  const [cells, width] = [formatNumber(found), formatNumber(wanted)];
  const { en, ko } = {
    header: { en: "the header says", ko: `첫 줄에는 ${width}열이라고 적혀 있습니다` },
    row: { en: "the first row has", ko: `첫 행은 ${width}칸입니다` },
    format: { en: "must have", ko: `${width}칸이어야 합니다` },
  }[source];
  return { en: `this row has ${plural(found, "cell")}, but ${en} ${width}`, ko: `이 행은 ${cells}칸인데 ${ko}` };
}

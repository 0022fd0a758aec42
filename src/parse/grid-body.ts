import type { Place, Text } from "../core/index.js";
import { isLineEnd, QUOTE } from "./characters.js";
import { type Alphabet, Codes, codeOf, type Grid, MAX_CELLS, tooManyCells, wrongWidth } from "./grid.js";
import type { GridSpacing } from "./grid-spacing.js";
import type { Scanner } from "./scanner.js";
import { atEndOfData } from "./wrapping.js";

/** What is known of a grid before its rows are read. */
interface Promised {
  readonly rows?: number;
  readonly columns?: number;
  /** The size is the format's own, and no header gave it. */
  readonly isFixed?: boolean;
  /** A hint for when the first row has `found` cells, and not `columns`. */
  readonly widthHint?: (found: number) => Text | undefined;
  /** With no header to count by, this is shown what lies between the cells. */
  readonly spacing?: GridSpacing;
}

/** Scratch is emptied once it holds this many bits, so that a window's worth always fits after them. */
const FLUSH_BITS = 2 ** 19;

/**
 * Reads rows of cells, one a line, until the promised number or the end of the data. The kernel takes every
 * clean stretch; this class takes one thing at a time wherever the kernel stops.
 */
export class GridBody {
  readonly #scanner: Scanner;
  readonly #alphabet: Alphabet;
  readonly #promised: Promised;
  readonly #codes = new Codes();
  #rows = 0;
  #column = 0;
  #columns: number | undefined;
  #cells = 0;
  /** The cells' lowest bits wait in the scanner's scratch; this many have been moved to `#codes`. */
  #flushed = 0;

  constructor(scanner: Scanner, alphabet: Alphabet, promised: Promised) {
    this.#scanner = scanner;
    this.#alphabet = alphabet;
    this.#promised = promised;
    this.#columns = promised.columns;
    if (promised.rows && promised.columns) this.#codes.expected = promised.rows * promised.columns;
    scanner.window.scratch[0] = 0;
  }

  read(): Grid {
    const scanner = this.#scanner;
    const { rows, spacing } = this.#promised;
    while (this.#rows !== rows) {
      this.#readCleanStretch();
      if (this.#column === 0) {
        if (this.#rows === rows || atEndOfData(scanner)) break;
        spacing?.startRow();
      } else {
        const gap = scanner.skipGapAfterValue();
        if (isLineEnd(scanner.peek())) {
          spacing?.afterCells(gap);
          this.#endRow();
          scanner.skipLineEnd();
          continue;
        }
        spacing?.beforeCell(this.#column, gap);
      }
      this.#readCell();
    }
    this.#flush(Math.ceil((this.#cells - this.#flushed) / 32));
    return { rows: this.#rows, columns: this.#columns ?? 0, codes: this.#codes };
  }

  #readCleanStretch(): void {
    const { symbols } = this.#alphabet;
    const columns = this.#columns ?? MAX_CELLS + 1;
    const held = this.#cells - this.#flushed;
    const left = this.#codes.expected - this.#cells;
    const [cells, lines] = this.#scanner.readByKernel((kernel, at, out) =>
      kernel.packCells(at, out, held, this.#column, columns, left, symbols[0].charCodeAt(0), symbols[1].charCodeAt(0)),
    );
    this.#cells += cells;
    this.#rows += lines;
    if (lines > 0) this.#promised.spacing?.endRows(lines, columns);
    this.#column += cells - lines * columns;
    if (held + cells >= FLUSH_BITS) this.#flush((held + cells) >>> 5);
  }

  #readCell(): void {
    const scanner = this.#scanner;
    const isQuoted = scanner.skipOpeningQuote();
    const code = codeOf(this.#alphabet, scanner.peek());
    if (code < 0) scanner.failOnStray(this.#alphabet.description, this.#alphabet.hintFor?.(scanner.peek()));
    if (this.#column === this.#columns) this.#failOnLongRow();
    if (this.#cells === MAX_CELLS) scanner.fail(tooManyCells());
    scanner.advance();
    if (isQuoted) scanner.skipClosingQuote();
    const held = this.#cells - this.#flushed;
    scanner.window.scratch[held >>> 5] |= (code & 1) << held;
    if (held % 32 === 31) scanner.window.scratch[(held >>> 5) + 1] = 0;
    this.#codes.add(this.#cells++, code & ~1);
    this.#column++;
  }

  #endRow(): void {
    this.#columns ??= this.#column;
    if (this.#column !== this.#columns) this.#failOnWidth(this.#column, this.#scanner.place());
    this.#promised.spacing?.endRows(1, this.#columns);
    this.#rows++;
    this.#column = 0;
  }

  #failOnLongRow(): never {
    const scanner = this.#scanner;
    const place = scanner.place();
    let found = this.#column;
    for (; scanner.peek() === QUOTE || codeOf(this.#alphabet, scanner.peek()) >= 0; scanner.skipGap()) {
      if (scanner.peek() !== QUOTE) found++;
      scanner.advance();
    }
    this.#failOnWidth(found, place);
  }

  #failOnWidth(found: number, place: Place): never {
    const { columns, widthHint, spacing, isFixed } = this.#promised;
    const hint = spacing?.widthHint() ?? (this.#rows === 0 ? widthHint?.(found) : undefined);
    this.#scanner.fail(
      wrongWidth(found, this.#columns ?? 0, isFixed ? "format" : columns === undefined ? "row" : "header"),
      { ...place, hint },
    );
  }

  #flush(words: number): void {
    const { scratch } = this.#scanner.window;
    const start = this.#flushed / 32;
    this.#codes.reserve(0, start + words).set(scratch.subarray(0, words), start);
    scratch[0] = scratch[words];
    this.#flushed += 32 * words;
  }
}

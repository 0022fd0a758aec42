// Rows in square brackets, as programs print them: JSON, Python's [['L', 'X']], or Java's [[L, X]].
// No JSON library takes the last, or streams a billion cells.

import { isSeparator, isSpace } from "./characters.js";
import { type Alphabet, Codes, codeOf, type Grid, MAX_CELLS, tooManyCells, wrongWidth } from "./grid.js";
import { CLOSING_QUOTE, MISSING_CELL, type Scanner } from "./scanner.js";

/** The next character past spaces and line ends. */
function nextToken(scanner: Scanner): string {
  for (;;) {
    while (isSpace(scanner.peek())) scanner.advance();
    if (!scanner.skipLineEnd()) return String.fromCharCode(scanner.peek());
  }
}

/** Reads a list in square brackets through `readItem`, if one is next. */
function readList(scanner: Scanner, readItem: () => void): boolean {
  if (nextToken(scanner) !== "[") return false;
  scanner.advance();
  while (nextToken(scanner) !== "]") {
    readItem();
    if (nextToken(scanner) === ",") scanner.advance();
    else if (nextToken(scanner) !== "]") scanner.failOnStray({ en: '"," or "]"', ko: '"," 또는 "]"' });
  }
  scanner.advance();
  return true;
}

/** Reads what is in quotes through `readInside`, if a quote is next. */
function readQuoted(scanner: Scanner, readInside: (quote: number) => void): boolean {
  if (!`"'`.includes(nextToken(scanner))) return false;
  const quote = scanner.peek();
  scanner.advance();
  readInside(quote);
  if (scanner.peek() !== quote) scanner.failOnStray(CLOSING_QUOTE);
  scanner.advance();
  return true;
}

/** Moves past separators within a string. More commas or semicolons than `maxMarks` leave a cell empty. */
function skipSeparators(scanner: Scanner, maxMarks: number): void {
  for (let marks = 0; isSeparator(scanner.peek()); scanner.advance()) {
    if (!isSpace(scanner.peek()) && ++marks > maxMarks) scanner.fail(MISSING_CELL);
  }
}

export function readBracketedRows(scanner: Scanner, alphabet: Alphabet): Grid {
  const codes = new Codes();
  let [cells, rows, columns] = [0, 0, 0];

  const readCell = (): void => {
    const code = codeOf(alphabet, scanner.peek());
    if (code < 0) scanner.failOnStray(alphabet.description, alphabet.hintFor?.(scanner.peek()));
    if (cells === MAX_CELLS) scanner.fail(tooManyCells());
    codes.add(cells++, code);
    scanner.advance();
  };
  const readListedCell = (): void => {
    if (!readQuoted(scanner, readCell)) readCell();
  };
  const readCellsUpTo = (quote: number): void => {
    skipSeparators(scanner, 0);
    for (; scanner.peek() !== quote; skipSeparators(scanner, 1)) readCell();
  };

  const start = scanner.place();
  readList(scanner, () => {
    const place = scanner.place();
    const isRow = readList(scanner, readListedCell) || readQuoted(scanner, readCellsUpTo);
    if (!isRow) scanner.failOnStray({ en: "a row, as a string or an array", ko: "행(문자열이나 배열)" });
    const found = cells - rows * columns;
    if (rows++ === 0) columns = found;
    if (found !== columns) scanner.fail(wrongWidth(found, columns, "row"), place);
  });
  if (cells === 0) scanner.fail({ en: "this array has no cells", ko: "배열에 칸이 하나도 없습니다" }, start);
  return { rows, columns, codes };
}

// A grid as a JSON array of rows. It is read from the scanner rather than by JSON.parse, so that it streams
// and a fault has a line and column; single quotes and trailing commas, as Python prints them, are fine.
import { type Alphabet, Codes, codeOf, type Grid, MOST_CELLS } from "./grid.js";
import { isSpace, type Scanner } from "./scanner.js";
import { counted, grouped } from "./words.js";

const [OPEN, CLOSE, COMMA, QUOTE, APOSTROPHE] = Array.from(`[],"'`, (text) => text.charCodeAt(0));

export function startsJsonRows(scanner: Scanner): boolean {
  return scanner.peek() === OPEN;
}

/** The next character past spaces and line ends. */
function nextToken(scanner: Scanner): number {
  for (;;) {
    while (isSpace(scanner.peek())) scanner.advance();
    if (!scanner.skipLineEnd()) return scanner.peek();
  }
}

function readArray(scanner: Scanner, readItem: () => void): void {
  scanner.advance();
  while (nextToken(scanner) !== CLOSE) {
    readItem();
    const next = nextToken(scanner);
    if (next === COMMA) scanner.advance();
    else if (next !== CLOSE) scanner.failOnStray('"," or "]"');
  }
  scanner.advance();
}

/** Reads a quoted string through `readInside`, if one is next. */
function readQuoted(scanner: Scanner, readInside: (quote: number) => void): boolean {
  const quote = scanner.peek();
  if (quote !== QUOTE && quote !== APOSTROPHE) return false;
  scanner.advance();
  readInside(quote);
  if (scanner.peek() !== quote) scanner.failOnStray("a closing quote after one cell");
  scanner.advance();
  return true;
}

export function readJsonRows(scanner: Scanner, alphabet: Alphabet): Grid {
  const codes = new Codes();
  let [cells, rows, columns] = [0, 0, 0];

  const readCell = (): void => {
    const code = codeOf(alphabet, scanner.peek());
    if (code < 0) scanner.failOnStray(alphabet.description);
    if (cells === MOST_CELLS) scanner.fail(`there are more than ${grouped(MOST_CELLS)} cells, the limit`);
    codes.add(cells++, code);
    scanner.advance();
  };
  const readCellsUpTo = (quote: number): void => {
    for (scanner.skipSeparators(); scanner.peek() !== quote; scanner.skipSeparators()) readCell();
  };

  const start = scanner.place();
  readArray(scanner, () => {
    const place = scanner.place();
    if (scanner.peek() === OPEN) readArray(scanner, () => readQuoted(scanner, readCell) || readCell());
    else if (!readQuoted(scanner, readCellsUpTo)) scanner.failOnStray("a row, as a string or an array");
    const found = cells - rows * columns;
    if (rows++ === 0) columns = found;
    if (found !== columns) {
      scanner.fail(
        `this row has ${counted(found, "cell")}, but the first row has ${grouped(columns)}`,
        undefined,
        place,
      );
    }
  });
  if (cells === 0) scanner.fail("this array has no cells", undefined, start);
  return { rows, columns, codes };
}

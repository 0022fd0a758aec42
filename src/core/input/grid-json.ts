import { counted, grouped } from "../words.js";
import { type Alphabet, Codes, codeOf, type Grid, MOST_CELLS } from "./grid.js";
import { readItems, readQuoted, startsJsonArray } from "./json-text.js";
import type { Scanner } from "./scanner.js";

/** Reads a JSON array of rows, each a string or an array. */
export function readJsonRows(scanner: Scanner, alphabet: Alphabet): Grid {
  const codes = new Codes();
  let [cells, rows, columns] = [0, 0, 0];

  const readCell = (): void => {
    const code = codeOf(alphabet, scanner.peek());
    if (code < 0) scanner.failOnStray(alphabet.description, alphabet.hintFor?.(scanner.peek()));
    if (cells === MOST_CELLS) scanner.fail(`there are more than ${grouped(MOST_CELLS)} cells, the limit`);
    codes.add(cells++, code);
    scanner.advance();
  };
  const readCellsUpTo = (quote: number): void => {
    for (scanner.skipSeparators(); scanner.peek() !== quote; scanner.skipSeparators()) readCell();
  };

  const start = scanner.place();
  readItems(scanner, () => {
    const place = scanner.place();
    if (startsJsonArray(scanner)) readItems(scanner, () => readQuoted(scanner, readCell) || readCell());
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

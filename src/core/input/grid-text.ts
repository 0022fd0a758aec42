// A grid in any of its written forms: under a header, with none, or as JSON rows.
import { type Shape, shapeName } from "../cell.js";
import type { Place } from "../input-error.js";
import { counted, grouped } from "../words.js";
import { type Alphabet, Codes, codeOf, type Grid, MOST_CELLS } from "./grid.js";
import { GridBody } from "./grid-body.js";
import { readJsonRows } from "./grid-json.js";
import { startsJsonArray } from "./json-text.js";
import { isDigit, isLineEnd, isSeparator, type Scanner } from "./scanner.js";
import { atEndOfData, checkClosing, type Title } from "./wrapping.js";

export interface GridFormat extends Alphabet {
  /** May a header be one number, the side of a square? */
  readonly allowsSquareHeader: boolean;
}

interface Header extends Shape {
  readonly place: Place;
}

/** Below this many cells, a header that outruns its input is better reported at the row that is missing. */
const CHECKED_AT_ONCE = 2 ** 20;

function withoutSeparators(line: string): number[] {
  return Array.from(line, (character) => character.codePointAt(0) ?? 0).filter((code) => !isSeparator(code));
}

function readHeader(scanner: Scanner, format: GridFormat): Header {
  const place = scanner.place();
  const rows = scanner.readNumber("the number of rows");
  scanner.skipSeparators();
  const isSquare = format.allowsSquareHeader && isLineEnd(scanner.peek());
  const columns = isSquare ? rows : scanner.readNumber("the number of columns");
  scanner.skipSeparators();
  if (!isLineEnd(scanner.peek())) scanner.failOnStray("the header to end here");
  return { rows, columns, place };
}

function failOnRowCount(scanner: Scanner, header: Header, found: number): never {
  const reason = `the header says ${counted(header.rows, "row")}, but ${counted(found, "follows", "follow")}`;
  return scanner.fail(reason, undefined, header.place);
}

function readUnderHeader(scanner: Scanner, format: GridFormat, header: Header): Grid {
  const { rows, columns, place } = header;
  const cells = rows * columns;
  if (cells === 0) scanner.fail("a grid needs at least one row and one column", undefined, place);
  if (cells > MOST_CELLS) {
    scanner.fail(`${shapeName(header)} is more than the limit of ${grouped(MOST_CELLS)} cells`, undefined, place);
  }
  if (cells > CHECKED_AT_ONCE && cells > scanner.sourceSize) {
    scanner.fail(`the header says ${shapeName(header)}, but the input is too short to hold that`, undefined, place);
  }
  const widthHint = (found: number): string | undefined =>
    found === rows ? "are rows and columns swapped? The header gives the rows first" : undefined;
  const grid = new GridBody(scanner, format, { rows, columns, widthHint }).read();
  if (grid.rows < rows) failOnRowCount(scanner, header, grid.rows);
  checkClosing(scanner, `there is more data after the ${counted(rows, "row")} that the header says`);
  return grid;
}

/** A first line such as "10" or "1 1" is the header if the rest fits it exactly, and otherwise a row. */
function readUnderHeaderOrRow(scanner: Scanner, format: GridFormat, firstRow: number[], titles: Title[]): Grid {
  const header = readHeader(scanner, format);
  // A row that is wider than this line can only stand under it as a header.
  if (!atEndOfData(scanner) && withoutSeparators(scanner.peekLine()).length > firstRow.length) {
    return readUnderHeader(scanner, format, header);
  }
  const rest = new GridBody(scanner, format, {}).read();
  if (rest.rows > 0 && rest.rows === header.rows && rest.columns === header.columns) return rest;
  if (rest.rows > 0 && rest.columns !== firstRow.length) {
    const readings = `as a header it says ${shapeName(header)}, and as a row it has ${counted(firstRow.length, "cell")}`;
    scanner.fail(`${shapeName(rest)} cells follow this line, but ${readings}`, undefined, header.place);
  }
  const codes = new Codes();
  const columns = firstRow.length;
  checkTitles(scanner, titles, format, columns);
  for (let index = 0; index < (rest.rows + 1) * columns; index++) {
    codes.add(index, index < columns ? firstRow[index] : rest.codes.at(index - columns));
  }
  return { rows: rest.rows + 1, columns, codes };
}

function couldBeDamagedRow(line: string, format: GridFormat, columns: number): boolean {
  const isCell = (code: number): boolean => codeOf(format, code) >= 0;
  const characters = withoutSeparators(line);
  const cells = characters.filter(isCell).length;
  if (2 * cells > characters.length || (characters.length === columns && 3 * cells >= columns)) return true;
  // A spreadsheet's row with a word in place of a cell, such as "N/A,0,1"; but "Example 1" is a title.
  const cellFields = line.split(/[\s,;]+/).filter((field) => field.length === 1 && isCell(field.charCodeAt(0))).length;
  return 2 * cellFields >= columns && (cellFields > 1 || /[,;\t]/.test(line));
}

/** With no header to count by, a damaged first row must not pass for a title. */
function checkTitles(scanner: Scanner, titles: Title[], format: GridFormat, columns: number): void {
  const doubtful = titles.find(({ text }) => couldBeDamagedRow(text, format, columns));
  if (doubtful === undefined) return;
  const reason = `this line could be a title or a row, but a row holds only ${format.description}`;
  scanner.fail(reason, "mend the row, or add a header line under the title", doubtful.place);
}

function readLines(scanner: Scanner, format: GridFormat, titles: Title[]): Grid {
  const line = scanner.peekLine();
  const characters = withoutSeparators(line);
  const asRow = characters.map((code) => codeOf(format, code));
  const numbers = line.match(/\d+/g) ?? [];
  const couldBeHeader =
    characters.every(isDigit) &&
    numbers.length <= 2 &&
    numbers.every((number) => Number(number) <= MOST_CELLS && number.length <= 10);
  const couldBeRow = !asRow.includes(-1);
  if (couldBeHeader && couldBeRow) {
    return readUnderHeaderOrRow(scanner, format, asRow, titles);
  }
  // A line that opens with a digit which is no cell is a header, if a faulty one.
  if (couldBeHeader || (asRow[0] < 0 && isDigit(characters[0]))) {
    return readUnderHeader(scanner, format, readHeader(scanner, format));
  }
  const grid = new GridBody(scanner, format, {}).read();
  checkTitles(scanner, titles, format, grid.columns);
  return grid;
}

/** Reads from the first character of the data to the end of the input. O(bytes). */
export function readGrid(scanner: Scanner, format: GridFormat, titles: Title[]): Grid {
  const isJson = startsJsonArray(scanner);
  const grid = isJson ? readJsonRows(scanner, format) : readLines(scanner, format, titles);
  checkClosing(scanner, `there is more data after the ${isJson ? "array" : "grid"}`);
  return grid;
}

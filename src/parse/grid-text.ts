// A grid in any of its written forms: under a header, with none, or in brackets.

import {
  formatNumber,
  InputError,
  orRefusal,
  type Place,
  plural,
  type Shape,
  shapeName,
  type Text,
} from "../core/index.js";
import { isDigit, isLineEnd, withoutSeparators } from "./characters.js";
import { type Alphabet, Codes, codeOf, type Grid, isAllCells, MAX_CELLS } from "./grid.js";
import { GridBody } from "./grid-body.js";
import { readBracketedRows } from "./grid-brackets.js";
import { checkNotJoined, checkTitles, labelsHint, warnOfLabels } from "./grid-doubts.js";
import { GridSpacing } from "./grid-spacing.js";
import type { Scanner } from "./scanner.js";
import { atEndOfData, checkClosing, type Title } from "./wrapping.js";

export const SWAPPED_SIDES = {
  en: "are rows and columns swapped? The header gives the rows first",
  ko: "행과 열을 바꿔 적지 않았나요? 행의 수를 먼저 적습니다",
};

export interface GridFormat extends Alphabet {
  /** May a header be one number, the side of a square? */
  readonly allowsSquareHeader: boolean;
  /** Do these rows belong together, though a blank line stands under the first `rowsAbove`? If unsure, no. */
  isOneGrid?(grid: Grid, rowsAbove: number): boolean;
}

interface Header extends Shape {
  readonly place: Place;
}

/** Below this many cells, a header that outruns its input is better reported at the row that is missing. */
const MIN_CHECKED_EARLY = 2 ** 20;

function readHeader(scanner: Scanner, format: GridFormat): Header {
  const place = scanner.place();
  const rows = scanner.readNumber({ en: "the number of rows", ko: "행의 수" });
  scanner.skipGapAfterValue();
  const isSquare = format.allowsSquareHeader && isLineEnd(scanner.peek());
  const columns = isSquare ? rows : scanner.readNumber({ en: "the number of columns", ko: "열의 수" });
  scanner.skipGap();
  if (!isLineEnd(scanner.peek())) scanner.failOnStray({ en: "the header to end here", ko: "크기를 적은 줄이 끝날" });
  return { rows, columns, place };
}

function failOnRowCount(scanner: Scanner, header: Header, found: number): never {
  const reason = {
    en: `the header says ${plural(header.rows, "row")}, but ${plural(found, "follows", "follow")}`,
    ko: `첫 줄에는 ${formatNumber(header.rows)}행이라고 적혀 있는데 실제로는 ${formatNumber(found)}행입니다`,
  };
  return scanner.fail(reason, header.place);
}

/** `otherHint` is for a first row of the wrong width, if the header might have been meant as a row. */
function readUnderHeader(scanner: Scanner, format: GridFormat, header: Header, otherHint?: Text): Grid {
  const { rows, columns, place } = header;
  const cells = rows * columns;
  if (cells === 0)
    scanner.fail(
      { en: "a grid needs at least one row and one column", ko: "행과 열이 적어도 하나씩은 있어야 합니다" },
      place,
    );
  if (cells > MAX_CELLS) {
    scanner.fail(
      {
        en: `${shapeName(header)} is more than the limit of ${formatNumber(MAX_CELLS)} cells`,
        ko: `${shapeName(header)} 크기는 최대 칸 수(${formatNumber(MAX_CELLS)})를 넘습니다`,
      },
      place,
    );
  }
  if (cells > MIN_CHECKED_EARLY && cells > (scanner.window.source.size ?? Infinity)) {
    scanner.fail(
      {
        en: `the header says ${shapeName(header)}, but the input is too short to hold that`,
        ko: `첫 줄에 적힌 크기(${shapeName(header)})에 비해 입력이 너무 짧습니다`,
      },
      place,
    );
  }
  const widthHint = (found: number): Text | undefined => (found === rows ? SWAPPED_SIDES : otherHint);
  const grid = new GridBody(scanner, format, { rows, columns, widthHint }).read();
  if (grid.rows < rows) failOnRowCount(scanner, header, grid.rows);
  checkClosing(scanner, {
    en: `there is more data after the ${plural(rows, "row")} that the header says`,
    ko: `첫 줄에 적힌 ${formatNumber(rows)}행 뒤에 데이터가 더 있습니다`,
  });
  return grid;
}

/** The first line of the data, and what stands above it. */
interface Opening {
  readonly line: string;
  readonly place: Place;
  readonly titles: Title[];
}

/** Only a header says for sure where a grid begins and ends. Without one, whatever leaves that in doubt is refused. */
function checkWithoutHeader(
  scanner: Scanner,
  format: GridFormat,
  opening: Opening,
  spacing: GridSpacing,
  grid: Grid,
): Grid {
  checkTitles(scanner, opening.titles, format, grid.columns);
  spacing.checkEmptyCells(grid);
  spacing.checkBlankLines((rowsAbove) => format.isOneGrid?.(grid, rowsAbove) === true);
  checkNotJoined(scanner, opening, grid, spacing.markedGaps);
  if (spacing.isSheet) warnOfLabels(scanner, opening.place, format, grid);
  return grid;
}

/** A first line such as "10" or "1 1" is the header if the rest fits it exactly, and otherwise a row. */
function readUnderHeaderOrRow(scanner: Scanner, format: GridFormat, opening: Opening, header: Header): Grid {
  const spacing = new GridSpacing(scanner);
  const { columns, codes: firstRow } = new GridBody(scanner, format, { rows: 1, spacing }).read();
  // A row that is wider than this line can only stand under it as a header.
  if (!atEndOfData(scanner)) {
    if (withoutSeparators(scanner.peekLine()).length > columns)
      return readUnderHeader(scanner, format, header, spacing.widthHint());
    spacing.startRow();
  }
  const rest = new GridBody(scanner, format, { spacing }).read();
  if (rest.rows > 0 && rest.rows === header.rows && rest.columns === header.columns) {
    spacing.checkEmptyCells(rest);
    return rest;
  }
  if (rest.rows > 0 && rest.columns !== columns) {
    const [below, asHeader] = [shapeName(rest), shapeName(header)];
    const reason = {
      en: `${below} cells follow this line, but as a header it says ${asHeader}, and as a row it has ${plural(columns, "cell")}`,
      ko: `이 줄 아래는 ${below} 크기인데, 이 줄을 크기로 읽으면 ${asHeader}이고 행으로 읽으면 ${columns}칸이라 맞지 않습니다`,
    };
    scanner.fail(reason, { ...header.place, hint: spacing.widthHint() });
  }
  const codes = new Codes();
  for (let index = 0; index < (rest.rows + 1) * columns; index++) {
    codes.add(index, index < columns ? firstRow.at(index) : rest.codes.at(index - columns));
  }
  return checkWithoutHeader(scanner, format, opening, spacing, { rows: rest.rows + 1, columns, codes });
}

function readLines(scanner: Scanner, format: GridFormat, opening: Opening): Grid {
  const characters = withoutSeparators(opening.line);
  const numbers = opening.line.match(/\d+/g) ?? [];
  const couldBeHeader =
    characters.every(isDigit) &&
    (numbers.length === 1 || numbers.length === 2) &&
    numbers.every((number) => Number(number) <= MAX_CELLS && number.length <= 10);
  if (couldBeHeader && isAllCells(opening.line, format)) {
    const [rows, columns = format.allowsSquareHeader ? rows : 0] = numbers.map(Number);
    return readUnderHeaderOrRow(scanner, format, opening, { rows, columns, place: opening.place });
  }
  // A line that opens with a digit which is no cell is a header, if a faulty one.
  if (couldBeHeader || (isDigit(characters[0]) && codeOf(format, characters[0]) < 0)) {
    return readUnderHeader(scanner, format, readHeader(scanner, format));
  }
  const spacing = new GridSpacing(scanner);
  return checkWithoutHeader(scanner, format, opening, spacing, new GridBody(scanner, format, { spacing }).read());
}

/** Reads from the first character of the data to the end of the input. O(bytes). */
export function readGrid(scanner: Scanner, format: GridFormat, titles: Title[]): Grid {
  const opening = { line: scanner.peekLine(), place: scanner.place(), titles };
  const grid = opening.line.startsWith("[")
    ? readBracketedRows(scanner, format)
    : orRefusal(() => readLines(scanner, format, opening));
  if (grid instanceof InputError) {
    const hint = labelsHint(opening.line, format);
    throw hint === undefined ? grid : grid.withHint(hint);
  }
  checkClosing(scanner, { en: "there is more data after the grid", ko: "격자 뒤에 데이터가 더 있습니다" });
  return grid;
}

// Reads a sibling problem's input, in any form that people save.
import { formatNumber, InputError, orRefusal, plural, type Shape, type Text } from "../../../../core/index.js";
import {
  type Alphabet,
  type ByteSource,
  CELLS,
  checkClosing,
  checkInputSize,
  type Grid,
  GridBody,
  isLineEnd,
  readBracketedRows,
  type Scanner,
  SWAPPED_SIDES,
  skipOpening,
  type Title,
  withoutSeparators,
  wrongWidth,
} from "../../../../parse/index.js";
import { readPuzzle } from "../../../mix-ups.js";
import { rowsOf } from "../../solver/model.js";
import { type Format, headerAxes, SiblingInput } from "./format.js";

/** Gives the hint to a refusal that has none of its own. */
function hinted<Result>(hint: Text | undefined, read: () => Result): Result {
  const result = orRefusal(read);
  if (!(result instanceof InputError)) return result;
  throw hint === undefined || result.hint !== undefined ? result : result.withHint(hint);
}

function alphabetOf({ symbols }: Format): Alphabet {
  const [off, on] = symbols;
  return { symbols, description: { en: `"${off}" (off) or "${on}" (on)`, ko: `"${off}"(꺼짐), "${on}"(켜짐)` } };
}

/** A size past the judge's limits is read too, as it is for the other problems. */
function readHeader(scanner: Scanner, format: Format): Shape {
  const start = scanner.place();
  const shape = { rows: format.rows.min, columns: format.columns.min };
  for (const axis of headerAxes(format)) {
    const { name } = format[axis];
    const place = scanner.place();
    shape[axis] = scanner.readNumber({ en: `the number ${name}`, ko: `${name} 값` });
    if (shape[axis] === 0)
      scanner.fail({ en: `${name} must be at least 1`, ko: `${name} 값은 1 이상이어야 합니다` }, place);
    scanner.skipGapAfterValue();
  }
  if (!isLineEnd(scanner.peek())) scanner.failOnStray({ en: "the header to end here", ko: "크기를 적은 줄이 끝날" });
  const tooLarge = orRefusal(() => checkInputSize(shape.rows * shape.columns, CELLS));
  return tooLarge ? scanner.fail(tooLarge.text, start) : shape;
}

/** The data must end here, after exactly the wanted rows. */
function checkRowCount(scanner: Scanner, { rows }: Grid, wanted: number, hint?: Text): void {
  const expected = (found: Text): Text => ({
    en: `expected ${plural(wanted, "row")}, but ${found.en}`,
    ko: `${formatNumber(wanted)}행이 있어야 하는데 ${found.ko}`,
  });
  if (rows !== wanted)
    scanner.fail(expected({ en: `found ${formatNumber(rows)}`, ko: `${formatNumber(rows)}행입니다` }), { hint });
  checkClosing(scanner, expected({ en: "there is more", ko: "그 뒤에 데이터가 더 있습니다" }));
}

function readUnderHeader(scanner: Scanner, format: Format): Grid {
  // A row of 0 and 1 passes for a number, so a header that is left out shows only as a size that makes no sense.
  const firstLine = String.fromCodePoint(...withoutSeparators(scanner.peekLine()));
  const noHeader = /^[01]{2,}$/.test(firstLine)
    ? {
        en: `if the first line is a row, the header is missing; the format is ${format.outline.en}`,
        ko: `첫 줄이 행이라면 크기를 적은 줄이 빠졌습니다. 입력 형식: ${format.outline.ko}`,
      }
    : undefined;
  const shape = hinted(noHeader, () => readHeader(scanner, format));
  const widthHint = (found: number): Text | undefined => {
    if (found === shape.rows && headerAxes(format).includes("rows")) return SWAPPED_SIDES;
    return found === firstLine.length ? noHeader : undefined;
  };
  const rows = shape.rows * (format.hasTarget ? 2 : 1);
  const grid = new GridBody(scanner, alphabetOf(format), { rows, columns: shape.columns, widthHint }).read();
  checkRowCount(scanner, grid, rows);
  return grid;
}

function readFixedSize(scanner: Scanner, format: Format, titles: readonly Title[]): Grid {
  const [alphabet, start] = [alphabetOf(format), scanner.place()];
  const [rows, columns] = [format.rows.min * (format.hasTarget ? 2 : 1), format.columns.min];
  const grid = scanner.peekLine().startsWith("[")
    ? readBracketedRows(scanner, alphabet)
    : new GridBody(scanner, alphabet, { rows, columns, isFixed: true }).read();
  if (grid.rows > 0 && grid.columns !== columns) scanner.fail(wrongWidth(grid.columns, columns, "format"), start);
  // With no header above it, a first row with letters in it passes for a title.
  const line = titles.findLast(({ isFence }) => !isFence)?.place.line;
  const lostRow = {
    en: `line ${line} was read as a title; a row holds only ${alphabet.description.en}`,
    ko: `${line}번째 줄은 제목으로 읽었습니다. 행에는 ${alphabet.description.ko}만 쓸 수 있습니다`,
  };
  checkRowCount(scanner, grid, rows, line !== undefined && grid.rows < rows ? lostRow : undefined);
  return grid;
}

export function readSibling(format: Format, source: ByteSource): SiblingInput {
  const { outline, hasTarget } = format;
  const grid = readPuzzle(format.problem, source, (scanner) => {
    const symbols = format.symbols.join("");
    const titles = skipOpening(scanner, symbols + symbols.toLowerCase(), outline);
    return hinted({ en: `the format is ${outline.en}`, ko: `입력 형식: ${outline.ko}` }, () =>
      headerAxes(format).length > 0 ? readUnderHeader(scanner, format) : readFixedSize(scanner, format, titles),
    );
  });
  const rows = rowsOf(grid, (cell) => grid.codes.at(cell));
  if (!hasTarget) return new SiblingInput(format, rows);
  return new SiblingInput(format, rows.slice(0, rows.length / 2), rows.slice(rows.length / 2));
}

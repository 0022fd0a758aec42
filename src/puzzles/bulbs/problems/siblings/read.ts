// Reads a sibling problem's input, in any form that people save.
import { formatNumber, plural, type Shape, type Text } from "../../../../core/index.js";
import {
  type Alphabet,
  type ByteSource,
  CELLS,
  checkClosing,
  checkInputSize,
  GridBody,
  isLineEnd,
  type Scanner,
  skipOpening,
} from "../../../../parse/index.js";
import { readPuzzle } from "../../../mix-ups.js";
import { rowsOf } from "../../solver/model.js";
import { type Format, headerAxes, SiblingInput } from "./format.js";

/** A size past the judge's limits is read too, as it is for the other problems. */
function readShape(scanner: Scanner, format: Format): Shape {
  const shape = { rows: format.rows.min, columns: format.columns.min };
  const axes = headerAxes(format);
  for (const axis of axes) {
    const { name } = format[axis];
    const place = scanner.place();
    shape[axis] = scanner.readNumber({ en: `the number ${name}`, ko: `${name} 값` });
    if (shape[axis] === 0)
      scanner.fail({ en: `${name} must be at least 1`, ko: `${name} 값은 1 이상이어야 합니다` }, place);
    scanner.skipGapAfterValue();
  }
  if (axes.length > 0 && !isLineEnd(scanner.peek()))
    scanner.failOnStray({ en: "the header to end here", ko: "크기를 적은 줄이 끝날" });
  checkInputSize(shape.rows * shape.columns, CELLS);
  return shape;
}

function alphabetOf({ symbols }: Format): Alphabet {
  const [off, on] = symbols;
  return { symbols, description: { en: `"${off}" (off) or "${on}" (on)`, ko: `"${off}"(꺼짐), "${on}"(켜짐)` } };
}

function rowCount({ outline }: Format, wanted: number, found: Text): Text {
  return {
    en: `expected ${plural(wanted, "row")}, but ${found.en}; the format is ${outline.en}`,
    ko: `${formatNumber(wanted)}행이 있어야 하는데 ${found.ko}. 입력 형식: ${outline.ko}`,
  };
}

export function readSibling(format: Format, source: ByteSource): SiblingInput {
  return readPuzzle(format.problem, source, (scanner) => {
    const symbols = format.symbols.join("");
    skipOpening(scanner, symbols + symbols.toLowerCase(), format.outline);
    const shape = readShape(scanner, format);
    const wanted = shape.rows * (format.hasTarget ? 2 : 1);
    const hasHeader = headerAxes(format).length > 0;
    const grid = new GridBody(scanner, alphabetOf(format), {
      rows: wanted,
      columns: shape.columns,
      isFixed: !hasHeader,
    }).read();
    const found = { en: `found ${formatNumber(grid.rows)}`, ko: `${formatNumber(grid.rows)}행뿐입니다` };
    if (grid.rows < wanted) scanner.fail(rowCount(format, wanted, found));
    checkClosing(scanner, rowCount(format, wanted, { en: "there is more", ko: "그 뒤에 데이터가 더 있습니다" }));
    const rows = rowsOf(grid, (cell) => grid.codes.at(cell));
    return new SiblingInput(format, rows.slice(0, shape.rows), format.hasTarget ? rows.slice(shape.rows) : undefined);
  });
}

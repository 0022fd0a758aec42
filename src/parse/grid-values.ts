import { InputError, plural } from "../core/index.js";
import { type Alphabet, Codes, codeOf, type Grid, MAX_CELLS, tooManyCells } from "./grid.js";
import { checkList, isIntegerIn, isList, refuse } from "./values.js";

/** A grid as plain values: each row a string of symbols, or an array of symbols or numbers. */
export type Rows = readonly (string | ArrayLike<string | number>)[];

function codeOfValue(alphabet: Alphabet, value: unknown): number {
  const symbol = isIntegerIn(value, 0, 9) || typeof value === "boolean" ? String(Number(value)) : value;
  return typeof symbol === "string" && symbol.length === 1 ? codeOf(alphabet, symbol.charCodeAt(0)) : -1;
}

function checkRow(value: unknown, name: string): ArrayLike<unknown> {
  return typeof value === "string" || isList(value)
    ? value
    : refuse(name, { en: "a string or an array", ko: "문자열 또는 배열" }, value);
}

/** Checks and copies plain rows. O(cells). */
export function gridOfRows(value: unknown, name: string, alphabet: Alphabet): Grid {
  if (typeof value === "string") {
    throw new InputError(
      {
        en: `${name} must be an array of rows, not a string`,
        ko: `${name}에는 문자열 하나가 아니라 행의 배열을 넘겨야 합니다`,
      },
      { hint: { en: "parse a text first", ko: "텍스트는 먼저 parse 함수로 읽으세요" } },
    );
  }
  const list = checkList(value, name);
  const rows = list.length;
  const columns = rows === 0 ? 0 : checkRow(list[0], `${name}[0]`).length;
  if (columns === 0) throw new InputError({ en: `${name} has no cells`, ko: `${name}에 칸이 하나도 없습니다` });
  if (rows * columns > MAX_CELLS) throw new InputError(tooManyCells());
  const codes = new Codes();
  codes.expected = rows * columns;
  for (let row = 0; row < rows; row++) {
    const cells = checkRow(list[row], `${name}[${row}]`);
    if (cells.length !== columns) {
      throw new InputError({
        en: `${name}[${row}] has ${plural(cells.length, "cell")}, but ${name}[0] has ${columns}`,
        ko: `${name}[${row}] 행은 ${cells.length}칸인데 ${name}[0] 행은 ${columns}칸입니다`,
      });
    }
    for (let column = 0; column < columns; column++) {
      const code = codeOfValue(alphabet, cells[column]);
      if (code < 0) refuse(`${name}[${row}][${column}]`, alphabet.description, cells[column]);
      codes.add(row * columns + column, code);
    }
  }
  return { rows, columns, codes };
}

import { InputError } from "../input-error.js";
import { counted, grouped } from "../words.js";
import { type Alphabet, Codes, codeOf, type Grid, MOST_CELLS } from "./grid.js";
import { checkList, isIntegerIn, isList, refuse } from "./values.js";

/** A grid as plain values: each row a string of symbols, or an array of symbols or numbers. */
export type Rows = readonly (string | ArrayLike<string | number>)[];

function codeOfValue(alphabet: Alphabet, value: unknown): number {
  const symbol = isIntegerIn(value, 0, 9) ? String(value) : value;
  return typeof symbol === "string" && symbol.length === 1 ? codeOf(alphabet, symbol.charCodeAt(0)) : -1;
}

function checkRow(value: unknown, name: string): ArrayLike<unknown> {
  return typeof value === "string" || isList(value) ? value : refuse(name, "a string or an array", value);
}

/** Checks and copies plain rows. O(cells). */
export function gridOfRows(value: unknown, name: string, alphabet: Alphabet): Grid {
  if (typeof value === "string") {
    throw new InputError(`${name} must be an array of rows, not a string`, { hint: "parse a text first" });
  }
  const list = checkList(value, name);
  const rows = list.length;
  const columns = rows === 0 ? 0 : checkRow(list[0], `${name}[0]`).length;
  if (columns === 0) throw new InputError(`${name} has no cells`);
  if (rows * columns > MOST_CELLS) throw new InputError(`${name} has more than ${grouped(MOST_CELLS)} cells`);
  const codes = new Codes();
  codes.expected = rows * columns;
  for (let row = 0; row < rows; row++) {
    const cells = checkRow(list[row], `${name}[${row}]`);
    if (cells.length !== columns) {
      throw new InputError(`${name}[${row}] has ${counted(cells.length, "cell")}, but ${name}[0] has ${columns}`);
    }
    for (let column = 0; column < columns; column++) {
      const code = codeOfValue(alphabet, cells[column]);
      if (code < 0) refuse(`${name}[${row}][${column}]`, alphabet.description, cells[column]);
      codes.add(row * columns + column, code);
    }
  }
  return { rows, columns, codes };
}

// What may be mistaken at the top of a grid with no header: a row for a title, many rows for one, labels for a row.
import type { Place, Text } from "../core/index.js";
import { withoutSeparators } from "./characters.js";
import { type Alphabet, codeOf, type Grid, isAllCells } from "./grid.js";
import type { Scanner } from "./scanner.js";
import type { Title } from "./wrapping.js";

function couldBeDamagedRow(line: string, alphabet: Alphabet, columns: number): boolean {
  const isCell = (code: number): boolean => codeOf(alphabet, code) >= 0;
  const characters = withoutSeparators(line);
  const cells = characters.filter(isCell).length;
  if (2 * cells > characters.length) return true;
  // As wide as a row, and either partly cells, or drawn in other symbols, such as the letter O for zero.
  if (characters.length === columns && (3 * cells >= columns || (columns > 2 && new Set(characters).size <= 2)))
    return true;
  // A spreadsheet's row with a word in place of a cell, such as "N/A,0,1"; but "Example 1" is a title.
  const cellFields = line.split(/[\s,;"]+/).filter((field) => field.length === 1 && isCell(field.charCodeAt(0))).length;
  return 2 * cellFields >= columns && (cellFields > 1 || /[,;\t]/.test(line));
}

/** Does a row stand beside other text, as in "board = 0110" or "0110 # top"? */
function holdsRow(line: string, alphabet: Alphabet, columns: number): boolean {
  let run = 0;
  // Where a value would stand, even a damaged row counts. Elsewhere it takes a whole one: "Example 1" is a title.
  let isValue = true;
  for (const word of line.match(/[\w.]+|[^\s,;"'[\]]/g) ?? []) {
    if (isAllCells(word, alphabet)) run += word.length;
    else [run, isValue] = [0, /[=:`~]/.test(word)];
    if (isValue ? 2 * run > columns : run >= Math.max(columns, 2)) return true;
  }
  return false;
}

/** A first row that is damaged, or has words beside it, must not pass for a title. */
export function checkTitles(scanner: Scanner, titles: readonly Title[], alphabet: Alphabet, columns: number): void {
  const doubtful = titles.find(
    ({ text, isFence }) =>
      holdsRow(text, alphabet, columns) || (!isFence && couldBeDamagedRow(text, alphabet, columns)),
  );
  if (doubtful === undefined) return;
  const reason = {
    en: `this line could be a title or a row, but a row holds only ${alphabet.description.en}`,
    ko: `이 줄이 제목인지 행인지 알 수 없습니다. 행에는 ${alphabet.description.ko}만 쓸 수 있습니다`,
  };
  const hint = {
    en: "leave only cells on a row's line, or add a header line under the title",
    ko: "행이라면 그 줄에 올바른 칸만 남기고, 제목이라면 그 아래에 크기를 적으세요",
  };
  scanner.fail(reason, { ...doubtful.place, hint });
}

/** Is the line cut by this separator into groups, each of several cells? */
function isGrouped(line: string, separator: RegExp): boolean {
  const sizes = line
    .split(separator)
    .map((group) => withoutSeparators(group).length)
    .filter((size) => size > 0);
  // Only the start of a long line is seen, so the last of many groups may be cut short.
  return sizes.length > 1 && (sizes.length > 2 ? sizes.slice(0, -1) : sizes).every((size) => size > 1);
}

/** Refuses rows that share a line, such as "010,111,010". `markedGaps` is as `GridSpacing` counts them. */
export function checkNotJoined(
  scanner: Scanner,
  { line, place }: { readonly line: string; readonly place: Place },
  { rows, columns }: Grid,
  markedGaps: number,
): void {
  // Spaces may group the cells of a wide grid for the eye, but with a single line that is the less likely reading.
  const separators = rows === 1 ? [/;/, /,/, /\t/, /\s\s/, /\s/] : [/;/, /,/];
  const isPartlyMarked = rows === 1 && markedGaps > 0 && markedGaps < columns - 1;
  if (!isPartlyMarked && !separators.some((separator) => isGrouped(line, separator))) return;
  const reason = {
    en: "the cells on this line come in groups, so it could be one row or several",
    ko: "이 줄은 칸이 여러 묶음으로 나뉘어 있어서 한 행인지 여러 행인지 알 수 없습니다",
  };
  const hint = {
    en: "put each row on a line of its own, or add a header line",
    ko: "한 줄에 한 행씩 적거나 첫 줄에 크기를 적으세요",
  };
  scanner.fail(reason, { ...place, hint });
}

/** Do the values count up as labels do: 0, 1 and so on, or 1, 2, 3 and so on? */
function countsUp(length: number, valueAt: (index: number) => number): boolean {
  const first = valueAt(0);
  if (!((first === 0 && length >= 2) || (first === 1 && length >= 3))) return false;
  for (let index = 1; index < length; index++) if (valueAt(index) !== first + index) return false;
  return true;
}

const DROP_LABELS: Text = {
  en: "if the numbers are labels, delete them; in pandas, save with header=False and index=False",
  ko: "행이나 열의 번호라면 지우세요. pandas에서는 header=False, index=False로 저장하면 됩니다",
};

/** For a refused grid whose first line numbers the columns, and is not a row. */
export function labelsHint(line: string, alphabet: Alphabet): Text | undefined {
  const fields = line
    .replaceAll('"', "")
    .trim()
    .split(/[\s,;]+/);
  const areLabels = fields.length > 2 && countsUp(fields.length, (index) => Number(fields[index]));
  return areLabels && !isAllCells(line, alphabet) ? DROP_LABELS : undefined;
}

/** A spreadsheet's labels may be valid cells too. Then nothing tells them from a row, so they are read as one. */
export function warnOfLabels(scanner: Scanner, place: Place, alphabet: Alphabet, { rows, columns, codes }: Grid): void {
  const digitAt = (index: number): number => Number(alphabet.symbols[codes.at(index)]);
  // "0,1" opens one in four boards of 2 x 2, which is too many to doubt.
  if (rows > 1 && rows * columns > 4 && countsUp(columns, digitAt)) {
    const reason = {
      en: "this line is read as a row, but it looks like the numbers of the columns",
      ko: "이 줄을 행으로 읽었지만 열 번호처럼 보입니다",
    };
    scanner.warn(reason, { ...place, hint: DROP_LABELS });
  } else if (rows > 2 && countsUp(rows, (row) => digitAt(row * columns))) {
    const reason = {
      en: "the first column is read as cells, but it looks like the numbers of the rows",
      ko: "첫 열을 칸으로 읽었지만 행 번호처럼 보입니다",
    };
    scanner.warn(reason, { ...place, hint: DROP_LABELS });
  }
}

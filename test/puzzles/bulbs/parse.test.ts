import { expect, test } from "vitest";
import { parseBulbs, solveBulbs } from "../../../src/index.js";
import { FORMS } from "../../support/forms.js";
import { boardOfBits, boardText, randomBoard, range, shapesUpTo } from "../../support/inputs.js";
import { Random } from "../../support/random.js";
import { expectRefusal, type Refusal, refusalOf } from "../../support/refusal.js";

const BOARD = ["110", "001", "010"];
const TEN = randomBoard(new Random(1), 10, 10);

test.each(FORMS)("reads a square board, with its header or none, with %s", (_, rewrite) => {
  expect(parseBulbs(rewrite(boardText(BOARD))).toJSON()).toEqual(BOARD);
  expect(parseBulbs(rewrite(boardText(TEN))).toJSON()).toEqual(TEN);
  expect(parseBulbs(rewrite("1 1 0\n0 0 1\n0 1 0\n")).toJSON()).toEqual(BOARD);
});

test.each([
  ["strings", JSON.stringify(BOARD)],
  ["arrays of numbers", "[[1,1,0],[0,0,1],[0,1,0]]"],
  [
    "indented arrays of strings",
    JSON.stringify(
      BOARD.map((row) => [...row]),
      null,
      "\t",
    ),
  ],
  ["arrays as Python prints them", "[['1', '1', '0'], ['0', '0', '1'], ['0', '1', '0'],]\n"],
])("reads JSON rows given as %s", (_, text) => {
  expect(parseBulbs(text).toJSON()).toEqual(BOARD);
});

test.each([
  ["1/0", "the header, since both fit", ["0"]],
  ["1 1/0", "the header", ["0"]],
  ["1 10/1100110011", "the header", ["1100110011"]],
  [`10 1${"/1".repeat(10)}`, "the header", range(10).map(() => "1")],
  ["1", "a row", ["1"]],
  ["0", "a row", ["0"]],
  ["10", "a row", ["10"]],
  ["0/1", "a row", ["0", "1"]],
  ["1/0/1", "a row", ["1", "0", "1"]],
  ["10/01", "a row", ["10", "01"]],
  ["1 1/0 1", "a row", ["11", "01"]],
  ["0 0/0 0", "a row", ["00", "00"]],
  ["100/010/001", "a row", ["100", "010", "001"]],
  ["0000000001/1000000000", "a row", ["0000000001", "1000000000"]],
])("in %s, takes the first line for %s", (text, _, rows) => {
  expect(parseBulbs(text.replaceAll("/", "\n")).toJSON()).toEqual(rows);
});

test("reads every board of up to 6 cells under its header, and without it unless a header fits", () => {
  for (const [rows, columns] of shapesUpTo(6)) {
    for (const board of range(2 ** (rows * columns)).map((pattern) => boardOfBits(rows, columns, pattern))) {
      expect(parseBulbs(boardText(board)).toJSON()).toEqual(board);
      const headerFits = rows === 2 && board[0] === "1";
      expect(parseBulbs(board.join("\n")).toJSON()).toEqual(headerFits ? board.slice(1) : board);
    }
  }
});

test.each([10, 11, 100, 101, 111])("takes %i for the header of a square of that side", (side) => {
  const board = randomBoard(new Random(side), side, side);
  expect(parseBulbs(boardText(board, "")).toJSON()).toEqual(board);
});

test.each<Refusal>([
  ["too few rows", "3\n1 0 1\n0 1 0\n", 1, 1, /3 rows.* 2 follow/],
  ["too many rows", "2\n1 0\n0 1\n1 1\n", 4, 1, /more data/],
  ["a short row", "3\n1 0 1\n0 1\n1 0 1\n", 3, 4, /2 cells.*header says 3/],
  ["a long row", "2\n1 0\n0 1 1\n", 3, 5, /3 cells.*header says 2/],
  ["a short row with no header", "1 0 1\n0 1\n", 2, 4, /2 cells.*first row has 3/],
  ["too few rows under the header 10", `10\n${TEN.slice(1).join("\n")}\n`, 1, 1, /9/],
  ["a short first row under the header 10", `10\n${TEN.join("\n").slice(1)}\n`, 2, 10, /9 cells/],
  ["a short last row under the header 10", `10\n${TEN.join("\n").slice(0, -1)}\n`, 11, 10, /9 cells/],
  ["rows and columns swapped", "3 2\n1 0 1\n0 1 0\n", 2, 5, /3 cells/, /swapped/],
  ["a digit past 1", "2\n1 0\n0 2\n", 3, 3, /"2"/],
  ["a letter O for a zero", "2\n1 O\n0 1\n", 2, 3, /"O"/],
  ["a negative cell", "2\n1 0\n-1 0\n", 3, 1, /"-"/],
  ["a missing cell between commas", "2\n1,,0\n0,1\n", 2, 2, /missing/],
  ["a negative side", "-2\n1 0\n0 1\n", 1, 1, /"-"/],
  ["more cells than the limit", "40000\n1 0\n", 1, 1, /limit of 1,000,000,000/],
  ["a header that promises more than the text holds", "30000\n1 0\n", 1, 1, /too short/],
  ["an empty JSON array", "[]", 1, 1, /no cells/],
  ["uneven JSON rows", "[[1, 0], [1]]", 1, 10, /1 cell.* 2/],
  ["a number of two digits in JSON", "[[10, 1]]", 1, 4, /"0"/],
  ["a lake", "2 4\nL.XX\nXX.L\n", 2, 1, /"L"/, /input for lake/],
  ["a barn", "3 2\n1 1 1 2\n1 2 3 3\n", 2, 5, /cells/, /input for barn/],
])("refuses %s", (...refusal) => expectRefusal(parseBulbs, refusal));

test("takes plain rows as strings, arrays or typed arrays", () => {
  expect(solveBulbs(["010", [1, "1", 1], Uint8Array.of(0, 1, 0)]).presses).toEqual(["000", "010", "000"]);
});

test.each<[unknown, RegExp]>([
  [undefined, /array/],
  [null, /array/],
  ["10\n01", /array of rows/],
  [[], /no cells/],
  [[[]], /no cells/],
  [[1, 0], /\[0\] must be/],
  [["10", "1"], /\[1\] has 1 cell/],
  [["10", "12"], /\[1\]\[1\]/],
  ...[2, -1, 0.5, 257, Number.NaN, "10", "", null, undefined, [1]].map((cell): [unknown, RegExp] => [
    [[1, cell]],
    /\[0\]\[1\]/,
  ]),
])("refuses the plain value %j, naming the fault", (value, cause) => {
  expect(refusalOf(() => solveBulbs(value as never))).toMatchObject({
    reason: expect.stringMatching(cause),
    line: undefined,
  });
});

test.each([{ anny: true }, { any: "yes" }])("refuses the options %j", (options) => {
  expect(refusalOf(() => solveBulbs(BOARD, options as never)).reason).toContain(Object.keys(options)[0]);
});

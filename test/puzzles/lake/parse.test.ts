import { expect, test } from "vitest";
import { parseLake, solveLake } from "../../../src/index.js";
import { FORMS } from "../../support/forms.js";
import { expectRefusal, type Refusal, refusalOf } from "../../support/refusal.js";

const LAKE = ["L.XX", "XXX.", ".XXL"];

test.each(FORMS)("reads a lake with no header and cells apart, with %s", (_, rewrite) => {
  expect(parseLake(rewrite("L . X X\nX X X .\n. X X L\n")).toJSON()).toEqual(LAKE);
});

test.each([
  ["rows with no header", "L.XX\nXXX.\n.XXL"],
  ["rows in mixed case", "3 4\nl.Xx\nxXx.\n.XxL\n"],
  ["rows whose cells are apart by different things", "3 4\nL,.,X,X\nX\tX X;.\n.XXL\n"],
  ["a JSON array of strings", JSON.stringify(LAKE)],
  [
    "an indented JSON array of arrays",
    JSON.stringify(
      LAKE.map((row) => [...row]),
      null,
      2,
    ),
  ],
  ["a JSON array in a fence, under a title", `Example\n\`\`\`json\n${JSON.stringify(LAKE)}\n\`\`\`\n`],
  ["rows under a title made partly of their symbols", "Example lake\nL.XX\nXXX.\n.XXL\n"],
])("reads %s", (_, text) => {
  expect(parseLake(text).toJSON()).toEqual(LAKE);
});

test.each<Refusal>([
  ["too few rows", "3 2\nLX\nXL\n", 1, 1, /3 rows.* 2 follow/],
  ["a header alone", "3 2\n", 1, 1, /3 rows.* 0 follow/],
  ["too many rows", "2 2\nLX\nXL\nXX\n", 4, 1, /more data/],
  ["the answer after the end", "1 3\nLXL\n\n1\n", 4, 1, /more data/],
  ["a short row", "3 3\nLXX\nXX\nXXL\n", 3, 3, /2 cells.*header says 3/],
  ["a short last row with no newline", "2 3\nLXL\nXX", 3, 3, /2 cells/],
  ["a long row", "2 3\nLXX\nXXL..\n", 3, 4, /5 cells.*header says 3/],
  ["a long row that a short one makes up for", "2 3\nLXXX\nXL\n", 2, 4, /4 cells/],
  ["a short row with no header", "LXX\nXL\n", 2, 3, /2 cells.*first row has 3/],
  ["rows and columns swapped, on a flat lake", "4 2\nLXXX\nXXXL\n", 2, 3, /4 cells/, /swapped/],
  ["rows and columns swapped, on a narrow lake", "2 3\nLX\nXX\nXL\n", 2, 3, /2 cells/, /swapped/],
  ["a stray character", "2 3\nLXX\nX#L\n", 3, 2, /"#"/],
  ["a stray character in a first row with no header", "LX#X\nXXXL\n", 1, 3, /"#"/],
  ["a first row damaged into a likeness of a title", "XooX\nLXXX\nXXXL\n", 1, 1, /title or a row/, /header/],
  ["a missing cell between commas", "1 3\nL,,X,L\n", 2, 2, /missing/],
  ["no swan", "1 3\n.X.\n", 1, 1, /0 swans.*two/],
  ["one swan", "Example\n1 3\nLX.\n", 2, 1, /1 swan.*two/],
  ["a header of one number", "2\nLX\nXL\n", 1, 2, /number of columns/],
  ["a header of three numbers", "2 2 2\nLX\nXL\n", 1, 5, /header to end/],
  ["no rows", "0 5\n", 1, 1, /at least one row/],
  ["more cells than the limit", "100000 100000\nLL\n", 1, 1, /limit of 1,000,000,000/],
  ["a header that promises more than the text holds", "31000 31000\nLL\n", 1, 1, /too short/],
  ["uneven JSON rows", '["LXX",\n "XL"]', 2, 2, /2 cells.* 3/],
  ["a stray character in JSON", '["LX?", "XXL"]', 1, 5, /"\?"/],
  ["JSON that is cut off", '["LX", "XL"', 1, 12, /input ends/],
  ["data after JSON", '["LL"] 0', 1, 8, /more data/],
  ["a barn", "2 2\n1 1 1 2\n1 2 2 2\n", 2, 1, /"1"/, /input for barn/],
  ["a board of bulbs", "2\n1 0\n0 1\n", 1, 2, /number of columns/, /input for bulbs/],
])("refuses %s", (...refusal) => expectRefusal(parseLake, refusal));

test("takes plain rows as strings or arrays, in either case", () => {
  expect(solveLake(["lxxx", [..."XXXL"]]).answer).toBe(2);
});

test.each<[unknown, RegExp]>([
  [undefined, /array/],
  [null, /array/],
  ["LXL", /array of rows/],
  [{ rows: 1, columns: 2 }, /array/],
  [[], /no cells/],
  [[""], /no cells/],
  [["LX."], /1 swan/],
  [["LX", "XLX"], /\[1\] has 3 cells/],
  [["LL", null], /\[1\] must be/],
  [["LX", "?L"], /\[1\]\[0\]/],
  [["L L"], /\[0\]\[1\]/],
  ...["XX", "", 0, 1, true, null, ["X"]].map((cell): [unknown, RegExp] => [[["L", cell, "L"]], /\[0\]\[1\]/]),
])("refuses the plain value %j, naming the fault", (value, cause) => {
  expect(refusalOf(() => solveLake(value as never))).toMatchObject({
    reason: expect.stringMatching(cause),
    line: undefined,
  });
});

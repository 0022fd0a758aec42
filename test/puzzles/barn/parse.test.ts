import { expect, test } from "vitest";
import { parseBarn, solveBarn } from "../../../src/index.js";
import { expectRefusal, type Refusal, refusalOf } from "../../support/refusal.js";

test.each([
  ["a switch a line", "12 2\n1 1 1 2\n1 2 12 3\n"],
  ["all on one line", "12 2 1 1 1 2 1 2 12 3"],
  ["a number a line", "12\n2\n1\n1\n1\n2\n1\n2\n12\n3\n"],
  ["lines broken anyhow", "12\n2 1 1\n1\n\n2 1 2 12\r3"],
  ["leading zeros", "012 02\n01 01 01 02\n001 2 000000000000012 3\n"],
])("reads numbers laid out as %s", (_, text) => {
  expect(parseBarn(text).toJSON()).toEqual({
    size: 12,
    switches: [
      [0, 0, 0, 1],
      [0, 1, 11, 2],
    ],
  });
});

test("reads a barn of one room and no switches", () => {
  expect(parseBarn("1 0").toJSON()).toEqual({ size: 1, switches: [] });
});

test.each([9, 10, 99, 100, 9999, 10_000, 65_536, 65_537, 99_999_999, 1_000_000_000])(
  "in a barn of side %i, reads the last room and refuses the next",
  (size) => {
    const textWith = (row: number) => `${size} 21\n${"1 1 1 1\n".repeat(10)}1 1 ${row} 1\n${"1 1 1 1\n".repeat(10)}`;
    expect(parseBarn(textWith(size)).toJSON().switches[10]).toEqual([0, 0, size - 1, 0]);
    expect(refusalOf(() => parseBarn(textWith(size + 1)))).toMatchObject({ line: 12, column: 5 });
  },
);

test.each<Refusal>([
  ["too few switches", "2 3\n1 1 1 2\n1 2 2 2\n", 1, 1, /3 switches.* 2/],
  ["half a switch", "2 2\n1 1 1 2\n1 2\n", 1, 1, /2 switches.* 1 and 2 numbers/],
  ["too many switches", "2 1\n1 1 1 2\n1 2 2 2\n", 3, 1, /more data/],
  ["a fifth number", "2 1\n1 1 1 2 2\n", 2, 9, /more data/],
  ["words after the end", "2 1\n1 1 1 2\n\n  Output\n", 4, 3, /more data/],
  ["text after the closing fence", "```\n2 1\n1 1 1 2\n```\n2\n", 5, 1, /after the closing/],
  ["a header of one number", "2", 1, 2, /number of switches/],
  ["a side of 0", "0 0\n", 1, 1, /side must be from 1/],
  ["a side past the limit", "1000000001 0\n", 1, 1, /1,000,000,000/],
  ["more switches than the limit", "2 50000001\n", 1, 3, /50,000,000/],
  ["a header that promises more than the text holds", "100 50000000\n1 1 1 2\n", 1, 1, /too short/],
  ["a negative count", "2 -1\n", 1, 3, /"-"/],
  ["coordinates counted from 0", "2 1\n1 1 0 1\n", 2, 5, /0 is outside/, /counted from 0/],
  ["a room past the wall", "2 1\n1 1 1 3\n", 2, 7, /3 is outside/],
  ["a number that is 1 modulo 2^32", "2 1\n1 4294967297 1 2\n", 2, 3, /outside|too large/],
  ["a number that is 1 modulo 2^64", "2 1\n1 18446744073709551617 1 2\n", 2, 3, /outside|too large/],
  ["a negative coordinate", "2 1\n1 -1 1 2\n", 2, 3, /"-"/],
  ["a fraction", "2 1\n1 1.0 1 2\n", 2, 4, /"\."/],
  ["an exponent", "20 1\n1 1e1 1 2\n", 2, 4, /"e"/],
  ["a stray character after wide ones", "예제 입력\r\n2 1\r\n1\u00A01\u200B 한 2\r\n", 3, 6, /"한"/],
  ["a lake", "2 4\nL.XX\nXX.L\n", 2, 1, /"L"/, /input for lake/],
  ["a board of bulbs", "3\n1 0 1\n0 1 0\n1 0 1\n", 2, 3, /0 is outside/, /input for bulbs/],
])("refuses %s", (...refusal) => expectRefusal(parseBarn, refusal));

test("takes plain switches as arrays or typed arrays", () => {
  expect(solveBarn({ size: 2, switches: [[0, 0, 0, 1], Uint8Array.of(0, 1, 1, 1)] }).answer).toBe(3);
});

test.each<[unknown, RegExp]>([
  [undefined, /object/],
  [null, /object/],
  ["2 0", /object/],
  [[2, []], /object/],
  [{ size: 2 }, /switches/],
  [{ switches: [] }, /size/],
  [{ size: 2, switches: [], swiches: [] }, /swiches/],
  ...[0, -1, 1.5, Number.NaN, Infinity, "2", 1_000_000_001].map((size): [unknown, RegExp] => [
    { size, switches: [] },
    /size/,
  ]),
  ...[null, "0001", [0, 0, 1], [0, 0, 1, 1, 1]].map((item): [unknown, RegExp] => [
    { size: 2, switches: [item] },
    /switches\[0\]/,
  ]),
  ...[2, -1, 0.5, Number.NaN, "1", true, null, 2 ** 32].map((part): [unknown, RegExp] => [
    {
      size: 2,
      switches: [
        [0, 0, 0, 1],
        [0, 0, part, 1],
      ],
    },
    /switches\[1\]\[2\]/,
  ]),
])("refuses the plain value %j, naming the fault", (value, cause) => {
  expect(refusalOf(() => solveBarn(value as never))).toMatchObject({
    reason: expect.stringMatching(cause),
    line: undefined,
  });
});

import { expect, test } from "vitest";
import { changed, replacing } from "../../src/syntax/changes.js";
import { editsOf } from "../../src/syntax/edits/index.js";
import { MAX_SOURCE_LENGTH } from "../../src/syntax/parse.js";
import { outlineOf, parsed } from "./outlines.js";

test.each([
  ["python", "if a:\r\n\tf() # 한글\r\ng()\r\n", "if a:\r\n\tpass # 한글\r\ng()\r\n"],
  ["python", "# 😀\ng()\nf()\nh()\n", "# 😀\ng()\nh()\n"],
  ["cpp", "void g() { if (a) f(); else h(); }", "void g() { if (a) {} else h(); }"],
  ["javascript", "g();\r\n  f();\r\nh();", "g();\r\nh();"],
] as const)("removing a statement keeps the rest as it was: %s %j", async (dialect, text, without) => {
  const outline = await outlineOf(dialect, text);
  const calls = outline.statements.filter((statement) => /^f\(\)/.test(statement.text));
  expect(
    changed(
      outline,
      calls.map((call) => replacing(call, "")),
    ),
  ).toBe(without);
});

test.each([
  ["an operator", "for (int i = 0; i <= n; i++) a[i][j] = 1;", "for (int i = 0; i < n; i++) a[i][j] = 1;"],
  ["a power written with ^", "m = 2^n;", "m = 1 << n;"],
  ["a repeated name", "a[i][i] = 1;", "a[i][j] = 1;"],
  ["swapped names", "if (i < n && j < m) f();", "if (i < m && j < n) f();"],
  ["a statement inside a loop", "while (n--) { f(); g(); }", "while (n--) { f();  } g();"],
  ["a loop macro's body", "rep(i, n) a[i][j] = 0;", "rep(i, n) a[i][j] = 1;"],
])("the edits mend %s", async (_, wrong, right) => {
  const inMain = (body: string) =>
    `#define rep(i, n) for (int i = 0; i < n; i++)\nint n, m, a[9][9];\nint main() { int i, j; ${body} }`;
  const outline = await outlineOf("cpp", inMain(wrong));
  expect(editsOf(outline).map(({ changes }) => changed(outline, changes))).toContain(inMain(right));
});

test("a source at the limit of length is read, and a longer or deeper one is left alone", async () => {
  expect(await parsed("python", "#".repeat(MAX_SOURCE_LENGTH))).toBeDefined();
  expect(await parsed("python", "#".repeat(MAX_SOURCE_LENGTH + 1))).toBeUndefined();
  expect(await parsed("javascript", `${"(".repeat(5000)}1${")".repeat(5000)}`)).toBeUndefined();
});

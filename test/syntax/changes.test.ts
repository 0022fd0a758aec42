import { execFileSync } from "node:child_process";
import { Script } from "node:vm";
import { expect, test } from "vitest";
import { changed, replacing } from "../../src/syntax/changes.js";
import { editsOf } from "../../src/syntax/edits/index.js";
import { MAX_SOURCE_LENGTH } from "../../src/syntax/parse.js";
import { needs } from "../support/needs.js";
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

test.runIf(needs("python3")).each([
  ["a loop in a loop's else", "for i in a:\n  f()\nelse:\n  for j in a:\n    g()\n    if j: break\n"],
  ["statements that share a line", "while a:\n  if b: f()\n  if c:\n    g()\n  f(); g()\n"],
  ["a global", "def f():\n  g()\n  global n\n  n += 1\n  return n\n"],
])("Python compiles every edit of %s", async (_, text) => {
  const outline = await outlineOf("python", text);
  const edits = editsOf(outline);
  expect(edits.map(({ kind }) => kind)).toContain("move");
  const input = JSON.stringify(edits.map(({ changes }) => changed(outline, changes)));
  const script = "import json, sys; print(len([compile(text, 'edit', 'exec') for text in json.load(sys.stdin)]))";
  expect(Number(execFileSync("python3", ["-c", script], { input, encoding: "utf8", stdio: "pipe" }))).toBe(
    edits.length,
  );
});

test("every edit of JavaScript without semicolons compiles", async () => {
  const outline = await outlineOf("javascript", "while (a) {\n  f()\n  if (b) g()\n  if (c) { h();k() }\n}\n");
  const texts = editsOf(outline).map(({ changes }) => changed(outline, changes));
  expect(texts).toContain("while (a) {\n  if (b) { f(); g() }\n  if (c) { h();k() }\n}\n");
  for (const text of texts) expect(() => new Script(text), text).not.toThrow();
});

test("a C statement is not moved with its label, which one build would then hold twice", async () => {
  const outline = await outlineOf("c", "int main() {\n  if (a) { again: f(); }\n  g();\n}\n");
  const moved = editsOf(outline).flatMap(({ kind, changes }) => (kind === "move" ? [changes[1].text] : []));
  expect(moved).toContain("g();");
  expect(moved.join()).not.toContain("again");
});

test("a source at the limit of length is read, and a longer or deeper one is left alone", async () => {
  expect(await parsed("python", "#".repeat(MAX_SOURCE_LENGTH))).toBeDefined();
  expect(await parsed("python", "#".repeat(MAX_SOURCE_LENGTH + 1))).toBeUndefined();
  expect(await parsed("javascript", `${"(".repeat(5000)}1${")".repeat(5000)}`)).toBeUndefined();
});

// The stated limits on sources, classes and traces, each from both sides.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classFiles } from "../src/cli/class-files.js";
import { javaMainClass } from "../src/judge/node/languages/jvm.js";
import { MAX_NODES, outlineOf } from "../src/syntax/outline.js";
import { limitsFor, readTrace } from "../src/trace/trace.js";
import { folderWith, judgeOfFile, ROOMY, TOOLS } from "./judge/helpers.js";
import { run } from "./support/command.js";
import { needs } from "./support/needs.js";
import { parsed } from "./syntax/outlines.js";

const MB = 2 ** 20;

test("a source of 4 MB is judged, and a longer one is refused", async () => {
  const source = (bytes: number) => "(//".padEnd(bytes, "x");
  const folder = folderWith({ "fits.js": source(4 * MB), "long.js": source(4 * MB + 1) });
  const [fits, long] = await Promise.all(
    ["fits.js", "long.js"].map((name) => run(["check", "lake", join(folder, name)])),
  );
  expect([fits.status, fits.stdout.split("\n")[0]]).toEqual([1, "Compile error"]);
  expect(fits.stdout.length).toBeLessThan(10_000);
  expect([long.status, long.stderr]).toEqual([2, expect.stringContaining("long.js is larger than 4 MB")]);
});

test.each(["x", "\\n"])("Java's main class is found past a string of 4 MB of %s", (piece) => {
  const text = `class A { String s = "${"".padEnd(4 * MB, piece)}"; } class B { void main() {} }`;
  expect(javaMainClass(text).mainClass).toBe("B");
});

test("a source is studied up to so many syntax nodes", async () => {
  // The module is one node, and each line two.
  const outlineOfLines = async (count: number) => {
    const text = "a\n".repeat(count);
    return outlineOf("python", text, await parsed("python", text));
  };
  expect((await outlineOfLines(MAX_NODES / 2 - 1))?.nodes.length).toBe(MAX_NODES - 1);
  expect(await outlineOfLines(MAX_NODES / 2)).toBeUndefined();
});

test("a class has up to 1,000 programs", () => {
  const folder = folderWith(Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`${at}.py`, ""])));
  expect(classFiles([folder])).toHaveLength(1000);
  expect(() => classFiles([folder, "one-more.py"])).toThrow("more than 1,000 programs");
});

test("a class's page holds sources up to 64 MB, and then only reports", async () => {
  const names = Array.from({ length: 17 }, (_, at) => `${10 + at}.js`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, `(\n//${name}`.padEnd(3.9 * MB, "x")])));
  const page = join(folderWith(), "class.html");
  const { status, stderr } = await run(["check", "lake", folder, "-o", page]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^26\.js: the page would pass 64 MB[^\n]*\n$/)]);
  const text = readFileSync(page, "utf8");
  // A report quotes at most 8,000 characters of the line.
  expect(names.filter((name) => !text.includes(`//${name}`.padEnd(10_000, "x")))).toEqual(["26.js"]);
});

test("a trace is capped once it has 20,000 steps, or passes 16 MB", () => {
  const isCapped = (text: string) => readTrace(text).isCapped;
  expect([19_999, 20_000].map((steps) => isCapped("[1,0,{}]\n".repeat(steps)))).toEqual([false, true]);
  expect([0, 1].map((more) => isCapped("[1,0,{}]\n".padEnd(16 * MB + more)))).toEqual([false, true]);
});

const COUNTING = {
  ".py": "a = [0]\nfor i in range(900):\n    a[0] += 1\nprint(a[0])\n",
  ".js": "const a = [0];\nfor (let i = 0; i < 900; i++) a[0]++;\nconsole.log(a[0]);\n",
  ".c": '#include <stdio.h>\nint a[1];\nint main() { for (int i = 0; i < 900; i++) a[0]++; printf("%d\\n", a[0]); }\n',
  ".java":
    "class Main { public static void main(String[] w) { int[] a = {0}; while (a[0] < 900) a[0]++; System.out.println(a[0]); } }",
};

for (const [extension, text] of Object.entries(COUNTING)) {
  test.runIf(needs(...TOOLS[extension]))(
    `the tracer of ${extension} stops at its size, and the program goes on`,
    async () => {
      const { source } = await judgeOfFile(
        "barn",
        join(folderWith({ [`Main${extension}`]: text }), `Main${extension}`),
      );
      const limits = { ...limitsFor({ rows: 2, columns: 2 }), maxCharacters: 1000 };
      const { run, records } = await (await source.traced())("", limits, ROOMY.seconds);
      expect([run.fault, run.output.trim()]).toEqual([undefined, "900"]);
      expect(records.length).toBeGreaterThan(1000);
      expect(records.length).toBeLessThan(1100);
    },
  );
}

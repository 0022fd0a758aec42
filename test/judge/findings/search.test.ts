// The search that goes on after the verdict: looking behind a cause, small fixes, warnings, and Ctrl-C.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { applyPatch } from "diff";
import { describe, expect, test } from "vitest";
import { outcomeOf, run, start } from "../../support/command.js";
import { needs } from "../../support/needs.js";
import { reportOn } from "../checked.js";
import { TOOLS } from "../helpers.js";
import { type Base, faulty } from "./faulty.js";

/** The search ends when it has found its cure, so this only spares it a busy machine. */
const searchSeconds = 100;
const PATIENT = ["--search", String(searchSeconds)];
const withPython = test.runIf(needs("python3"));

describe("a small fix", () => {
  const SLIPS: [Base, ...string[]][] = [
    ["lake.py", "0 <= b < C", "0 < b < C"],
    ["barn.js", "mark(x, y + 1, 2)", "mark(x, x + 1, 2)"],
    ["barn.cpp", "dc[] = {0, 1, 0, -1}", "dc[] = {0, 1, 0, 0}"],
    ["lake.java", "{-w, w, -1, 1}", "{-w, w, 1, 1}"],
    ["bulbs.c", "count < best", "count > best"],
    ["barn.py", "(x - 1, y), (x + 1, y)", "(x - 1, y), (x + 1, x)", "print(len(lit))", "print(len(visited))"],
  ];
  for (const [base, ...swaps] of SLIPS) {
    test.runIf(needs(...TOOLS[extname(base)]))(`${base}: ${swaps.at(-1)}`, async () => {
      const program = faulty(base, ...swaps);
      const { findings, score } = await reportOn(program, { searchSeconds, seconds: 1.5 });
      const wrong = swaps.filter((_, at) => at % 2 === 1);
      expect(findings.at(-1)).toMatchObject({ id: "small-fix", lines: wrong.map(program.lineOf) });
      expect(applyPatch(program.text, findings.at(-1).fix)).toBe(faulty(base).text);
      expect(score.passed).toBeLessThan(score.total);
      expect(readFileSync(program.path, "utf8")).toBe(program.text);
    });
  }

  withPython("shows its diff with --fix", async () => {
    const { path } = faulty("barn.py", "print(len(lit))", "print(len(visited))");
    const { stdout } = await run(["check", "barn", path, ...PATIENT, "--fix"]);
    expect(stdout).toContain("내 풀이.py:21  print(len(visited))");
    expect(stdout).toContain("  -print(len(visited))\n  +print(len(lit))\n");
  });

  withPython("is not offered where only a new idea would help, and the report says what was tried", async () => {
    const { path } = faulty("barn.py", "print(len(lit))", "print(len({x * y for x, y in lit}))");
    const { stdout } = await run(["check", "barn", path, ...PATIENT.with(1, "3")]);
    expect(stdout).toMatch(/No cause could be confirmed[\s\S]*No known mistake/);
  });
});

describe("behind a plain cause", () => {
  withPython("are a print, and then a mistake and its line in the learner's own numbering", async () => {
    const program = faulty(
      "barn.py",
      "data =",
      'sys.stdin = open("in/1.txt")\ndata =',
      "todo = [",
      "print(switches)\ntodo = [",
      "print(len(lit))",
      "print(len(visited))",
    );
    const { verdict, mistake, findings } = await reportOn(program, { searchSeconds });
    expect([verdict, mistake.id]).toEqual(["runtime-error", "counts-visited"]);
    expect(findings).toMatchObject([
      { id: "local-file", lines: [program.lineOf("in/1.txt")], fix: null },
      { id: "extra-output", lines: [program.lineOf("print(switches)")], fix: null },
      { id: "counts-visited" },
      { id: "small-fix", lines: [program.lineOf("len(visited)")] },
    ]);
  });

  test.runIf(needs("g++"))("may be nothing", async () => {
    const program = faulty("barn.cpp", "int cnt = 1;", 'int cnt = 1;\n    puts("read");');
    const { verdict, score, findings } = await reportOn(program, { searchSeconds });
    expect([verdict, score.passed]).toEqual(["wrong-answer", 0]);
    expect(findings).toMatchObject([
      { id: "extra-output", message: expect.stringMatching(/removed, it passes every case\.$/) },
    ]);
    expect(applyPatch(program.text, findings[0].fix)).toBe(faulty("barn.cpp").text);
  });
});

describe("an accepted program is warned", () => {
  for (const [base, right, wrong] of [
    ["barn.cpp", "int cnt = 1;", "int cnt = 1; static volatile char spare[3][2]; spare[0][n > 1 ? 2 : 0] = 1;"],
    ["bulbs.c", "int full =", "volatile char *spare = __builtin_malloc(n); spare[n] = 1; int full ="],
  ] as const) {
    test.runIf(needs("g++"))(`when it writes out of bounds: ${base}`, async () => {
      const program = faulty(base, right, wrong);
      const { verdict, findings } = await reportOn(program, { searchSeconds });
      expect([verdict, findings]).toMatchObject([
        "accepted",
        [{ id: "out-of-bounds", lines: [program.lineOf("spare")] }],
      ]);
    });
  }

  test.runIf(needs("g++"))("when it reads only input.txt", async () => {
    const program = faulty("barn.cpp", "int n, m;", 'freopen("input.txt", "r", stdin);\nint n = 0, m = 0;');
    const { verdict, findings } = await reportOn(program, { searchSeconds });
    expect([verdict, findings]).toMatchObject(["accepted", [{ id: "local-file", lines: [program.lineOf("freopen")] }]]);
  });
});

test.runIf(needs("python3") && process.platform !== "win32")(
  "Ctrl-C during the search keeps what was found",
  async () => {
    const { path } = faulty("barn.py", "print(len(lit))", "print(len(visited))");
    const child = start(["check", "barn", path, ...PATIENT]);
    const outcome = outcomeOf(child);
    child.stdout.once("data", () => child.kill("SIGINT"));
    expect(await outcome).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^Wrong answer[\s\S]*\(counts-visited\)[\s\S]*Right answer/),
      stderr: "The search for causes was stopped.\n",
    });
  },
);

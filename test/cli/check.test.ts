import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProblem } from "../../src/cli/arguments.js";
import { suiteOf } from "../../src/judge/suite.js";
import { built, folderWith, processesIn } from "../judge/helpers.js";
import { outcomeOf, ROOT, run, start } from "../support/command.js";
import { needs } from "../support/needs.js";

const PROGRAMS = join(ROOT, "test/programs");
const RIGHT = join(PROGRAMS, "barn/right-stack.c");
const WRONG = join(PROGRAMS, "barn/counts-visited.c");
const PATIENT = ["--time-limit", "60"];
const withGcc = test.runIf(needs("gcc"));

function check(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  return run(["check", "--search", "0", ...args], "", env);
}

describe("the report", () => {
  withGcc("an accepted program: cases, time and memory", async () => {
    const { status, stdout, stderr } = await check(["barn", RIGHT, ...PATIENT]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/^Accepted\n\d+ cases passed\. Slowest: [\s\S]*Peak\smemory:\s\d+\sof\s512\sMB/);
  });

  withGcc("a wrong answer: the input, both answers, the mistake, and a command that shows it", async () => {
    const saved = join(folderWith(), "failing.txt");
    const { status, stdout } = await check(["barn", WRONG, ...PATIENT, "--save", saved]);
    expect(status).toBe(1);
    expect(readFileSync(saved, "utf8")).toBe("2 1\n1 1 2 2\n");
    expect(stdout).toMatch(/^Wrong answer\n/);
    expect(stdout).toContain("  2 1\n  1 1 2 2\n\nRight answer: 2\nYour program: 1\n");
    expect(stdout).toContain("switch to its room: (1,1)>(2,2)");
    expect(stdout.indexOf("Mistake:")).toBeLessThan(stdout.indexOf("It fails on this input"));
    expect(stdout).toContain("Mistake: Counts the rooms entered (counts-visited)");
    expect(stdout).toContain(`gridglow explain barn ${saved} --against counts-visited`);
    expect((await run(["explain", "barn", saved, "--against", "counts-visited"])).status).toBe(0);
  });

  withGcc("--lang ko", async () => {
    const { stdout } = await check(["barn", WRONG, ...PATIENT, "--lang", "ko"]);
    expect(stdout).toMatch(/^틀렸습니다\n/);
    expect(stdout).toContain("실수: 켜진 방이 아니라 방문한 방의 수를 출력함 (counts-visited)");
    expect(stdout).toContain("--against counts-visited --lang ko");
  });

  test("--json, with the limits of the language", async () => {
    const source = join(folderWith({ "a.js": "console.log(-7)" }), "a.js");
    const { status, stdout } = await check(["bulbs", source, "--json"]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: "wrong-answer",
      counterexample: { input: "2\n0 0\n0 0\n", expected: "0", actual: "-7" },
      mistake: null,
      passed: 0,
      limits: { seconds: 14, megabytes: 1024 },
      stackOverflow: false,
      growth: null,
    });
  });

  test("a crash: the end of the error output, made harmless", async () => {
    const { stdout } = await check(["lake", ...PATIENT, "--", "sh", "-c", "printf 'bad \\033[2J index' >&2; exit 3"]);
    expect(stdout).toMatch(/^Runtime error\n/);
    expect(stdout).toContain("crashed (exit status 3)");
    expect(stdout).toMatch(/error output:\n {2}bad .* index/);
    expect(stdout).not.toContain("\x1b");
  });

  test.runIf(needs("python3"))(
    "a stack overflow is called one, and not taken for deep recursion when it has no end",
    async () => {
      const source = join(folderWith({ "a.py": "def f():\n    f()\nf()\n" }), "a.py");
      const { stdout } = await check(["lake", source, ...PATIENT]);
      expect(stdout).toContain("Overflows the stack");
      expect(stdout).not.toContain("Mistake:");
    },
  );

  test("a long trace does not crowd out its message, and shows no temporary path", async () => {
    const source = 'const f = (n) => { if (n === 0) throw new Error("oops"); f(n - 1); };\nf(20);';
    const { stdout } = await check(["lake", join(folderWith({ "a.js": source }), "a.js"), ...PATIENT]);
    expect(stdout).toMatch(/Error: oops\n +at f \(a\.js:1/);
  });

  test("output that is not one number is pointed out", async () => {
    const { stdout } = await check(["lake", ...PATIENT, "--", "echo", "day", "0"]);
    expect(stdout).toContain("(extra-output)");
  });

  test("a time-out on a tiny input suggests an endless loop", async () => {
    const { stdout } = await check(["lake", "--time-limit", "0.2", "--", "sh", "-c", "while :; do :; done"]);
    expect(stdout).toMatch(/^Time limit exceeded\n/);
    expect(stdout).toContain("endless");
    expect(stdout).not.toContain("swan");
  });

  test("a flaky program is called flaky, and no mistake is looked for", async () => {
    const { status, stdout } = await check(["lake", ...PATIENT, "--", "sh", "-c", "echo -$$"]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Wrong answer\n[\s\S]*is flaky/)]);
    expect(stdout).not.toContain("No cause");
  });

  withGcc("a right program that sleeps through its first launch is accepted", async () => {
    const mark = join(folderWith(), "launched");
    const { command } = await built(RIGHT, readFileSync(RIGHT));
    const script = `[ -e '${mark}' ] || { : > '${mark}'; sleep 2.2; }; exec '${command[0]}'`;
    expect((await check(["barn", "--", "sh", "-c", script])).stdout).toMatch(/^Accepted\n/);
  });

  withGcc("a compile error names the learner's file", async () => {
    const source = join(folderWith({ "mine.c": "int main() { return missing; }" }), "mine.c");
    const { status, stdout } = await check(["barn", source]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Compile error\n[\s\S]*mine\.c:1.*missing/);
    expect(JSON.parse((await check(["barn", source, "--json"])).stdout).verdict).toBe("compile-error");
  });
});

describe("more cases", () => {
  const passed = async (...options: string[]): Promise<number> =>
    JSON.parse((await check(["barn", RIGHT, "--json", ...PATIENT, ...options])).stdout).passed;

  withGcc("--tests and --stress add to the suite", async () => {
    const tests = folderWith({ "a.in": "2 1\r\n1 1 1 2", "a.out": "2\r\n", "deeper/b.in": "2 1\n2 2 1 2\n" });
    const withTests = await passed("--tests", tests);
    expect(withTests).toBe(suiteOf(await findProblem("barn")).length + 2);
    expect(await passed("--stress", "0.5")).toBeGreaterThan(withTests);
  });

  test.each([
    ["lake", "1 3\nLLL\n", /3 swans/],
    ["barn", "150 1\n1 1 1 2\n", /N is 150/],
  ])("--tests refuses a %s outside the limits", async (puzzle, input, reason) => {
    const outcome = await check([puzzle, "--tests", folderWith({ "a.in": input }), "--", "true"]);
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  });

  test("--tests refuses a wrong answer file", async () => {
    const tests = folderWith({ "a.in": "2 1\n1 1 1 2\n", "a.out": "3\n" });
    const { status, stderr } = await check(["barn", "--tests", tests, "--", "true"]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/a\.in: its answer is "3", but the right one is 2/);
  });
});

describe("refusals", () => {
  test("--save never takes the place of the source, a test or a folder", async () => {
    const files = { "mine.js": "console.log(0)", "tests/a.in": "2 1\n1 1 1 2\n" };
    const at = (name: string) => join(home, name);
    const home = folderWith(files);
    for (const [saved, ...words] of [
      ["mine.js", at("mine.js")],
      ["mine.js", "--", "node", at("mine.js")],
      ["tests/a.in", at("mine.js")],
      ["tests", at("mine.js")],
    ]) {
      const outcome = await check(["barn", "--tests", at("tests"), "--save", at(saved), ...words]);
      expect(outcome).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/an input of this command|a folder/),
      });
    }
    for (const [name, text] of Object.entries(files)) expect(readFileSync(at(name), "utf8")).toBe(text);
  });

  test("a missing toolchain says what to install", async () => {
    const { status, stdout, stderr } = await check(["barn", RIGHT], { PATH: folderWith() });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/C needs gcc[\s\S]*apt install gcc/);
  });

  test.each([
    [["barn", "main.rb"], /-- COMMAND/],
    [["barn", "no-such-file.js"], /no-such-file\.js/],
    [["barn", "no-such-program", "main.rb"], /put -- before/],
    [["barn", RIGHT, "--jsno"], /did you mean --json/],
    [["barn", RIGHT, "--as", "pypi3"], /did you mean pypy3/],
    [["barn", "--", "no-such-program"], /no such program/],
    [["barn", RIGHT, "--time-limit", "0"], /--time-limit/],
  ])("%j", async (args, message) => {
    const { status, stderr } = await check(args);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

describe.runIf(process.platform === "linux")("nothing is left behind", () => {
  async function expectClean(temporary: string): Promise<void> {
    expect(readdirSync(temporary)).toEqual([]);
    // A killed process takes a moment to go.
    await expect.poll(() => processesIn(temporary), { timeout: 20_000 }).toEqual([]);
  }

  test.each([
    ["a time-out", "0.2", "sleep 100 & sleep 100", "time-limit"],
    ["a crash", "60", "sleep 100 & mktemp; exit 1", "runtime-error"],
    ["a wrong answer", "60", "sleep 100 & echo -5", "wrong-answer"],
  ])("after %s", async (_, seconds, script, verdict) => {
    const TMPDIR = folderWith();
    const { stdout } = await check(["lake", "--json", "--time-limit", seconds, "--", "sh", "-c", script], { TMPDIR });
    expect(JSON.parse(stdout).verdict).toBe(verdict);
    await expectClean(TMPDIR);
  });

  test("after a compile error, or a missing toolchain", async () => {
    const [TMPDIR, home] = [folderWith(), folderWith({ "a.js": "(" })];
    expect((await check(["barn", join(home, "a.js")], { TMPDIR })).status).toBe(1);
    expect((await check(["barn", RIGHT], { TMPDIR, PATH: home })).status).toBe(2);
    await expectClean(TMPDIR);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("after %s", async (signal) => {
    const [TMPDIR, started] = [folderWith(), join(folderWith(), "started")];
    const child = start(["check", "lake", ...PATIENT, "--", "sh", "-c", `sleep 100 & : > '${started}'; wait`], {
      TMPDIR,
    });
    const outcome = outcomeOf(child);
    await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
    expect(processesIn(TMPDIR)).not.toEqual([]);
    child.kill(signal);
    await outcome;
    expect(child.signalCode).toBe(signal);
    await expectClean(TMPDIR);
  });

  for (const [file, source, tool] of [
    ["백조 1.py", '\ufeffopen("log.txt", "w")\nprint(-5)\n', "python3"],
    ["백조 $(1).c", '\ufeff#include <stdio.h>\nint main() { fopen("log.txt", "w"); puts("-5"); }', "gcc"],
  ]) {
    test.runIf(needs(tool))(`in the folder of ${file}, which has a BOM`, async () => {
      const home = join(folderWith({ [`내 풀이/${file}`]: source }), "내 풀이");
      const child = spawn(
        process.execPath,
        [join(ROOT, "dist/gridglow.cjs"), "check", "lake", file, "--json", ...PATIENT],
        { cwd: home },
      );
      expect(JSON.parse((await outcomeOf(child)).stdout).counterexample.actual).toBe("-5");
      expect(readdirSync(home)).toEqual([file]);
    });
  }
});

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { outcomeOf, ROOT, run, start } from "../support/command.js";
import { needs } from "../support/needs.js";

const root = mkdtempSync(join(tmpdir(), "gridglow-export-"));
afterAll(() => rmSync(root, { recursive: true }));

const freshFolder = (): string => mkdtempSync(join(root, "place"));
const pathsIn = (folder: string): string[] => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
const read = (...parts: string[]): string => readFileSync(join(...parts), "utf8");

function compile(source: string): string {
  const program = join(freshFolder(), "program");
  execFileSync("g++", ["-std=c++17", "-O1", "-o", program, source]);
  return program;
}

/** A valid input, and then inputs that break the limits. */
const INPUTS: Record<string, string[]> = {
  barn: [
    "2 1\n1 1 1 2\n",
    "1 1\n1 1 1 1\n",
    "101 1\n1 1 1 2\n",
    "2 0\n",
    "2 1\n1 1 1 3\n",
    "2 1\n0 1 1 2\n",
    "4294967298 1\n1 1 1 2\n",
    `2 20001\n${"1 1 1 2\n".repeat(20_001)}`,
  ],
  lake: ["1 3\nLXL\n", "1 3\nLXX\n", "1 3\nLLL\n", "1 3\nLxL\n", "1 4\nLXL\n", `1 1501\nLL${".".repeat(1499)}\n`],
  bulbs: ["2\n1 0\n0 0\n", "1\n1\n", "2\n1 2\n0 0\n", "2\n10\n00\n", `19\n${`${"0 ".repeat(18)}0\n`.repeat(19)}`],
  1080: ["1 2\n01\n11\n", "1 2\n01\n", "1 2\n01\n12\n", "0 1\n", `1 51\n${`${"0".repeat(51)}\n`.repeat(2)}`],
  2138: ["2\n01\n11\n", "1\n0\n1\n", "2\n01\n1\n", `100001\n${`${"0".repeat(100_001)}\n`.repeat(2)}`],
  14939: ["#########O\n", "#########0\n", "#########\n"].map((row) => row.repeat(10)),
};

function misformatted(text: string): string[] {
  const ends = ["\r\n", " \n", "\n\n"].map((end) => text.replace("\n", end));
  const spaces = ["  ", "\t"].map((space) => text.replace(" ", space));
  return ["", `0${text}`, ` ${text}`, `${text}\n`, `${text}\0`, text.slice(0, -1), ...ends, ...spaces].filter(
    (other) => other !== text,
  );
}

/** Each input's path, output and status. One shell starts them all, since a test's large process is slow to fork. */
function runOnEach(program: string, folder: string, paths: string[]): string {
  const loop = 'for path; do printf "%s " "$path"; "$0" < "$path"; echo "status $?"; done';
  return execFileSync("sh", ["-c", loop, program, ...paths], { cwd: folder, encoding: "utf8" });
}

describe.each(Object.keys(INPUTS))("the exported %s", (puzzle) => {
  const [pairs, kattis] = [join(root, `${puzzle} pairs`), join(root, puzzle)];
  const inputsIn = (folder: string): string[] => pathsIn(folder).filter((path) => path.endsWith(".in"));

  beforeAll(async () => {
    expect(await run(["export", puzzle, pairs])).toMatchObject({ status: 0, stdout: "" });
    mkdirSync(kattis);
    expect(await run(["export", puzzle, kattis, "--format", "kattis"])).toMatchObject({ status: 0, stdout: "" });
  });

  it("passes its own audit with no mistake missed", async () => {
    const { status, stdout } = await run(["audit", puzzle, kattis, "--quick"]);
    expect(stdout).toMatch(/ 0 faults; 0 of \d+ known mistakes would pass/);
    expect(status).toBe(0);
  });

  it("has as pairs only .in and .out, and no test that the package lacks", () => {
    const inputs = inputsIn(pairs);
    expect(pathsIn(pairs)).toEqual(inputs.flatMap((name) => [name, name.replace(/in$/, "out")]).sort());
    const answers = new Map(
      inputsIn(kattis).map((path) => [read(kattis, path), read(kattis, path.replace(/in$/, "ans"))]),
    );
    expect(inputs.length).toBeGreaterThan(100);
    for (const name of inputs)
      expect(answers.get(read(pairs, name)), name).toBe(read(pairs, name.replace(/in$/, "out")));
  });

  it("is a whole Kattis package, with each test described", () => {
    expect(readdirSync(kattis).sort()).toEqual([
      "data",
      "input_validators",
      "problem.yaml",
      "problem_statement",
      "submissions",
    ]);
    expect(read(kattis, "problem.yaml")).toMatch(/^name: .+\nuuid: [\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\n/);
    expect(read(kattis, "problem_statement/problem.en.tex")).toMatch(/^\\problemname\{.*\{Input\}.*\{Output\}/s);
    expect(inputsIn(join(kattis, "data/sample"))).toEqual(["1.in", "2.in"]);
    for (const path of inputsIn(kattis)) expect(read(kattis, path.replace(/in$/, "desc"))).toMatch(/^.+\.\n$/);
  });

  it.runIf(needs("g++"))("has the answers of the benchmark's C++ and of its own accepted solution", () => {
    for (const source of [
      // The benchmark has a program for each puzzle's own format only.
      ...(/^\d/.test(puzzle) ? [] : [join(ROOT, `bench/baselines/${puzzle}.cpp`)]),
      join(kattis, "submissions/accepted/solution.cpp"),
    ]) {
      const answers = inputsIn(kattis).map((path) => `${path} ${read(kattis, path.replace(/in$/, "ans"))}status 0\n`);
      expect(runOnEach(compile(source), kattis, inputsIn(kattis)), source).toBe(answers.join(""));
    }
  });

  it.runIf(needs("g++"))("has a validator that accepts every test and rejects broken ones", () => {
    const program = compile(join(kattis, "input_validators/validate.cpp"));
    const verdict = (input: string): number | null => spawnSync(program, { input }).status;
    const [valid, ...outside] = INPUTS[puzzle];
    expect(verdict(valid)).toBe(42);
    expect(runOnEach(program, kattis, inputsIn(kattis))).toBe(
      inputsIn(kattis)
        .map((path) => `${path} status 42\n`)
        .join(""),
    );
    for (const text of [...outside, ...misformatted(valid)]) expect(verdict(text), text.slice(0, 40)).toBe(43);
  });
});

describe("export", () => {
  it("refuses a folder that is not empty, a file, and a name that Kattis does not take", async () => {
    const place = freshFolder();
    writeFileSync(join(place, ".hidden"), "mine");
    const refusals = [
      [[place], /is not empty/],
      [[join(place, ".hidden")], /not a directory/],
      [[join(place, "My-Lake"), "--format", "kattis"], /a-z and 0-9/],
    ] as const;
    for (const [args, message] of refusals)
      expect(await run(["export", "lake", ...args])).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    expect([pathsIn(place), read(place, ".hidden")]).toEqual([[".hidden"], "mine"]);
  });

  describe.skipIf(process.platform === "win32").each([
    ["a new folder", "new"],
    ["new folders", "new/and/deep"],
    ["an empty folder", "."],
  ])("into %s", (_, name) => {
    it("leaves nothing after Ctrl-C", async () => {
      const place = freshFolder();
      const child = start(["export", "lake", join(place, name)]);
      const outcome = outcomeOf(child);
      while (readdirSync(place).length === 0 && child.exitCode === null) await setTimeout(5);
      child.kill("SIGINT");
      await outcome;
      expect([child.signalCode, pathsIn(place)]).toEqual(["SIGINT", []]);
    });

    it("leaves nothing after a write fails", () => {
      const place = freshFolder();
      const command = [process.execPath, "dist/gridglow.cjs", "export", "barn", join(place, name)];
      const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 8 && exec "$@"', "sh", ...command], {
        cwd: ROOT,
        encoding: "utf8",
      });
      expect(stderr).toMatch(/cannot write .*file too large/);
      expect([status, pathsIn(place)]).toEqual([2, []]);
    });
  });
});

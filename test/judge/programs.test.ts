// A program's file name says what must become of it: right-*, unlisted-*, or the id of its mistake.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { describe, expect, test } from "vitest";
import { findProblem } from "../../src/cli/arguments.js";
import { ROOT, run } from "../support/command.js";
import { needs } from "../support/needs.js";
import { reportOn } from "./checked.js";
import { ROOMY, TOOLS } from "./helpers.js";

/** These never end, or need minutes. The limit is CPU time, so load does not change what becomes of them. */
const TIMING_OUT = ["marks-when-popped", "restarts-search", "searches-afresh", "swan-not-water", "tries-every-cell"];

/** How the first line of the shrunk input must read. */
const SHRUNK_TO: Record<string, RegExp> = {
  "never-revisits": /^2 3\n/,
  "no-day-zero": /^(1 2|2 1)\n/,
  "first-not-fewest": /^4\n/,
};

/** Compilers find their caches and installations through these. */
const { HOME, RUSTUP_HOME, CARGO_HOME, JAVA_HOME, XDG_CACHE_HOME } = process.env;
const ENV = { HOME, RUSTUP_HOME, CARGO_HOME, JAVA_HOME, XDG_CACHE_HOME };

/** One that passes the small cases would spend a minute on starting. The other languages run the whole suite. */
const SLOW_TO_START = [".py", ".js", ".ts", ".cs"];

/** An accepted program gets the whole search, which must find nothing to say. */
async function expectAccepted(puzzle: string, path: string, isThinned: boolean): Promise<void> {
  const accepted = { verdict: "accepted", counterexample: null, findings: [] };
  if (isThinned)
    return expect(await reportOn({ puzzle, path }, { seconds: ROOMY.seconds, isThinned })).toMatchObject(accepted);
  const { status, stdout, stderr } = await run(
    ["check", puzzle, path, "--json", "--time-limit", String(ROOMY.seconds)],
    "",
    ENV,
  );
  expect([status, stderr, JSON.parse(stdout)]).toMatchObject([0, "", accepted]);
}

describe.each(["barn", "lake", "bulbs"])("%s", (puzzle) => {
  const folder = join(ROOT, "test/programs", puzzle);
  const programs = readdirSync(folder).map((file) => parse(file));

  test("every mistake has a program", async () => {
    const ids = (await findProblem(puzzle)).mistakes.map(({ id }) => id);
    expect(programs.map(({ name }) => name)).toEqual(expect.arrayContaining(ids));
  });

  for (const { base, name, ext } of programs) {
    // Another check can hold this process for seconds, in which a program that is to be stopped would run on to its end.
    const concurrent = !TIMING_OUT.includes(name);
    test.runIf(needs(...TOOLS[ext]))(base, { concurrent, timeout: 300_000 }, async () => {
      const path = join(folder, base);
      const isThinned = SLOW_TO_START.includes(ext) && /^(right-|deep-|restarts-|marks-)/.test(name);
      if (name.startsWith("right-")) return expectAccepted(puzzle, path, isThinned);
      const seconds = TIMING_OUT.includes(name) ? 2 : ROOMY.seconds;
      const { verdict, mistake, counterexample, growth } = await reportOn(
        { puzzle, path },
        { seconds, searchSeconds: 0, isThinned },
      );
      expect(["accepted", "too-busy"]).not.toContain(verdict);
      expect(counterexample.actual).not.toBe(counterexample.expected);
      expect(mistake?.id).toBe(name.startsWith("unlisted-") ? undefined : name);
      if (name.startsWith("unlisted-")) expect(verdict).toBe("wrong-answer");
      if (name === "searches-afresh") expect(growth.length).toBeGreaterThan(1);
      if (name in SHRUNK_TO) expect(counterexample.input).toMatch(SHRUNK_TO[name]);
    });
  }
});

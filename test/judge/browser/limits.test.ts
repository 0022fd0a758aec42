// What may be concluded from a run that met a limit in a browser.
import { expect, test } from "vitest";
import { runOf, withinBrowser } from "../../../src/judge/browser/limits.js";
import { check } from "../../../src/judge/check.js";
import { Judge } from "../../../src/judge/judge.js";
import { problem } from "../../../src/puzzles/barn/problems/11967/problem.js";

/** A right program, but for the inputs on which `ending` gives something else. */
function checked(ending: (input: string) => object | false) {
  const runner = async (input: string) => {
    const usual = { exit: 0, output: String(problem.answer(input)), errors: "", seconds: 0.004 };
    return runOf({ ...usual, ...ending(input) }, "python", problem, input, 4);
  };
  return check(new Judge(problem, runner), { searchSeconds: 0 }).then((report) => withinBrowser(report, "python"));
}

const isLarge = (input: string) => input.length > 20_000;

test("times are the judge's", async () => {
  expect(await checked(() => false)).toMatchObject({ verdict: "accepted", slowest: { seconds: 0.001 } });
});

test.each(["stack", "locals", "library", "memory", "time"])(
  "a stop for %s on a large input is no verdict",
  async (stop) => {
    const report = await checked((input) => isLarge(input) && { stop });
    expect(report).toMatchObject({ verdict: "cannot-judge", mistakes: [] });
    expect(report.failure?.smallest.browserLimit?.en).toMatch(/may be right/);
  },
);

test("the suite goes on past a case that cannot be judged, and a later failure stands", async () => {
  const report = await checked((input) =>
    input === problem.samples[0] ? { stop: "library" } : isLarge(input) && { output: "0" },
  );
  expect(report.verdict).toBe("wrong-answer");
});

test.each([
  ["stack", "memory-limit"],
  ["time", "time-limit"],
  ["output", "output-limit"],
])("a stop for %s on a tiny input is the program's", async (stop, verdict) => {
  expect((await checked(() => ({ stop }))).verdict).toBe(verdict);
});

test.each([
  ["cpp", "time-limit", "mistake", "restarts-search", "time-limit"],
  ["python", "time-limit", "mistake", "restarts-search", "cannot-judge"],
  ["python", "time-limit", "cause", "endless-loop", "time-limit"],
  ["cpp", "time-limit", "cause", "slow-steps", "cannot-judge"],
  ["cpp", "memory-limit", "mistake", "marks-when-popped", "memory-limit"],
  ["cpp", "wrong-answer", "warning", "out-of-bounds", "cannot-judge"],
  ["cpp", "runtime-error", "cause", "out-of-bounds", "cannot-judge"],
])("in %s, a %s with the %s %s ends as %s", (dialect, verdict, kind, id, wanted) => {
  const report = { verdict, findings: [{ kind, id }], failure: { smallest: { input: "1".repeat(500) } } };
  expect(withinBrowser(report, dialect)).toMatchObject({ verdict: wanted, findings: [{ id }] });
});

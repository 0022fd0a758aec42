import { expect, test } from "vitest";
import { replayBulbs } from "../oracles/bulbs.js";
import { outcomeOf, run, start } from "../support/command.js";
import { boardText, gridOf } from "../support/inputs.js";

/** Of nullity 64: its proof takes many seconds. */
const LIT = gridOf(79, 79, () => 1);

function solve(board: string[], ...options: string[]) {
  return run(["solve", "bulbs", ...options], boardText(board));
}

test("out of time, prints the answer alone, gives the bound on standard error and exits 3", async () => {
  const { status, stdout, stderr } = await solve(LIT, "--time-limit", "0");
  expect(status).toBe(3);
  expect(stdout).toMatch(/^\d+\n$/);
  expect(Number(/lower bound is (\d+)/.exec(stderr)?.[1])).toBeLessThan(Number(stdout));
});

test("out of time, --json holds valid presses and the same bound, and no progress bar reaches a pipe", async () => {
  const { status, stdout, stderr } = await solve(LIT, "--time-limit", "0.25", "--json");
  const solution = JSON.parse(stdout);
  expect(status).toBe(3);
  expect(solution).toMatchObject({ optimal: false, nullity: 64 });
  expect(solution.lowerBound).toBeLessThan(solution.answer);
  expect(stderr).toContain(`lower bound is ${solution.lowerBound}.`);
  expect(stderr).toMatch(/^[^\r\n]+\n$/);
  replayBulbs(LIT, solution);
});

test("out of time, the status is 3 though nobody reads the output", async () => {
  const child = start(["solve", "bulbs", "--time-limit", "0.25", "--json"]);
  child.stdout.destroy();
  child.stdin.end(boardText(LIT));
  expect(await outcomeOf(child)).toMatchObject({ status: 3, stderr: expect.stringMatching(/lower bound/) });
});

test.each([
  [79, /Raise --time-limit/],
  [123, /^(?!.*--time-limit).*too many solutions/],
])("on the lit square of side %i, more time is advised only if it can help", async (side, advice) => {
  expect(
    (
      await solve(
        gridOf(side, side, () => 1),
        "--time-limit",
        "1.5",
      )
    ).stderr,
  ).toMatch(advice);
});

test("--all prints the answer and then each solution with its presses", async () => {
  expect(await solve(["11"], "--all")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^1\n(1 10\n1 01|1 01\n1 10)\n$/),
    stderr: "",
  });
  const { solutions, quietPatterns } = JSON.parse((await solve(["10"], "--all", "--json")).stdout);
  expect({ solutions, quietPatterns }).toEqual({ solutions: [], quietPatterns: [["11"]] });
});

test("--all warns of a list without end, and stops when its reader leaves", async () => {
  const child = start(["solve", "bulbs", "--all", "--any"]);
  child.stdout.once("data", () => child.stdout.destroy());
  child.stdin.end(boardText(LIT));
  expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: expect.stringMatching(/16 million solutions/) });
});

test("--any exits 0 in silence, and does not call its presses the fewest", async () => {
  const { status, stdout, stderr } = await solve(LIT, "--any", "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout).optimal).toBe(false);
  replayBulbs(LIT, JSON.parse(stdout));
});

test.each([
  ["a board with one solution", ["111", "111", "111"], 5],
  ["an unsolvable board", ["1000", "0000", "0000", "0000"], -1],
])("%s is proven with no time to search", async (_, board, answer) => {
  expect(await solve(board, "--time-limit", "0")).toEqual({ status: 0, stdout: `${answer}\n`, stderr: "" });
});

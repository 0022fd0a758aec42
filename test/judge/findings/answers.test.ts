// What a program's answers alone show, with functions in place of programs.
import { describe, expect, test } from "vitest";
import { findProblem } from "../../../src/cli/arguments.js";
import { check } from "../../../src/judge/check.js";
import { Judge } from "../../../src/judge/judge.js";
import type { Problem } from "../../../src/judge/problem.js";
import { problem as barn } from "../../../src/puzzles/barn/problems/11967/problem.js";
import { problem as bulbs } from "../../../src/puzzles/bulbs/problems/14927/problem.js";
import { problem as lake } from "../../../src/puzzles/lake/problems/3197/problem.js";
import { meltDays, naiveLake } from "../../oracles/lake.js";
import { runnerOf } from "../helpers.js";

type Program = (input: string) => number | undefined;

/** A function that throws has crashed, as a program would on another problem's input. */
function reportOn(problem: Problem, program: Program, searchSeconds = 0) {
  const guarded: Program = (input) => {
    try {
      return program(input);
    } catch {
      return undefined;
    }
  };
  return check(new Judge(problem, runnerOf(guarded)), { searchSeconds });
}

async function idsOf(problem: Problem, program: Program): Promise<string[]> {
  return (await reportOn(problem, program)).findings.map(({ id }) => id);
}

const rowsOf = (input: string) => input.trim().split("\n").slice(1);

/** A plain search of a barn, with the faults that are asked for. */
function searchBarn(input: string, ...faults: string[]): number {
  const switches = rowsOf(input).map((line) => line.split(" ").map(Number));
  const [lit, entered] = [new Set(["1 1"]), new Set(["1 1"])];
  const around = (room: string) => {
    const [x, y] = room.split(" ").map(Number);
    return [`${x - 1} ${y}`, `${x + 1} ${y}`, `${x} ${y - 1}`, `${x} ${y + 1}`];
  };
  let flips = 1;
  for (const room of entered) {
    const own = switches.filter(([x, y]) => `${x} ${y}` === room);
    for (const [, , a, b] of faults.includes("one-switch-per-room") ? own.slice(-1) : own) {
      const target = `${a} ${b}`;
      const isBeside = !faults.includes("never-revisits") && around(target).some((other) => entered.has(other));
      if (isBeside || faults.includes("teleports")) entered.add(target);
      lit.add(target);
      flips++;
    }
    if (faults.includes("never-walks-on")) continue;
    for (const other of around(room)) if (lit.has(other)) entered.add(other);
  }
  return faults.includes("counts-twice") ? flips : (faults.includes("counts-visited") ? entered : lit).size;
}

describe("known mistakes", () => {
  test.each([
    [["never-revisits"]],
    [["teleports", "counts-twice"]],
    [["never-revisits", "counts-visited"]],
    [["teleports", "counts-twice", "one-switch-per-room"]],
  ])("the smallest set that fits is named: %j", async (faults) => {
    expect(await idsOf(barn, (input) => searchBarn(input, ...faults))).toEqual(faults);
  });

  test("a mistake shows through a fault that has no name", async () => {
    const program: Program = (input) => searchBarn(input, "teleports") + (input.startsWith("3 ") ? 1 : 0);
    expect(await idsOf(barn, program)).toEqual(["teleports"]);
  });

  test("melting in place is named also where the scan looks from the water at the ice", async () => {
    const program: Program = (input) => {
      const rows = rowsOf(input).map((row) => [...row]);
      let day = 0;
      for (; naiveLake(rows.map((row) => row.join(""))) > 0; day++)
        for (const [r, row] of rows.entries())
          for (const c of row.keys())
            for (const [a, b] of row[c] === "X"
              ? []
              : [
                  [r - 1, c],
                  [r + 1, c],
                  [r, c - 1],
                  [r, c + 1],
                ])
              if (rows[a]?.[b] === "X") rows[a][b] = ".";
      return day;
    };
    expect(await idsOf(lake, program)).toEqual(["melts-in-place"]);
  });

  test("a program that solves almost nothing is not given a mistake that often prints -1", async () => {
    const matrices = await findProblem("1080");
    const { findings } = await reportOn(matrices, (input) => (matrices.answer(input) === 0 ? 0 : -1), 60);
    expect(findings.map(({ id }) => id)).not.toContain("stops-one-short");
  });

  test("a room lit early is not blamed on rooms with no switch", async () => {
    expect(await idsOf(barn, (input) => searchBarn(input, "never-walks-on"))).toEqual(["never-walks-on"]);
  });

  test("a swap shows beside a mistake", async () => {
    const swapped = (input: string) =>
      input.replace(/(\d+) (\d+)$/gm, (all, a, b, at) => (at === 0 ? all : `${b} ${a}`));
    const { findings } = await reportOn(barn, (input) => searchBarn(swapped(input), "counts-visited"), 60);
    expect(findings.map(({ id }) => id)).toEqual(["rows-columns-swapped", "counts-visited"]);
  });

  test("a constant shows beside a mistake that spoils most answers", async () => {
    const { findings } = await reportOn(barn, (input) => searchBarn(input, "counts-twice") + 1, 60);
    expect(findings.map(({ id }) => id)).toEqual(["off-by-constant", "counts-twice"]);
  });

  test("no-day-zero is named also in a program that is right on a lake with no ice", async () => {
    expect(await idsOf(lake, (input) => (input.includes("X") ? Math.max(lake.answer(input), 1) : 0))).toEqual([
      "no-day-zero",
    ]);
  });

  test("swan-not-water is named in a program that fails when only the swans could melt the ice", async () => {
    expect(
      await idsOf(lake, (input) => (input.includes(".") || lake.answer(input) < 2 ? lake.answer(input) : undefined)),
    ).toEqual(["swan-not-water"]);
  });

  test.each<[string, (right: number, rows: string[]) => number | undefined]>([
    ["is right", (right) => right],
    ["never answers", () => undefined],
    ["prints 2 for 1", (right) => (right === 1 ? 2 : right)],
    ["fails from the second day on", (right) => (right < 2 ? right : undefined)],
    ["is a day late from the third on", (right) => (right < 3 ? right : right + 1)],
    ["crashes on a single row", (right, rows) => (rows.length === 1 ? undefined : right)],
    ["waits for all the ice to melt", (_, rows) => Math.max(...meltDays(rows).flat())],
  ])("nothing is claimed of a program that %s", async (_, program) => {
    expect(await idsOf(lake, (input) => program(lake.answer(input), rowsOf(input)))).toEqual([]);
  });
});

describe("plain causes", () => {
  test("a constant is not taken for a mistake", async () => {
    expect(await idsOf(lake, () => 1)).toEqual(["constant-output"]);
  });

  test("behind an answer that is always 2 too high is a mistake", async () => {
    const { findings } = await reportOn(barn, (input) => searchBarn(input, "never-revisits") + 2, 60);
    expect(findings).toMatchObject([
      {
        id: "off-by-constant",
        outcome: { en: expect.stringMatching(/^With 2 taken off, it still fails \d+ of \d+ small/) },
      },
      { id: "never-revisits" },
    ]);
  });

  test("0 in place of -1, and nothing else", async () => {
    const { findings } = await reportOn(bulbs, (input) => Math.max(0, bulbs.answer(input)), 60);
    expect(findings).toMatchObject([
      { id: "wrong-impossible", outcome: { en: "With -1 there, it passes every case." } },
    ]);
    expect(findings[0].fix).toBeUndefined();
  });

  test("a program that keeps only a square of the lake", async () => {
    const square = (rows: string[]) => rows.map((row) => row.slice(0, rows.length));
    expect(await idsOf(lake, (input) => naiveLake(square(rowsOf(input))))).toEqual(["rows-columns-swapped"]);
  });
});

test("the score rises when one of two bugs is mended, and says what the failures share", async () => {
  const late = (input: string) => Math.max(lake.answer(input), 1);
  const [two, one] = await Promise.all(
    [(input: string) => (input.startsWith("1 ") ? 99 : late(input)), late].map((program) =>
      reportOn(lake, program, 60),
    ),
  );
  expect(two.score?.total).toBe(one.score?.total);
  expect(two.score?.passed).toBeLessThan(one.score?.passed ?? 0);
  expect(one.score?.shared?.en).toBe("It fails every case with an answer of 0, and no other.");
});

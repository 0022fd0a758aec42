import { describe, expect, test } from "vitest";
import { type Cell, prepareLake, solveLake } from "../../../src/index.js";
import { meltDays, naiveLake, replayBarrier, replayLake, replayRoutes } from "../../oracles/lake.js";
import { randomLake, range, WORD_EDGE_WIDTHS } from "../../support/inputs.js";
import { Random } from "../../support/random.js";
import { refusalOf } from "../../support/refusal.js";

function anyLake(random: Random, mostSwans: number): string[] {
  const long = random.chance(0.25) ? random.pick(WORD_EDGE_WIDTHS) : random.between(2, 14);
  const [rows, columns] = random.shuffled([random.between(1, 10), long]);
  const swans = random.between(2, Math.min(mostSwans, rows * columns));
  return randomLake(random, rows, columns, random.pick([0, 0.02, 0.1, 0.3, 0.6]), swans);
}

describe.each([false, true])("with diagonal %s", (diagonal) => {
  const rules = { diagonal };

  test("many swans meet on the oracle's day, and the routes and the barrier replay", () => {
    const random = new Random(Number(diagonal));
    for (let round = 0; round < 300; round++) {
      const lake = anyLake(random, random.pick([2, 4, 12]));
      const solution = solveLake(lake, rules);
      const { answer, routes, barrier } = solution;
      const swans = lake.join("").split("L").length - 1;
      expect(answer, lake.join("/")).toBe(naiveLake(lake, rules));
      expect(routes).toHaveLength(swans - 1);
      const ends = routes.flatMap((route) => [route[0], route[route.length - 1]]);
      expect(ends.map(([row, column]) => lake[row][column]).join("")).toBe("LL".repeat(swans - 1));
      replayRoutes(lake, answer, routes, rules);
      replayBarrier(lake, answer, barrier, rules);
      if (swans === 2) replayLake(lake, solution, rules);
    }
  });

  test("a prepared lake gives the oracle's melt days and meeting days", () => {
    const random = new Random(2 + Number(diagonal));
    for (let round = 0; round < 60; round++) {
      const lake = anyLake(random, 3).map((row) => row.replaceAll("L", "."));
      const { meltDay, meetingDay } = prepareLake(lake, rules);
      const days = lake.map((text, row) => range(text.length).map((column) => meltDay([row, column])));
      expect(days).toEqual(meltDays(lake, rules));
      const anyCell = (): Cell => [random.below(lake.length), random.below(lake[0].length)];
      for (let query = 0; query < 10; query++) {
        const one = anyCell();
        const other = query === 0 ? one : anyCell();
        expect(meetingDay(one, other), `${lake.join("/")} ${one} ${other}`).toBe(naiveLake(lake, rules, [one, other]));
      }
    }
  });
});

test("a lake that never melts, a cell outside it and a malformed option are refused", () => {
  expect(refusalOf(() => prepareLake(["XX"])).reason).toMatch(/no water/);
  expect(refusalOf(() => prepareLake([".X"]).meltDay([0, 2])).reason).toMatch(/cell/);
  expect(refusalOf(() => prepareLake([".X"]).meetingDay([0, 0], [1, 0])).reason).toMatch(/other/);
  expect(refusalOf(() => solveLake(["LXL"], { diagonal: "yes" as never })).reason).toMatch(/diagonal/);
});

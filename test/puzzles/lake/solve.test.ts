import { expect, test } from "vitest";
import { parseLake, solveLake } from "../../../src/index.js";
import { around, type Cell } from "../../oracles/cells.js";
import { naiveLake, replayBarrier, replayLake, replayRoutes } from "../../oracles/lake.js";
import {
  gridOf,
  lakeText,
  randomLake,
  range,
  shapesUpTo,
  transpose,
  WORD_EDGE_WIDTHS,
  withSymbol,
} from "../../support/inputs.js";
import { Random } from "../../support/random.js";

function expectSolved(lake: string[]): void {
  const solution = solveLake(lake);
  expect(solution.answer, lake.join("/")).toBe(naiveLake(lake));
  replayLake(lake, solution);
}

/** A proof that replays fixes the answer, so large lakes need no day-by-day search. */
function provenAnswer(lake: string[]): number {
  const solution = solveLake(parseLake(lakeText(lake)));
  replayLake(lake, solution);
  return solution.answer;
}

function withCornerSwans(lake: string[]): string[] {
  return withSymbol(withSymbol(lake, 0, 0, "L"), lake.length - 1, lake[0].length - 1, "L");
}

/** One channel between any two junctions; with chance `frozen`, a stretch between neighbouring junctions is ice. */
function maze(random: Random, down: number, across: number, pitch: number, frozen: number): string[] {
  const cells = range((down - 1) * pitch + 1).map(() => new Array<string>((across - 1) * pitch + 1).fill("X"));
  const trail: Cell[] = [[0, 0]];
  cells[0][0] = ".";
  while (trail.length > 0) {
    const from = trail[trail.length - 1];
    const fresh = around(from).filter(([row, column]) => cells[row * pitch]?.[column * pitch] === "X");
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const to = random.pick(fresh);
    for (let step = random.chance(frozen) ? pitch : 1; step <= pitch; step++) {
      cells[from[0] * pitch + (to[0] - from[0]) * step][from[1] * pitch + (to[1] - from[1]) * step] = ".";
    }
    trail.push(to);
  }
  return withCornerSwans(cells.map((row) => row.join("")));
}

test.each([
  ["swans side by side meet on day 0", "LL", 0],
  ["ice melts beside a swan", "LXX.L", 1],
  ["meltwater melts nothing until the next day", "LXXXL", 2],
  ["water that no swan has reached melts ice too", "LXX.XL", 1],
  ["swans do not swim across corners", "LX/XL", 1],
  ["ice does not melt across corners", "LXXX/XXXL", 2],
  ["the end of a row does not touch the start of the next", "XXXXL/LXXXX", 2],
])("%s", (_, rows, answer) => {
  expect(solveLake(rows.split("/")).answer).toBe(answer);
});

test("agrees with the oracle on every lake of up to 8 cells, and of 3 x 3", () => {
  for (const [rows, columns] of [...shapesUpTo(8), [3, 3]]) {
    for (let pattern = 0; pattern < 3 ** (rows * columns); pattern++) {
      const digits = pattern.toString(3).padStart(rows * columns, "0");
      if (digits.split("2").length !== 3) continue;
      expectSolved(gridOf(rows, columns, (row, column) => "X.L"[Number(digits[row * columns + column])]));
    }
  }
});

test("agrees with the oracle on random small lakes", () => {
  const random = new Random(1);
  for (let round = 0; round < 500; round++)
    expectSolved(randomLake(random, random.between(2, 16), random.between(2, 16), 0.7 * random.fraction() ** 2));
});

test.each(WORD_EDGE_WIDTHS)("agrees with the oracle on lakes %i cells wide, and as tall", (width) => {
  const random = new Random(width);
  for (const rows of [1, 2, 3, 7, 20]) {
    for (const water of [0, 0.02, 0.2, 0.6]) {
      const lake = randomLake(random, rows, width, water);
      expectSolved(lake);
      expectSolved(transpose(lake));
    }
  }
});

test.each(WORD_EDGE_WIDTHS)("proves its answer on squares of side %i, from bare ice to half water", (side) => {
  const random = new Random(side);
  for (const water of [0, 0.002, 0.05, 0.58]) provenAnswer(randomLake(random, side, side, water));
});

test.each([
  [1, 5000],
  [2, 3000],
  [5, 1500],
  [17, 700],
  [40, 520],
])("proves long answers on flat and on narrow lakes of %i x %i", (rows, columns) => {
  const random = new Random(columns);
  for (const water of [0, 0.001, 0.03]) {
    const lake = randomLake(random, rows, columns, water);
    expect(provenAnswer(transpose(lake))).toBe(provenAnswer(lake));
  }
});

test("finds every answer from 0 to 300 on a strip of ice", () => {
  for (const ice of range(601)) expect(solveLake([`L${"X".repeat(ice)}L`]).answer).toBe(Math.ceil(ice / 2));
});

test("proves an answer past 65,535 days", () => {
  expect(provenAnswer([`L${"X".repeat(140_001)}L`])).toBe(70_001);
});

test("proves its answer on mazes, open and partly frozen", () => {
  const random = new Random(2);
  for (const [down, across, pitch] of [
    [16, 17, 2],
    [40, 70, 2],
    [100, 4, 2],
    [17, 33, 4],
    [9, 17, 8],
  ]) {
    expect(provenAnswer(maze(random, down, across, pitch, 0))).toBe(0);
    for (const frozen of [0.02, 0.3]) provenAnswer(maze(random, down, across, pitch, frozen));
  }
});

test("swims a channel that winds through the whole lake, across and down", () => {
  const lake = withCornerSwans(
    gridOf(201, 200, (row, column) => (row % 2 === 0 || column === (row % 4 === 1 ? 199 : 0) ? "." : "X")),
  );
  expect(provenAnswer(lake)).toBe(0);
  expect(provenAnswer(transpose(lake))).toBe(0);
});

test.each([
  [".", 0],
  ["X", 1999],
])("solves 2,000 x 2,000 cells of %j", (symbol, answer) => {
  expect(solveLake(parseLake(lakeText(withCornerSwans(range(2000).map(() => symbol.repeat(2000)))))).answer).toBe(
    answer,
  );
});

test("a parsed lake can be solved twice, and a proof read late is untouched by lakes solved since", () => {
  const random = new Random(3);
  const lakes = range(5).map(() => randomLake(random, 20, 40, 0.03));
  const parsed = lakes.map((lake) => parseLake(lakeText(lake)));
  const solutions = [...parsed, ...parsed].map((lake) => solveLake(lake));
  for (const [index, solution] of solutions.entries()) replayLake(lakes[index % lakes.length], solution);
  expect(parsed.map((lake) => lake.toJSON())).toEqual(lakes);
});

/** Blocks of water and of ice, often on the tiles' own lines, so that whole tiles are one or the other. */
function blockyLake(random: Random, rows: number, columns: number, swans: number): string[] {
  const water = random.pick([0, 0, 0.001, 0.5]);
  const cells = range(rows).map(() => range(columns).map(() => (random.chance(water) ? "." : "X")));
  for (const _ of range(random.below(6))) {
    const [mask, symbol] = [random.pick([-1, -64]), random.pick([".", "X"])];
    const [top, left] = [random.below(rows) & mask, random.below(columns) & mask];
    const right = left + random.between(1, columns);
    for (const row of cells.slice(top, top + random.between(1, rows))) row.fill(symbol, left, right);
  }
  while (cells.flat().filter((cell) => cell === "L").length < swans)
    cells[random.below(rows)][random.below(columns)] = "L";
  return cells.map((row) => row.join(""));
}

test.each([
  [1, 1500],
  [3, 900],
  [700, 5],
  [64, 320],
  [129, 200],
  [192, 192],
])(
  "proves its answer on lakes of %i x %i with whole tiles of water, under either rule and with many swans",
  (rows, columns) => {
    const random = new Random(rows);
    for (const round of range(12)) {
      const [lake, rules] = [blockyLake(random, rows, columns, round % 3 ? 2 : 6), { diagonal: round % 2 === 1 }];
      const { answer, routes, barrier } = solveLake(lake, rules);
      replayRoutes(lake, answer, routes, rules);
      replayBarrier(lake, answer, barrier, rules);
    }
  },
);

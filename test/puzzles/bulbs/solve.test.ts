import { expect, test } from "vitest";
import { parseBulbs, solveBulbs } from "../../../src/index.js";
import { afterPresses, byElimination, byFirstRows, replayBulbs, wire } from "../../oracles/bulbs.js";
import {
  boardOfBits,
  boardText,
  gridOf,
  randomBoard,
  range,
  shapesUpTo,
  transpose,
  WORD_EDGE_WIDTHS,
} from "../../support/inputs.js";
import { Random } from "../../support/random.js";

function expectSolved(board: string[], expected: { answer: number; nullity?: number }): void {
  const solution = solveBulbs(board);
  const { answer, nullity, optimal, lowerBound } = solution;
  expect({ answer, nullity, optimal }, board.join("/")).toEqual({ nullity, optimal: true, ...expected });
  if (answer >= 0) expect(lowerBound).toBe(answer);
  replayBulbs(board, solution);
}

/** What random presses make of a dark board; each cell is pressed with chance `density`. */
function solvableBoard(random: Random, rows: number, columns: number, density = 0.5): string[] {
  const wiring = wire(gridOf(rows, columns, () => 0));
  const lights = afterPresses(
    wiring,
    wiring.buttons.map(() => Number(random.chance(density))),
  );
  return gridOf(rows, columns, (row, column) => lights[row * columns + column]);
}

test.each([
  ["a dark board takes no presses", "00/00", 0],
  ["a single bulb takes one press", "1", 1],
  ["the first row's presses count", "10/00", 3],
  ["the fewest of many solutions is given", "1100/1000/0000/0000", 1],
  ["an unsolvable board gives -1", "1000/0000/0000/0000", -1],
])("%s", (_, rows, answer) => {
  expectSolved(rows.split("/"), { answer });
});

test("agrees with the oracle on every board of up to 10 cells", () => {
  for (const [rows, columns] of shapesUpTo(10)) {
    for (const pattern of range(2 ** (rows * columns))) {
      const board = boardOfBits(rows, columns, pattern);
      expectSolved(board, byElimination(wire(board)));
    }
  }
});

test("agrees with trying every first row on every shape up to 14 x 14", () => {
  const random = new Random(1);
  for (const rows of range(14, 1)) {
    for (const columns of range(14, 1)) {
      for (const board of [randomBoard(random, rows, columns), solvableBoard(random, rows, columns)])
        expectSolved(board, { answer: byFirstRows(board) });
    }
  }
});

test.each([15, 16, 17, 18, 19])("agrees with trying every first row on a square of side %i", (side) => {
  const board = solvableBoard(new Random(side), side, side);
  expectSolved(board, { answer: byFirstRows(board) });
});

test.each(WORD_EDGE_WIDTHS)("agrees with elimination on boards %i cells wide, and as tall", (width) => {
  const random = new Random(width);
  for (const rows of [1, 2, 3, 4, 5, 7]) {
    for (const board of [randomBoard(random, rows, width), solvableBoard(random, rows, width)]) {
      const expected = byElimination(wire(board));
      expectSolved(board, expected);
      expectSolved(transpose(board), expected);
    }
  }
});

test.each([
  [23, 23],
  [30, 30],
  [31, 31],
  [32, 32],
  [33, 33],
  [11, 95],
  [19, 39],
])("finds the fewest among all solutions of a %i x %i board", (rows, columns) => {
  const board = solvableBoard(new Random(rows), rows, columns);
  expectSolved(board, byElimination(wire(board)));
});

test("at nullity 24, finds the same fewest on a board and on its transpose, and no more than were scattered", () => {
  const board = solvableBoard(new Random(2), 62, 62);
  const solution = solveBulbs(board);
  expect(solution).toMatchObject({ nullity: 24, optimal: true });
  replayBulbs(board, solution);
  expectSolved(transpose(board), { answer: solution.answer });
  const corner = gridOf(62, 62, (row, column) => Number(row + column < 2));
  expectSolved(corner, { answer: 1, nullity: 24 });
});

test.each([
  [1, 5000],
  [2, 2999],
  [5, 1511],
  [8, 1001],
])("solves flat and narrow boards of %i x %i", (rows, columns) => {
  const random = new Random(columns);
  for (const board of [randomBoard(random, rows, columns), solvableBoard(random, rows, columns)]) {
    const answer = byFirstRows(transpose(board));
    expectSolved(board, { answer });
    expectSolved(transpose(board), { answer });
  }
});

test.each([
  [63, 63],
  [64, 64],
  [65, 65],
  [79, 79],
  [127, 127],
  [128, 128],
  [129, 129],
  [95, 191],
  [259, 129],
])("asked for any solution of %i x %i, gives one or the obstruction", (rows, columns) => {
  const random = new Random(rows);
  const noise = randomBoard(random, rows, columns);
  replayBulbs(noise, solveBulbs(noise, { any: true }));
  const board = solvableBoard(random, rows, columns);
  const solution = solveBulbs(board, { any: true });
  expect(solution.answer).toBeGreaterThanOrEqual(solution.lowerBound);
  replayBulbs(board, solution);
});

test("asked for any solution, claims no more than is true", () => {
  const random = new Random(3);
  for (const side of [4, 5, 6, 9, 11]) {
    for (const density of [0, 0.05, 0.2, 0.5]) {
      const board = solvableBoard(random, side, side, density);
      const { answer, optimal, lowerBound } = solveBulbs(board, { any: true });
      const fewest = byFirstRows(board);
      expect(lowerBound).toBeLessThanOrEqual(fewest);
      if (optimal) expect(answer).toBe(fewest);
    }
  }
});

test("the same board gives the same presses, in any form and whatever was solved between", () => {
  const boards = [4, 5, 9, 19, 16].map((side) => gridOf(side, side, () => 1));
  const first = boards.map((board) => solveBulbs(board).presses);
  expect(boards.toReversed().map((board) => solveBulbs(parseBulbs(boardText(board))).presses)).toEqual(
    first.toReversed(),
  );
  expect(boards.map((board) => solveBulbs(board.map((row) => Array.from(row, Number))).presses)).toEqual(first);
});

test("a parsed board can be solved twice, and a proof read late is untouched by boards solved since", () => {
  const random = new Random(4);
  const boards = [
    solvableBoard(random, 9, 9),
    randomBoard(random, 9, 9),
    solvableBoard(random, 5, 40),
    randomBoard(random, 41, 5),
  ];
  const parsed = boards.map((board) => parseBulbs(boardText(board)));
  const solutions = [...parsed, ...parsed].map((board) => solveBulbs(board));
  for (const [index, solution] of solutions.entries()) replayBulbs(boards[index % boards.length], solution);
  expect(parsed.map((board) => board.toJSON())).toEqual(boards);
});

import { expect, test } from "vitest";
import { solveBulbs } from "../../../src/index.js";
import { replayBulbs } from "../../oracles/bulbs.js";
import { BOARDS_4X4_BY_FEWEST_PRESSES, FEWEST_PRESSES_ALL_LIT, SQUARE_NULLITIES } from "../../published.js";
import { boardOfBits, range } from "../../support/inputs.js";

function allLit(side: number): string[] {
  return new Array(side).fill("1".repeat(side));
}

test("darkens lit squares up to 78 x 78 in the published fewest presses", () => {
  for (const side of range(78, 1)) {
    const solution = solveBulbs(allLit(side), { timeLimit: Infinity });
    expect(solution, `side ${side}`).toMatchObject({ answer: FEWEST_PRESSES_ALL_LIT[side - 1], optimal: true });
    replayBulbs(allLit(side), solution);
  }
});

test("gives the published nullity of every square up to 256 x 256", () => {
  expect(range(256, 1).map((side) => solveBulbs(allLit(side), { any: true }).nullity)).toEqual(SQUARE_NULLITIES);
});

test("sorts all 65,536 boards of 4 x 4 into the known counts by fewest presses", () => {
  const counts = BOARDS_4X4_BY_FEWEST_PRESSES.map(() => 0);
  for (const pattern of range(2 ** 16)) {
    const { answer } = solveBulbs(boardOfBits(4, 4, pattern));
    if (answer !== -1) counts[answer]++;
  }
  expect(counts).toEqual(BOARDS_4X4_BY_FEWEST_PRESSES);
});

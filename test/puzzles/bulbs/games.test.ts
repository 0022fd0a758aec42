// What a game asks of the library: presses, listings, booleans and levels for a wiring.
import { describe, expect, test } from "vitest";
import { generateBulbs, pressBulbs, solveBulbs } from "../../../src/index.js";
import { afterPresses, type BulbsRules, byExhaustiveSearch, replayBulbs, wire } from "../../oracles/bulbs.js";
import { gridOf, range } from "../../support/inputs.js";
import { Random } from "../../support/random.js";

const total = (rows: readonly string[]) => Array.from(rows.join(""), Number).reduce((sum, count) => sum + count, 0);

function randomPuzzle(random: Random): { board: string[]; rules: BulbsRules } {
  const states = random.pick([2, 2, 3, 4, 6]);
  const [rows, columns] = [random.between(1, states === 2 ? 3 : 2), random.between(1, states === 2 ? 4 : 3)];
  const holes = random.pick([0, 0.2]);
  const rules = {
    states,
    stencil: random.pick(["010/111/010", "010/111/010", "111", "11/10", "101/010/101"]),
    edges: random.pick(["clip", "clip", "fit", "wrap"] as const),
  };
  const isDark = random.chance(0.5);
  return {
    board: gridOf(rows, columns, () => (random.chance(holes) ? "_" : isDark ? 0 : random.below(states))),
    rules,
  };
}

test("lists each solution once, and quiet patterns that change nothing, under any rule", () => {
  const random = new Random(1);
  let severalSeen = 0;
  for (const _ of range(300)) {
    const { board, rules } = randomPuzzle(random);
    const solved = solveBulbs(board, rules);
    const { answer, quietCount } = byExhaustiveSearch(wire(board, rules));
    const all = [...solved.solutions()];
    expect(new Set(all.map(String)).size).toBe(all.length);
    expect(all.length).toBe(answer < 0 ? 0 : quietCount);
    expect(all[0] ?? null).toEqual(solved.presses);
    for (const presses of all) replayBulbs(board, { answer: total(presses), presses, obstruction: null }, rules);
    const quiet = [...solved.quietPatterns()];
    expect(quiet.length).toBeGreaterThanOrEqual(solved.nullity);
    for (const pattern of quiet) {
      expect(total(pattern)).toBeGreaterThan(0);
      expect(pressBulbs(board, pattern, rules)).toEqual(board);
    }
    if (all.length > 1) severalSeen++;
  }
  expect(severalSeen).toBeGreaterThan(30);
});

test("gives the first of 2^64 solutions at once, and a result that can still be cloned", () => {
  const lit = gridOf(79, 79, () => 1);
  const solved = solveBulbs(lit, { any: true });
  const [, second] = solved.solutions();
  expect(second).not.toEqual(solved.presses);
  replayBulbs(lit, { answer: total(second), presses: second, obstruction: null });
  expect([...solved.quietPatterns()]).toHaveLength(64);
  expect(structuredClone(solved).presses).toEqual(solved.presses);
});

describe("pressBulbs", () => {
  test("agrees with the oracle on every cell, and refuses one with no button", () => {
    const random = new Random(2);
    for (const _ of range(150)) {
      const { board, rules } = randomPuzzle(random);
      const wired = wire(board, rules);
      for (const [row, text] of board.entries()) {
        for (const column of range(text.length)) {
          const counts = wired.buttonCells.map(([y, x]) => Number(y === row && x === column));
          const press = () => pressBulbs(board, [row, column], rules).join("").replaceAll("_", "");
          if (counts.includes(1)) expect(press()).toBe(afterPresses(wired, counts).join(""));
          else expect(press).toThrow(/no button at/);
        }
      }
    }
  });

  test("presses a wiring, and leaves what it was given alone", () => {
    const wiring = { lights: [0, 2, 2], buttons: [[0, 1, 1], [2]], states: 3 };
    expect(pressBulbs(wiring, 0)).toEqual({ ...wiring, lights: [1, 1, 2] });
    expect(pressBulbs(wiring, ["21"]).lights).toEqual([2, 0, 0]);
    expect(wiring.lights).toEqual([0, 2, 2]);
  });

  test.each([
    [["00"], [0, 2], /press/],
    [["00"], 1, /press/],
    [["00"], ["1"], /the presses are 1 x 1, but the buttons are 1 x 2/],
    [{ lights: [0], buttons: [[0]] }, 1, /press must be/],
  ])("refuses %j pressed at %j", (puzzle, press, message) => {
    expect(() => pressBulbs(puzzle, press)).toThrow(message);
  });
});

test("takes booleans for bulbs, targets and presses", () => {
  const [on, off] = [true, false];
  expect(
    solveBulbs([
      [on, off],
      [off, off],
    ]).presses,
  ).toEqual(["11", "10"]);
  expect(solveBulbs(["00"], { target: [[on, on]] }).answer).toBe(1);
  expect(solveBulbs({ lights: [on, off], buttons: [[0], [1]] }).presses).toEqual(["10"]);
  expect(pressBulbs(["000"], [[on, off, off]])).toEqual(["110"]);
});

test("makes a wiring's level for every answer up to the most, and then names the most", () => {
  const random = new Random(3);
  for (const seed of range(25)) {
    const [states, bulbs] = [random.pick([2, 3, 4]), random.between(1, 3)];
    const buttons = range(random.between(1, 4)).map(() => range(random.between(1, 3)).map(() => random.below(bulbs)));
    const lightsOf = (index: number) => range(bulbs).map((bulb) => Math.floor(index / states ** bulb) % states);
    const answers = range(states ** bulbs).map(
      (index) => byExhaustiveSearch({ lights: lightsOf(index), buttons, states }).answer,
    );
    const most = Math.max(...answers);
    const level = (answer: number) =>
      generateBulbs({ wiring: { lights: lightsOf(0), buttons, states }, answer, seed, timeLimit: Infinity });
    for (const answer of new Set(answers)) {
      const made = level(answer);
      expect(made.buttons).toEqual(buttons);
      expect(byExhaustiveSearch({ lights: Array.from(made.lights), buttons, states }).answer).toBe(answer);
    }
    expect(() => level(most + 1)).toThrow(new RegExp(`needs more than ${most} press(es)?, and some need that many`));
  }
});

test.each([8, 16, 17])("says that no 4 x 4 board needs %i presses, and that the most is 7", (answer) => {
  expect(() => generateBulbs({ size: 4, answer, seed: 1, timeLimit: Infinity })).toThrow(
    /more than 7 presses, and some/,
  );
});

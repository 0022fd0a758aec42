import { describe, expect, it } from "vitest";
import { range } from "../../../src/core/numbers.js";
import { familyText } from "../../../src/generate/generator.js";
import { generateBulbs, solveBulbs } from "../../../src/index.js";
import { generator } from "../../../src/puzzles/bulbs/generate/index.js";
import {
  afterPresses,
  type BulbsRules,
  byElimination,
  byExhaustiveSearch,
  nullityOf,
  type Wiring,
  wire,
} from "../../oracles/bulbs.js";
import { digest, familyDigests, linesOf, textWithAnswer } from "../../support/generated.js";
import { refusalOf } from "../../support/refusal.js";

/** Reads the judge's format to the byte. */
function strictBoard(text: string): string[] {
  const [header, ...lines] = linesOf(text);
  expect(header).toBe(String(lines.length));
  for (const line of lines) expect(line).toMatch(new RegExp(`^[01]( [01]){${lines.length - 1}}$`));
  return lines.map((line) => line.replaceAll(" ", ""));
}

const dark = (rows: number, columns = rows): string[] => Array<string>(rows).fill("0".repeat(columns));
const ones = (rows: readonly string[]): number => rows.join("").replaceAll("0", "").length;
const fewest = (rows: readonly string[], rules?: BulbsRules): number => byElimination(wire(rows, rules)).answer;

function isSolvedBy(rows: readonly string[], isPressed: (button: number) => boolean): boolean {
  const wiring = wire(rows);
  const counts = wiring.buttons.map((_, button) => Number(isPressed(button)));
  return !afterPresses(wiring, counts).includes(1);
}

const CLAIMS: Record<string, (rows: string[], size: number) => boolean> = {
  scrambled: (rows, size) => fewest(rows) >= (size < 9 ? 0 : 2 * size),
  random: (rows, size) => Math.abs(ones(rows) - size ** 2 / 2) <= 2 * size,
  lit: (rows, size) => ones(rows) === size ** 2,
  dark: (rows) => ones(rows) === 0,
  "full-first-row": (rows, size) => isSolvedBy(rows, (button) => button < size),
  "every-button": (rows) => isSolvedBy(rows, () => true),
  "many-solutions": (rows, size) => fewest(rows) >= 0 && fewest(rows) <= 3 * size,
  unsolvable(rows) {
    const flipped = (at: number): string => rows[0].slice(0, at) + (1 - Number(rows[0][at])) + rows[0].slice(at + 1);
    return fewest(rows) === -1 && rows.some((_, at) => fewest([flipped(at), ...rows.slice(1)]) >= 0);
  },
};

describe("the families of bulbs", () => {
  it.each(generator.families)("$id is strict and as described", (family) => {
    const needsQuietPatterns = ["many-solutions", "unsolvable"].includes(family.id);
    for (const size of [1, 2, 3, 4, 5, 9, 16, 17, 18]) {
      const text = (): string => familyText(family, size, `seed ${size}`);
      if (needsQuietPatterns && nullityOf(wire(dark(size))) === 0) {
        expect(refusalOf(text).message).toContain("exactly one solution");
        continue;
      }
      const rows = strictBoard(text());
      expect(rows.length).toBe(size);
      expect(CLAIMS[family.id](rows, size), `side ${size}`).toBe(true);
    }
  });

  it("gives for a seed what every release gives", () => {
    expect(familyDigests(generator, [4, 9, 17])).toMatchInlineSnapshot(`
      {
        "dark": "b0a520eb2ae4",
        "every-button": "86a6a8b907b5",
        "full-first-row": "a63719b75752",
        "lit": "b29b2f18dee7",
        "many-solutions": "39533c587ddf",
        "random": "e0378f39a2cb",
        "scrambled": "dee990d5229a",
        "unsolvable": "25ad21033e59",
      }
    `);
  });
});

/** Every answer that some board has, by a search outward from the dark board. */
function possibleAnswers(wiring: Wiring): number[] {
  const { lights, buttons, states = 2 } = wiring;
  const seen = new Set([lights.join("")]);
  let most = -1;
  for (let boards = [lights]; boards.length > 0; most++) {
    boards = boards
      .flatMap((board) => buttons.map((bulbs) => afterPresses({ lights: board, buttons: [bulbs], states }, [1])))
      .filter((board) => !seen.has(board.join("")) && seen.add(board.join("")));
  }
  return range(seen.size < states ** lights.length ? -1 : 0, most);
}

describe("a board with a given answer", () => {
  it.each([
    [2, 0, 4],
    [3, 0, 9],
    [4, -1, 7],
    [5, -1, 15],
    [6, 0, 36],
    [9, -1, 33],
  ])("at side %i has each answer from %i to %i", (size, least, most) => {
    for (const answer of range(least, most)) expect(fewest(generateBulbs({ size, answer, seed: answer }))).toBe(answer);
  });

  it("chooses a side within the judge's limits, and past them one that needs no search", () => {
    for (const answer of [-1, 0, 15, 16, 85, 109, 324]) {
      const rows = strictBoard(textWithAnswer(generator, answer));
      expect(rows.length).toBeLessThanOrEqual(18);
      expect(fewest(rows)).toBe(answer);
    }
    for (const answer of [325, 2050, 10_000])
      expect(solveBulbs(strictBoard(textWithAnswer(generator, answer)))).toMatchObject({ answer, nullity: 0 });
  });

  it.each(["clip", "fit", "wrap"] as const)("is found if it exists, and only then, with edges that %s", (edges) => {
    const boards = [
      [1, 1, 4],
      [1, 2, 6],
      [1, 5, 2],
      [1, 5, 3],
      [2, 2, 4],
      [2, 2, 5],
      [2, 3, 2],
      [2, 3, 3],
      [3, 3, 2],
    ];
    for (const [rows, columns, states] of boards) {
      for (const stencil of ["010/111/010", "111", "111/111/111", "11"]) {
        const rules = { stencil, edges, states };
        const possible = possibleAnswers(wire(dark(rows, columns), rules));
        for (const answer of range(-1, Math.max(...possible) + 1)) {
          const level = { ...rules, size: [rows, columns] as const, answer, seed: 1 };
          if (possible.includes(answer)) {
            const board = generateBulbs({ ...level, timeLimit: 60 });
            expect(byExhaustiveSearch(wire(board, rules)).answer, JSON.stringify(level)).toBe(answer);
          } else {
            const { message } = refusalOf(() => generateBulbs({ ...level, timeLimit: 0.02 }));
            expect(message).toMatch(/no such board (exists|was found)/);
          }
        }
      }
    }
  });

  it("takes a target, and its size and holes", () => {
    expect(fewest(generateBulbs({ size: 5, answer: 11, seed: 1, target: "on" }), { target: "on" })).toBe(11);
    const target = ["_10_", "0110", "1001"];
    const rows = generateBulbs({ answer: 4, seed: 1, target });
    expect(rows.join("/")).toMatch(/^_[01]{2}_\/[01]{4}\/[01]{4}$/);
    expect(fewest(rows, { target })).toBe(4);
  });

  it.each([
    [{ size: 3, answer: 10 }, /exists: .* more than 9 presses/],
    [{ size: 3, answer: -1 }, /exists: .* every 3 x 3 board can be solved/],
    [{ size: 5, answer: 16, timeLimit: 60 }, /exists: .* more than 15 presses/],
    // The 9 x 9 boards are too many to count, and the bound allows 41.
    [{ size: 9, answer: 41, timeLimit: 0.2 }, /was found in 0.2 s, though one may exist/],
    [{ size: 5, answer: 9, timeLimit: 0 }, /was found/],
    [{ answer: 1 }, /needs a size/],
    [{ size: 2, answer: 1, target: ["000"] }, /the target is 1 x 3/],
    [{ size: 101, answer: 1 }, /10,000 cells/],
    [{ size: 0, answer: 1 }, /size/],
    [{ size: 5, answer: 1.5 }, /answer/],
    [{ size: 5, answer: 1, seed: Number.NaN }, /seed/],
    [{ size: 5, answer: 1, colours: 3 }, /colours/],
  ])("refuses %j", (options, message) => {
    expect(refusalOf(() => generateBulbs({ seed: 1, ...options })).message).toMatch(message);
  });

  it("gives for a seed what every release gives", () => {
    const levels = [
      generateBulbs({ size: 5, answer: 9, seed: "level 9" }),
      generateBulbs({ size: 5, answer: 15, seed: 1 }),
      generateBulbs({ size: 4, answer: -1, seed: 1 }),
      generateBulbs({ size: [3, 4], answer: 7, seed: 1, edges: "wrap", states: 3 }),
      generateBulbs({ answer: 3, seed: 1, stencil: "cross", target: ["_1_", "111", "010"] }),
    ];
    expect(levels.map((rows) => rows.join("/"))).toMatchInlineSnapshot(`
      [
        "10101/11101/11010/00110/01100",
        "10000/10001/00000/00000/01011",
        "0011/1000/1111/0011",
        "1020/1020/0010",
        "_1_/010/001",
      ]
    `);
    expect([9, 16, 200, 2050].map((answer) => digest(textWithAnswer(generator, answer)))).toMatchInlineSnapshot(`
      [
        "bd688d37f93f",
        "4cf442c3f19a",
        "3ea68b429aea",
        "52a90b02a4df",
      ]
    `);
  });
});

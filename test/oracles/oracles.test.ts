import { describe, expect, test } from "vitest";
import { FEWEST_PRESSES_ALL_LIT, TORUS_NULLITIES } from "../published.js";
import { gridOf, randomBoard, range } from "../support/inputs.js";
import { Random } from "../support/random.js";
import { naiveBarn, type PlainBarn, replayBarn } from "./barn.js";
import { byElimination, byExhaustiveSearch, byFirstRows, nullityOf, replayBulbs, wire } from "./bulbs.js";
import { naiveLake, replayBarrier, replayRoutes } from "./lake.js";

describe("the barn oracle", () => {
  const barn: PlainBarn = {
    size: 2,
    switches: [
      [0, 0, 0, 1],
      [0, 1, 1, 0],
      [1, 0, 1, 1],
    ],
  };

  test("comes back for a room lit late, from any start", () => {
    expect(naiveBarn(barn).answer).toBe(4);
    expect(naiveBarn(barn, { start: [0, 1] }).answer).toBe(2);
  });

  test("refuses false proofs", () => {
    const { answer, lit, entered } = naiveBarn(barn);
    expect(() =>
      replayBarn(barn, {
        answer,
        lit,
        entered: [
          [0, 0],
          [1, 0],
        ],
      }),
    ).toThrow(/dark room/);
    expect(() => replayBarn(barn, { answer, lit, entered: [[0, 0]] })).toThrow(/stops short/);
    expect(() =>
      replayBarn(barn, {
        answer: 3,
        lit,
        entered: [
          [0, 0],
          [0, 1],
          [1, 0],
          [1, 1],
        ],
      }),
    ).toThrow(/answer/);
    expect(() => replayBarn(barn, { answer, lit, entered: [...entered].reverse() })).toThrow(/start/);
  });
});

describe("the lake oracle", () => {
  test("follows the plain, diagonal and many-swan rules", () => {
    expect(naiveLake(["LXXX", "XXXL"])).toBe(2);
    expect(naiveLake(["LXXX", "XXXL"], { diagonal: true })).toBe(1);
    expect(naiveLake(["LX", "XL"], { diagonal: true })).toBe(0);
    expect(naiveLake(["LLXXXXXL"])).toBe(3);
  });

  test("refuses false proofs", () => {
    expect(() =>
      replayRoutes(["LXL"], 0, [
        [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      ]),
    ).toThrow(/ice/);
    expect(() =>
      replayRoutes(["LXL"], 1, [
        [
          [0, 0],
          [0, 2],
        ],
      ]),
    ).toThrow(/jumps/);
    expect(() =>
      replayRoutes(["LLXL"], 1, [
        [
          [0, 0],
          [0, 1],
        ],
      ]),
    ).toThrow(/swan out/);
    expect(() => replayBarrier(["LXL", "XXX"], 1, [[0, 1]])).toThrow(/avoids/);
    expect(() => replayBarrier(["LXL"], 2, [[0, 1]])).toThrow(/melted/);
  });
});

describe("the bulbs oracles", () => {
  test("agree with each other", () => {
    const random = new Random(1);
    for (let round = 0; round < 100; round++) {
      const board = randomBoard(random, random.between(1, 3), random.between(1, 4));
      const { answer, quietCount } = byExhaustiveSearch(wire(board));
      expect(byFirstRows(board)).toBe(answer);
      expect(byElimination(wire(board))).toEqual({ answer, nullity: Math.log2(quietCount) });
    }
  });

  test("give the published values for lit squares and for tori", () => {
    const squares = range(16, 1).map((side) => gridOf(side, side, () => 1));
    expect(squares.map((board) => byElimination(wire(board)).answer)).toEqual(FEWEST_PRESSES_ALL_LIT.slice(0, 16));
    expect(squares.map((board) => nullityOf(wire(board, { edges: "wrap" })))).toEqual(TORUS_NULLITIES.slice(0, 16));
  });

  test("follow stencils, edges, holes, targets and states", () => {
    expect(wire(["0000"], { stencil: "111", edges: "fit" }).buttons).toEqual([
      [0, 1, 2],
      [1, 2, 3],
    ]);
    expect(wire(["00"], { stencil: "111", edges: "wrap" }).buttons).toEqual([
      [1, 0, 1],
      [0, 1, 0],
    ]);
    expect(wire(["000"], { stencil: "11" }).buttons).toEqual([[0, 1], [1, 2], [2]]);
    expect(wire(["0_0"]).buttons).toEqual([[0], [1]]);
    expect(byExhaustiveSearch(wire(["000"], { target: "on" })).answer).toBe(1);
    expect(byExhaustiveSearch(wire(["1"], { states: 4 })).answer).toBe(3);
    expect(
      byExhaustiveSearch({
        lights: [2, 0, 1],
        buttons: [
          [0, 1],
          [1, 2],
        ],
        states: 3,
      }).answer,
    ).toBe(3);
  });

  test("refuse false proofs", () => {
    expect(() => replayBulbs(["111"], { answer: 1, presses: ["100"], obstruction: null })).toThrow(/bulb wrong/);
    expect(() => replayBulbs(["111"], { answer: 2, presses: ["010"], obstruction: null })).toThrow(/number of presses/);
    expect(() => replayBulbs(["10"], { answer: -1, presses: null, obstruction: ["10"] })).toThrow(/changes/);
    expect(() => replayBulbs(["11"], { answer: -1, presses: null, obstruction: ["11"] })).toThrow(/nothing out/);
  });
});

import { describe, expect, test } from "vitest";
import { type Bits, bitAt, bitsWhere, countOnes } from "../../../src/core/bits.js";
import { pressBulbs, solveBulbs } from "../../../src/index.js";
import { searchBinary } from "../../../src/puzzles/bulbs/solver/minimize/binary.js";
import { descend } from "../../../src/puzzles/bulbs/solver/minimize/descent.js";
import { FaceCounter } from "../../../src/puzzles/bulbs/solver/minimize/face-counter.js";
import { Faces } from "../../../src/puzzles/bulbs/solver/minimize/faces.js";
import { FourClasses } from "../../../src/puzzles/bulbs/solver/minimize/four-classes.js";
import { searchInformationSets } from "../../../src/puzzles/bulbs/solver/minimize/information-sets.js";
import { lightFaces } from "../../../src/puzzles/bulbs/solver/minimize/light-faces.js";
import { BinaryBest, inTurns, type Progress, type Search } from "../../../src/puzzles/bulbs/solver/minimize/search.js";
import { searchSubspace, subspaceOf } from "../../../src/puzzles/bulbs/solver/minimize/symmetric.js";
import { weighAll, windowFor } from "../../../src/puzzles/bulbs/solver/minimize/transform.js";
import { solveRectangle } from "../../../src/puzzles/bulbs/solver/rectangle.js";
import { afterPresses, byElimination, replayBulbs, wire } from "../../oracles/bulbs.js";
import { FEWEST_PRESSES_ALL_LIT } from "../../published.js";
import { gridOf, range, transpose } from "../../support/inputs.js";
import { Random } from "../../support/random.js";

type Shape = readonly [rows: number, columns: number];

/** The smallest board of each nullity, from 0 to 22. */
const SHAPE_OF_NULLITY: readonly Shape[] = [
  [1, 1],
  [1, 2],
  [2, 3],
  [3, 5],
  [4, 4],
  [5, 23],
  [6, 8],
  [7, 11],
  [9, 9],
  [9, 29],
  [11, 23],
  [11, 47],
  [12, 62],
  [13, 17],
  [23, 23],
  [15, 23],
  [19, 19],
  [29, 33],
  [29, 101],
  [19, 59],
  [30, 30],
  [32, 65],
  [23, 47],
];

/** Above this, the oracle has time for one board of each nullity. */
const CHEAP_NULLITY = 16;

/** What pressing so many different buttons makes of a dark board. */
function scrambled(random: Random, [rows, columns]: Shape, presses: number): string[] {
  const counts = random.shuffled(range(rows * columns).map((button) => Number(button < presses)));
  const lights = afterPresses(wire(gridOf(rows, columns, () => 0)), counts);
  return gridOf(rows, columns, (row, column) => lights[row * columns + column]);
}

function allLit(side: number): string[] {
  return gridOf(side, side, () => 1);
}

/** What a search needs, starting from the first solution and no lower bound. */
function prepare(board: string[]) {
  const cells = board.join("");
  const lit = bitsWhere(cells.length, (index) => cells[index] === "1");
  const system = solveRectangle(lit, { rows: board.length, columns: board[0].length });
  if ("obstruction" in system) throw new Error("the board has no solution");
  return {
    patterns: [...system.quietPatterns()],
    classes: system.classes?.() ?? [],
    best: new BinaryBest(system.first, 0),
    system,
  };
}

/** Runs a search until it ends, is proven or runs out of pauses, and holds its bounds to the truth at each. */
function follow(search: Search<unknown>, best: BinaryBest, fewest: number, pauses = Infinity): void {
  for (let pause = 0, isDone = false; pause < pauses && !isDone && !best.isProven; pause++) {
    const before = { lowerBound: best.lowerBound, fewest: best.fewest };
    isDone = search.next().done === true;
    const chain = [before.lowerBound, best.lowerBound, fewest, best.fewest, before.fewest];
    if (chain.some((value, index) => value > chain[index + 1])) expect.fail(`at pause ${pause}: ${chain.join(" <= ")}`);
  }
}

/** `kept` is how many faces of a class it starts with. */
function* searchFourClasses(patterns: Bits[], classes: Bits[], best: BinaryBest, kept?: number): Search {
  const plan = yield* FourClasses.plan(patterns, classes, best);
  if (plan === undefined) throw new Error("the four classes decline");
  yield* plan.search(kept);
}

function replayBest(board: string[], best: BinaryBest): void {
  const columns = board[0].length;
  const presses = gridOf(board.length, columns, (row, column) => bitAt(best.presses, row * columns + column));
  replayBulbs(board, { answer: best.fewest, presses, obstruction: null });
}

function resultOf<Result>(search: Search<Result>): Result {
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value;
}

/** Heavy boards first, then the same shape on its side, then light ones. */
function boardsOf(nullity: number): string[][] {
  const random = new Random(nullity);
  const [rows, columns] = SHAPE_OF_NULLITY[nullity];
  const share = (shape: Shape, part: number) => scrambled(random, shape, Math.ceil(part * rows * columns));
  if (nullity > CHEAP_NULLITY) return [share([rows, columns], 0.5)];
  return [0.5, 0.35, 0.1].flatMap((part) => [share([rows, columns], part), share([columns, rows], part)]);
}

describe.each(range(SHAPE_OF_NULLITY.length))("at nullity %i", (nullity) => {
  let known: { board: string[]; fewest: number }[] | undefined;
  const cases = () => {
    known ??= boardsOf(nullity).map((board) => {
      const truth = byElimination(wire(board));
      expect(truth.nullity).toBe(nullity);
      return { board, fewest: truth.answer };
    });
    return known.map((item) => ({ ...item, ...prepare(item.board) }));
  };

  test.each([undefined, 1, 3])(
    "the four classes, keeping %s faces at first, prove what exhaustive search finds",
    (kept) => {
      for (const { board, fewest, patterns, classes, best } of cases()) {
        follow(searchFourClasses(patterns, classes, best, kept), best, fewest);
        expect(best).toMatchObject({ fewest, lowerBound: fewest });
        replayBest(board, best);
      }
    },
  );

  test("the transform finds it", () => {
    for (const { board, fewest, patterns, best } of cases()) {
      if (nullity > CHEAP_NULLITY) expect(windowFor(best.presses), "more than one block").toBeLessThan(nullity);
      follow(weighAll(patterns, best), best, fewest);
      expect(best.fewest).toBe(fewest);
      replayBest(board, best);
    }
  });

  // With nothing to choose there is no information set, and the solver does not search.
  if (nullity === 0) return;

  test(`information sets ${nullity > CHEAP_NULLITY ? "bound" : "prove"} it`, () => {
    for (const { board, fewest, patterns, best } of cases()) {
      follow(searchInformationSets(patterns, best), best, fewest, nullity > CHEAP_NULLITY ? 10_000 : Infinity);
      expect(best.lowerBound).toBeGreaterThanOrEqual(nullity > CHEAP_NULLITY ? 1 : fewest);
      replayBest(board, best);
    }
  });

  test("descent keeps a solution and proves nothing", () => {
    for (const { board, fewest, patterns, classes, best } of cases()) {
      follow(descend(patterns, classes, best), best, fewest, 40);
      expect(best.lowerBound).toBe(0);
      replayBest(board, best);
    }
  });

  test("searches that take turns keep their shared bounds true", () => {
    for (const { board, fewest, patterns, classes, best } of cases()) {
      const copies = patterns.map((pattern) => pattern.slice());
      const searches = [
        descend(patterns, classes, best),
        searchInformationSets(copies, best),
        weighAll(patterns, best),
      ];
      follow(inTurns(searches), best, fewest, 1000);
      replayBest(board, best);
    }
  });
});

test.each([39, 47, 61])("on the lit square of side %i, no bound passes the published fewest", (side) => {
  const fewest = FEWEST_PRESSES_ALL_LIT[side - 1];
  const byClasses = prepare(allLit(side));
  follow(searchFourClasses(byClasses.patterns, byClasses.classes, byClasses.best), byClasses.best, fewest);
  expect(byClasses.best.lowerBound).toBe(fewest);
  const bySets = prepare(allLit(side));
  follow(searchInformationSets(bySets.patterns, bySets.best), bySets.best, fewest, 10_000);
  expect(bySets.best.lowerBound).toBeGreaterThan(0);
});

test.each([39, 47, 59, 61, 62, 64, 65, 67])(
  "with few faces kept, the lit square of side %i gets its published fewest",
  (side) => {
    const { patterns, classes, best } = prepare(allLit(side));
    follow(searchFourClasses(patterns, classes, best, 2), best, FEWEST_PRESSES_ALL_LIT[side - 1]);
    expect(best.isProven).toBe(true);
  },
);

test("with few faces kept, the four classes agree with the transform on many boards", () => {
  const random = new Random(4);
  for (const round of range(240)) {
    const board = scrambled(random, SHAPE_OF_NULLITY[[8, 13, 15, 16][round % 4]], 40 + (round >> 2));
    const [whole, { patterns, classes, best }] = [prepare(board), prepare(board)];
    Array.from(weighAll(whole.patterns, whole.best));
    follow(searchFourClasses(patterns, classes, best, 1 + (round % 7)), best, whole.best.fewest);
    expect(best.isProven).toBe(true);
  }
});

test.each([
  ["16", 300, 0.5],
  ["32", 90_000, 0.02],
])("the light faces are listed and counted rightly in lanes of %s bits", (_, buttons, pressed) => {
  const random = new Random(buttons);
  // The buttons repeat, as on a large board, so that balances add up.
  const patterns = range(17).map(() => {
    const tile = range(100).map(() => random.chance(0.5));
    return bitsWhere(buttons, (button) => tile[button % 100]);
  });
  const first = bitsWhere(buttons, () => random.chance(pressed));
  const faces = Faces.on(
    bitsWhere(buttons, () => true),
    patterns,
    first,
  );
  if (faces === undefined) throw new Error("too many faces");
  const counter = new FaceCounter(faces);
  for (const face of [0, 2 ** 17 - 1, ...range(30).map(() => random.below(2 ** 17))]) {
    const presses = first.slice();
    faces.addTo(presses, face);
    expect(counter.pressesOf(face)).toBe(countOnes(presses));
  }
  const { groups, cut, size } = resultOf(lightFaces(faces, 50));
  const expected = range(2 ** 17).filter((face) => counter.pressesOf(face) < cut);
  expect([...groups.values()].flat().sort((a, b) => a - b)).toEqual(expected);
  for (const [presses, group] of groups)
    expect(new Set(group.map((face) => counter.pressesOf(face)))).toEqual(new Set([presses]));
  expect(size).toBeGreaterThanOrEqual(50);
  expect(size).toBeLessThan(1000);
});

test("the four classes decline a board whose classes have more than 2^32 faces", () => {
  const { patterns, classes, best } = prepare(allLit(123));
  expect(resultOf(FourClasses.plan(patterns, classes, best))).toBeUndefined();
});

describe("on 79 x 79, of nullity 64", () => {
  const lit = allLit(79);

  test("the search soon matches 2,773, the best solution that is symmetric in both diagonals", () => {
    const { system, best } = prepare(lit);
    follow(searchBinary(system, best), best, 2629, 2000);
    expect(best.fewest).toBeLessThanOrEqual(2773);
    replayBest(lit, best);
  });

  test("a scramble of 30 presses is proven", () => {
    const board = scrambled(new Random(79), [79, 79], 30);
    const solution = solveBulbs(board, { timeLimit: Infinity });
    expect(solution).toMatchObject({ answer: 30, lowerBound: 30, optimal: true, nullity: 64 });
    replayBulbs(board, solution);
  });

  test.each([{ timeLimit: 0 }, { any: true }])(
    "%o gives valid presses, and does not call them the fewest",
    (options) => {
      const solution = solveBulbs(lit, options);
      expect(solution.optimal).toBe(false);
      expect(solution.lowerBound).toBeGreaterThan(0);
      expect(solution.lowerBound).toBeLessThan(solution.answer);
      replayBulbs(lit, solution);
    },
  );

  test("any solution needs no search, whatever the time limit", () => {
    const onProgress = () => expect.fail("a search ran");
    replayBulbs(lit, solveBulbs(lit, { any: true, timeLimit: Infinity, onProgress }));
  });

  test("onProgress sees the bounds close in, and what it throws ends the search", () => {
    const reports: Progress[] = [];
    const enough = new Error("enough");
    const onProgress = (progress: Progress) => {
      if (reports.push(progress) === 2) throw enough;
    };
    expect(() => solveBulbs(lit, { timeLimit: Infinity, onProgress })).toThrow(enough);
    expect(reports).toHaveLength(2);
    const [earlier, later] = reports;
    const chain = [earlier.lowerBound, later.lowerBound, later.fewest, earlier.fewest];
    expect(chain).toEqual(chain.toSorted((a, b) => a - b));
    expect(solveBulbs(allLit(5))).toMatchObject({ answer: 15, optimal: true });
  });
});

describe("the best symmetric solution", () => {
  const turned = (rows: string[]) => transpose(rows).reverse();
  const images = (rows: string[]): string[][] => {
    const turns = [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
    return [...turns.slice(1), ...turns.map(transpose)];
  };
  const isSymmetric = (rows: string[]) => images(rows).some((image) => image.join() === rows.join());
  const presses = (rows: string[]) => rows.join("").replaceAll("0", "").length;

  test.each([
    ["lit", allLit(16)],
    ["lit", allLit(9)],
    ["lit", allLit(11)],
    ["lit rectangle", gridOf(6, 8, () => 1)],
    [
      "mirrored",
      pressBulbs(
        gridOf(9, 9, () => 0),
        gridOf(9, 9, (row, column) => Number((row * 7 + Math.abs(column - 4)) % 3 === 0)),
      ),
    ],
    [
      "diagonal",
      pressBulbs(
        gridOf(9, 9, () => 0),
        gridOf(9, 9, (row, column) => Number((row * column + row + column) % 5 < 3)),
      ),
    ],
  ])("of a %s board is the best of those that a listing finds", (_, board) => {
    const listed = [...solveBulbs(board).solutions()].filter(isSymmetric).map(presses);
    const found = prepare(board)
      .system.symmetries?.()
      .flatMap((symmetry) => {
        const { patterns, classes, best } = prepare(board);
        const subspace = resultOf(subspaceOf(symmetry, patterns, best));
        if (subspace === undefined) return [];
        expect(resultOf(searchSubspace(subspace, classes))).toBe(true);
        replayBest(board, subspace.best);
        expect(best.lowerBound).toBe(0);
        return [subspace.best.fewest];
      });
    expect(listed.length).toBeGreaterThan(0);
    expect(Math.min(...(found ?? []))).toBe(Math.min(...listed));
  });
});

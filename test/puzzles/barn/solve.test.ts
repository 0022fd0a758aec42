import { expect, test } from "vitest";
import { parseBarn, solveBarn } from "../../../src/index.js";
import { naiveBarn, type PlainBarn, replayBarn, type Switch } from "../../oracles/barn.js";
import { around, type Cell } from "../../oracles/cells.js";
import { barnText, randomBarn, range, WORD_EDGE_WIDTHS } from "../../support/inputs.js";
import { Random } from "../../support/random.js";

function expectSolved(barn: PlainBarn): void {
  const solution = solveBarn(barn);
  expect(solution.answer, barnText(barn)).toBe(naiveBarn(barn).answer);
  replayBarn(barn, solution);
}

/** Most switches lie in rooms already lit, and light a room beside one, so that the walk goes far. */
function growingBarn(random: Random, size: number, count: number): PlainBarn {
  const near: Cell[] = [[0, 0]];
  const lit = [...near];
  const switches = range(count).map((): Switch => {
    const beside = around(random.pick(near.slice(-5))).filter((room) => room.every((part) => part >= 0 && part < size));
    const isNear = beside.length > 0 && random.chance(0.8);
    const far = () => (random.chance(0.3) ? random.pick([0, size - 1]) : random.below(size));
    const target: Cell = isNear ? random.pick(beside) : [far(), far()];
    const holder = random.pick(random.chance(0.95) ? near : lit);
    if (isNear) near.push(target);
    lit.push(target);
    return [...holder, ...target];
  });
  return { size, switches: random.shuffled(switches) };
}

function chain(size: number, rooms: Cell[]): PlainBarn {
  return { size, switches: rooms.slice(1).map((room, index) => [...rooms[index], ...room]) };
}

test.each([1, 2, 100, 1_000_000_000])("a barn of side %i with no switches has only its first room", (size) => {
  const { answer, lit, entered } = solveBarn({ size, switches: [] });
  expect({ answer, lit, entered }).toEqual({ answer: 1, lit: [[0, 0]], entered: [[0, 0]] });
});

test.each([
  ["a room lit after its neighbour was searched is entered", "2 3/1 1 1 2/1 2 2 1/2 1 2 2", 4],
  ["a lit room out of reach counts but is not entered", "2 2/1 1 2 2/2 2 1 2", 2],
  ["a repeated switch neither counts twice nor darkens", "2 2/1 1 1 2/1 1 1 2", 2],
  ["a switch for the first room adds nothing", "1 1/1 1 1 1", 1],
  ["the walk goes on through a room without switches", "2 3/1 1 2 2/1 1 1 2/2 2 2 1", 4],
  ["a lit neighbour is no way in", "3 3/2 2 1 2/1 1 2 3/1 1 2 2", 3],
  ["the end of a row does not border the start of the next", "3 3/1 1 2 1/1 1 1 3/1 3 3 3", 3],
])("%s", (_, text, answer) => {
  expect(solveBarn(parseBarn(text.replaceAll("/", "\n"))).answer).toBe(answer);
});

test("agrees with the oracle on every 2 x 2 barn", () => {
  const rooms = range(4).map((index): Cell => [index >> 1, index & 1]);
  const all = rooms.flatMap((from) => rooms.filter((to) => to !== from).map((to): Switch => [...from, ...to]));
  for (const subset of range(2 ** all.length))
    expectSolved({ size: 2, switches: all.filter((_, bit) => (subset >> bit) & 1) });
});

test("agrees with the oracle on random small barns, sparse to dense", () => {
  const random = new Random(1);
  for (let round = 0; round < 600; round++) {
    const size = random.between(1, 7);
    expectSolved(randomBarn(random, size, random.below(8 * size * size)));
  }
});

test.each([...WORD_EDGE_WIDTHS, 1000, 46_341, 65_535, 65_536, 65_537, 2 ** 27, 1_000_000_000])(
  "agrees with the oracle on barns of side %i, as values and as text",
  (size) => {
    const random = new Random(size);
    for (const count of [1, 3, 8, 20, 50, 150, 400]) {
      const barn = growingBarn(random, size, count);
      expectSolved(barn);
      replayBarn(barn, solveBarn(parseBarn(barnText(barn))));
    }
  },
);

test.each(WORD_EDGE_WIDTHS)("walks along all four walls of a barn of side %i without passing through one", (size) => {
  const steps = range(size - 1);
  const last = size - 1;
  const walls = [
    steps.map((at): Cell => [0, at]),
    steps.map((at): Cell => [at, last]),
    steps.map((at): Cell => [last, last - at]),
    steps.map((at): Cell => [last - at, 0]),
  ];
  const ring = chain(size, walls.flat());
  replayBarn(ring, solveBarn(ring));
  const decoy = chain(size, [...walls[0], [0, last], [1, last], [2, 0], [5, 5]]);
  expect(solveBarn(decoy).answer).toBe(size + 2);
});

test("keeps apart rooms whose row-major indices agree in their low 32 bits or as doubles", () => {
  const far: Cell[] = [
    [2 ** 16, 0],
    [2 ** 16, 1],
    [2 ** 29 - 1, 2 ** 29 - 1],
    [2 ** 29 - 1, 2 ** 29 - 2],
    [8, 0],
    [8, 1],
  ];
  expectSolved({ size: 2 ** 29, switches: far.map((room) => [0, 0, ...room]) });
});

test("follows one snake through 90,000 rooms", () => {
  const size = 300;
  const snake = range(size).flatMap((row) => range(size).map((at): Cell => [row, row % 2 === 0 ? at : size - 1 - at]));
  const barn = chain(size, snake);
  const solution = solveBarn(barn);
  expect(solution.answer).toBe(size * size);
  replayBarn(barn, solution);
});

test("a proof read late is untouched by barns solved since", () => {
  const random = new Random(2);
  const barns = range(5).map(() => growingBarn(random, 20, 100));
  const solutions = barns.map((barn) => solveBarn(barn));
  for (const [index, barn] of barns.entries()) replayBarn(barn, solutions[index]);
});

test.each([180, 100_000])(
  "in a barn of side %i, a round of 30,000 rooms has each of its switches flipped in the next",
  (size) => {
    const [rows, columns] = [170, 178];
    const open = range(rows * columns).map((room): Cell => [Math.floor(room / columns), room % columns]);
    // The rooms of row 0 light row 170, which borders the open ones. Those of row 1 light a row that borders nothing.
    const further = open.flatMap(([row, column]): Switch[] => (row < 2 ? [[row, column, rows + 5 * row, column]] : []));
    const last: Switch = [rows - 1, columns - 1, size - 1, size - 1];
    const switches = [...open.map((room): Switch => [0, 0, ...room]), ...further, last];
    const { answer, rounds } = solveBarn(parseBarn(barnText({ size, switches: new Random(size).shuffled(switches) })));
    expect(answer).toBe((rows + 2) * columns + 1);
    expect(rounds.map(({ length }) => length)).toEqual([1, rows * columns, columns - 1]);
  },
);

import { type Cell, cellAt, type Random, range, type Shape, type Text } from "../../../../core/index.js";
import { familyCase, seededCase, seededCases, type TestCase } from "../../../../judge/cases.js";
import { readText } from "../../../../parse/index.js";
import { anySize, everyButton, lit, scrambled, someSizes } from "../../generate/families.js";
import { boardWithAnswer } from "../../generate/with-answer.js";
import { BulbsInput, readBulbsInput } from "../../input.js";
import { hasQuietPatterns } from "../../solver/rectangle.js";
import { painted } from "../rows.js";

/** From this side on, trying every first row takes long enough to time. */
const LARGE = 15;

const square = (side: number): Shape => ({ rows: side, columns: side });

function withAnswer(side: number, answer: number, random: Random): BulbsInput {
  return boardWithAnswer(square(side), {}, answer, random, Infinity);
}

interface Edge {
  readonly id: string;
  readonly name: Text;
  /** A cell's distance from this edge, and its place along it. */
  place(row: number, column: number, side: number): Cell;
}

const EDGES: readonly Edge[] = [
  { id: "bottom", name: { en: "bottom", ko: "아래쪽" }, place: (row, column, side) => [side - 1 - row, column] },
  { id: "right", name: { en: "right", ko: "오른쪽" }, place: (row, column, side) => [side - 1 - column, row] },
  { id: "top", name: { en: "top", ko: "위쪽" }, place: (row, column) => [row, column] },
  { id: "left", name: { en: "left", ko: "왼쪽" }, place: (row, column) => [column, row] },
];

/**
 * A random board that leaves the bulbs of `bits` lit when it is chased toward an edge. Which first rows work depends
 * only on what is left, so a program that goes wrong on one leftover passes every board with another.
 */
function withLeftover(side: number, edge: Edge, bits: number, random: Random): BulbsInput {
  const places = range(0, side - 1);
  // A press in the far line would be part of the first row, and would change what is left.
  const presses = range(0, side - 2).map(() => places.map(() => random.below(2)));
  const pressed = (depth: number, along: number): number => presses[depth]?.[along] ?? 0;
  const bulb = ([depth, along]: Cell): number =>
    (depth === 0 ? (bits >> along) & 1 : 0) ^
    pressed(depth, along) ^
    pressed(depth - 1, along) ^
    pressed(depth + 1, along) ^
    pressed(depth, along - 1) ^
    pressed(depth, along + 1);
  return new BulbsInput(painted(square(side), (row, column) => bulb(edge.place(row, column, side)) === 1));
}

/** Lit within so many steps of one cell, row-major: no step is one bulb, and one step is what a press flips. */
function litAround(side: number, cell: number, steps: number): BulbsInput {
  const [y, x] = cellAt(cell, side);
  return new BulbsInput(painted(square(side), (row, column) => Math.abs(row - y) + Math.abs(column - x) <= steps));
}

export function probe(random: Random): BulbsInput {
  const kind = random.below(12);
  if (kind === 0) return withAnswer(12, random.between(70, 144), random);
  return readText(
    readBulbsInput,
    [...random.pick(anySize).write(random.pick([2, 3, 4, 4, 5, 5, 6, 9]), random)].join(""),
  );
}

export function cases(): TestCase[] {
  const every = range(0, 15).map((bits) =>
    seededCase(
      `every-2x2-${bits}`,
      { en: "One of all the 2 x 2 boards.", ko: "가능한 모든 2 x 2 판 중 하나입니다." },
      () => `2\n${bits >> 3} ${(bits >> 2) & 1}\n${(bits >> 1) & 1} ${bits & 1}\n`,
    ),
  );
  const answerCase = (side: number, answer: number): TestCase =>
    seededCase(
      `answer-${answer}-of-${side}`,
      {
        en: `A board of side ${side} that needs exactly ${answer} presses.`,
        ko: `한 변이 ${side}이고 답이 정확히 ${answer}인 판입니다.`,
      },
      (random) => withAnswer(side, answer, random).text(),
      side >= LARGE,
    );
  const byAnswer = [
    ...range(1, 9).map((answer) => answerCase(3, answer)),
    ...range(1, 7).map((answer) => answerCase(4, answer)),
    ...range(1, 15).map((answer) => answerCase(5, answer)),
    ...[20, 33, 64, 99, 101, 128].map((answer) => answerCase(12, answer)),
    answerCase(18, 257),
  ];
  const byFamily = [
    ...range(3, LARGE - 1).flatMap((size) => anySize.map((family) => familyCase(family, size, false))),
    ...range(3, 18)
      .filter(hasQuietPatterns)
      .flatMap((size) => someSizes.map((family) => familyCase(family, size, size >= LARGE))),
    ...[15, 18].map((size) => familyCase(scrambled, size, true)),
    ...[lit, everyButton].map((family) => familyCase(family, 18, true)),
  ];
  // These are the smallest sides on which a board may have no solution.
  const byLeftover = [4, 5].flatMap((side) =>
    EDGES.flatMap((edge) =>
      range(0, 2 ** side - 1).map((bits) =>
        seededCase(
          `leftover-${side}-${edge.id}-${bits}`,
          {
            en: `A board of side ${side}, one for each pattern that chasing can leave on the ${edge.name.en} edge.`,
            ko: `불을 ${edge.name.ko} 끝으로 몰았을 때 남는 모양마다 하나씩 만든, 한 변이 ${side}인 판입니다.`,
          },
          (random) => withLeftover(side, edge, bits, random).text(),
        ),
      ),
    ),
  );
  // Chasing these takes few presses or none, and yet most have no solution.
  const oneBulb = [4, 5].flatMap((side) =>
    range(0, side * side - 1).map((cell) =>
      seededCase(
        `one-bulb-${side}-${cell + 1}`,
        { en: `A board of side ${side} with one bulb on.`, ko: `전구가 하나만 켜져 있는, 한 변이 ${side}인 판입니다.` },
        () => litAround(side, cell, 0).text(),
      ),
    ),
  );
  // Side 4 has the most solutions of any small side, and here the best is far shorter than the rest.
  const fewPresses = [
    ...range(0, 15).map((cell) =>
      seededCase(
        `one-press-4-${cell + 1}`,
        { en: "A board of side 4 that one press solves.", ko: "한 번만 누르면 풀리는, 한 변이 4인 판입니다." },
        () => litAround(4, cell, 1).text(),
      ),
    ),
    ...seededCases(
      "few-presses-4",
      10,
      { en: "A board of side 4 that needs two or three presses.", ko: "두세 번 누르면 풀리는, 한 변이 4인 판입니다." },
      (random) => withAnswer(4, random.between(2, 3), random).text(),
    ),
  ];
  return [...every, ...byAnswer, ...byFamily, ...byLeftover, ...oneBulb, ...fewPresses];
}

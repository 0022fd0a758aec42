import { type Random, range, type Shape } from "../../../../core/index.js";
import type { TestCase } from "../../../../judge/cases.js";
import { blocks } from "../../lesson/one-sweep.js";
import { ofBlocks } from "../../lesson/sweep-mistakes.js";
import { kindCases, pressedCase } from "../siblings/cases.js";
import type { Format } from "../siblings/format.js";
import {
  buttonsOf,
  flippedBy,
  inputOfKind,
  ONE_ASTRAY,
  SCRAMBLED,
  SOLVED,
  withDifference,
} from "../siblings/inputs.js";
import { siblingOf } from "../siblings/problem.js";
import { solution } from "./solution.js";
import en from "./statement.en.md";
import ko from "./statement.ko.md";
import validator from "./validator.inc";

const format: Format = {
  problem: "1080",
  rows: { name: "N", min: 1, max: 50 },
  columns: { name: "M", min: 1, max: 50 },
  symbols: ["0", "1"],
  hasTarget: true,
  rules: { stencil: "block", edges: "fit" },
  outline: {
    en: '"N M", then N rows of the start and N of the target',
    ko: '첫 줄에 "N M", 이어서 처음 행렬 N줄과 목표 행렬 N줄',
  },
};

const shaped = ([rows, columns]: readonly number[]): Shape => ({ rows, columns });
const scrambled = (sides: readonly number[], random: Random): string =>
  inputOfKind(format, SCRAMBLED, shaped(sides), random).text();

function cases(): TestCase[] {
  const small = range(1, 5).flatMap((rows) => range(1, 5).map((columns) => [rows, columns]));
  // A sweep can leave a wrong cell anywhere in the last two rows and columns, and a check must look at them all.
  const oneAstray = [
    [1, 3],
    [3, 1],
    [2, 3],
    [3, 2],
    [3, 3],
    [3, 5],
    [5, 3],
    [4, 5],
    [5, 4],
  ]
    .map(shaped)
    .flatMap((shape) =>
      range(0, shape.rows * shape.columns - 1).map((cell) =>
        pressedCase(
          format,
          `astray-${shape.rows}x${shape.columns}-${cell + 1}`,
          {
            en: "Solvable but for one cell, for each cell in turn.",
            ko: "한 칸만 아니면 풀리는 입력을 칸마다 하나씩 만들었습니다.",
          },
          shape,
          buttonsOf(format, shape).filter((button) => (button + cell) % 3 !== 0),
          [cell],
        ),
      ),
    );
  const everySolvable = [
    [3, 5],
    [5, 3],
    [4, 4],
  ]
    .map(shaped)
    .flatMap((shape) => {
      const buttons = buttonsOf(format, shape);
      return range(1, 2 ** buttons.length - 1).map((bits) =>
        pressedCase(
          format,
          `every-solvable-${shape.rows}x${shape.columns}-${bits}`,
          {
            en: "One of all the sets of blocks that this size has.",
            ko: "이 크기에서 블록을 고르는 모든 경우 중 하나입니다.",
          },
          shape,
          buttons.filter((_, at) => (bits >> at) & 1),
        ),
      );
    });
  return [
    ...[...small, [4, 9], [9, 4], [7, 7], [12, 20], [1, 50], [50, 1], [3, 50], [50, 3]].flatMap((sides) =>
      kindCases(format, shaped(sides)),
    ),
    ...oneAstray,
    ...everySolvable,
    ...kindCases(format, shaped([50, 50]), true),
  ];
}

export const { problem, parts } = siblingOf({
  format,
  limits: { seconds: 2, megabytes: 128 },
  fileStem: "matrix",
  files: { statement: { en, ko }, validator, solution },
  samples: ["4 5\n10110\n01001\n11010\n00111\n01010\n11100\n01111\n01110\n", "2 3\n010\n110\n010\n100\n"],
  lesson: blocks,
  ...ofBlocks,
  cases,
  probe(random) {
    const side = (): number => random.pick([1, 2, 3, 3, 4, 4, 5, 5, 6, 7]);
    const kind = random.pick([SCRAMBLED, SCRAMBLED, SCRAMBLED, SCRAMBLED, ONE_ASTRAY, ONE_ASTRAY, SOLVED]);
    const shape = shaped([side(), side()]);
    if (random.below(4) > 0) return inputOfKind(format, kind, shape, random);
    // A scramble nearly always touches every edge, and some mistakes are right only where none is touched.
    const few = random.shuffle(buttonsOf(format, shape)).slice(0, 2);
    return withDifference(format, flippedBy(format, shape, few), random);
  },
  traits: [
    {
      name: { en: "too small for a block", ko: "블록이 들어가지 않는" },
      holds: ({ shape }) => Math.min(shape.rows, shape.columns) < 3,
    },
    {
      name: { en: "with more rows than columns", ko: "행이 열보다 많은" },
      holds: ({ shape }) => shape.rows > shape.columns,
    },
    {
      name: { en: "with more columns than rows", ko: "열이 행보다 많은" },
      holds: ({ shape }) => shape.rows < shape.columns,
    },
  ],
  swap: {
    what: { en: "N and M on the first line", ko: "첫 줄의 N과 M" },
    text: (input) => input.text().replace(/^(\d+) (\d+)/, "$2 $1"),
  },
  shapes: {
    square: (random) => scrambled(Array(2).fill(random.between(4, 8)), random),
    oblong: (random) => scrambled(random.shuffle([random.between(3, 4), random.between(6, 9)]), random),
  },
  growth: {
    sizes: [3, 4, 6, 12, 25, 50],
    expected: {
      en: "It should grow about 4 times when the side doubles, as the cells do.",
      ko: "한 변이 두 배가 되면 칸의 수처럼 약 4배로 늘어야 합니다.",
    },
    times: 4,
    tip: {
      en: "Flip a block in place, and compare the two matrices only once, at the end.",
      ko: "블록은 그 자리에서 뒤집고, 두 행렬은 맨 끝에 한 번만 비교하세요.",
    },
  },
});

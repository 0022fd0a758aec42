import { range, type Shape } from "../../../../core/index.js";
import { seededCase, type TestCase } from "../../../../judge/cases.js";
import { stepB } from "../../lesson/both-ways.js";
import { ofStepB } from "../../lesson/sweep-mistakes.js";
import { kindCases, pressedCase } from "../siblings/cases.js";
import { type Format, fixedSide, SiblingInput } from "../siblings/format.js";
import { inputOfKind, RANDOM, SCRAMBLED } from "../siblings/inputs.js";
import { siblingOf } from "../siblings/problem.js";
import { solution } from "./solution.js";
import en from "./statement.en.md";
import ko from "./statement.ko.md";
import validator from "./validator.inc";

const format: Format = {
  problem: "2138",
  rows: fixedSide(1),
  columns: { name: "N", min: 2, max: 100_000 },
  symbols: ["0", "1"],
  hasTarget: true,
  rules: { stencil: "row" },
  outline: {
    en: '"N", then the start and the target, a line each',
    ko: '첫 줄에 "N", 둘째 줄에 처음 상태, 셋째 줄에 목표 상태',
  },
};

const row = (columns: number): Shape => ({ rows: 1, columns });
const digits = (bits: number, length: number): string[] => [bits.toString(2).padStart(length, "0")];

function cases(): TestCase[] {
  const everyPair = [2, 3].flatMap((length) =>
    range(0, 4 ** length - 1).map((bits) =>
      seededCase(
        `every-pair-${length}-${bits}`,
        { en: `One of all the inputs of length ${length}.`, ko: `길이가 ${length}인 모든 입력 중 하나입니다.` },
        () => new SiblingInput(format, digits(bits >> length, length), digits(bits % 2 ** length, length)).text(),
      ),
    ),
  );
  const everyDifference = [4, 5, 6].flatMap((length) =>
    range(0, 2 ** length - 1).map((bits) =>
      pressedCase(
        format,
        `every-difference-${length}-${bits}`,
        {
          en: `One of all the ways in which ${length} bulbs can differ.`,
          ko: `전구 ${length}개가 목표와 다를 수 있는 모든 경우 중 하나입니다.`,
        },
        row(length),
        [],
        range(0, length - 1).filter((bulb) => (bits >> bulb) & 1),
      ),
    ),
  );
  return [
    ...everyPair,
    ...everyDifference,
    ...[...range(7, 17), 32, 33, 65, 300, 1001].flatMap((length) => kindCases(format, row(length))),
    // Of these two lengths, only the first can have two solutions or none.
    ...[99_998, 100_000].flatMap((length) => kindCases(format, row(length), true)),
  ];
}

export const { problem, parts } = siblingOf({
  format,
  limits: { seconds: 2, megabytes: 128 },
  fileStem: "switches",
  files: { statement: { en, ko }, validator, solution },
  samples: ["8\n01101001\n10101010\n", "5\n00110\n10110\n"],
  lesson: stepB,
  ...ofStepB,
  cases,
  probe(random) {
    const kind = random.pick([SCRAMBLED, SCRAMBLED, RANDOM]);
    return inputOfKind(format, kind, row(random.pick([2, 3, 4, 5, 5, 6, 7, 8, 8, 11, 14])), random);
  },
  traits: [
    { name: { en: "of length 2", ko: "길이가 2인" }, holds: ({ shape }) => shape.columns === 2 },
    {
      name: { en: "of a length that can have two solutions or none", ko: "해가 둘이거나 없을 수 있는 길이의" },
      holds: ({ shape }) => shape.columns % 3 === 2,
    },
    {
      name: { en: "whose first bulb must flip", ko: "첫 전구가 바뀌어야 하는" },
      holds: ({ start, target }) => start[0][0] !== target[0][0],
    },
    {
      name: { en: "whose first bulb is right already", ko: "첫 전구가 이미 목표와 같은" },
      holds: ({ start, target }) => start[0][0] === target[0][0],
    },
  ],
  growth: {
    sizes: [3125, 6250, 12_500, 25_000, 50_000, 100_000],
    expected: {
      en: "It should double when the row doubles.",
      ko: "전구의 수가 두 배가 되면 시간도 두 배로만 늘어야 합니다.",
    },
    times: 2,
    tip: {
      en: "Keep the bulbs in a list or an array, and change three of them in place. Do not build a new string for each press.",
      ko: "전구는 리스트나 배열에 담아 세 칸만 그 자리에서 바꾸세요. 누를 때마다 문자열을 새로 만들면 안 됩니다.",
    },
  },
});

import { range } from "../../../../core/index.js";
import { seededCases, type TestCase } from "../../../../judge/cases.js";
import { wrong } from "../../../../judge/mistake.js";
import { BulbsInput } from "../../input.js";
import { stepD } from "../../lesson/first-rows.js";
import { type Mistake, mistakes as ofStepD } from "../../lesson/mistakes.js";
import { startsAt, together } from "../../lesson/signatures.js";
import { kindCases, pressedCase } from "../siblings/cases.js";
import { type Format, fixedSide, SiblingInput } from "../siblings/format.js";
import { flippedBy } from "../siblings/inputs.js";
import { siblingOf } from "../siblings/problem.js";
import { solution } from "./solution.js";
import en from "./statement.en.md";
import ko from "./statement.ko.md";
import validator from "./validator.inc";

const format: Format = {
  problem: "14939",
  rows: fixedSide(10),
  columns: fixedSide(10),
  symbols: ["#", "O"],
  hasTarget: false,
  rules: {},
  outline: { en: 'ten rows of ten "O" and "#", with no header', ko: '크기 없이 "O"와 "#" 열 글자씩 열 줄' },
};

const SHAPE = { rows: 10, columns: 10 };
const [ALL, FIRST_ROW] = [range(0, 99), range(0, 9)];
const solvedBy = (buttons: readonly number[]): SiblingInput =>
  new SiblingInput(format, flippedBy(format, SHAPE, buttons));

/**
 * The presses that solve each mistake's example. Every board has exactly one solution, so to stop at the first is no
 * mistake here. And with one size only, to try every pattern cannot be told from any other endless run.
 */
const EXAMPLES: Readonly<Record<string, readonly number[]>> = {
  "no-first-row-search": [4, 45],
  "no-last-row-check": ALL.filter((cell) => cell % 7 !== 0),
  "first-row-not-counted": [4, 45],
  "skips-full-first-row": FIRST_ROW,
  "zero-is-failure": [],
  "small-infinity": ALL,
  "skips-empty-first-row": [45],
};

const mistakes: Mistake[] = ofStepD
  .filter(({ id }) => id in EXAMPLES)
  .map((mistake) => ({
    ...mistake,
    example: new BulbsInput(solvedBy(EXAMPLES[mistake.id]).start).text(),
    hasOneInput: [0, ALL.length].includes(EXAMPLES[mistake.id].length),
    // The answers end at 100, so a start just above that does no harm.
    signature: mistake.changes.firstBest ? wrong(startsAt(100)) : mistake.signature,
  }));

function cases(): TestCase[] {
  const edge = ALL.filter((cell) => [0, 9].some((end) => cell % 10 === end || Math.floor(cell / 10) === end));
  return [
    ...kindCases(format, SHAPE),
    ...ALL.map((cell) =>
      pressedCase(
        format,
        `one-press-${cell + 1}`,
        { en: "One press solves it.", ko: "한 번만 누르면 풀립니다." },
        SHAPE,
        [cell],
      ),
    ),
    ...edge.map((cell) =>
      pressedCase(
        format,
        `one-bulb-${cell + 1}`,
        { en: "One bulb is on, at an edge.", ko: "가장자리의 전구 하나만 켜져 있습니다." },
        SHAPE,
        [],
        [cell],
      ),
    ),
    ...range(0, 9).flatMap((line) =>
      [range(10 * line, 10 * line + 9), ALL.filter((cell) => cell % 10 === line)].map((buttons, at) =>
        pressedCase(
          format,
          `whole-line-${2 * line + at + 1}`,
          { en: "A whole row or column of presses solves it.", ko: "한 행이나 한 열을 모두 누르면 풀립니다." },
          SHAPE,
          buttons,
        ),
      ),
    ),
    ...seededCases(
      "some-presses",
      60,
      { en: "From 1 to 100 random presses solve it.", ko: "무작위로 1번에서 100번까지 눌러 만듭니다." },
      (random) => solvedBy(random.shuffle([...ALL]).slice(0, random.between(1, 100))).text(),
    ),
  ];
}

export const { problem, parts } = siblingOf({
  format,
  limits: { seconds: 1, megabytes: 128 },
  fileStem: "lights",
  files: { statement: { en, ko }, validator, solution },
  samples: [[2, 27, 54, 55, 90], [99]].map((buttons) => solvedBy(buttons).text()),
  lesson: stepD,
  mistakes,
  together,
  cases,
  probe(random) {
    const some = random
      .shuffle([...ALL])
      .slice(0, random.pick([0, 100, random.between(1, 9), ...Array(5).fill(random.between(1, 99))]));
    const below = some.filter((cell) => cell >= 10);
    return solvedBy(random.pick([some, some, some, below, [...FIRST_ROW, ...below]]));
  },
  traits: [],
  growth: {
    sizes: [10],
    expected: { en: "There are only 1,024 first rows to try.", ko: "시도할 첫 줄은 1,024가지뿐입니다." },
    times: 1,
    tip: { en: "Copy the board once for each first row, and no more.", ko: "판은 첫 줄 하나마다 한 번만 복사하세요." },
  },
});

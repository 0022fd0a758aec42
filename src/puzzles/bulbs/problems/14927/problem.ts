import { range, type Text } from "../../../../core/index.js";
import { outOfRange, problemOf } from "../../../../judge/problem.js";
import { drawInstance } from "../../draw.js";
import { families, lit } from "../../generate/families.js";
import { type BulbsInput, readBulbsInput } from "../../input.js";
import { stepD } from "../../lesson/first-rows.js";
import { mistakes } from "../../lesson/mistakes.js";
import { together } from "../../lesson/signatures.js";
import { hasQuietPatterns } from "../../solver/rectangle.js";
import { smaller } from "./shrink.js";
import { solution } from "./solution.js";
import en from "./statement.en.md";
import ko from "./statement.ko.md";
import { cases, probe } from "./suite.js";
import { roomy, truth } from "./truth.js";
import validator from "./validator.inc";

function limitViolation({ shape, rows }: BulbsInput): Text | undefined {
  if (shape.rows !== shape.columns || rows.join("").includes("_"))
    return { en: "the board must be a square with no holes", ko: "판은 빈자리가 없는 정사각형이어야 합니다" };
  return outOfRange("N", shape.rows, 2, 18);
}

export const problem = problemOf({
  limits: { seconds: 4, megabytes: 512 },
  maxSize: 18,
  cellGap: " ",
  fileStem: "bulbs",
  files: { statement: { en, ko }, validator, solution },
  samples: [stepD.example, "4\n0 1 1 0\n1 0 0 1\n1 1 0 1\n0 1 0 0\n"],
  read: readBulbsInput,
  limitViolation,
  draw: (input, fit) => drawInstance(input.instance, input.outcome(), fit),
  method: stepD.run,
  mistakes,
  together,
  traits: [
    {
      name: { en: "of a size that can have several solutions", ko: "해가 여러 개일 수 있는 크기의" },
      holds: ({ shape }) => hasQuietPatterns(shape.rows),
    },
    { name: { en: "of side 2", ko: "한 변이 2인" }, holds: ({ shape }) => shape.rows === 2 },
    { name: { en: "of side 3", ko: "한 변이 3인" }, holds: ({ shape }) => shape.rows === 3 },
    { name: { en: "of side 6 or more", ko: "한 변이 6 이상인" }, holds: ({ shape }) => shape.rows >= 6 },
  ],
  families,
  cases,
  smaller,
  probe,
  roomy,
  truth,
  growth: {
    family: lit,
    sizes: range(3, 18),
    expected: {
      en: "It should little more than double when the side grows by one, as the first rows do.",
      ko: "한 변이 1 늘면 첫 줄의 가짓수처럼 두 배 남짓으로만 늘어야 합니다.",
    },
    times: 2.3,
    tip: {
      en: "Keep a row in one integer, a bit for each bulb: then a whole row is pressed with a few shifts and XORs, and copying the board is cheap.",
      ko: "한 줄을 정수 하나(전구마다 1비트)로 저장하세요. 시프트와 XOR 몇 번으로 한 줄을 한꺼번에 누를 수 있고, 판을 복사하는 비용도 줄어듭니다.",
    },
  },
});

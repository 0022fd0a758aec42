import type { Text } from "../../../../core/index.js";
import { outOfRange, problemOf } from "../../../../judge/problem.js";
import { drawLake } from "../../draw.js";
import { families, frozen } from "../../generate/families.js";
import { type LakeInput, readLakeInput } from "../../input.js";
import { fourQueues } from "../../lesson/method.js";
import { mistakes } from "../../lesson/mistakes.js";
import { together } from "../../lesson/signatures.js";
import { smaller } from "./shrink.js";
import { solution } from "./solution.js";
import en from "./statement.en.md";
import ko from "./statement.ko.md";
import { cases, probe } from "./suite.js";
import { shapes, swap, traits } from "./traits.js";
import { roomy, truth } from "./truth.js";
import validator from "./validator.inc";

function limitViolation({ shape, lake }: LakeInput): Text | undefined {
  const swans = lake.swans.length;
  if (swans !== 2)
    return { en: `there are ${swans} swans, but must be 2`, ko: `백조는 2마리여야 하는데 ${swans}마리입니다` };
  return outOfRange("R", shape.rows, 1, 1500) ?? outOfRange("C", shape.columns, 1, 1500);
}

export const problem = problemOf({
  limits: { seconds: 1, megabytes: 256 },
  maxSize: 1500,
  cellGap: "",
  fileStem: "labudovi",
  files: { statement: { en, ko }, validator, solution },
  samples: [fourQueues.example, "5 8\nXXX..XXX\nL.XXXXX.\n..XX.XXX\nXXXXXX..\nX.XXXX.L\n"],
  read: readLakeInput,
  limitViolation,
  draw: (input, fit) => drawLake(input.lake, input.diagonal, input.answer(), fit),
  method: fourQueues.run,
  mistakes,
  together,
  traits,
  swap,
  shapes,
  families,
  cases,
  smaller,
  probe,
  roomy,
  truth,
  growth: {
    family: frozen,
    sizes: [94, 188, 375, 750, 1500],
    expected: {
      en: "It should grow about 4 times when the side doubles, as the cells do.",
      ko: "한 변이 두 배가 되면 칸의 수처럼 약 4배로 늘어야 합니다.",
    },
    times: 4,
    tip: {
      en: "Keep a cell as one integer, row x C + column, and not as an object or a pair; and take from a real queue, not from the front of a list.",
      ko: "칸은 객체나 쌍 대신 정수 하나(행 x C + 열)로 저장하고, 리스트의 맨 앞에서 꺼내는 대신 진짜 큐를 쓰세요.",
    },
  },
});

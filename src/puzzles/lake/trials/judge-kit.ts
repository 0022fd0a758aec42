import type { JudgeKit } from "../../../core/kit/kit.js";
import type { LakeInput } from "../kit/input.js";
import { kit } from "../kit/kit.js";
import { families, frozen } from "./families.js";
import { problem } from "./problem-texts.js";
import { smaller } from "./shrink.js";
import { cases, probe } from "./suite.js";
import { symptoms } from "./symptoms.js";

export const judgeKit: JudgeKit<LakeInput> = {
  ...kit,
  limits: { seconds: 1, megabytes: 256, size: 1500, fileStem: "labudovi" },
  breach({ rows }) {
    if (Math.max(rows.length, rows[0].length) > 1500)
      return `the lake is ${rows.length} x ${rows[0].length}, but R and C must be at most 1,500`;
    const swans = rows.join("").split("L").length - 1;
    return swans === 2 ? undefined : `there are ${swans} swans, but must be 2`;
  },
  families,
  sizes: [2, 31_622],
  cases,
  smaller,
  probe,
  symptoms,
  growth: {
    family: frozen,
    sizes: [94, 188, 375, 750, 1500],
    expected: {
      en: "It should grow about 4 times when the side doubles, as the cells do.",
      ko: "한 변이 두 배가 되면 칸의 수처럼 약 4배로 늘어야 합니다.",
    },
  },
  problem,
};

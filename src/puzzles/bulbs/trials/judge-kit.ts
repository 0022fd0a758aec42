import { range } from "../../../core/kit/cases.js";
import type { JudgeKit } from "../../../core/kit/kit.js";
import type { BulbsInput } from "../kit/input.js";
import { kit } from "../kit/kit.js";
import { anySize, lit, someSizes } from "./families.js";
import { problem } from "./problem-texts.js";
import { smaller } from "./shrink.js";
import { cases, probe } from "./suite.js";
import { symptoms } from "./symptoms.js";

export const judgeKit: JudgeKit<BulbsInput> = {
  ...kit,
  limits: { seconds: 4, megabytes: 512, size: 18, fileStem: "bulbs" },
  breach({ rows }) {
    if (rows.length !== rows[0].length || rows.join("").includes("_"))
      return "the board must be a square with no holes";
    return rows.length < 2 || rows.length > 18 ? `N is ${rows.length}, but must be from 2 to 18` : undefined;
  },
  families: [...anySize, ...someSizes],
  sizes: [1, 31_622],
  cases,
  smaller,
  probe,
  symptoms,
  growth: {
    family: lit,
    sizes: range(3, 18),
    expected: {
      en: "It should little more than double when the side grows by one, as the first rows do.",
      ko: "한 변이 1 늘면 첫 줄의 가짓수처럼 두 배 남짓으로만 늘어야 합니다.",
    },
  },
  problem,
};

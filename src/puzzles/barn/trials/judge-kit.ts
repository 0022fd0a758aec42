import type { JudgeKit } from "../../../core/kit/kit.js";
import type { BarnInput } from "../kit/input.js";
import { kit } from "../kit/kit.js";
import { families, snake } from "./families.js";
import { problem } from "./problem-texts.js";
import { smaller } from "./shrink.js";
import { cases, probe } from "./suite.js";
import { symptoms } from "./symptoms.js";

export const judgeKit: JudgeKit<BarnInput> = {
  ...kit,
  limits: { seconds: 2, megabytes: 512, size: 100, fileStem: "lightson" },
  breach({ size, switches }) {
    if (size < 2 || size > 100) return `N is ${size}, but must be from 2 to 100`;
    return switches.length < 1 || switches.length > 20_000
      ? `M is ${switches.length}, but must be from 1 to 20,000`
      : undefined;
  },
  families,
  sizes: [2, 5000],
  cases,
  smaller,
  probe,
  symptoms,
  growth: {
    family: snake,
    sizes: [6, 12, 25, 50, 100],
    expected: {
      en: "It should grow about 4 times when the side doubles, as the rooms do.",
      ko: "한 변이 두 배가 되면 방의 수처럼 약 4배로 늘어야 합니다.",
    },
  },
  problem,
};

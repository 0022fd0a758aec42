import type { InputGenerator } from "../../../generate/generator.js";
import { MAX_SQUARE_SIDE } from "../../../parse/index.js";
import { readRules, timeLimitOption } from "../solver/options.js";
import { families } from "./families.js";
import { boardWithAnswer, sideFor } from "./with-answer.js";

export const generator: InputGenerator = {
  families,
  sizes: [1, MAX_SQUARE_SIDE],
  withAnswer({ answer, size, options = {}, seconds }, random, openFile) {
    const rules = readRules(options, openFile);
    const side = size ?? sideFor(answer);
    const shape = size === undefined && typeof rules.target === "object" ? undefined : { rows: side, columns: side };
    return boardWithAnswer(shape, rules, answer, random, timeLimitOption(options, seconds));
  },
  forWiring: async (...given) => (await import("./wiring-level.js")).forWiring(...given),
};

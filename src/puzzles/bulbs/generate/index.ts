import type { InputGenerator } from "../../../generate/generator.js";
import { MAX_SQUARE_SIDE, secondsOption } from "../../../parse/index.js";
import { DEFAULT_TIME_LIMIT } from "../solver/minimize/search.js";
import { readRules } from "../solver/options.js";
import { families } from "./families.js";
import { boardWithAnswer, sideFor } from "./with-answer.js";

export const generator: InputGenerator = {
  families,
  sizes: [1, MAX_SQUARE_SIDE],
  withAnswer({ answer, size, options = {}, seconds = DEFAULT_TIME_LIMIT }, random, openFile) {
    const rules = readRules(options, openFile);
    const side = size ?? sideFor(answer);
    const shape = size === undefined && typeof rules.target === "object" ? undefined : { rows: side, columns: side };
    return boardWithAnswer(shape, rules, answer, random, secondsOption(options, "time-limit") ?? seconds);
  },
  forWiring: async (...given) => (await import("./wiring-level.js")).forWiring(...given),
};

import type { Puzzle } from "../../core/puzzle.js";
import { drawBarn } from "./draw.js";
import { readBarn } from "./parse.js";
import { Exploration } from "./solve.js";

export const barn: Puzzle = {
  solve(source) {
    const input = readBarn(source);
    const exploration = new Exploration(input, [0, 0]);
    return {
      answer: exploration.litCount,
      proof: () => ({ lit: exploration.lit(), entered: exploration.entered() }),
      draw: (fit) => drawBarn(input.size, exploration, fit),
    };
  },
};

import type { Puzzle } from "../../core/puzzle.js";
import { drawLake } from "./draw.js";
import { readLake } from "./parse.js";
import { barrier, findRoutes } from "./proof.js";
import { meetingDay } from "./solve.js";

export const lake: Puzzle = {
  solve(source, options) {
    const diagonal = options.diagonal !== undefined;
    const input = readLake(source);
    const day = meetingDay(input, diagonal);
    return {
      answer: day,
      proof: () => ({ ...findRoutes(input, diagonal, day), barrier: barrier(input, diagonal, day) }),
      draw: (fit) => drawLake(input, diagonal, day, fit),
    };
  },
};

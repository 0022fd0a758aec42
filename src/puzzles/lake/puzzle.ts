import type { Puzzle } from "../../core/puzzle.js";
import { drawLake } from "./draw.js";
import { readLake } from "./parse.js";
import { barrier, route } from "./proof.js";
import { meetingDay } from "./solve.js";

export const lake: Puzzle = {
  solve(source) {
    const input = readLake(source);
    const day = meetingDay(input, false);
    return {
      answer: day,
      proof: () => ({ route: route(input, false, day), barrier: barrier(input, false, day) }),
      draw: (fit) => drawLake(input, false, day, fit),
    };
  },
};

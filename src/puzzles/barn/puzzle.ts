import type { Cell } from "../../core/cell.js";
import type { Puzzle } from "../../core/puzzle.js";
import { drawBarn } from "./draw.js";
import { readBarn } from "./parse.js";
import { proveBarn } from "./proof.js";
import { litRooms } from "./solve.js";

export const barn: Puzzle = {
  solve(source) {
    const input = readBarn(source);
    const start: Cell = [0, 0];
    const answer = litRooms(input, start);
    return {
      answer,
      proof() {
        const { lit, entered } = proveBarn(input, start);
        return { lit, entered };
      },
      draw: (fit) => drawBarn(input.size, answer, proveBarn(input, start), fit),
    };
  },
};

import { secondsOption } from "../../core/input/options.js";
import type { Puzzle } from "../../core/puzzle.js";
import { drawProblem } from "./draw.js";
import { DEFAULT_TIME_LIMIT } from "./fewest/search.js";
import { readProblem } from "./options.js";
import { digitRows, solveProblem } from "./solve.js";

export const bulbs: Puzzle = {
  solve(source, options, host) {
    const any = options.any !== undefined;
    const timeLimit = secondsOption(options, "time-limit") ?? DEFAULT_TIME_LIMIT;
    const problem = readProblem(source, options, host);
    const outcome = solveProblem(problem, {
      any,
      timeLimit,
      onProgress: ({ fewest, lowerBound, seconds }) =>
        host.progress(seconds / timeLimit, `the fewest is from ${lowerBound} to ${fewest}`),
    });
    const { answer, lowerBound, nullity, presses, obstruction } = outcome;
    const optimal = answer === lowerBound;
    return {
      answer,
      doubt:
        optimal || any
          ? undefined
          : `${answer} presses solve the board, but ${timeLimit} s did not prove that the fewest. The lower bound is ${lowerBound}.`,
      proof: () => ({
        presses: presses ? digitRows(presses) : null,
        obstruction: obstruction ? digitRows(obstruction) : null,
        nullity: nullity(),
        optimal,
        lowerBound,
      }),
      draw: (fit) => drawProblem(problem, outcome, fit),
    };
  },
};

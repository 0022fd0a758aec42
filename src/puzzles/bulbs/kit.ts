import { InputError } from "../../core/input-error.js";
import { checkTeachable, type Kit } from "../../core/teach/kit.js";
import { drawProblem } from "./draw.js";
import { type BulbsInput, boardOf, problemOf, writeBoard } from "./input.js";
import { lessons } from "./lessons.js";
import { mistakes } from "./mistakes.js";
import { readProblem } from "./options.js";
import { solveProblem } from "./solve.js";

export const kit: Kit<BulbsInput> = {
  read(source, options, host) {
    const problem = readProblem(source, options, host);
    if ("wiring" in problem) throw new InputError("a wiring has no grid to draw, so only `solve` takes one");
    const { board, rule, target } = problem;
    checkTeachable(board.rows * board.columns, "cells");
    const goal = typeof target === "string" ? (target === "on" ? target : undefined) : target.toJSON();
    return {
      rows: board.toJSON(),
      rules: { stencil: options.stencil, edges: rule.edges, states: rule.states, target: goal },
    };
  },
  write: writeBoard,
  rulesOf: ({ rules: { stencil, edges = "clip", states = 2, target } }) => ({
    ...(stencil !== undefined && stencil !== "plus" && { stencil }),
    ...(edges !== "clip" && { edges }),
    ...(states !== 2 && { states: String(states) }),
    ...(target !== undefined && { target: target === "on" ? target : writeBoard(boardOf(target)) }),
  }),
  answer(input) {
    const { answer, lowerBound } = solveProblem(problemOf(input), {});
    if (answer !== lowerBound) throw new InputError("the fewest presses of this board could not be proven in time");
    return answer;
  },
  draw(input, fit) {
    const problem = problemOf(input);
    return drawProblem(problem, solveProblem(problem, {}), fit);
  },
  lessons,
  mistakes,
};

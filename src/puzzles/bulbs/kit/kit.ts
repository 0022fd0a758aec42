import { secondsOption } from "../../../core/input/options.js";
import { InputError } from "../../../core/input-error.js";
import { checkTeachable, type Kit } from "../../../core/kit/kit.js";
import { drawProblem } from "../draw.js";
import { DEFAULT_TIME_LIMIT } from "../fewest/search.js";
import { plainRules, readProblem, readRules } from "../options.js";
import { solveProblem } from "../solve.js";
import { editor } from "./edit.js";
import { boardWithAnswer, sideFor } from "./generate.js";
import { type BulbsInput, boardOf, problemOf, writeBoard } from "./input.js";
import { lessons } from "./lessons.js";
import { mistakes } from "./mistakes.js";
import { game } from "./play.js";

export const kit: Kit<BulbsInput> = {
  read(source, options, host) {
    const problem = readProblem(source, options, host);
    if ("wiring" in problem) throw new InputError("a wiring has no grid to draw, so only `solve` takes one");
    const { board, rule, target } = problem;
    checkTeachable(board.rows * board.columns, "cells");
    return { rows: board.toJSON(), rules: plainRules(options.stencil, rule, target) };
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
  withAnswer({ answer, size, rules: options }, random, host) {
    const rules = readRules(options, host);
    const side = size ?? sideFor(answer);
    const shape = size === undefined && typeof rules.target === "object" ? undefined : { rows: side, columns: side };
    return boardWithAnswer(shape, rules, answer, random, secondsOption(options, "time-limit") ?? DEFAULT_TIME_LIMIT);
  },
  lessons,
  mistakes,
  game,
  editor,
};

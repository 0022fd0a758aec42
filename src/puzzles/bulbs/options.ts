// The rule options as they are typed.
import { InputError } from "../../core/input-error.js";
import { integerOption, type Options } from "../../core/options.js";
import type { Host } from "../../core/puzzle.js";
import type { ByteSource } from "../../core/source.js";
import { Board } from "./model.js";
import { readBoard } from "./parse.js";
import { checkRule, type Problem, toProblem } from "./problem.js";

/** Checks the options, and then reads the input under them. */
export function readProblem(source: ByteSource, options: Options, host: Host): Problem {
  const { stencil, edges, target = "off" } = options;
  const states = integerOption(options, "states", 2, 10);
  checkRule({ stencil, edges }, "--");
  const input = readBoard(source, states);
  const goal =
    target === "on" || target === "off" ? target : host.read(target, (file) => readBoard(file, input.states));
  if (typeof goal !== "string" && !(goal instanceof Board))
    throw new InputError("--target must be on, off or a file with a board");
  return toProblem(input, { stencil, edges, states, target: goal });
}

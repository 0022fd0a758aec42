// The rule options as they are typed.

import { integerOption, type Options } from "../../core/input/options.js";
import type { ByteSource } from "../../core/input/source.js";
import { InputError } from "../../core/input-error.js";
import type { Host } from "../../core/puzzle.js";
import type { PlainRules } from "./kit/input.js";
import { Board } from "./model.js";
import { readBoard } from "./parse.js";
import { checkRule, type Problem, type Target, toProblem } from "./problem.js";
import type { Rule } from "./rule.js";

function readTarget(target: string, states: number, host: Host): Target {
  if (target === "on" || target === "off") return target;
  try {
    const goal = host.read(target, (file) => readBoard(file, states));
    if (goal instanceof Board) return goal;
    throw new InputError("this is a wiring");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`--target must be on, off or a file with a board: ${error.message}`);
  }
}

/** Checks the options, and then reads the input under them. */
export function readProblem(source: ByteSource, options: Options, host: Host): Problem {
  const { stencil, edges, target = "off" } = options;
  const states = integerOption(options, "states", 2, 10);
  checkRule({ stencil, edges }, "--");
  const input = readBoard(source, states);
  return toProblem(input, { stencil, edges, states, target: readTarget(target, input.states ?? 2, host) });
}

export function plainRules(stencil: string | undefined, { edges, states }: Rule, target: Target): PlainRules {
  return { stencil, edges, states, target: target === "off" ? undefined : target === "on" ? target : target.toJSON() };
}

/** The rules alone, for a board that is still to be made. */
export function readRules(options: Options, host: Host): PlainRules {
  const { stencil, edges, target = "off" } = options;
  const rule = checkRule({ stencil, edges, states: integerOption(options, "states", 2, 10) }, "--");
  return plainRules(stencil, rule, readTarget(target, rule.states, host));
}

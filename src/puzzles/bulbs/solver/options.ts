// The rule options as they are typed.

import { InputError, orRefusal } from "../../../core/index.js";
import { integerOption, type OpenFile, type Options, secondsOption } from "../../../parse/index.js";
import { checkRule, type Target } from "./instance.js";
import { DEFAULT_TIME_LIMIT } from "./minimize/search.js";
import { Board } from "./model.js";
import { readBoard } from "./parse.js";
import type { Edges, Rule } from "./rule.js";

/** The rules as plain values. */
export interface PlainRules {
  readonly stencil?: string;
  readonly edges?: Edges;
  readonly states?: number;
  readonly target?: "on" | readonly string[];
}

export function statesOption(options: Options): number | undefined {
  return integerOption(options, "states", 2, 10);
}

export function timeLimitOption(options: Options, otherwise = DEFAULT_TIME_LIMIT): number {
  return secondsOption(options, "time-limit") ?? otherwise;
}

export function readTarget(target: string, states: number, openFile: OpenFile): Target {
  if (target === "on" || target === "off") return target;
  const goal = orRefusal(() => readBoard(openFile(target), states));
  if (goal instanceof Board) return goal;
  const why = goal instanceof InputError ? goal.text : { en: "this is a wiring", ko: "이 파일은 배선입니다" };
  throw new InputError({
    en: `--target must be on, off or a file with a board: ${why.en}`,
    ko: `--target에는 on, off 또는 판이 든 파일만 쓸 수 있습니다. ${why.ko}`,
  });
}

export function plainRules(stencil: string | undefined, { edges, states }: Rule, target: Target): PlainRules {
  return { stencil, edges, states, target: target === "off" ? undefined : target === "on" ? target : target.toJSON() };
}

/** The rules alone, for a board that is still to be made. */
export function readRules(options: Options, openFile: OpenFile): PlainRules {
  const { stencil, edges, target = "off" } = options;
  const rule = checkRule({ stencil, edges, states: statesOption(options) }, "--");
  return plainRules(stencil, rule, readTarget(target, rule.states, openFile));
}

// Checks of the values that links and stored documents share. Each throws InputError.
import { checkRecord, type Options, refuse } from "../parse/index.js";
import type { Puzzle } from "../puzzles/puzzle.js";

export function checkText(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(name, { en: "text", ko: "문자열" }, value);
}

export function optionalText(value: unknown, name: string): string | undefined {
  return value === undefined ? undefined : checkText(value, name);
}

export function checkAmong<Name extends string>(value: unknown, name: string, known: readonly Name[]): Name {
  return known.find((one) => one === value) ?? refuse(name, known.join(", "), value);
}

export function checkRules({ options }: Puzzle, value: unknown): Options {
  const flags = options.filter(({ isRule }) => isRule).map(({ flag }) => flag);
  const given = Object.entries(checkRecord(value, "rules", flags)).filter(([, rule]) => rule !== undefined);
  return Object.fromEntries(given.map(([flag, rule]) => [flag, checkText(rule, flag)]));
}

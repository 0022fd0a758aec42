// Options as people type them.
import type { Cell } from "../cell.js";
import { checkInteger, refuse } from "./values.js";

/** By flag, without its dashes. A flag that takes no value has "". */
export type Options = Readonly<Record<string, string | undefined>>;

export interface OptionSpec {
  readonly flag: string;
  /** The placeholder of its value, if it takes one. */
  readonly value?: string;
  /** Does it change the puzzle, rather than how it is solved or reported? */
  readonly isRule?: boolean;
  /** Does `generate --answer` take it? */
  readonly shapesLevels?: boolean;
  readonly help: string;
}

export function secondsOption(options: Options, flag: string): number | undefined {
  const text = options[flag];
  if (text === undefined) return undefined;
  return /^(\d+\.?\d*|\.\d+)$/.test(text)
    ? Number(text)
    : refuse(`--${flag}`, "a number of seconds, such as 2.5", text);
}

export function integerOption(options: Options, flag: string, least: number, most: number): number | undefined {
  const text = options[flag];
  return text === undefined
    ? undefined
    : checkInteger(/^-?\d{1,15}$/.test(text) ? Number(text) : text, `--${flag}`, least, most);
}

/** Checks the form of `ROW,COLUMN` at once, and its range when the side of the square is known. */
export function cellOption(options: Options, flag: string): (side: number) => Cell | undefined {
  const text = options[flag];
  if (text === undefined) return () => undefined;
  const numbers = /^\(?\s*(\d+)\s*,\s*(\d+)\s*\)?$/.exec(text) ?? refuse(`--${flag}`, "ROW,COLUMN, such as 2,3", text);
  const [row, column] = numbers.slice(1).map(Number);
  return (side) =>
    Math.min(row, column) >= 1 && Math.max(row, column) <= side
      ? [row - 1, column - 1]
      : refuse(`--${flag}`, `ROW,COLUMN with each from 1 to ${side}`, text);
}

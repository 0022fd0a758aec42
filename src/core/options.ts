// Options as people type them.
import { refuse } from "./values.js";

/** By flag, without its dashes. A flag that takes no value has "". */
export type Options = Readonly<Record<string, string | undefined>>;

export interface OptionSpec {
  readonly flag: string;
  /** The placeholder of its value, if it takes one. */
  readonly value?: string;
  readonly help: string;
}

export function secondsOption(options: Options, flag: string): number | undefined {
  const text = options[flag];
  if (text === undefined) return undefined;
  return /^(\d+\.?\d*|\.\d+)$/.test(text)
    ? Number(text)
    : refuse(`--${flag}`, "a number of seconds, such as 2.5", text);
}

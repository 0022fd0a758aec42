// Arguments and options that several commands share.
import { type Command, Option } from "commander";
import type { OptionSpec, Options } from "../core/input/options.js";
import { InputError } from "../core/input-error.js";
import { type Language, quoted } from "../core/words.js";
import { type PuzzleEntry, puzzleNamed, puzzles } from "../puzzles/index.js";
import type { TerminalStyle } from "../render/terminal.js";
import { isTerminal } from "./output.js";
import { didYouMean } from "./suggest.js";

export const PUZZLE_HELP = puzzles.map(({ id }) => id).join(", ");
export const FILE_HELP = 'the input; standard input if missing or "-"';

export function findPuzzle(name: string): PuzzleEntry {
  const entry = puzzleNamed(name);
  if (entry !== undefined) return entry;
  const hint = didYouMean(
    name,
    puzzles.flatMap(({ id, aliases }) => [id, ...aliases]),
  );
  throw new InputError(`there is no puzzle ${quoted(name)}; the puzzles are ${PUZZLE_HELP}`, { hint });
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

function optionOf({ flag, value, help }: OptionSpec): Option {
  return new Option(value === undefined ? `--${flag}` : `--${flag} <${value}>`, help);
}

/** Adds the puzzles' own options, and returns a function that reads those given for one puzzle. */
export function addPuzzleOptions(
  command: Command,
  takes: (spec: OptionSpec) => boolean = () => true,
): (entry: PuzzleEntry) => Options {
  const added = puzzles.flatMap(({ id, options }) =>
    options
      .filter(takes)
      .map((spec) => ({ id, flag: spec.flag, option: optionOf(spec).helpGroup(`Options for ${id}:`) })),
  );
  for (const { option } of added) command.addOption(option);
  return (entry) => {
    const options: Record<string, string> = {};
    for (const { id, flag, option } of added) {
      const value: string | true | undefined = command.getOptionValue(option.attributeName());
      if (value === undefined) continue;
      if (id !== entry.id) {
        const own = added.filter((other) => other.id === entry.id).map((other) => `--${other.flag}`);
        throw new InputError(
          `--${flag} is for ${id}; ${entry.id} takes ${own.join(", ") || "no options of its own here"}`,
        );
      }
      options[flag] = value === true ? "" : value;
    }
    return options;
  };
}

export function languageOption(): Option {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return new Option("--lang <LANGUAGE>", "the language of explanations")
    .choices(["en", "ko"])
    .default(/^ko(\b|_)/i.test(locale) ? "ko" : "en", "the locale's");
}

export function terminalStyle(language: Language): TerminalStyle {
  const onTerminal = isTerminal(1);
  return {
    language,
    colour: onTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb",
    width: (onTerminal && process.stdout.columns) || 100,
  };
}

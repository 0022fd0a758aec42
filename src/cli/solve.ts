import { type Command, Option } from "commander";
import type { Language } from "../core/words.js";
import { frameLines, terminalFit } from "../render/terminal.js";
import {
  addPuzzleOptions,
  examples,
  FILE_HELP,
  findPuzzle,
  languageOption,
  PUZZLE_HELP,
  terminalStyle,
} from "./arguments.js";
import { solveInput } from "./host.js";
import { printJson } from "./json.js";
import { print } from "./output.js";

interface Flags {
  readonly json?: boolean;
  readonly show?: boolean;
  readonly lang: Language;
}

const MOST_LINES = 50;

export function defineSolve(
  program: Command,
): (name: string, file: string | undefined, flags: Flags) => Promise<number> {
  const command = program
    .description("print the answer, as a judge expects it")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument("[file]", FILE_HELP)
    .option("--json", "print the answer with its proof")
    .addOption(new Option("--show", "draw the input with its proof").conflicts("json"))
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "gridglow solve lake input.txt",
        "gridglow solve barn --json < input.txt",
        "gridglow solve bulbs board.txt --show",
      ),
    );
  const optionsFor = addPuzzleOptions(command);
  return (name, file, flags) => {
    const entry = findPuzzle(name);
    return solveInput(entry, file ?? "-", optionsFor(entry), (solved) => {
      if (flags.json) return printJson({ puzzle: entry.id, answer: solved.answer, ...solved.proof() });
      const lines = [String(solved.answer)];
      if (solved.remarks) lines.push("", ...solved.remarks.map((remark) => remark[flags.lang]));
      if (flags.show) {
        const style = terminalStyle(flags.lang);
        lines.push("", ...frameLines(solved.draw(terminalFit(MOST_LINES, style.width)), style));
      }
      return print(`${lines.join("\n")}\n`);
    });
  };
}

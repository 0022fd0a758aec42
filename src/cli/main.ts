import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { visible } from "../core/words.js";
import { puzzles } from "../puzzles/index.js";
import { examples } from "./arguments.js";
import { defineAudit } from "./audit.js";
import { defineCheck } from "./check.js";
import { EXIT } from "./exit.js";
import { defineExplain } from "./explain.js";
import { defineExport } from "./export.js";
import { defineGenerate } from "./generate.js";
import { print, warn } from "./output.js";
import { definePlay } from "./play.js";
import { defineSolve } from "./solve.js";

/** Each declares its arguments and options on a command, and returns what runs it. */
type Definition = (command: Command) => (...args: never[]) => Promise<number>;

const COMMANDS: Record<string, Definition> = {
  solve: defineSolve,
  explain: defineExplain,
  check: defineCheck,
  generate: defineGenerate,
  audit: defineAudit,
  export: defineExport,
  play: definePlay,
};

function version(): string {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
}

export async function main(args: string[]): Promise<number> {
  const puzzleLines = puzzles.map(
    ({ id, aliases, question }) => `  ${id.padEnd(6)} ${question} (also ${aliases.join(", ")})`,
  );
  const program = new Command("gridglow")
    .description("Solve, understand and debug three grid puzzles. Every answer comes with its proof.")
    .version(version())
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: warn,
      outputError: (text) => warn(visible(text.replace(/^error:/, "gridglow:"))),
    })
    .addHelpText("after", `\nPuzzles:\n${puzzleLines.join("\n")}`)
    .addHelpText(
      "after",
      examples("gridglow check lake Main.java", "gridglow explain barn", "gridglow solve bulbs board.txt --show"),
    );

  let status: number = EXIT.done;
  for (const [name, define] of Object.entries(COMMANDS)) {
    const command = program.command(name);
    const run = define(command);
    command.action(async (...given) => {
      status = await run(...(given as never[]));
    });
  }
  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  }
}

import { Command, CommanderError } from "commander";
import packageFile from "../../package.json" with { type: "json" };
import { otherNames, puzzles } from "../puzzles/index.js";
import { examples, languageOption, refuseFileAsPuzzle, withTitleJoined } from "./arguments.js";
import { EXIT } from "./exit.js";
import { say } from "./language.js";
import { print, warn } from "./output.js";
import { HELP, parserRefusal } from "./parser-words.js";

/** Each declares its arguments, options and action on a command. */
const COMMANDS = {
  problem: async () => (await import("./problem.js")).defineProblem,
  solve: async () => (await import("./solve.js")).defineSolve,
  explain: async () => (await import("./explain.js")).defineExplain,
  check: async () => (await import("./check.js")).defineCheck,
  trace: async () => (await import("./trace.js")).defineTrace,
  generate: async () => (await import("./generate.js")).defineGenerate,
  audit: async () => (await import("./audit.js")).defineAudit,
  export: async () => (await import("./export.js")).defineExport,
  play: async () => (await import("./play.js")).definePlay,
  site: async () => (await import("./site.js")).defineSite,
};

export async function main(args: string[]): Promise<void> {
  const puzzleLines = puzzles.map(
    (puzzle) => `  ${puzzle.id.padEnd(6)} ${say(puzzle.question)} (${otherNames(puzzle).join(", ")})`,
  );
  const help = say({ en: "show this help", ko: "도움말 보기" });
  const program = new Command("gridglow")
    .description(
      say({
        en: "Solve, understand and debug three grid puzzles. Every answer comes with its proof.",
        ko: "격자 퍼즐 세 가지를 풀고, 이해하고, 내 코드를 디버깅합니다. 모든 답에는 증명이 따릅니다.",
      }),
    )
    .version(packageFile.version, undefined, say({ en: "print the version", ko: "버전 출력" }))
    .addOption(languageOption())
    .helpOption(undefined, help)
    .helpCommand("help [command]", help)
    .exitOverride()
    .configureHelp(HELP)
    .configureOutput({ writeOut: print, writeErr: warn, outputError: () => {} })
    .addHelpText("after", `\n${say({ en: "Puzzles:", ko: "퍼즐:" })}\n${puzzleLines.join("\n")}`)
    .addHelpText("after", examples("problem", "check lake Main.java", "explain barn", "solve bulbs board.txt --show"));
  // Only the command that is asked for is loaded. The general help, and a mistyped name, need them all.
  for (const [name, load] of Object.entries(COMMANDS))
    if (name === args[0] || !Object.hasOwn(COMMANDS, args[0])) (await load())(program.command(name));
  try {
    await program.parseAsync(withTitleJoined(args), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.code === "commander.missingArgument") refuseFileAsPuzzle(args[1]);
    if (error.code === "commander.help" && error.exitCode !== 0) process.exitCode = EXIT.badInput;
    else if (error.exitCode !== 0) throw parserRefusal(error);
  }
}

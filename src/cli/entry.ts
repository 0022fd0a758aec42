// The command's first file. A plain `solve PUZZLE [FILE]` runs from here; all else loads the option parser.
import { puzzleNamed } from "../puzzles/index.js";
import { runCommand } from "./exit.js";
import { solveInput } from "./host.js";
import { print } from "./output.js";

runCommand(async () => {
  const args = process.argv.slice(2);
  const [command, name = "", file = "-"] = args;
  const entry = puzzleNamed(name);
  if (command !== "solve" || entry === undefined || args.length > 3 || /^-./.test(file)) {
    return (await import("./main.js")).main(args);
  }
  return solveInput(entry, file, {}, ({ answer }) => print(`${answer}\n`));
});

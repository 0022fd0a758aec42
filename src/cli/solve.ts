import { type Command, Option } from "commander";
import { frameLines, terminalFit } from "../draw/terminal.js";
import { lacks } from "../puzzles/index.js";
import { addPuzzleOptions, examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { printJson } from "./json.js";
import { say } from "./language.js";
import { printEachLine, printLines } from "./output.js";
import { solveFile, warnIfUnproven } from "./solve-file.js";
import { currentTerminal } from "./terminal.js";

interface Flags {
  readonly json?: boolean;
  readonly show?: boolean;
  readonly output?: string;
}

const MAX_LINES = 50;

export function defineSolve(command: Command): void {
  command
    .description(say({ en: "print the answer, as a judge expects it", ko: "채점기가 기대하는 형식으로 답 출력" }))
    .argument("<puzzle>", PUZZLE_HELP)
    .argument(
      "[file]",
      say({ en: 'the input; standard input if missing or "-"', ko: '입력 파일(없거나 "-"이면 표준 입력)' }),
    )
    .option("--json", say({ en: "print the answer with its proof", ko: "답과 증명을 JSON으로 출력" }))
    .addOption(
      new Option("--show", say({ en: "draw the input with its proof", ko: "입력과 증명을 그림으로 출력" })).conflicts(
        "json",
      ),
    )
    .option(
      "-o, --output <OUT>",
      say({ en: "draw the proof in a file: .svg or .png", ko: "증명을 그림 파일로 저장: .svg, .png" }),
    )
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples("solve lake input.txt", "solve barn --json < input.txt", "solve bulbs board.txt --show"),
    );
  const optionsFor = addPuzzleOptions(command);
  command.action(async (name: string, file: string | undefined, flags: Flags) => {
    const puzzle = findPuzzle(name);
    const options = optionsFor(puzzle);
    const savePicture =
      flags.output === undefined
        ? undefined
        : (await import("./proof-picture.js")).pictureSaver(flags.output, file ?? "-");
    const solved = await solveFile(puzzle, file ?? "-", options);
    await savePicture?.(puzzle, solved);
    if (flags.json) printJson({ puzzle: puzzle.id, answer: solved.answer, ...solved.proof() });
    else printLines([String(solved.answer), ...(solved.remarks ? ["", ...solved.remarks.map(say)] : [])]);
    if (!flags.json && solved.lines) printEachLine(solved.lines);
    if (flags.show) {
      const terminal = currentTerminal();
      const frame = await (solved.draw?.(terminalFit(MAX_LINES, terminal.width)) ?? lacks(puzzle));
      printLines(["", ...frameLines(frame, terminal)]);
    }
    warnIfUnproven(solved);
  });
}

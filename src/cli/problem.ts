import { type Command, Option } from "commander";
import { InputError } from "../core/index.js";
import { statementOf } from "../judge/statement.js";
import { PROGRAM_LANGUAGES, programText, sourceLines } from "../listing/solution.js";
import { integerOption } from "../parse/index.js";
import { allProblems, type ProblemEntry } from "../puzzles/index.js";
import { examples, findEntry, languageOption, PUZZLE_HELP } from "./arguments.js";
import { printJson } from "./json.js";
import { language, say } from "./language.js";
import { print, printLines } from "./output.js";
import { handout } from "./problem-handout.js";
import { hintLines, listLines, type ProblemView, problemJson, statementLines } from "./problem-text.js";
import { formatOf, writeAtomically } from "./write-file.js";

interface Flags {
  readonly json?: boolean;
  readonly hint?: string;
  readonly solution?: (typeof PROGRAM_LANGUAGES)[number];
  readonly output?: string;
}

async function viewOf(entry: ProblemEntry, flags: Flags): Promise<ProblemView> {
  const problem = await entry.load();
  const statement = statementOf(problem, language());
  const { paragraphs } = statement.hints;
  const hints = paragraphs.slice(0, integerOption({ hint: flags.hint }, "hint", 1, paragraphs.length) ?? 0);
  const solution = flags.solution && programText(sourceLines(problem.files.solution[flags.solution]), language());
  return { entry, problem, statement, hints, solution };
}

export function defineProblem(command: Command): void {
  command
    .description(
      say({
        en: "list the problems, or read one: its statement, hints and solutions",
        ko: "문제 목록, 문제 내용, 힌트, 모범 답안 보기",
      }),
    )
    .argument("[problem]", PUZZLE_HELP)
    .option("--json", say({ en: "print it as JSON", ko: "JSON으로 출력" }))
    .option(
      "--hint <N>",
      say({ en: "the first N hints: 1 is a nudge, 3 is the method", ko: "힌트 N개 보기. 1은 실마리, 3은 풀이 방법" }),
    )
    .addOption(
      new Option(
        "--solution <LANGUAGE>",
        say({ en: "a model solution: py, java or cpp", ko: "모범 답안 보기: py, java, cpp" }),
      ).choices(PROGRAM_LANGUAGES),
    )
    .addOption(
      new Option(
        "-o, --output <OUT>",
        say({
          en: "write a handout to print, as .html; or the solution, as .py, .java or .cpp",
          ko: "인쇄용 문제지(.html)나 모범 답안(.py, .java, .cpp)을 파일로 저장",
        }),
      ).conflicts("json"),
    )
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "problem",
        "problem 3197 --hint 1",
        "problem 2138 --solution py -o main.py",
        "problem lake -o lake.html",
      ),
    );

  command.action(async (name: string | undefined, flags: Flags) => {
    const { output, solution, hint, json } = flags;
    const format = formatOf(output, [".html", ...(solution && name !== undefined ? [`.${solution}`] : [])]);
    if (name === undefined && output === undefined && (solution ?? hint) !== undefined)
      throw new InputError({
        en: "name the problem, as in `gridglow problem 3197 --hint 1`",
        ko: "`gridglow problem 3197 --hint 1`처럼 문제를 지정하세요",
      });
    const entries = name === undefined ? allProblems() : [findEntry(name)];
    const views = await Promise.all(entries.map((entry) => viewOf(entry, flags)));
    const [first] = views;
    if (output !== undefined)
      return writeAtomically(output, format === ".html" ? handout(views) : (first.solution ?? ""));
    if (json) return printJson(name === undefined ? views.map(problemJson) : problemJson(first));
    if (name === undefined) return printLines(listLines(views));
    if (first.solution === undefined) return printLines(hint === undefined ? statementLines(first) : hintLines(first));
    if (hint !== undefined) printLines([...hintLines(first), ""]);
    return print(first.solution);
  });
}

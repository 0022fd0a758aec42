import { type Command, Option } from "commander";
import { escapeName, InputError, sentences, toText } from "../core/index.js";
import { contentFault } from "../judge/audit.js";
import { seededCase, type TestCase } from "../judge/cases.js";
import { toolchainOfFile } from "../judge/node/languages/index.js";
import type { Submission } from "../judge/node/submission.js";
import type { Problem } from "../judge/problem.js";
import { VERDICTS } from "../judge/report-words.js";
import { CompileError } from "../judge/source.js";
import { titleOf } from "../judge/statement.js";
import { integerOption, refuse, secondsOption, sourceOf } from "../parse/index.js";
import type { ProblemEntry } from "../puzzles/index.js";
import type { ProgramPreset } from "../web/report/preset.js";
import { examples, findEntry, languageOption, NO_SANDBOX, PUZZLE_HELP } from "./arguments.js";
import { unrunJson } from "./check-json.js";
import { presetOfReport, presetOfUnrun } from "./check-page.js";
import { ReportPrinter } from "./check-printer.js";
import { type Terms, withProgram } from "./check-program.js";
import { compileErrorLines } from "./check-report.js";
import { classFiles } from "./class-files.js";
import { EXIT } from "./exit.js";
import { listTests, readAnswer, readSmallFile } from "./files.js";
import { filesRead } from "./input.js";
import { printJson } from "./json.js";
import { language, say } from "./language.js";
import { printLines } from "./output.js";
import { reportPage } from "./page.js";
import { clearProgress, showProgress } from "./progress.js";
import { submissionOf, toolchainNamed } from "./submission.js";
import { currentTerminal } from "./terminal.js";
import { COMPILING } from "./with-judge.js";
import { checkWritable, formatOf, writeAtomically } from "./write-file.js";

interface Flags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly as?: string;
  readonly timeLimit?: string;
  readonly memoryLimit?: string;
  readonly stress?: string;
  readonly tests?: string;
  readonly save?: string;
  readonly output?: string;
  readonly fix?: boolean;
  readonly search?: string;
}

const LARGE_INPUT = 10_000;

/** The user's tests, in strict format. A faulty one would blame a right program, so it is refused. */
function ownCases(problem: Problem, folder: string): TestCase[] {
  return listTests(folder).map((test) => {
    const name = escapeName(test.inputPath);
    const text = problem.strictText({ ...sourceOf(readSmallFile(test.inputPath)), name: toText(name) });
    const fault = contentFault(problem, text, readAnswer(test) ?? String(problem.answer(text)));
    if (fault !== undefined) throw new InputError(sentences(toText(`${name}:`), fault));
    return seededCase(test.name, toText(""), () => text, text.length > LARGE_INPUT);
  });
}

async function checkProgram(entry: ProblemEntry, submission: Submission, terms: Terms, flags: Flags): Promise<void> {
  const terminal = currentTerminal();
  const file = "path" in submission ? submission.path : undefined;
  const writePage = async (preset: () => ProgramPreset | Promise<ProgramPreset>): Promise<void> => {
    if (flags.output !== undefined)
      writeAtomically(
        flags.output,
        reportPage({ language: language(), title: titleOf(terms.problem), ...(await preset()) }),
      );
  };
  try {
    showProgress(0, COMPILING);
    await withProgram(submission, terms, async (judge, run) => {
      const context = {
        puzzle: entry.name,
        problem: terms.problem,
        source: judge.source,
        traceable: submission.toolchain?.dialect && file,
        savedTo: flags.save,
        showsFix: flags.fix ?? false,
        terminal,
      };
      const printer = new ReportPrinter(context, file, flags.json ?? false);
      const report = await run({
        progress: showProgress,
        onReport: (current) => printer.watch(current),
        onVerdict: (early) => printer.printVerdict(early),
      });
      printer.finish(report);
      await writePage(() => presetOfReport(judge, report, context.showsFix));
    });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    clearProgress();
    process.exitCode = EXIT.faultFound;
    if (flags.json) printJson(unrunJson("compile-error", file, error.message));
    else printLines(compileErrorLines(error.message, terminal));
    await writePage(() => presetOfUnrun(submission, VERDICTS["compile-error"], error.message));
  }
}

export function defineCheck(command: Command): void {
  command
    .description(
      say({
        en: "judge your program: find its failure, shrink it, and find the cause",
        ko: "내 프로그램 채점: 반례 찾기, 반례 줄이기, 원인 진단",
      }),
    )
    .usage("[options] <puzzle> <source...|dir>\n       gridglow check [options] <puzzle> -- <command...>")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument(
      "<source...>",
      say({
        en: "a file in C, C++, Java, Kotlin, Python, JavaScript, TypeScript, Rust, Go or C#; several, or a folder, for a table; after --, any command",
        ko: "C, C++, Java, Kotlin, Python, JavaScript, TypeScript, Rust, Go, C# 소스 파일. 여러 개나 폴더를 주면 표로 출력. -- 뒤에는 임의의 명령",
      }),
    )
    .option("--json", say({ en: "print the result as JSON", ko: "결과를 JSON으로 출력" }))
    .addOption(
      new Option("--csv", say({ en: "print the table as CSV, for Excel", ko: "표를 엑셀용 CSV로 출력" })).conflicts(
        "json",
      ),
    )
    .option(
      "--as <LANGUAGE>",
      say({
        en: "the language, such as pypy3 or c++17; for a command, whose allowance it gets",
        ko: "pypy3, c++17 같은 언어 지정. 명령으로 실행할 때는 그 언어의 추가 시간과 메모리만 적용",
      }),
    )
    .option(
      "--time-limit <SECONDS>",
      say({
        en: "for each case (default: the judge's, with the language's allowance)",
        ko: "테스트 하나의 시간 제한(기본값: 문제의 제한 + 언어별 추가 시간)",
      }),
    )
    .option("--memory-limit <MB>", say({ en: "likewise", ko: "메모리 제한(기본값: 문제의 제한 + 언어별 추가 메모리)" }))
    .option(
      "--stress <SECONDS>",
      say({
        en: "after the suite, go on with random cases",
        ko: "기본 테스트가 끝난 뒤 이 시간만큼 무작위 테스트 실행",
      }),
    )
    .option("--tests <DIR>", say({ en: "add your own .in and .out pairs", ko: "내가 만든 .in, .out 쌍 추가" }))
    .option(
      "--fix",
      say({
        en: "show the edit that makes it pass, if one is found",
        ko: "통과하게 만드는 수정을 찾으면 그 내용을 표시",
      }),
    )
    .option(
      "--search <SECONDS>",
      say({
        en: "how long to look for causes after the verdict; 0 for not at all",
        ko: "판정 뒤에 원인을 더 찾는 시간. 0이면 찾지 않음",
      }),
    )
    .option("--save <FILE>", say({ en: "keep the failing input", ko: "반례를 파일로 저장" }))
    .option(
      "-o, --output <OUT.html>",
      say({
        en: "write the report, the source and a replay as one page; or a table, as .csv",
        ko: "결과와 코드, 실행 과정 재생을 웹 페이지 하나로 저장. 표는 .csv로도 저장",
      }),
    )
    // Where a shell has dropped the `--`, a command's own options arrive as unknown ones.
    .allowUnknownOption()
    .addOption(languageOption())
    .addHelpText("after", `\n${say(NO_SANDBOX)}`)
    .addHelpText(
      "after",
      examples(
        "check lake Main.java",
        "check barn main.py --save failing.txt",
        "check 2138 homework -o class.html",
        "check bulbs -- ruby main.rb",
      ),
    );

  command.action(async (name: string, words: string[], flags: Flags) => {
    const entry = findEntry(name);
    const problem = await entry.load();
    const options = {
      "time-limit": flags.timeLimit,
      "memory-limit": flags.memoryLimit,
      stress: flags.stress,
      search: flags.search,
    };
    const limits = {
      seconds: secondsOption(options, "time-limit"),
      megabytes: integerOption(options, "memory-limit", 1, 1e6),
    };
    if (limits.seconds === 0) refuse("--time-limit", { en: "more than 0", ko: "0보다 큰 수" }, flags.timeLimit);

    const plan = {
      ownCases: flags.tests === undefined ? [] : ownCases(problem, flags.tests),
      stressSeconds: secondsOption(options, "stress") ?? 0,
      searchSeconds: secondsOption(options, "search"),
    };
    const terms = { problem, limits, plan, triesPyPy: flags.as === undefined };
    const { save, output } = flags;
    const files =
      classFiles(words) ?? (flags.csv && toolchainOfFile(words[0]) ? [{ path: words[0], name: words[0] }] : undefined);
    if (files !== undefined) {
      if (save !== undefined)
        throw new InputError({
          en: "--save is for one program, and no table",
          ko: "--save 옵션은 프로그램 하나를 채점할 때만 씁니다",
        });
      if (flags.as !== undefined) toolchainNamed(flags.as);
      formatOf(output, [".html", ".csv"]);
      if (output !== undefined) checkWritable(output, [...filesRead, ...words]);
      return (await import("./check-class.js")).checkClass(files, terms, flags);
    }
    const submission = submissionOf(
      words,
      flags.as,
      command.options.flatMap(({ long }) => long ?? []),
    );
    if (flags.csv)
      throw new InputError({ en: "--csv is for source files", ko: "--csv 옵션은 소스 파일을 채점할 때만 씁니다" });
    if (save !== undefined) checkWritable(save, [...filesRead, ...words]);
    formatOf(output, [".html"]);
    if (output !== undefined) checkWritable(output, [...filesRead, ...words, ...(save ? [save] : [])]);
    return checkProgram(entry, submission, terms, flags);
  });
}

import type { Command } from "commander";
import { integerOption, secondsOption } from "../core/input/options.js";
import { refuse } from "../core/input/values.js";
import { InputError } from "../core/input-error.js";
import { type JudgeKit, TEXT_HOST } from "../core/kit/kit.js";
import type { TestCase } from "../core/kit/trials.js";
import type { Json } from "../core/puzzle.js";
import { type Language, quoted } from "../core/words.js";
import { Judge, numberIn } from "../judge/attempt.js";
import { buildSource, ownCommand, toolchainFor } from "../judge/build.js";
import { check, type Report } from "../judge/check.js";
import type { Limits } from "../judge/run.js";
import { CompileError, decodeSource } from "../judge/source-text.js";
import { Workspace } from "../judge/workspace.js";
import { examples, findPuzzle, languageOption, PUZZLE_HELP, terminalStyle } from "./arguments.js";
import { compileErrorLines, reportLines } from "./check-report.js";
import { EXIT } from "./exit.js";
import { checkWritable, listTests, readSmallFile, writeAtomically } from "./files.js";
import { withInput } from "./input.js";
import { printJson } from "./json.js";
import { print } from "./output.js";
import { ProgressBar } from "./progress.js";
import { attempt, explained } from "./system-error.js";

interface Flags {
  readonly json?: boolean;
  readonly timeLimit?: string;
  readonly memoryLimit?: string;
  readonly stress?: string;
  readonly tests?: string;
  readonly save?: string;
  readonly lang: Language;
}

const LARGE_INPUT = 10_000;

/** The user's tests, in strict format. One whose answer is wrong would blame a right program, so it is refused. */
function ownCases(kit: JudgeKit<unknown>, folder: string): TestCase[] {
  return listTests(folder).map(({ name, inputPath, answerPath }) => {
    const input = withInput(inputPath, (source) => kit.read(source, {}, TEXT_HOST));
    const [text, right] = [kit.write(input), kit.answer(input)];
    const given = answerPath === undefined ? String(right) : decodeSource(readSmallFile(answerPath));
    if (numberIn(given) !== right)
      throw new InputError(`${answerPath} says ${quoted(given.trim())}, but the right answer is ${right}`);
    return { name, about: "", isLarge: text.length > LARGE_INPUT, text: () => text };
  });
}

function reportJson({ passed, slowest, megabytes, failure }: Report, limits: Limits, language: Language): Json {
  const { smallest, mistake, growth } = failure ?? {};
  return {
    verdict: smallest?.verdict ?? "accepted",
    counterexample: smallest
      ? { input: smallest.text, expected: String(smallest.expected), actual: smallest.run.output.trim().slice(0, 1000) }
      : null,
    mistake: mistake ? { id: mistake.id, title: mistake.title[language], advice: mistake.advice[language] } : null,
    passed,
    slowest: { ...slowest },
    peakMegabytes: megabytes ?? null,
    limits: { ...limits },
    errorOutput: smallest?.run.errors.slice(-2000) ?? null,
    stackOverflow: smallest?.run.overflowed ?? false,
    growth: growth?.timings.map((timing) => ({ ...timing })) ?? null,
  };
}

export function defineCheck(command: Command): (name: string, words: string[], flags: Flags) => Promise<number> {
  command
    .description("judge your program: find its failure, shrink it, and name the mistake")
    .usage("[options] <puzzle> <source>\n       gridglow check [options] <puzzle> -- <command...>")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument(
      "<source...>",
      "a file in C, C++, Java, Kotlin, Python, JavaScript, TypeScript, Rust or Go; after --, any command",
    )
    .option("--json", "print the result as JSON")
    .option("--time-limit <SECONDS>", "for each case (default: the judge's, with the language's allowance)")
    .option("--memory-limit <MB>", "likewise")
    .option("--stress <SECONDS>", "after the suite, go on with random cases")
    .option("--tests <DIR>", "add your own .in and .out pairs")
    .option("--save <FILE>", "keep the failing input")
    .addOption(languageOption())
    .addHelpText("after", "\nThe program runs with your rights: this is no sandbox.")
    .addHelpText(
      "after",
      examples(
        "gridglow check lake Main.java",
        "gridglow check barn main.py --save failing.txt",
        "gridglow check bulbs -- ruby main.rb",
      ),
    );

  return async (name, words, flags) => {
    const entry = findPuzzle(name);
    const kit = await entry.loadJudgeKit();
    const isCommand = process.argv.includes("--");
    if (!isCommand && words.length > 1)
      throw new InputError("check takes one source file", { hint: "put -- before a command" });
    const toolchain = isCommand ? undefined : toolchainFor(words[0]);
    const options = { "time-limit": flags.timeLimit, "memory-limit": flags.memoryLimit, stress: flags.stress };
    const limits = {
      seconds: secondsOption(options, "time-limit") ?? toolchain?.seconds(kit.limits.seconds) ?? kit.limits.seconds,
      megabytes:
        integerOption(options, "memory-limit", 1, 1e6) ??
        toolchain?.megabytes(kit.limits.megabytes) ??
        kit.limits.megabytes,
    };
    if (limits.seconds === 0) refuse("--time-limit", "more than 0", flags.timeLimit);
    if (flags.save !== undefined) checkWritable(flags.save);
    const bar = new ProgressBar();
    const plan = {
      ownCases: flags.tests === undefined ? [] : ownCases(kit, flags.tests),
      stressSeconds: secondsOption(options, "stress") ?? 0,
      progress: (fraction: number, status: string) => bar.show(fraction, status),
    };
    const style = terminalStyle(flags.lang);

    const workspace = attempt("make a temporary folder", () => new Workspace());
    try {
      bar.show(0, "compiling");
      const run = toolchain
        ? await buildSource(words[0], readSmallFile(words[0]), toolchain, workspace)
        : ownCommand(words);
      const report = await check(
        new Judge(kit, { command: run, limits, fileStem: kit.limits.fileStem, workspace }),
        plan,
      );
      bar.clear();
      if (flags.save !== undefined && report.failure) writeAtomically(flags.save, report.failure.smallest.text);
      if (flags.json) printJson(reportJson(report, limits, flags.lang));
      else print(`${reportLines(report, { puzzle: entry.id, kit, limits, savedTo: flags.save, style }).join("\n")}\n`);
      return report.failure ? EXIT.faultFound : EXIT.done;
    } catch (error) {
      bar.clear();
      if (!(error instanceof CompileError)) throw explained("run the program", error);
      if (flags.json)
        printJson({ verdict: "compile-error", counterexample: null, mistake: null, errorOutput: error.message });
      else print(`${compileErrorLines(error.message, style).join("\n")}\n`);
      return EXIT.faultFound;
    } finally {
      workspace.close();
    }
  };
}

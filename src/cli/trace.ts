import { type Command, Option } from "commander";
import { InputError, sentences, type Text } from "../core/index.js";
import type { Judge } from "../judge/judge.js";
import type { Submission } from "../judge/node/submission.js";
import type { Problem } from "../judge/problem.js";
import { CompileError } from "../judge/source.js";
import { failingInput } from "../trace/failing-input.js";
import { layoutOf } from "../trace/layout.js";
import { checkTraceable, type Recorded, record, UNTRACEABLE } from "../trace/record.js";
import { Replay, type ReplayOptions } from "../trace/replay.js";
import { examples, findProblem, languageOption, NO_SANDBOX, PUZZLE_HELP } from "./arguments.js";
import { unrunJson } from "./check-json.js";
import { compileErrorLines } from "./check-report.js";
import { EXIT } from "./exit.js";
import { filesRead, openFile } from "./input.js";
import { printJson } from "./json.js";
import { language, say } from "./language.js";
import { printLines, tell } from "./output.js";
import { reportPage } from "./page.js";
import { clearProgress, showProgress } from "./progress.js";
import { firstStep, outputOption, pictureOf, SLIDE_FORMATS, showInTerminal, stepOption } from "./show-slides.js";
import { sourceFileOf } from "./submission.js";
import { currentTerminal } from "./terminal.js";
import { checkCorrections, chosenCell, correctionsOf } from "./trace-options.js";
import { placementText, traceControls, traceJson } from "./trace-output.js";
import { COMPILING, withJudge } from "./with-judge.js";
import { checkWritable, formatOf, writeAtomically } from "./write-file.js";

interface Flags {
  readonly json?: boolean;
  readonly as?: string;
  readonly output?: string;
  readonly step?: string;
  readonly byLine?: boolean;
  readonly cell?: string;
  readonly place?: string[];
}

const NONE_FAILS = {
  en: "It is right on every small input that was tried, so this is the sample. `gridglow check` tries the large ones too.",
  ko: "실행해 본 작은 입력은 모두 맞혀서 예제를 재생합니다. 큰 입력까지 검사하려면 `gridglow check`를 실행하세요.",
};

function refuseLanguage({ toolchain }: Submission): void {
  if (toolchain?.dialect !== undefined) return;
  throw new InputError(
    {
      en: `trace replays Python, C, C++, Java and JavaScript, and not ${toolchain?.name}`,
      ko: `trace는 Python, C, C++, Java, JavaScript만 재생할 수 있습니다(이 파일: ${toolchain?.name})`,
    },
    { hint: { en: "`gridglow check` can still judge it", ko: "채점은 `gridglow check`로 할 수 있습니다" } },
  );
}

/** A program that is right within the limits may do anything outside them. */
function inputIn(problem: Problem, file: string): string {
  const input = problem.strictText(openFile(file));
  const violation = problem.limitViolation(input);
  if (violation !== undefined) throw new InputError(violation);
  checkTraceable(problem, input);
  return input;
}

async function recorded(judge: Judge, given: string | undefined): Promise<{ run: Recorded; note?: Text }> {
  showProgress(0.4, { en: "running", ko: "실행하는 중" });
  // The traced copy is built while the search runs.
  const [input] = await Promise.all([given ?? failingInput(judge), judge.source?.traced()]);
  const run = await record(judge, input ?? judge.problem.samples[0]);
  if (run === undefined) throw new InputError(UNTRACEABLE);
  return { run, note: input === undefined ? NONE_FAILS : undefined };
}

async function show(path: string, run: Recorded, note: Text | undefined, flags: Flags): Promise<void> {
  const corrections = correctionsOf(flags.place ?? []);
  const layout = layoutOf(run.trace, run.truth, corrections);
  checkCorrections(corrections, layout);
  const options: ReplayOptions = {
    by: flags.byLine ? "line" : "change",
    chosen: chosenCell(flags.cell, run.truth.shape),
  };
  if (flags.json) printJson(traceJson(path, run, layout));
  const { output } = flags;
  if (flags.json && output === undefined) return;
  tell(sentences(note, run.ending));
  tell(placementText(layout));
  const replay = new Replay(run, layout, options);
  if (output === undefined) return showInTerminal(replay, flags.step, traceControls(run, layout, options));
  const format = formatOf(output, SLIDE_FORMATS);
  if (format !== ".html") return writeAtomically(output, await pictureOf(replay, format, flags.step));
  const step = firstStep(flags.step, replay.length);
  const { source, input, truth, trace } = run;
  const ending = sentences(note, run.ending);
  writeAtomically(
    output,
    reportPage({
      language: language(),
      replay: { run: { source, input, truth, trace, ending }, corrections, options, step },
    }),
  );
}

export function defineTrace(command: Command): void {
  command
    .description(
      say({
        en: "replay your own program on the board, beside its source",
        ko: "내 프로그램의 실행 과정을 코드와 나란히 판 위에서 재생",
      }),
    )
    .argument("<puzzle>", PUZZLE_HELP)
    .argument(
      "<source>",
      say({ en: "a file in Python, C, C++, Java or JavaScript", ko: "Python, C, C++, Java, JavaScript 소스 파일" }),
    )
    .argument(
      "[file]",
      say({
        en: 'the input, or "-" for standard input (default: an input that it fails, or else the sample)',
        ko: '입력 파일. "-"는 표준 입력(기본값: 틀리는 입력, 없으면 예제)',
      }),
    )
    .option(
      "--by-line",
      say({
        en: "a step for each line, and not only for each change",
        ko: "격자나 큐가 바뀔 때뿐 아니라 한 줄마다 한 단계로",
      }),
    )
    .option(
      "--cell <ROW,COLUMN>",
      say({
        en: "list each change to this cell, with its line",
        ko: "이 칸의 값이 언제, 몇 번째 줄에서 바뀌는지 표시",
      }),
    )
    .addOption(
      new Option(
        "--place <NAME=WHERE>",
        say({
          en: "correct a variable's place: the first cell's indices, such as seen=1,1 or seen=0,0,swap; or seen=off",
          ko: "변수를 놓을 위치 지정. seen=1,1이나 seen=0,0,swap처럼 첫 칸의 인덱스를 적음. seen=off는 숨김",
        }),
      ).argParser((place, earlier: string[] = []) => [...earlier, place]),
    )
    .addOption(outputOption())
    .addOption(stepOption())
    .option("--json", say({ en: "print the trace as JSON", ko: "실행 기록을 JSON으로 출력" }))
    .option("--as <LANGUAGE>", say({ en: "the language, such as pypy3 or c++17", ko: "pypy3, c++17 같은 언어 지정" }))
    .addOption(languageOption())
    .addHelpText("after", `\n${say(NO_SANDBOX)}`)
    .addHelpText(
      "after",
      examples(
        "trace lake main.py",
        "trace barn Main.java input.txt --cell 2,1",
        "trace bulbs main.cpp -o replay.html",
      ),
    );

  command.action(async (name: string, path: string, file: string | undefined, flags: Flags) => {
    const problem = await findProblem(name);
    const submission = sourceFileOf(path, flags.as);
    refuseLanguage(submission);
    // A mistyped option is refused before the compiler is waited for.
    formatOf(flags.output, SLIDE_FORMATS);
    correctionsOf(flags.place ?? []);
    const input = file === undefined ? undefined : inputIn(problem, file);
    if (flags.output !== undefined) checkWritable(flags.output, [...filesRead, path]);
    let result: Awaited<ReturnType<typeof recorded>>;
    try {
      showProgress(0, COMPILING);
      result = await withJudge(problem, submission, {}, (judge) => recorded(judge, input));
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      clearProgress();
      process.exitCode = EXIT.faultFound;
      return flags.json
        ? printJson(unrunJson("compile-error", path, error.message))
        : printLines(compileErrorLines(error.message, currentTerminal()));
    }
    clearProgress();
    return show(path, result.run, result.note, flags);
  });
}

// Checks several programs, one after another so that their times are true. Nothing that one does stops the rest.

import { escapeName, InputError, joined, sentences, type Text, toText } from "../core/index.js";
import { firstError } from "../judge/compile-words.js";
import type { Submission } from "../judge/node/submission.js";
import type { Report } from "../judge/report.js";
import { VERDICTS } from "../judge/report-words.js";
import { CompileError } from "../judge/source.js";
import { titleOf } from "../judge/statement.js";
import type { Json } from "../puzzles/puzzle.js";
import { CLASS_WORDS, type ClassRow, classSummary } from "../web/report/class-row.js";
import type { ProgramPreset } from "../web/report/preset.js";
import { reportJson, unrunJson } from "./check-json.js";
import { presetOfReport, presetOfUnrun } from "./check-page.js";
import { type Terms, withProgram } from "./check-program.js";
import type { ClassFile } from "./class-files.js";
import { ClassTable, csvOf } from "./class-table.js";
import { EXIT } from "./exit.js";
import { printJson } from "./json.js";
import { language, say } from "./language.js";
import { print, printLines, tell } from "./output.js";
import { reportPage } from "./page.js";
import { clearProgress, showProgress } from "./progress.js";
import { classSourceOf } from "./submission.js";
import { COMPILING } from "./with-judge.js";
import { writeAtomically } from "./write-file.js";

export interface ClassFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly as?: string;
  readonly output?: string;
  readonly fix?: boolean;
}

interface Checked {
  readonly row: ClassRow;
  readonly json: Json;
  readonly status: number;
  readonly preset: ProgramPreset;
}

/** As a shell reports Ctrl-C. */
const EXIT_ON_INTERRUPT = 130;

/** The page is built as one string, and one replay may take a quarter of this. */
const MAX_PAGE_MEGABYTES = 64;
const PAGE_IS_FULL = {
  en: `the page would pass ${MAX_PAGE_MEGABYTES} MB, so it has this program's report without its source and replay`,
  ko: `페이지가 ${MAX_PAGE_MEGABYTES} MB를 넘게 되어, 이 프로그램은 코드와 재생을 빼고 결과만 담습니다`,
};

const MAX_CAUSE_LENGTH = 120;

const isCsv = (output: string): boolean => /\.csv$/i.test(output);

function causeOf({ findings }: Report): Text {
  const texts = findings.map(({ title, lines: [line] }) =>
    sentences(title, line !== undefined && { en: `(line ${line})`, ko: `(${line}번째 줄)` }),
  );
  return joined(texts, "; ");
}

async function checkOne(
  { path, name }: ClassFile,
  terms: Terms,
  flags: ClassFlags,
  fraction: number,
): Promise<Checked> {
  const progress = (_: number, status: Text): void =>
    showProgress(fraction, sentences(toText(`${escapeName(name)}:`), status));
  let submission: Submission | undefined;
  try {
    progress(0, COMPILING);
    submission = classSourceOf(path, flags.as);
    return await withProgram(submission, terms, async (judge, run) => {
      const report = await run({ progress });
      const { verdict, score, slowest } = report;
      const isAccepted = verdict === "accepted";
      const hasPage = flags.output !== undefined && !isCsv(flags.output);
      return {
        row: { name, verdict: VERDICTS[verdict], isAccepted, score, seconds: slowest.seconds, cause: causeOf(report) },
        json: reportJson(path, report),
        status: isAccepted ? 0 : verdict === "too-busy" ? EXIT.unproven : EXIT.faultFound,
        preset: hasPage ? await presetOfReport(judge, report, flags.fix ?? false) : {},
      };
    });
  } catch (error) {
    if (!(error instanceof CompileError || error instanceof InputError)) throw error;
    const isOwn = error instanceof CompileError;
    const [verdict, message] = isOwn
      ? [VERDICTS["compile-error"], error.message]
      : [CLASS_WORDS.notJudged, say(error.text)];
    return {
      row: {
        name,
        verdict,
        isAccepted: false,
        cause: toText(isOwn ? firstError(message).slice(0, MAX_CAUSE_LENGTH) : message.split("\n")[0]),
      },
      json: unrunJson(isOwn ? "compile-error" : "not-judged", path, message),
      status: isOwn ? EXIT.faultFound : EXIT.badInput,
      preset: presetOfUnrun(submission, verdict, message),
    };
  }
}

export async function checkClass(files: readonly ClassFile[], terms: Terms, flags: ClassFlags): Promise<void> {
  const { json, csv, output } = flags;
  const table = json || csv ? undefined : new ClassTable(files.map(({ name }) => name));
  const done: Checked[] = [];
  let pageRoom = MAX_PAGE_MEGABYTES * 2 ** 20;
  const finish = (): void => {
    const rows = done.map(({ row }) => row);
    clearProgress();
    if (table) printLines(["", say(classSummary(rows))]);
    else if (csv) print(csvOf(rows));
    else printJson(done.map((checked) => checked.json));
    if (output === undefined) return;
    const programs = done.map(({ row, preset }) => ({ ...preset, row }));
    writeAtomically(
      output,
      isCsv(output) ? csvOf(rows) : reportPage({ language: language(), title: titleOf(terms.problem), programs }),
    );
  };
  const onInterrupt = (): void => {
    finish();
    tell({
      en: `Stopped after ${done.length} of ${files.length} programs.`,
      ko: `${files.length}개 중 ${done.length}개를 채점하고 중단했습니다.`,
    });
    process.exit(EXIT_ON_INTERRUPT);
  };
  process.on("SIGINT", onInterrupt);
  if (table) printLines([table.heading]);
  for (const file of files) {
    const checked = await checkOne(file, terms, flags, done.length / files.length);
    clearProgress();
    const size = JSON.stringify(checked.preset).length;
    const fits = size <= pageRoom;
    if (fits) pageRoom -= size;
    else tell(sentences(toText(`${escapeName(file.name)}:`), PAGE_IS_FULL));
    done.push(fits ? checked : { ...checked, preset: { report: checked.preset.report } });
    if (table) printLines([table.line(checked.row)]);
  }
  process.off("SIGINT", onInterrupt);
  // A failure outranks a program that could not be judged, and that outranks a busy machine.
  process.exitCode = [EXIT.faultFound, EXIT.badInput, EXIT.unproven].find((status) =>
    done.some((checked) => checked.status === status),
  );
  finish();
}

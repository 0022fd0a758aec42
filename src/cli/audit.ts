import { existsSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import type { Command } from "commander";
import { type JudgeKit, readText } from "../core/teach/kit.js";
import { counted, type Language, type Text, visible } from "../core/words.js";
import { type Audited, auditTest, catches } from "../judge/audit.js";
import { pairFiles } from "../judge/packages.js";
import { suiteOf } from "../judge/suite.js";
import type { TestFiles } from "../judge/test-folder.js";
import { columnsOf } from "../render/text.js";
import { examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { EXIT } from "./exit.js";
import { listTests, readSmallFile, writeAtomically } from "./files.js";
import { printJson } from "./json.js";
import { print } from "./output.js";
import { ProgressBar } from "./progress.js";

interface Flags {
  readonly json?: boolean;
  readonly add?: boolean;
  readonly lang: Language;
}

interface AuditedTest extends Audited {
  readonly name: string;
}

function missedBy(kit: JudgeKit<unknown>, tests: readonly AuditedTest[]): JudgeKit<unknown>["mistakes"] {
  return kit.mistakes.filter(({ id }) => !tests.some((test) => test.catches.includes(id)));
}

/** Writes the suite's first case that catches each missed mistake, beside the last test and named as it is. */
function addCases(
  kit: JudgeKit<unknown>,
  folder: string,
  last: TestFiles,
  audited: readonly AuditedTest[],
  bar: ProgressBar,
): AuditedTest[] {
  const added: AuditedTest[] = [];
  const suite = suiteOf(kit);
  const answerExtension = extname(last.answerPath ?? "any.out");
  for (const [index, item] of suite.entries()) {
    const missed = missedBy(kit, [...audited, ...added]);
    if (missed.length === 0) break;
    bar.show(index / suite.length, `looking for a case against ${missed[0].id}`);
    const text = item.text();
    const input = readText(kit, text);
    const caught = missed.find((mistake) => catches(kit, mistake, input, kit.answer(input)));
    if (caught === undefined) continue;
    const base = join(dirname(last.inputPath), `catches-${caught.id}`);
    let stem = base;
    for (let copy = 2; [".in", ".out", ".ans"].some((extension) => existsSync(stem + extension)); copy++)
      stem = `${base}-${copy}`;
    const [[inputPath], [answerPath, answer]] = pairFiles(kit, stem, text, answerExtension);
    writeAtomically(answerPath, answer);
    writeAtomically(inputPath, text);
    added.push({ name: relative(folder, inputPath), ...auditTest(kit, Buffer.from(text), Buffer.from(answer)) });
  }
  return added;
}

function reportLines(
  kit: JudgeKit<unknown>,
  tests: readonly AuditedTest[],
  added: readonly string[],
  language: Language,
): string[] {
  const say = (text: Text): string => text[language];
  const width = Math.max(...tests.map(({ name }) => columnsOf(visible(name))));
  const row = (label: string, cells: string[]): string =>
    label + " ".repeat(width - columnsOf(label)) + cells.map((cell) => cell.padStart(3)).join("");
  const faults = tests.flatMap(({ name, faults }) => faults.map((fault) => `  ${visible(`${name}: ${fault}`)}`));
  const missed = missedBy(kit, tests).length;
  const summary = {
    en: `${counted(tests.length, "test")}, ${counted(faults.length, "fault")}; ${missed} of ${kit.mistakes.length} known mistakes would pass.`,
    ko: `테스트 ${tests.length}개, 결함 ${faults.length}개. 알려진 실수 ${kit.mistakes.length}가지 중 ${missed}가지가 통과합니다.`,
  };
  return [
    row(
      "",
      kit.mistakes.map((_, index) => String(index + 1)),
    ),
    ...tests.map((test) =>
      row(
        visible(test.name),
        kit.mistakes.map(({ id }) => (test.catches.includes(id) ? "x" : ".")),
      ),
    ),
    "",
    ...kit.mistakes.map(({ id }, index) => {
      const count = tests.filter((test) => test.catches.includes(id)).length;
      const result = count === 0 ? { en: "MISSED", ko: "놓침" } : { en: `caught by ${count}`, ko: `${count}개가 잡음` };
      return `${String(index + 1).padStart(2)} ${id.padEnd(26)}${say(result)}`;
    }),
    ...(faults.length > 0 ? ["", say({ en: "Faults:", ko: "결함:" }), ...faults] : []),
    ...(added.length > 0
      ? ["", say({ en: "Added:", ko: "추가한 테스트:" }), ...added.map((name) => `  ${visible(name)}`)]
      : []),
    "",
    say(summary),
    ...(missed > 0
      ? [say({ en: "--add writes tests that catch them.", ko: "--add를 붙이면 이들을 잡는 테스트를 추가합니다." })]
      : []),
  ];
}

export function defineAudit(command: Command): (name: string, folder: string, flags: Flags) => Promise<number> {
  command
    .description("find the faults of a folder of tests, and the known mistakes that it lets through")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument("<dir>", "NAME.in with NAME.out or NAME.ans, at any depth")
    .option("--json", "print the result as JSON")
    .option("--add", "write the tests that close the gaps; nothing that exists is touched")
    .addOption(languageOption())
    .addHelpText("after", examples("gridglow audit lake tests", "gridglow audit barn problem/data --add"));

  return async (name, folder, flags) => {
    const kit = await findPuzzle(name).loadJudgeKit();
    const files = listTests(folder);
    const bar = new ProgressBar();
    let [tests, added]: AuditedTest[][] = [[], []];
    try {
      tests = files.map(({ name, inputPath, answerPath }, index) => {
        bar.show(index / files.length, visible(name));
        return {
          name,
          ...auditTest(kit, readSmallFile(inputPath), answerPath === undefined ? undefined : readSmallFile(answerPath)),
        };
      });
      if (flags.add) added = addCases(kit, folder, files[files.length - 1], tests, bar);
    } finally {
      bar.clear();
    }
    const all = [...tests, ...added];
    const missed = missedBy(kit, all).map(({ id }) => id);
    const addedNames = added.map((test) => test.name);
    if (flags.json) {
      const caught = kit.mistakes.map(({ id }) => id).filter((id) => !missed.includes(id));
      printJson({ caught, missed, tests: all.map((test) => ({ ...test })), added: addedNames });
    } else {
      print(`${reportLines(kit, all, addedNames, flags.lang).join("\n")}\n`);
    }
    return missed.length > 0 || all.some(({ faults }) => faults.length > 0) ? EXIT.faultFound : EXIT.done;
  };
}

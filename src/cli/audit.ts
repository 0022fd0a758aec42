import { lstatSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import type { Command } from "commander";
import { type JudgeKit, readText } from "../core/kit/kit.js";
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
  readonly quick?: boolean;
  readonly lang: Language;
}

interface AuditedTest extends Audited {
  readonly name: string;
}

function missedBy(kit: JudgeKit<unknown>, tests: readonly AuditedTest[]): JudgeKit<unknown>["mistakes"] {
  return kit.mistakes.filter(({ id }) => !tests.some((test) => test.catches.includes(id)));
}

/** A link to nowhere counts, as writing there would replace it. */
function isTaken(stem: string): boolean {
  return [".in", ".out", ".ans"].some((extension) => lstatSync(stem + extension, { throwIfNoEntry: false }));
}

/** Writes the suite's first case that catches each missed mistake, beside `last` and named as it is. */
function addCases(
  kit: JudgeKit<unknown>,
  folder: string,
  last: TestFiles,
  audited: readonly AuditedTest[],
  isQuick: boolean,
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
    const right = kit.answer(input);
    const caught = missed.find((mistake) => catches(kit, mistake, input, right));
    if (caught === undefined) continue;
    const base = join(dirname(last.inputPath), `catches-${caught.id}`);
    let stem = base;
    for (let copy = 2; isTaken(stem); copy++) stem = `${base}-${copy}`;
    const [[inputPath], [answerPath, answer]] = pairFiles(kit, stem, text, answerExtension);
    writeAtomically(answerPath, answer);
    writeAtomically(inputPath, text);
    const result = auditTest(kit, Buffer.from(text), Buffer.from(answer), isQuick ? missed : kit.mistakes);
    added.push({ name: relative(folder, inputPath), ...result });
  }
  return added;
}

function reportLines(
  kit: JudgeKit<unknown>,
  tests: readonly AuditedTest[],
  added: readonly string[],
  { lang, quick }: Flags,
): string[] {
  const say = (text: Text): string => text[lang];
  const width = Math.max(...tests.map(({ name }) => columnsOf(visible(name))));
  const row = (label: string, cells: string[]): string =>
    label + " ".repeat(width - columnsOf(label)) + cells.map((cell) => cell.padStart(3)).join("");
  const faults = tests.flatMap(({ name, faults }) => faults.map((fault) => `  ${visible(`${name}: ${fault}`)}`));
  const missed = missedBy(kit, tests).length;
  const summary = {
    en: `${counted(tests.length, "test")}, ${counted(faults.length, "fault")}; ${missed} of ${kit.mistakes.length} known mistakes would pass.`,
    ko: `테스트 ${tests.length}개, 결함 ${faults.length}개. 알려진 실수 ${kit.mistakes.length}가지 중 ${missed}가지가 통과합니다.`,
  };
  const catchers = kit.mistakes.map(({ id }) => tests.filter((test) => test.catches.includes(id)));
  const table = [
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
    say({ en: "(x: the test catches the mistake of that number)", ko: "(x: 그 번호의 실수를 잡는 테스트)" }),
    "",
  ];
  return [
    ...(quick ? [] : table),
    ...kit.mistakes.map(({ id }, index) => {
      const count = catchers[index].length;
      const first = visible(catchers[index][0]?.name ?? "");
      const caught = quick
        ? { en: `caught by ${first}`, ko: `${first}에서 잡음` }
        : { en: `caught by ${count}`, ko: `${count}개가 잡음` };
      const result = count === 0 ? { en: "MISSED", ko: "놓침" } : caught;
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
    .option("--quick", "name only the first test to catch each mistake; much faster on large tests")
    .addOption(languageOption())
    .addHelpText("after", examples("gridglow audit lake tests", "gridglow audit barn problem/data --add"));

  return async (name, folder, flags) => {
    const kit = await findPuzzle(name).loadJudgeKit();
    const files = listTests(folder);
    const bar = new ProgressBar();
    const [tests, added]: AuditedTest[][] = [[], []];
    const isQuick = flags.quick === true;
    try {
      let tried = kit.mistakes;
      for (const [index, { name, inputPath, answerPath }] of files.entries()) {
        bar.show(index / files.length, visible(name));
        const answer = answerPath === undefined ? undefined : readSmallFile(answerPath);
        const result = auditTest(kit, readSmallFile(inputPath), answer, tried);
        tests.push({ name, ...result });
        if (isQuick) tried = tried.filter(({ id }) => !result.catches.includes(id));
      }
      const last = files.findLast(({ answerPath }) => answerPath !== undefined) ?? files[files.length - 1];
      if (flags.add) added.push(...addCases(kit, folder, last, tests, isQuick, bar));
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
      print(`${reportLines(kit, all, addedNames, flags).join("\n")}\n`);
    }
    return missed.length > 0 || all.some(({ faults }) => faults.length > 0) ? EXIT.faultFound : EXIT.done;
  };
}

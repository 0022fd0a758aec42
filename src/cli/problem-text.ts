// A problem as lines for the terminal, and as JSON.
import stringWidth from "string-width";
import { type Text, toText } from "../core/index.js";
import { frameLines, terminalFit, wrapText } from "../draw/terminal.js";
import type { Problem } from "../judge/problem.js";
import { converted, LABELS, limitsText, type Statement } from "../judge/statement.js";
import type { ProblemEntry } from "../puzzles/index.js";
import type { Json } from "../puzzles/puzzle.js";
import { say } from "./language.js";
import { currentTerminal } from "./terminal.js";

/** A problem with what the reader has asked to see of it. */
export interface ProblemView {
  readonly entry: ProblemEntry;
  readonly problem: Problem;
  readonly statement: Statement;
  readonly hints: readonly string[];
  readonly solution: string | undefined;
}

const MAX_WIDTH = 100;

const unmarked = (paragraph: string): string => converted(paragraph, String, (code) => `"${code}"`);

function paragraphLines(paragraph: string): string[] {
  const terminal = currentTerminal();
  return [...wrapText(toText(unmarked(paragraph)), { ...terminal, width: Math.min(terminal.width, MAX_WIDTH) }), ""];
}

function sectionLines(heading: string, paragraphs: readonly string[]): string[] {
  return [currentTerminal().chalk.bold(heading), ...paragraphs.flatMap(paragraphLines)];
}

function commandLines(commands: readonly [string, Text][]): string[] {
  const width = Math.max(...commands.map(([words]) => words.length));
  return commands.map(([words, about]) => `  gridglow ${words.padEnd(width)}  ${say(about)}`);
}

export function listLines(views: readonly ProblemView[]): string[] {
  const width = Math.max(...views.map(({ statement }) => stringWidth(statement.story.heading)));
  const rows = views.map(({ entry: { id, teaches }, statement: { story } }) => {
    const title = story.heading + " ".repeat(width - stringWidth(story.heading));
    return `  ${id.padEnd(5)}  ${title}  ${say(teaches)}`;
  });
  return [
    say({ en: "The problems, in the order to learn them:", ko: "문제 목록(공부할 순서대로):" }),
    "",
    ...rows,
    "",
    ...commandLines([[`problem ${views[0].entry.id}`, { en: "read one", ko: "문제 읽기" }]]),
  ];
}

export function statementLines({ entry: { id }, problem, statement }: ProblemView): string[] {
  const terminal = currentTerminal();
  const { story, input, output, samples } = statement;
  // A sample has no indent, so that it can be copied as it stands.
  const worked = problem.samples.flatMap((text, at) => [
    terminal.chalk.bold(say(LABELS.input(at + 1))),
    text,
    terminal.chalk.bold(say(LABELS.output(at + 1))),
    `${problem.answer(text)}\n`,
    ...paragraphLines(samples.paragraphs[at]),
    ...frameLines(problem.draw(text, terminalFit(MAX_WIDTH, terminal.width)), terminal),
    "",
  ]);
  return [
    ...sectionLines(`${id}  ${story.heading}`, [say(limitsText(problem)), ...story.paragraphs]),
    ...[input, output].flatMap(({ heading, paragraphs }) => sectionLines(heading, paragraphs)),
    ...worked,
    ...commandLines([
      [`check ${id} main.py`, { en: "judge your program", ko: "내 프로그램 채점하기" }],
      [`problem ${id} --hint 1`, { en: "get a nudge", ko: "힌트 보기" }],
    ]),
  ];
}

export function hintLines({ entry: { id }, hints, statement }: ProblemView): string[] {
  const next: [string, Text][] =
    hints.length < statement.hints.paragraphs.length
      ? [[`problem ${id} --hint ${hints.length + 1}`, { en: "the next hint", ko: "다음 힌트 보기" }]]
      : [
          [`explain ${id} --example`, { en: "watch the method", ko: "풀이 과정 보기" }],
          [
            `problem ${id} --solution py`,
            { en: "a model solution; or java, cpp", ko: "모범 답안 보기(java, cpp도 가능)" },
          ],
        ];
  return [...hints.flatMap((hint, at) => sectionLines(say(LABELS.hint(at + 1)), [hint])), ...commandLines(next)];
}

export function problemJson({
  entry,
  problem,
  statement: { story, input, output, samples },
  hints,
  solution,
}: ProblemView): Json {
  const sections = [input, output].flatMap(({ heading, paragraphs }) => [`## ${heading}`, ...paragraphs]);
  return {
    id: entry.id,
    title: story.heading,
    puzzle: entry.puzzle.id,
    statement: [...story.paragraphs, ...sections].join("\n\n"),
    limits: { ...problem.limits },
    samples: problem.samples.map((text, at) => ({
      input: text,
      output: `${problem.answer(text)}\n`,
      note: samples.paragraphs[at],
    })),
    hints,
    solution: solution ?? null,
  };
}

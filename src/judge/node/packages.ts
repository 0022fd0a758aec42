// The suite as files, in the formats that other tools read.

import { createHash } from "node:crypto";
import type { Language } from "../../core/index.js";
import { programText, sourceLines } from "../../listing/solution.js";
import type { Problem } from "../problem.js";
import { converted, type Statement, statementOf } from "../statement.js";
import { sampleCases, suiteOf } from "../suite.js";
import STRICT_READER from "./strict-reader.inc";

export const FORMATS = ["pairs", "kattis"] as const;
export type Format = (typeof FORMATS)[number];

export type PackageFile = readonly [path: string, text: string];

export function pairFiles(problem: Problem, stem: string, text: string, answerExtension: string): PackageFile[] {
  return [
    [`${stem}.in`, text],
    [`${stem}${answerExtension}`, `${problem.answer(text)}\n`],
  ];
}

/** Made from the name alone, so that a judge knows a later export for the same problem. UUID version 8 is for custom schemes. */
function uuidOf(name: string): string {
  const digest = createHash("sha256").update(`gridglow ${name}`).digest("hex");
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

const LATEX_SYMBOLS: Readonly<Record<string, string>> = { "≤": "$\\le$", "×": "$\\times$", "#": "\\#" };

function latexOf({ story, input, output }: Statement): string {
  const plain = (text: string): string => text.replace(/[≤×#]/g, (symbol) => LATEX_SYMBOLS[symbol]);
  const body = ({ paragraphs }: Statement["story"]): string =>
    paragraphs.map((text) => `${converted(text, plain, (code) => `\\texttt{${plain(code)}}`)}\n`).join("\n");
  const sections = [input, output].map((section) => `\\section*{${section.heading}}\n${body(section)}`);
  return [`\\problemname{${story.heading}}\n`, body(story), ...sections].join("\n");
}

function* kattisExtras(problem: Problem, language: Language): Generator<PackageFile> {
  const { limits, files } = problem;
  const statement = statementOf(problem, "en");
  const name = statement.story.heading;
  yield [
    "problem.yaml",
    `name: ${name}\nuuid: ${uuidOf(name)}\nsource: gridglow\nlicense: permission\nrights_owner: The gridglow authors\nlimits:\n  memory: ${limits.megabytes}\n`,
  ];
  yield ["problem_statement/problem.en.tex", latexOf(statement)];
  yield [
    "input_validators/validate.cpp",
    `${STRICT_READER}\nint main() {\n${files.validator}  require(next == EOF, "the end of the input");\n  return 42;\n}\n`,
  ];
  yield ["submissions/accepted/solution.cpp", programText(sourceLines(files.solution.cpp), "en")];
  for (const [index, { about, text }] of sampleCases(problem).entries()) {
    yield* pairFiles(problem, `data/sample/${index + 1}`, text(), ".ans");
    yield [`data/sample/${index + 1}.desc`, `${about[language]}\n`];
  }
}

/** Numbered, so that every tool runs them small first. */
export function* packageFiles(
  problem: Problem,
  format: Format,
  language: Language,
  onCase: (fraction: number, name: string) => void,
): Generator<PackageFile> {
  const samples = format === "kattis" ? problem.samples : [];
  const suite = suiteOf(problem).filter((item) => item.isLarge || !samples.includes(item.text()));
  if (format === "kattis") yield* kattisExtras(problem, language);
  for (const [index, { name, about, text }] of suite.entries()) {
    onCase(index / suite.length, name);
    const stem = `${String(index + 1).padStart(3, "0")}-${name}`;
    if (format === "pairs") {
      yield* pairFiles(problem, stem, text(), ".out");
    } else {
      yield* pairFiles(problem, `data/secret/${stem}`, text(), ".ans");
      yield [`data/secret/${stem}.desc`, `${about[language]}\n`];
    }
  }
}

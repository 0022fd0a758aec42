// The suite as files, in the formats that other tools read.
import { createHash } from "node:crypto";
import { type JudgeKit, readText } from "../core/kit/kit.js";
import { suiteOf } from "./suite.js";

export const FORMATS = ["pairs", "kattis"] as const;
export type Format = (typeof FORMATS)[number];

export type PackageFile = readonly [path: string, text: string];

const STRICT_READER = String.raw`// Exits 42 if the input keeps the format and the limits to the byte, and 43 if not.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int next = getchar(), line = 1;

void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "line %d: expected %s\n", line, what);
  exit(43);
}

int symbol(const char *allowed) {
  const int found = next;
  require(found > 0 && strchr(allowed, found), *allowed == '\n' ? "a line end" : *allowed == ' ' ? "a space" : allowed);
  line += found == '\n';
  next = getchar();
  return found;
}

void expect(char wanted) {
  const char allowed[] = {wanted, 0};
  symbol(allowed);
}

int number(int least, int most) {
  int value = symbol("123456789") - '0';
  while (value <= most && next >= '0' && next <= '9') value = 10 * value + symbol("0123456789") - '0';
  require(value >= least && value <= most, "a number within the limits");
  return value;
}
`;

export function pairFiles(kit: JudgeKit<unknown>, stem: string, text: string, answerExtension: string): PackageFile[] {
  return [
    [`${stem}.in`, text],
    [`${stem}${answerExtension}`, `${kit.answer(readText(kit, text))}\n`],
  ];
}

/** From the name alone, so that a judge takes a later export for the same problem. Version 8 is for such schemes. */
function uuidOf(name: string): string {
  const digest = createHash("sha256").update(`gridglow ${name}`).digest("hex");
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

function* kattisExtras(kit: JudgeKit<unknown>, samples: readonly string[]): Generator<PackageFile> {
  const { problem, limits } = kit;
  yield [
    "problem.yaml",
    `name: ${problem.name}\nuuid: ${uuidOf(problem.name)}\nsource: gridglow\nlicense: permission\nrights_owner: The gridglow authors\nlimits:\n  memory: ${limits.megabytes}\n`,
  ];
  yield ["problem_statement/problem.en.tex", `\\problemname{${problem.name}}\n\n${problem.statement}\n`];
  yield [
    "input_validators/validate.cpp",
    `${STRICT_READER}\nint main() {\n${problem.validator}\n  require(next == EOF, "the end of the input");\n  return 42;\n}\n`,
  ];
  yield ["submissions/accepted/solution.cpp", `${problem.solution}\n`];
  for (const [index, text] of samples.entries()) {
    yield* pairFiles(kit, `data/sample/${index + 1}`, text, ".ans");
    yield [`data/sample/${index + 1}.desc`, `Sample ${index + 1} of the statement.\n`];
  }
}

/** Numbered, so that every tool runs them small first. */
export function* packageFiles(
  kit: JudgeKit<unknown>,
  format: Format,
  onCase: (fraction: number, name: string) => void,
): Generator<PackageFile> {
  const samples = format === "kattis" ? [kit.lessons[0].example, kit.mistakes[0].example] : [];
  const suite = suiteOf(kit).filter((item) => item.isLarge || !samples.includes(item.text()));
  if (format === "kattis") yield* kattisExtras(kit, samples);
  for (const [index, { name, about, text }] of suite.entries()) {
    onCase(index / suite.length, name);
    const stem = `${String(index + 1).padStart(3, "0")}-${name}`;
    if (format === "pairs") {
      yield* pairFiles(kit, stem, text(), ".out");
    } else {
      yield* pairFiles(kit, `data/secret/${stem}`, text(), ".ans");
      yield [`data/secret/${stem}.desc`, `${about}\n`];
    }
  }
}

// Checks a file as the command does, but in this process, where each problem's cases and models are ready from the last check.
import { findProblem } from "../../src/cli/arguments.js";
import { reportJson } from "../../src/cli/check-json.js";
import { withProgram } from "../../src/cli/check-program.js";
import { submissionOf } from "../../src/cli/submission.js";
import { once } from "../../src/core/index.js";
import type { Problem } from "../../src/judge/problem.js";
import { otherProblems } from "../../src/puzzles/other-problems.js";

interface Options {
  /** `--time-limit`, `--search` and `--as`. */
  readonly seconds?: number;
  readonly searchSeconds?: number;
  readonly as?: string;
  /** All the large cases and a tenth of the small ones, for a program whose every start is slow. */
  readonly isThinned?: boolean;
}

const problems = new Map<string, Problem>();

/** The command makes each large case anew, to save memory. */
function withCasesKept(problem: Problem, isThinned: boolean): Problem {
  const cases = problem.cases().filter(({ isLarge }, at) => !isThinned || isLarge || at % 10 === 0);
  return { ...problem, cases: () => cases.map((item) => ({ ...item, text: once(item.text) })) };
}

/** The report, as `check --json` gives it. */
export async function reportOn(
  { puzzle, path }: { puzzle: string; path: string },
  { seconds, searchSeconds, as, isThinned = false }: Options,
) {
  const [own, key] = [await findProblem(puzzle), `${puzzle} ${isThinned}`];
  const problem = problems.get(key) ?? withCasesKept(own, isThinned);
  problems.set(key, problem);
  const terms = { problem, limits: { seconds }, plan: { searchSeconds }, triesPyPy: as === undefined && !isThinned };
  const report = await withProgram(submissionOf([path], as, []), terms, (_, run) =>
    run({ otherProblems: () => otherProblems(own) }),
  );
  return JSON.parse(JSON.stringify(reportJson(path, report)));
}

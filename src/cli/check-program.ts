// Checks one program, for a report or for a row of a class.
import { InputError } from "../core/index.js";
import { check, type Plan } from "../judge/check.js";
import type { Judge } from "../judge/judge.js";
import { PYPY, PYTHON } from "../judge/node/languages/python.js";
import { judgeFor, type Submission } from "../judge/node/submission.js";
import type { Workspace } from "../judge/node/workspace.js";
import type { Problem } from "../judge/problem.js";
import type { Report } from "../judge/report.js";
import type { Limits } from "../judge/runner.js";
import { CompileError } from "../judge/source.js";
import { otherProblems } from "../puzzles/other-problems.js";
import { withJudge } from "./with-judge.js";

/** How every program of one command is checked. */
export interface Terms {
  readonly problem: Problem;
  readonly limits: Partial<Limits>;
  readonly plan: Plan;
  /** Unless the user has named the language, a slow Python program is tried under PyPy too. */
  readonly triesPyPy: boolean;
}

/** Undefined if PyPy is missing, broken, or too old for this source. The report then says only what Python did. */
async function underPyPy(submission: Submission, terms: Terms, workspace: Workspace): Promise<Judge | undefined> {
  const { problem, limits, triesPyPy } = terms;
  if ("command" in submission || submission.toolchain !== PYTHON || !triesPyPy) return undefined;
  try {
    const pypy = await judgeFor(problem, { ...submission, toolchain: PYPY }, limits, workspace);
    return (await pypy.run(problem.samples[0])).verdict === "runtime-error" ? undefined : pypy;
  } catch (error) {
    if (error instanceof InputError || error instanceof CompileError) return undefined;
    throw error;
  }
}

/** As `withJudge`, but `use` also gets a function that checks the program. */
export function withProgram<Result>(
  submission: Submission,
  terms: Terms,
  use: (judge: Judge, run: (more: Plan) => Promise<Report>) => Promise<Result>,
): Promise<Result> {
  const { problem, limits, plan } = terms;
  return withJudge(problem, submission, limits, (judge, workspace) => {
    const faster = (): Promise<Judge | undefined> => underPyPy(submission, terms, workspace);
    return use(judge, (more) =>
      check(judge, { ...plan, faster, otherProblems: () => otherProblems(problem), ...more }),
    );
  });
}

// Checks one program in a workspace of its own.
import { InputError } from "../core/index.js";
import { check, type Plan } from "../judge/check.js";
import type { Judge } from "../judge/judge.js";
import { PYPY, PYTHON } from "../judge/node/languages/python.js";
import { judgeFor, type Submission } from "../judge/node/submission.js";
import { Workspace } from "../judge/node/workspace.js";
import type { Problem } from "../judge/problem.js";
import type { Report } from "../judge/report.js";
import type { Limits } from "../judge/runner.js";
import { CompileError } from "../judge/source.js";
import { otherProblems } from "../puzzles/other-problems.js";
import { TEMPORARY_FOLDER } from "./files.js";
import { explained, writing } from "./system-error.js";

/** How every program of one command is checked. */
export interface Terms {
  readonly problem: Problem;
  readonly limits: Partial<Limits>;
  readonly plan: Plan;
  /** Unless the user has named the language, a slow Python program is tried under PyPy too. */
  readonly triesPyPy: boolean;
}

/**
 * Builds the program, and gives `use` its judge and a function that checks it. Both end with `use`.
 * @throws {CompileError} if it does not compile.
 */
export async function withProgram<Result>(
  submission: Submission,
  { problem, limits, plan, triesPyPy }: Terms,
  use: (judge: Judge, run: (more: Plan) => Promise<Report>) => Promise<Result>,
): Promise<Result> {
  const workspace = writing(TEMPORARY_FOLDER, () => new Workspace());
  const faster = async (): Promise<Judge | undefined> => {
    if ("command" in submission || submission.toolchain !== PYTHON || !triesPyPy) return undefined;
    // PyPy may be missing, broken, or too old for this source. The report then says only what Python did.
    try {
      const pypy = await judgeFor(problem, { ...submission, toolchain: PYPY }, limits, workspace);
      return (await pypy.run(problem.samples[0])).verdict === "runtime-error" ? undefined : pypy;
    } catch (error) {
      if (error instanceof InputError || error instanceof CompileError) return undefined;
      throw error;
    }
  };
  try {
    const judge = await judgeFor(problem, submission, limits, workspace);
    return await use(judge, (more) =>
      check(judge, { ...plan, faster, otherProblems: () => otherProblems(problem), ...more }),
    );
  } catch (error) {
    throw error instanceof CompileError
      ? error
      : explained({ en: "cannot run the program", ko: "프로그램 실행 실패" }, error);
  } finally {
    workspace.close();
  }
}

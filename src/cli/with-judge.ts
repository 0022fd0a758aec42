// Builds a program in a workspace of its own, for `check` and `trace`.
import type { Judge } from "../judge/judge.js";
import { judgeFor, type Submission } from "../judge/node/submission.js";
import { Workspace } from "../judge/node/workspace.js";
import type { Problem } from "../judge/problem.js";
import type { Limits } from "../judge/runner.js";
import { TEMPORARY_FOLDER } from "./files.js";
import { explained, writing } from "./system-error.js";

export const COMPILING = { en: "compiling", ko: "컴파일하는 중" };

/**
 * The judge and its workspace last until `use` ends.
 * @throws {CompileError} if the program does not compile.
 */
export async function withJudge<Result>(
  problem: Problem,
  submission: Submission,
  limits: Partial<Limits>,
  use: (judge: Judge, workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const workspace = writing(TEMPORARY_FOLDER, () => new Workspace());
  try {
    return await use(await judgeFor(problem, submission, limits, workspace), workspace);
  } catch (error) {
    throw explained({ en: "cannot run the program", ko: "프로그램 실행 실패" }, error);
  } finally {
    workspace.close();
  }
}

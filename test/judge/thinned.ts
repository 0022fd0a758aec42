// A check on all the large cases and a tenth of the small ones, for a program whose every start is slow.
import { findProblem } from "../../src/cli/arguments.js";
import { reportJson } from "../../src/cli/check-json.js";
import { submissionOf } from "../../src/cli/submission.js";
import { check } from "../../src/judge/check.js";
import { judgeFor } from "../../src/judge/node/submission.js";
import { Workspace } from "../../src/judge/node/workspace.js";

/** The report, as `check --json` gives it. */
export async function thinnedCheck(puzzle: string, path: string, seconds: number, searchSeconds?: number, as?: string) {
  const [problem, workspace] = [await findProblem(puzzle), new Workspace()];
  const cases = () => [...problem.cases()].filter(({ isLarge }, at) => isLarge || at % 10 === 0);
  try {
    const judge = await judgeFor({ ...problem, cases }, submissionOf([path], as, []), { seconds }, workspace);
    return JSON.parse(JSON.stringify(reportJson(path, await check(judge, { searchSeconds }))));
  } finally {
    workspace.close();
  }
}

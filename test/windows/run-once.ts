// Builds the source that it is given and runs it once on input.in, as `check` would. A whole check is slow under Wine.
import { readFileSync } from "node:fs";
import { findProblem } from "../../src/cli/arguments.js";
import { submissionOf } from "../../src/cli/submission.js";
import { judgeFor } from "../../src/judge/node/submission.js";
import { Workspace } from "../../src/judge/node/workspace.js";

const [puzzle, path, seconds] = process.argv.slice(2);
const workspace = new Workspace();
findProblem(puzzle)
  .then((problem) => judgeFor(problem, submissionOf([path], undefined, []), { seconds: Number(seconds) }, workspace))
  .then((judge) => judge.run(readFileSync("input.in", "utf8")))
  .then((run) => console.log(JSON.stringify({ ...run, input: undefined })))
  .finally(() => workspace.close());

// Builds the source with all its small edits, and says whether one on the given line mends both samples.
import { findProblem } from "../../src/cli/arguments.js";
import { submissionOf } from "../../src/cli/submission.js";
import { benchWithEdits } from "../../src/judge/findings/small-fix.js";
import { Subject } from "../../src/judge/findings/subject.js";
import { judgeFor } from "../../src/judge/node/submission.js";
import { Workspace } from "../../src/judge/node/workspace.js";

const [puzzle, path, line] = process.argv.slice(2);
const workspace = new Workspace();

async function mend() {
  const problem = await findProblem(puzzle);
  const bench = await benchWithEdits(
    new Subject(await judgeFor(problem, submissionOf([path], undefined, []), { seconds: 60 }, workspace)),
  );
  const isRight = async (input: string, edits = []) =>
    Number((await bench.run(input, { maxSteps: 1e5, seconds: 20 }, edits)).output) === problem.answer(input);
  const [first, second] = problem.samples;
  const before = [await isRight(first), await isRight(second)].every(Boolean);
  for (const edit of bench.edits.filter(({ changes }) => changes[0].node.line === Number(line)))
    if ((await isRight(first, [edit])) && (await isRight(second, [edit]))) return { before, after: true };
  return { before, after: false };
}

mend()
  .then((result) => console.log(JSON.stringify(result)))
  .finally(() => workspace.close());

// Reads a run's statement counts: which loop it is stuck in, and in which it spends its time.
import { formatNumber, sentences } from "../../core/index.js";
import type { Outline } from "../../syntax/outline.js";
import { isLoop } from "../../syntax/shapes.js";
import { contains, type Node } from "../../syntax/tree.js";
import type { StatementCounts, StepRun } from "../source.js";
import { cause, type Finding } from "./finding.js";
import type { Subject } from "./subject.js";

const WATCHED = { maxSteps: 3e7, seconds: 0.8 };
/** On an input this light, a slow method ends too. */
const MAX_ENDLESS_WORK = 5000;
/** So many turns of one loop are far more than such an input has cells. */
const MIN_TURNS = 200;

/** On more cells, a search through all their combinations is still going too. */
const MAX_TRIED_CELLS = 9;
const MAY_END = {
  en: "If it tries every combination, it may end one day, but needs a method that tries less.",
  ko: "모든 조합을 시도하는 코드라면 언젠가 끝나기는 하겠지만, 경우의 수를 줄이는 방법이 필요합니다.",
};

function countsIn({ statements }: Outline, { counts }: StepRun, loop: Node): StatementCounts[] {
  return counts.filter((_, number) => contains(loop, statements[number]));
}

/** The innermost loop that began in the first half of the run, and was still turning in the second. */
function stuckLoop(outline: Outline, run: StepRun): { loop: Node; turns: number } | undefined {
  const countsOf = (statement: Node): StatementCounts => run.counts[outline.numberOf(statement) ?? 0];
  const stuck = outline.statements.filter(isLoop).flatMap((loop) => {
    const [own, body] = [countsOf(loop), outline.childrenOf(loop).map(countsOf)];
    const isTurning = body.some(({ latest }) => latest > 0.9 * run.steps);
    return isTurning && own.latest < run.steps / 2
      ? [{ loop, began: own.latest, turns: Math.max(...body.map(({ runs }) => runs)) }]
      : [];
  });
  return stuck.sort((a, b) => b.began - a.began)[0];
}

export async function endlessLoop(subject: Subject, input: string): Promise<Finding | undefined> {
  if (subject.problem.method(input).work > MAX_ENDLESS_WORK) return undefined;
  const bench = await subject.workbench();
  const run = await bench?.profile(input, WATCHED);
  const stuck = bench && run?.end === "stopped" ? stuckLoop(bench.outline, run) : undefined;
  // A loop over a fixed range ends in time. It may be clearing a large array.
  const isCounted = (loop: Node): boolean => /^for\b/.test(loop.text) && !/^for\s*\([^;]*;\s*;/.test(loop.text);
  if (stuck === undefined || stuck.turns < (isCounted(stuck.loop) ? 1e5 : MIN_TURNS)) return undefined;
  const turns = formatNumber(stuck.turns);
  const message = {
    en: `On a small input this loop had turned ${turns} times and was still going. Find what should end it, and why that has not happened.`,
    ko: `작은 입력인데도 이 반복문이 ${turns}번 돌고도 끝나지 않았습니다. 어떤 조건에서 끝나야 하는지, 이 입력에서는 왜 그 조건이 성립하지 않는지 찾아보세요.`,
  };
  const { rows, columns } = subject.problem.shapeOf(input);
  const title = { en: "Does not leave a loop", ko: "반복문에서 빠져나오지 못함" };
  return cause("endless-loop", title, sentences(message, rows * columns > MAX_TRIED_CELLS && MAY_END), [
    stuck.loop.line,
  ]);
}

/** The smallest loop that holds half of a run's time, or else the one that holds the most. */
export function hotLoop(outline: Outline, run: StepRun): Node | undefined {
  const total = (counts: readonly StatementCounts[]): number => counts.reduce((sum, { seconds }) => sum + seconds, 0);
  const loops = outline.statements
    .filter(isLoop)
    .map((loop) => ({ loop, share: total(countsIn(outline, run, loop)) / total(run.counts) }));
  const holding = loops.filter(({ share }) => share >= 0.5).sort((a, b) => a.loop.text.length - b.loop.text.length);
  return (holding[0] ?? loops.filter(({ share }) => share >= 0.25).sort((a, b) => b.share - a.share)[0])?.loop;
}

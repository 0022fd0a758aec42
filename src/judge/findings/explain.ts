// The quick part of the search for causes: what one failure of one program shows.
import { sentences, type Text } from "../../core/index.js";
import type { Family } from "../../generate/generator.js";
import { type MeasuredGrowth, measureGrowth } from "../growth.js";
import type { JudgedRun } from "../judge.js";
import type { OtherProblem } from "../problem.js";
import { SHORT_INPUT } from "../report.js";
import { byAnswers, MAX_MODELLED_LENGTH } from "./by-answers.js";
import { byContrast, isExhausted } from "./by-contrast.js";
import { byExperiment, PAIRS } from "./by-experiment.js";
import { crashFinding } from "./crash.js";
import { explosiveGrowth } from "./explosive.js";
import { extraOutput } from "./extra-output.js";
import { type Finding, mistakeFinding } from "./finding.js";
import { localFile } from "./local-file.js";
import { endlessLoop } from "./loops.js";
import { isSilent, noAnswer, noOutput } from "./no-answer.js";
import { otherProblem } from "./other-problem.js";
import { sharedRows } from "./shared-rows.js";
import { wrongSpacing } from "./spacing.js";
import type { PlainCause, Subject } from "./subject.js";
import { HOT_LOOP, hotLoopOf, slowFinding } from "./too-slow.js";
import { offByConstant, offByOneBesideMistake, rowsColumnsSwapped, wrongImpossible } from "./wrong-answers.js";

export interface Evidence {
  /** The run that failed first, and the same failure on the smallest input found. */
  readonly first: JudgedRun;
  readonly smallest: JudgedRun;
  /** Earlier runs, right and wrong, that a mistake must also account for. */
  readonly seen: readonly JudgedRun[];
  /** The family of the first input, if it has one. */
  readonly family?: Family;
  /** It has passed all the small cases. */
  readonly isLarge?: boolean;
}

export interface Setting {
  readonly otherProblems: () => Promise<readonly OtherProblem[]>;
  /** It ran as plain Python, and PyPy has not been tried. */
  readonly couldUsePyPy: boolean;
}

export interface Explanation extends Pick<PlainCause, "behind"> {
  readonly findings: readonly Finding[];
  readonly growth?: MeasuredGrowth;
  /** The findings are of time or depth. Small edits are tried on small inputs, where those do not show. */
  readonly isOfCost?: boolean;
}

function plain(found: PlainCause | undefined): Explanation | undefined {
  return found && { findings: [found.finding], behind: found.behind };
}

async function fittingMistakes(
  subject: Subject,
  seen: readonly JudgedRun[],
  size: number,
): Promise<Explanation | undefined> {
  const named = await byAnswers(subject, seen, size);
  if (named === undefined || named.mistakes.length === 0) return undefined;
  const { runs, wrong } = named;
  const evidence: Text = {
    en: `Its answers on ${runs} inputs, ${wrong} of them wrong, are those of a program with ${size === 1 ? "this mistake" : `${size} mistakes, this among them`}.`,
    ko: `입력 ${runs}개(오답 ${wrong}개)로 비교해 보니, ${size === 1 ? "이 실수가" : `이것을 포함해 실수 ${size}가지가`} 있는 코드와 답이 같습니다.`,
  };
  return { findings: named.mistakes.map((mistake) => mistakeFinding(mistake, sentences(mistake.advice, evidence))) };
}

async function shownMistakes(subject: Subject): Promise<Explanation> {
  const evidence = {
    en: `On ${PAIRS} pairs of inputs that differ only in that, it answers as this mistake would. It has some other fault as well, so its code may get there in another way.`,
    ko: `이 실수만 드러나도록 만든 입력 ${PAIRS}쌍에서, 이 실수가 있는 코드와 답이 같습니다. 다른 버그도 있어서, 실제로는 다른 이유로 같은 결과가 나왔을 수도 있습니다.`,
  };
  return {
    findings: (await byExperiment(subject)).map((mistake) =>
      mistakeFinding(mistake, sentences(mistake.advice, evidence)),
    ),
  };
}

/** Causes that leave nothing to learn from the program's answers. */
async function blockingCause(
  subject: Subject,
  { smallest, seen }: Evidence,
  setting: Setting,
): Promise<PlainCause | undefined> {
  const samples = await subject.samples();
  return (
    (await localFile(subject, samples)) ??
    (await otherProblem(subject, samples, await setting.otherProblems())) ??
    (await extraOutput(subject, samples, [smallest, ...seen])) ??
    (await wrongSpacing(subject, samples)) ??
    (await sharedRows(subject, samples)) ??
    noAnswer(subject, samples)
  );
}

/** From the simplest account of its answers to the loosest. */
async function byItsAnswers(subject: Subject, evidence: Evidence): Promise<Explanation> {
  const samples = await subject.samples();
  if (await subject.alwaysHangs()) return { findings: [] };
  const seen = [evidence.smallest, evidence.first, ...evidence.seen, ...samples];
  return (
    (await fittingMistakes(subject, seen, 1)) ??
    plain(await wrongImpossible(subject, samples)) ??
    (await fittingMistakes(subject, seen, 2)) ??
    (await fittingMistakes(subject, seen, 3)) ??
    plain(offByConstant(subject, samples) ?? (await rowsColumnsSwapped(subject, samples))) ??
    plain(await offByOneBesideMistake(subject)) ??
    shownMistakes(subject)
  );
}

/** Where the failing run itself went wrong: the line of a crash, the loop of a hang, the print never reached. */
async function placeOfFailure(subject: Subject, run: JudgedRun): Promise<Finding | undefined> {
  if (run.verdict === "runtime-error" || run.overflowed) return crashFinding(subject, run);
  if (run.fault === undefined) return isSilent(run) ? noOutput(subject, run, false) : undefined;
  if (run.input.length > SHORT_INPUT) return undefined;
  const hang = await endlessLoop(subject, run.input);
  // A C++ function that lacks its `return` hangs only when optimised, so the workbench shows nothing.
  return hang ?? ((await subject.source?.sanitized()) && crashFinding(subject, run));
}

/** On any other input a time-out is a hang, and there is no growth to measure. */
function isCostly({ problem }: Subject, { input }: JudgedRun): boolean {
  return input.length > SHORT_INPUT || problem.method(input).work > 1e5;
}

/** For a program that ran out of time or memory, and whose answers are not to blame. */
async function byItsCost(
  subject: Subject,
  { first, smallest, family }: Evidence,
  { couldUsePyPy }: Setting,
): Promise<Explanation> {
  const { judge } = subject;
  // A program that never ends cannot solve the light input of any contrast.
  const mistake = (await subject.alwaysHangs()) ? undefined : await byContrast(subject, first);
  const isTimed =
    first.verdict === "time-limit" && (mistake ? mistake.signature.kind === "slow" : isCostly(subject, smallest));
  const growth = isTimed ? await measureGrowth(judge, family) : undefined;
  if (mistake !== undefined) {
    const loop = growth && (await hotLoopOf(subject, growth));
    const overflow = first.overflowed ? await crashFinding(subject, first) : undefined;
    const finding = mistakeFinding(
      mistake,
      sentences(mistake.advice, loop && HOT_LOOP),
      loop ? [loop.line] : overflow?.lines,
    );
    return { findings: [finding], growth, isOfCost: true };
  }
  const slow = growth && (await slowFinding(subject, growth, couldUsePyPy));
  if (slow) return { findings: [slow], growth, isOfCost: true };
  const explosive = first.overflowed ? undefined : await explosiveGrowth(subject);
  const finding = explosive ?? (growth ? undefined : await placeOfFailure(subject, smallest));
  return { findings: finding ? [finding] : [], growth };
}

export async function explain(subject: Subject, evidence: Evidence, setting: Setting): Promise<Explanation> {
  const { first, smallest } = evidence;
  const isSmall = smallest.input.length <= MAX_MODELLED_LENGTH;
  const blocking = isSmall ? await blockingCause(subject, evidence, setting) : undefined;
  if (blocking !== undefined) return { findings: [blocking.finding], behind: blocking.behind };
  const answers = isSmall ? await byItsAnswers(subject, evidence) : { findings: [] };
  if (answers.findings.length === 0 && (isExhausted(first) || first.overflowed))
    return byItsCost(subject, evidence, setting);
  const place = answers.behind ? undefined : await placeOfFailure(subject, smallest);
  return { ...answers, findings: [...answers.findings, ...(place ? [place] : [])] };
}

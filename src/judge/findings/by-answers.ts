// Names the smallest set of known mistakes whose model gives the program's answers.
import { Random } from "../../core/index.js";
import { isNoVerdict, type JudgedRun } from "../judge.js";
import type { Hypothesis, KnownMistake } from "../mistake.js";
import type { Problem } from "../problem.js";
import { pairsOf } from "./by-experiment.js";
import { isRight, type Subject } from "./subject.js";

const POOL_SIZE = 1200;
/** Probes for each way in which a mistake can show, on which it must go wrong. */
const WITNESSES = 6;
/**
 * Probes with an answer of 2 or more, on which it must be right. Without them, a program that nearly always prints -1
 * would pass for any mistake that often does.
 */
const CONTROLS = 3;
/** Probes chosen with no mistake in mind, which an unlisted bug is likely to get wrong in its own way. */
const BYSTANDERS = 24;
/** The program must go wrong on at least this many different inputs, if the problem has as many that could show it. */
const MIN_WRONG = 3;
/** The share of runs that may fit only by another order of searching. */
const BY_ORDER_SHARE = 1 / 20;
const STRICT_PAIRS = 3;
/** The longest input on which the models are run. */
export const MAX_MODELLED_LENGTH = 2000;

interface Suspect {
  readonly mistakes: readonly KnownMistake[];
  readonly hypothesis: Hypothesis<string>;
}

export interface Named {
  readonly mistakes: readonly KnownMistake[];
  readonly runs: number;
  readonly wrong: number;
}

function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  return size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

function hypothesesOf(problem: Problem, mistakes: readonly KnownMistake[]): readonly Hypothesis<string>[] {
  const [{ signature }] = mistakes;
  return mistakes.length === 1 && signature.kind === "wrong" ? signature.hypotheses : problem.together(mistakes);
}

function suspectsOf(problem: Problem, size: number): Suspect[] {
  const ofAnswers = problem.mistakes.filter(({ signature }) => signature.kind === "wrong");
  return subsets(ofAnswers, size).flatMap((mistakes) =>
    hypothesesOf(problem, mistakes).map((hypothesis) => ({ mistakes, hypothesis })),
  );
}

const probes = new WeakMap<Problem, string[]>();

/** Small inputs that tell the mistakes apart; the same on every run. */
function probesOf(problem: Problem): string[] {
  const random = new Random("probes");
  let needs = suspectsOf(problem, 1).flatMap(({ hypothesis }) => [
    { hypothesis, isRight: false, count: WITNESSES },
    { hypothesis, isRight: true, count: CONTROLS },
  ]);
  const chosen = new Set<string>();
  for (let drawn = 0; drawn < POOL_SIZE && (needs.length > 0 || drawn < BYSTANDERS); drawn++) {
    const input = problem.probe(random);
    if (chosen.has(input)) continue;
    const expected = problem.answer(input);
    const met = needs.filter(({ hypothesis, isRight }) =>
      hypothesis(input, expected)(expected) === true ? isRight && expected >= 2 : !isRight,
    );
    if (met.length > 0 || drawn < BYSTANDERS) chosen.add(input);
    for (const need of met) need.count--;
    needs = needs.filter(({ count }) => count > 0);
  }
  return [...chosen];
}

function misfits(hypothesis: Hypothesis<string>, runs: readonly JudgedRun[]): number {
  return runs.filter(({ input, expected, printed }) => hypothesis(input, expected)(printed) !== true).length;
}

/** A mistake's experiment leaves no room for another order of searching, so there the model must be matched. */
async function fitsExperiments(subject: Subject, { mistakes, hypothesis }: Suspect): Promise<boolean> {
  for (const mistake of mistakes) {
    const inputs = pairsOf(mistake)
      .slice(0, STRICT_PAIRS)
      .flatMap(({ control, trial }) => [control, trial]);
    if (misfits(hypothesis, await subject.runAll(inputs)) >= STRICT_PAIRS) return false;
  }
  return true;
}

/** Without any one of them, the rest must miss at least twice, so that no mistake is named for a single odd run. */
function needsEach(problem: Problem, mistakes: readonly KnownMistake[], runs: readonly JudgedRun[]): boolean {
  const fewer = mistakes.length === 1 ? [] : subsets(mistakes, mistakes.length - 1);
  return fewer.every((rest) => hypothesesOf(problem, rest).every((hypothesis) => misfits(hypothesis, runs) >= 2));
}

/**
 * Tries every set of `size` mistakes against the runs `seen` and the probes. Where several sets fit, only what they
 * all hold is named. Undefined means that none fits.
 */
export async function byAnswers(
  subject: Subject,
  seen: readonly JudgedRun[],
  size: number,
): Promise<Named | undefined> {
  const { problem } = subject;
  let suspects = suspectsOf(problem, size);
  const runs = new Map<string, JudgedRun>();
  const observe = (run: JudgedRun): void => {
    const { input, expected, printed, verdict } = run;
    if (runs.has(input) || isNoVerdict(verdict) || input.length > MAX_MODELLED_LENGTH || problem.limitViolation(input))
      return;
    runs.set(input, run);
    suspects = suspects.filter(({ hypothesis }) => hypothesis(input, expected)(printed) !== false);
  };
  seen.forEach(observe);
  if (suspects.length === 0) return undefined;
  const inputs = probes.get(problem) ?? probesOf(problem);
  probes.set(problem, inputs);
  const batch = 2 * subject.judge.parallelism;
  for (let at = 0; at < inputs.length && suspects.length > 0; at += batch)
    (await subject.runAll(inputs.slice(at, at + batch))).forEach(observe);

  const all = [...runs.values()];
  const wrong = all.filter((run) => !isRight(run)).length;
  const fitting: Suspect[] = [];
  for (const suspect of suspects) {
    if (wrong < (suspect.mistakes.every(({ hasOneInput }) => hasOneInput) ? suspect.mistakes.length : MIN_WRONG))
      continue;
    const isNear = misfits(suspect.hypothesis, all) <= BY_ORDER_SHARE * all.length;
    if (isNear && (await fitsExperiments(subject, suspect))) fitting.push(suspect);
  }
  if (fitting.length === 0) return undefined;
  const shared = fitting[0].mistakes.filter((mistake) => fitting.every(({ mistakes }) => mistakes.includes(mistake)));
  return { mistakes: needsEach(problem, fitting[0].mistakes, all) ? shared : [], runs: all.length, wrong };
}

// Judges a program: the suite, and on a failure the shrinking and the search for its causes.

import { type Text, toText } from "../core/index.js";
import type { TestCase } from "./cases.js";
import { type ConfirmedRun, confirm, isOutOfTime } from "./confirm.js";
import { type Diagnosis, gatherEvidence, Inquiry } from "./findings/inquiry.js";
import { NEEDS_PYPY, prepareWarnings, warningsAbout } from "./findings/warnings.js";
import { isNoVerdict, type Judge } from "./judge.js";
import type { OtherProblem } from "./problem.js";
import { type Failure, type NamedMistake, type Report, SHORT_INPUT, type Summary } from "./report.js";
import { shrink } from "./shrink.js";
import { stressCases, suiteOf } from "./suite.js";
import { Tally, TINY_INPUT } from "./tally.js";

export interface Plan {
  readonly ownCases?: readonly TestCase[];
  readonly stressSeconds?: number;
  readonly progress?: (fraction: number, status: Text) => void;
  /** The same program under a faster interpreter, to try after a time-out; undefined if there is none. */
  readonly faster?: () => Promise<Judge | undefined>;
  /** Problems that the program may have been written for by mistake. */
  readonly otherProblems?: () => Promise<readonly OtherProblem[]>;
  /** How long the search for causes may go on after the verdict. With 0 there is none. */
  readonly searchSeconds?: number;
  /** Called with the verdict, the counterexample and the causes that were quick to find, before the search goes on. */
  readonly onVerdict?: (report: Report) => void;
  /** Called once the verdict is known, with a function that gives all that has been found by the time it is called. */
  readonly onReport?: (current: () => Report) => void;
}

const STRESS_BATCH = 16;
const WARM_UP_SECONDS = 1;
/** Unless a time is given, the search stops trying new things this long after the check began, or twice that on a JVM. */
const SEARCH_ENDS_AT = 17;
const MIN_SEARCH_SECONDS = 5;

/** A `suspect` case runs before all others, so that a failure there costs no whole suite. */
async function runSuite(
  judge: Judge,
  suite: readonly TestCase[],
  { ownCases = [], stressSeconds = 0, searchSeconds, progress }: Plan,
  suspect?: TestCase,
): Promise<Tally> {
  const tally = new Tally(judge, () => gatherEvidence(judge));
  const cases = [...suite, ...ownCases];
  // A first launch pays for cold caches and virus scanners, so it is not judged.
  await judge.run(cases[0].text(), Math.min(WARM_UP_SECONDS, judge.limits.seconds));
  let started = 0;
  const onCase = ({ name }: TestCase): void => {
    const status = {
      en: `case ${++started} of ${cases.length}: ${name}`,
      ko: `테스트 ${started}/${cases.length}: ${name}`,
    };
    progress?.(started / cases.length, status);
    // A program that gets halfway is likely to be accepted, and then checked for warnings.
    if (started === cases.length >> 1 && searchSeconds !== 0) prepareWarnings(judge);
  };
  const isSuspect = ({ name }: TestCase): boolean => name === suspect?.name;
  await tally.run(cases.filter(isSuspect), onCase);
  await tally.run(
    cases.filter((item) => !isSuspect(item)),
    onCase,
  );

  const stressStart = Date.now();
  const stressShare = (): number => (Date.now() - stressStart) / 1000 / stressSeconds;
  const stress = stressCases(judge.problem);
  while (stressSeconds > 0 && stressShare() < 1 && tally.failed === undefined) {
    const batch = Array.from({ length: STRESS_BATCH }, (): TestCase => stress.next().value);
    await tally.run(batch, ({ name }) => progress?.(stressShare(), toText(name)));
  }
  return tally;
}

/** The smallest input on which two runs fail as `first` did. */
async function smallestFailure(judge: Judge, first: ConfirmedRun, status: (text: Text) => void): Promise<ConfirmedRun> {
  // Near the time limit, whether a run fails is chance, and each try costs the whole limit.
  // The suite has shrunk a tiny one already.
  if (first.verdict === "time-limit" && (first.input.length > SHORT_INPUT || first.input.length <= TINY_INPUT))
    return first;
  const shrunk = await shrink(judge, first, ({ input: { length } }) =>
    status({ en: `shrinking the failure: ${length} bytes`, ko: `반례를 줄이는 중: ${length}바이트` }),
  );
  if (shrunk === first) return first;
  const confirmed = await confirm(judge, shrunk);
  if (confirmed.isFlaky) return { ...first, isFlaky: true };
  return confirmed.verdict === first.verdict ? confirmed : first;
}

/** Further runs would only measure chance, or the machine, or wait as long again. */
function isUnsteady({ isFlaky, wasWaiting, verdict }: ConfirmedRun): boolean {
  return Boolean(isFlaky || wasWaiting) || isNoVerdict(verdict);
}

async function failureOf({ judge, failed }: Tally, status: (text: Text) => void): Promise<Failure | undefined> {
  if (failed === undefined) return undefined;
  const { item, run } = failed;
  const smallest = isUnsteady(run) ? run : await smallestFailure(judge, run, status);
  return { caseName: item.name, wasShrunk: smallest.input !== item.text(), smallest };
}

function mistakesIn({ problem }: Judge, { findings }: Diagnosis, failure: Failure | undefined): NamedMistake[] {
  const { input = "", expected } = failure?.smallest ?? {};
  return findings
    .flatMap((finding) => problem.mistakes.filter(({ id }) => id === finding.id))
    .map(({ id, title, advice, run }) => ({
      id,
      title,
      advice,
      showsHere: input.length <= SHORT_INPUT && run(input).answer !== expected,
    }));
}

function deadlineOf({ language }: Judge, { searchSeconds }: Plan, start: number): number {
  if (searchSeconds !== undefined) return Date.now() + 1000 * searchSeconds;
  const scale = language === "Java" ? 2000 : 1000;
  return Math.max(start + scale * SEARCH_ENDS_AT, Date.now() + scale * MIN_SEARCH_SECONDS);
}

function summaryOf({ judge, failed }: Tally): Summary {
  return { language: judge.language, verdict: failed?.run.verdict ?? "accepted", caseName: failed?.item.name };
}

/** The suite under the program's own language, and under a faster one if it is slow. The one to report comes first. */
async function runSuites(judge: Judge, suite: readonly TestCase[], plan: Plan): Promise<[Tally, Tally | undefined]> {
  const first = await runSuite(judge, suite, plan);
  const { item, run } = first.failed ?? {};
  const isSlow = run !== undefined && isOutOfTime(run) && !run.wasWaiting && run.input.length > TINY_INPUT;
  const fasterJudge = isSlow ? await plan.faster?.() : undefined;
  const second = fasterJudge && (await runSuite(fasterJudge, suite, plan, item));
  // The learner would submit to the faster one, unless it ran out of time or memory too.
  const prefersSecond = second !== undefined && [undefined, "wrong-answer"].includes(second.failed?.run.verdict);
  return prefersSecond ? [second, first] : [first, second];
}

export async function check(program: Judge, plan: Plan = {}): Promise<Report> {
  const start = Date.now();
  const status = (text: Text): void => plan.progress?.(1, text);
  const suite = suiteOf(program.problem);
  const [tally, other] = await runSuites(program, suite, plan);
  const { judge, passed, slowest, megabytes, failed, smallRuns } = tally;
  const failure = await failureOf(tally, status);
  const setting = {
    otherProblems: plan.otherProblems ?? (async () => []),
    couldUsePyPy: judge.language === "Python 3" && other === undefined,
  };
  const inquiry =
    failed && failure && !isUnsteady(failure.smallest)
      ? new Inquiry(
          judge,
          {
            first: failed.run,
            smallest: failure.smallest,
            seen: smallRuns,
            family: failed.item.family,
            isLarge: failed.item.isLarge,
          },
          setting,
          status,
        )
      : undefined;
  const total = suite.filter(({ isLarge }) => !isLarge).length;
  const warnings = failure === undefined && other !== undefined ? [NEEDS_PYPY] : [];
  const current = (): Report => {
    const diagnosis = inquiry?.diagnosis ?? {
      findings: [...warnings],
      score: failure ? undefined : { passed: total, total },
    };
    return {
      ...summaryOf(tally),
      ...diagnosis,
      mistakes: mistakesIn(judge, diagnosis, failure),
      alsoTried: other && summaryOf(other),
      limits: judge.limits,
      passed,
      slowest,
      megabytes: megabytes || undefined,
      failure,
    };
  };
  plan.onReport?.(current);
  await inquiry?.begin();
  plan.onVerdict?.(current());
  if (plan.searchSeconds === 0) return current();
  const deadline = deadlineOf(judge, plan, start);
  if (failure === undefined) warnings.push(...(await warningsAbout(judge, deadline)));
  await inquiry?.goOn(deadline);
  return current();
}

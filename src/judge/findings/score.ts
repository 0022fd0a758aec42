// How many small cases a program passes, and what those that it fails have in common.
import { formatNumber, type Text } from "../../core/index.js";
import type { Problem, Trait } from "../problem.js";
import type { Sweep } from "./sweep.js";

export interface Score {
  readonly passed: number;
  readonly total: number;
  /** Time ran out before all the small cases were tried. */
  readonly isSample?: boolean;
  readonly shared?: Text;
}

const MIN_FAILURES = 3;
/** A trait is worth a word only if the failures would all have it by chance less often than this. */
const MAX_CHANCE = 0.001;
/** Of the cases with the trait, at least this share must fail. */
const MIN_FAILING_SHARE = 0.25;

function answerTraits(problem: Problem): Trait<string>[] {
  const trait = (en: string, ko: string, holds: (answer: number) => boolean): Trait<string> => ({
    name: { en, ko },
    holds: (input) => holds(problem.answer(input)),
  });
  return [
    ...[-1, 0, 1].map((value) => trait(`with an answer of ${value}`, `답이 ${value}인`, (answer) => answer === value)),
    ...[0, 1, 2, 3].map((least) =>
      trait(`with an answer of ${least} or more`, `답이 ${least} 이상인`, (answer) => answer >= least),
    ),
  ];
}

function sharedBy(problem: Problem, { passing, failing }: Sweep): Text | undefined {
  if (failing.length < MIN_FAILURES) return undefined;
  const shared = [...answerTraits(problem), ...problem.traits].filter(({ holds }) => failing.every(holds));
  const [best] = shared
    .map(({ name, holds }) => ({ name, having: failing.length + passing.filter(holds).length }))
    .sort((a, b) => a.having - b.having);
  if (best === undefined) return undefined;
  const { name, having } = best;
  if (
    (having / (failing.length + passing.length)) ** failing.length > MAX_CHANCE ||
    failing.length < MIN_FAILING_SHARE * having
  )
    return undefined;
  if (having === failing.length)
    return {
      en: `It fails every case ${name.en}, and no other.`,
      ko: `${name.ko} 테스트는 모두 틀리고, 나머지는 모두 맞힙니다.`,
    };
  return {
    en: `Every failure is a case ${name.en} (${formatNumber(failing.length)} of ${formatNumber(having)} such cases).`,
    ko: `틀린 것은 모두 ${name.ko} 테스트입니다(그런 테스트 ${formatNumber(having)}개 중 ${formatNumber(failing.length)}개).`,
  };
}

export function scoreOf(problem: Problem, sweep: Sweep): Score {
  const passed = sweep.passing.length;
  return { passed, total: passed + sweep.failing.length, isSample: !sweep.isWhole, shared: sharedBy(problem, sweep) };
}

// Chooses how to find the fewest presses among the solutions of a two-state puzzle.

import type { Bits } from "../../../../core/index.js";
import { descend } from "./descent.js";
import { FourClasses, QUICK_RANK } from "./four-classes.js";
import { searchInformationSets, workToProve } from "./information-sets.js";
import { type BinaryBest, type BinarySolutions, inTurns, rarely, type Search } from "./search.js";
import { type Subspace, searchSubspace, subspaceOf } from "./symmetric.js";
import { weighAll, windowFor } from "./transform.js";

/** Past this, only some of the quiet patterns are held, and nothing more is proven. */
const MAX_PATTERN_BYTES = 2 ** 30;
/** Searches that rebase the patterns take copies of them. */
const MAX_COPIED_BYTES = 2 ** 27;
/** Weighing 2^22 solutions takes about as long as setting up the four classes. */
const ALWAYS_WEIGHED = 22;
/** Weighing 2^40 solutions takes most of an hour. */
const MAX_WEIGHED = 40;
/** Finding the symmetric solutions costs the square of the nullity for each word. */
const MAX_SYMMETRIC = 512;
/** Enough work for the information sets to find a light solution, if the board has one. */
const HEAD_START = 2 ** 28;
const SECONDS_OF_WORK = 2 ** 33;
const HOURS_OF_WORK = 2 ** 43;

export function* searchBinary(solutions: BinarySolutions, best: BinaryBest): Search {
  const { nullity, first } = solutions;
  const patterns: Bits[] = [];
  const budget = nullity <= MAX_WEIGHED ? MAX_PATTERN_BYTES : MAX_COPIED_BYTES;
  for (const pattern of solutions.quietPatterns()) {
    yield pattern.length;
    if (patterns.push(pattern) * first.byteLength > budget) break;
  }
  const haveAll = patterns.length === nullity;
  const weighEvery = function* (): Search {
    yield* weighAll(patterns, best);
    if (haveAll) best.raiseLowerBound(Infinity);
  };
  const isTooLargeToCopy = nullity <= MAX_WEIGHED && nullity * first.byteLength > MAX_COPIED_BYTES;
  if (isTooLargeToCopy || nullity <= Math.max(ALWAYS_WEIGHED, windowFor(first))) return yield* weighEvery();

  const classes = solutions.classes?.() ?? [];
  if (!haveAll) {
    best.isOutOfReach = true;
    return yield* descend(patterns, classes, best);
  }
  const plan = classes.length > 0 ? yield* FourClasses.plan(patterns, classes, best) : undefined;
  if (plan && plan.rank <= QUICK_RANK) yield* plan.search();
  const slowPlan = plan && plan.rank > QUICK_RANK ? plan : undefined;

  // The symmetric solutions and the slow plan get nearly all the turns until they are done.
  let isLeading = true;
  /** The searches that come to an end, in the order in which they pay. */
  const lead = function* (): Search {
    const unsettled: Subspace[] = [];
    for (const symmetry of nullity <= MAX_SYMMETRIC ? (solutions.symmetries?.() ?? []) : []) {
      const subspace = yield* subspaceOf(symmetry, patterns, best);
      if (subspace && !(yield* searchSubspace(subspace, classes))) unsettled.push(subspace);
    }
    if (slowPlan) yield* slowPlan.search();
    isLeading = false;
    if (nullity <= MAX_WEIGHED) yield* weighEvery();
    yield* inTurns(unsettled.map((subspace) => descend(subspace.patterns, classes, subspace.best)));
  };
  const bySets = searchInformationSets(
    patterns.map((pattern) => pattern.slice()),
    best,
  );
  for (const work of inTurns([
    rarely(bySets, (done) => isLeading && done > HEAD_START && workToProve(nullity, best) > SECONDS_OF_WORK),
    rarely(descend(patterns, classes, best), () => isLeading),
    lead(),
  ])) {
    const mayProve = (isLeading && slowPlan !== undefined) || nullity <= MAX_WEIGHED;
    best.isOutOfReach = !mayProve && workToProve(nullity, best) > HOURS_OF_WORK;
    yield work;
  }
}

// A symmetric board has symmetric solutions. They are far fewer than all solutions, so they can be searched where the
// rest cannot, and since their presses come in twos, fours or eights, the best of them is unusually light.
import { type Bits, bitAt, xorInto } from "../../../../core/index.js";
import { Faces } from "./faces.js";
import { FourClasses, QUICK_RANK } from "./four-classes.js";
import { rebase } from "./information-sets.js";
import { lightFaces } from "./light-faces.js";
import { BinaryBest, type Search, type Symmetry } from "./search.js";

/** The solutions with some symmetry: `best.presses` plus any sum of the patterns. */
export interface Subspace {
  readonly patterns: readonly Bits[];
  readonly best: BinaryBest;
}

/** What it finds is offered to the best of all solutions too. Its lower bound says nothing about those. */
class SymmetricBest extends BinaryBest {
  readonly #overall: BinaryBest;

  constructor(presses: Bits, overall: BinaryBest) {
    super(presses, 0);
    this.#overall = overall;
    overall.offer(presses);
  }

  override offer(presses: Bits): void {
    super.offer(presses);
    this.#overall.offer(presses);
  }
}

/** Undefined if no solution has the symmetry. */
export function* subspaceOf(flawsOf: Symmetry, given: readonly Bits[], best: BinaryBest): Search<Subspace | undefined> {
  const words = flawsOf(best.presses).length;
  const withFlaws = (presses: Bits): Bits => {
    const both = new Uint32Array(words + presses.length);
    both.set(flawsOf(presses));
    both.set(presses, words);
    return both;
  };
  const [first, ...patterns] = [best.presses, ...given].map(withFlaws);
  const pivots = yield* rebase(patterns, new Uint32Array(words).fill(0xffffffff));
  pivots.forEach((pivot, index) => {
    if (bitAt(first, pivot)) xorInto(first, patterns[index]);
  });
  if (first.subarray(0, words).some(Boolean)) return undefined;
  return {
    patterns: patterns.slice(pivots.length).map((pattern) => pattern.subarray(words)),
    best: new SymmetricBest(first.slice(words), best),
  };
}

/** Finds the lightest, and returns true, unless that would take more than a few seconds. */
export function* searchSubspace({ patterns, best }: Subspace, classes: readonly Bits[]): Search<boolean> {
  const plan = patterns.length > QUICK_RANK ? yield* FourClasses.plan(patterns, classes, best, QUICK_RANK) : undefined;
  if (plan) yield* plan.search();
  if (best.isProven) return true;
  const everyButton = best.presses.map((_, word) => classes.reduce((all, buttons) => all | buttons[word], 0));
  const faces = Faces.on(everyButton, patterns, best.presses);
  if (faces === undefined) return false;
  const presses = best.presses.slice();
  const { groups, lightest } = yield* lightFaces(faces, 1);
  faces.addTo(presses, groups.get(lightest)?.[0] ?? 0);
  best.offer(presses);
  return true;
}

// An information set is `nullity` buttons whose presses determine a solution. With many disjoint sets, a
// solution of few presses has very few on some set (Brouwer and Zimmermann's argument). So this finds and
// proves light solutions at any nullity, and bounds heavy ones from below.
import { type Bits, bitAt, lowestOne, xorInto } from "../../../../core/index.js";
import type { BinaryBest, Search } from "./search.js";

/**
 * Rebases the patterns so that each of the first ones presses its own pivot, an `allowed` button that no other
 * presses, and the rest press no allowed button. Returns the pivots, which do not depend on the basis given.
 */
export function* rebase(patterns: Bits[], allowed: Bits): Search<number[]> {
  const pivots: number[] = [];
  for (let word = 0; word < allowed.length && pivots.length < patterns.length; ) {
    let candidates = 0;
    for (let index = pivots.length; allowed[word] && index < patterns.length; index++)
      candidates |= patterns[index][word] & allowed[word];
    if (candidates === 0) {
      word++;
      continue;
    }
    const pivot = 32 * word + lowestOne(candidates);
    const owner = patterns.findLastIndex((pattern) => bitAt(pattern, pivot));
    const pattern = patterns[owner];
    patterns[owner] = patterns[pivots.length];
    patterns[pivots.length] = pattern;
    for (const other of patterns) if (other !== pattern && bitAt(other, pivot)) xorInto(other, pattern);
    pivots.push(pivot);
    yield patterns.length * pattern.length;
  }
  return pivots;
}

/** Offers `presses` plus each choice of `count` patterns from `from` on. */
function* offerSums(presses: Bits, patterns: readonly Bits[], from: number, count: number, best: BinaryBest): Search {
  for (let index = from; index + count <= patterns.length; index++) {
    xorInto(presses, patterns[index]);
    if (count === 1) best.offer(presses);
    else yield* offerSums(presses, patterns, index + 1, count - 1, best);
    xorInto(presses, patterns[index]);
  }
  if (count === 1) yield 6 * (patterns.length - from) * (presses.length + 4);
}

/** About how much work the search below needs to prove the best solution so far. */
export function workToProve(nullity: number, { presses, fewest }: BinaryBest): number {
  const sets = (32 * presses.length) / nullity;
  let work = 6 * sets * presses.length;
  for (let level = 1; level <= Math.min(fewest / sets, nullity / 2); level++) work *= (nullity + 1 - level) / level;
  return work;
}

/** Rebases `patterns` as it goes. */
export function* searchInformationSets(patterns: Bits[], best: BinaryBest): Search {
  let sets = 0;
  for (let level = 0; patterns.length > 0 && level <= patterns.length; level++) {
    const unused = new Uint32Array(best.presses.length).fill(0xffffffff);
    for (let set = 1; ; set++) {
      const pivots = yield* rebase(patterns, unused);
      if (pivots.length < patterns.length) break;
      const presses = best.presses.slice();
      pivots.forEach((pivot, index) => {
        unused[pivot >>> 5] ^= 1 << pivot;
        if (bitAt(presses, pivot)) xorInto(presses, patterns[index]);
      });
      if (level === 0) best.offer(presses);
      else yield* offerSums(presses, patterns, 0, level, best);
      // A solution not yet seen has more than `level` presses on each set done in this round, and at least `level` on each other.
      sets = Math.max(sets, set);
      best.raiseLowerBound(sets * level + set);
    }
  }
  best.raiseLowerBound(Infinity);
}

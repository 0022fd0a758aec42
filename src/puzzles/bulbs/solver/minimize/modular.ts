// The fewest presses with more than two states, where a button may be pressed several times.

import { Random } from "../../../../core/index.js";
import { Bounds, inTurns, type Search } from "./search.js";

/** Each solution is the first plus, in exactly one way, fewer than `choices` of each pattern. */
export interface QuietPattern {
  readonly counts: Uint8Array;
  readonly choices: number;
}

const MAX_PATTERN_BYTES = 2 ** 27;
/** Among more solutions than this, branch and bound ends soon, on a light one, or not for hours. */
const MAX_IN_REACH = 2 ** 48;
const PAUSE_EVERY = 2 ** 18;

export function totalOf(counts: Uint8Array): number {
  let total = 0;
  for (let button = 0; button < counts.length; button++) total += counts[button];
  return total;
}

export class ModularBest extends Bounds {
  counts: Uint8Array;

  constructor(counts: Uint8Array, lowerBound: number) {
    super(totalOf(counts), lowerBound);
    this.counts = counts;
  }

  offer(counts: Uint8Array, total: number): void {
    if (total >= this.fewest) return;
    this.fewest = total;
    this.counts = counts.slice();
  }
}

/** Adds a pattern, and returns the new total. */
function add(counts: Uint8Array, pattern: Uint8Array, states: number): number {
  let total = 0;
  for (let button = 0; button < counts.length; button++) {
    const over = counts[button] + pattern[button] - states;
    const count = over + (states & (over >> 31));
    counts[button] = count;
    total += count;
  }
  return total;
}

/** Tries every solution, dropping a branch once the buttons that it has settled cost too much. */
function* branchAndBound(patterns: readonly QuietPattern[], states: number, best: ModularBest): Search {
  const counts = best.counts.slice();
  // Level k chooses pattern k - 1; a button is settled by the lowest pattern that presses it.
  const top = patterns.length;
  const settledBy: number[][] = Array.from({ length: top + 1 }, () => []);
  for (let button = 0; button < counts.length; button++) {
    const lowest = patterns.findIndex((pattern) => pattern.counts[button] !== 0);
    settledBy[lowest < 0 ? top : lowest].push(button);
  }
  const cost = (level: number): number => settledBy[level].reduce((sum, button) => sum + counts[button], 0);
  const settled = new Float64Array(top + 1);
  settled[top] = cost(top);
  best.raiseLowerBound(settled[top]);

  // Nothing is undone: `choices` times a pattern is a sum of lower ones, which the levels below run through.
  const tried = new Uint8Array(top);
  let work = 0;
  for (let level = top - 1; level < top; ) {
    if (tried[level] === patterns[level].choices) {
      tried[level++] = 0;
      continue;
    }
    tried[level]++;
    const total = add(counts, patterns[level].counts, states);
    best.offer(counts, total);
    if (level > 0) {
      settled[level] = settled[level + 1] + cost(level);
      if (settled[level] < best.fewest) level--;
    }
    work += counts.length;
    if (work >= PAUSE_EVERY) {
      yield work;
      work = 0;
    }
  }
  best.raiseLowerBound(Infinity);
}

/** Kicks the best solution at random and walks downhill, without end. Proves nothing. */
function* descend(patterns: readonly QuietPattern[], states: number, best: ModularBest): Search {
  const random = new Random("descent");
  const order = [...patterns];
  for (;;) {
    const counts = best.counts.slice();
    for (let kicks = random.below(patterns.length); kicks > 0; kicks >>= 1)
      add(counts, random.pick(patterns).counts, states);
    for (const pattern of random.shuffle(order)) {
      const totals = Array.from({ length: states }, () => add(counts, pattern.counts, states));
      const min = Math.min(...totals);
      for (let step = 0; step <= totals.indexOf(min); step++) add(counts, pattern.counts, states);
      best.offer(counts, min);
      // Counted high, to leave most of the time to the search that can prove.
      yield 8 * states * counts.length;
    }
  }
}

/** The patterns come in ascending order of their last button. */
export function* searchModular(given: Iterable<QuietPattern>, states: number, best: ModularBest): Search {
  const patterns: QuietPattern[] = [];
  for (const pattern of given) {
    if (patterns.push(pattern) * pattern.counts.length > MAX_PATTERN_BYTES) {
      best.isOutOfReach = true;
      return yield* descend(patterns, states, best);
    }
    yield pattern.counts.length;
  }
  best.isOutOfReach = patterns.reduce((solutions, { choices }) => solutions * choices, 1) > MAX_IN_REACH;
  yield* inTurns([branchAndBound(patterns, states, best), descend(patterns, states, best)]);
}

// What every way of looking for the fewest presses shares: the best so far, its lower bound, and the clock.
import { type Bits, countOnes } from "../../../../core/index.js";

/** With two states, the solutions are `first` plus any sum of `nullity` independent quiet patterns. */
export interface BinarySolutions {
  readonly nullity: number;
  readonly first: Bits;
  quietPatterns(): Iterable<Bits>;
  /** On a grid: its buttons by the parity of row and column. */
  readonly classes?: () => Bits[];
  readonly symmetries?: () => Symmetry[];
}

/** A linear function of a solution, which is all zeros exactly when the solution has the symmetry. */
export type Symmetry = (presses: Bits) => Bits;

/** A search pauses every few milliseconds, yielding about how many operations it has done since the last pause. */
export type Search<Result = void> = Generator<number, Result, void>;

export class Bounds {
  /** The presses of the best solution found. */
  fewest: number;
  /** Proven: no solution has fewer presses. */
  lowerBound: number;
  /** No search that is left could make the bounds meet within hours. */
  isOutOfReach = false;

  constructor(fewest: number, lowerBound: number) {
    this.fewest = fewest;
    this.lowerBound = lowerBound;
  }

  get isProven(): boolean {
    return this.lowerBound === this.fewest;
  }

  /** Records that every solution not yet seen has at least `presses`; Infinity when all were seen. */
  raiseLowerBound(presses: number): void {
    this.lowerBound = Math.max(this.lowerBound, Math.min(presses, this.fewest));
  }
}

export class BinaryBest extends Bounds {
  presses: Bits;

  constructor(presses: Bits, lowerBound: number) {
    super(countOnes(presses), lowerBound);
    this.presses = presses;
  }

  offer(presses: Bits): void {
    const count = countOnes(presses);
    if (count >= this.fewest) return;
    this.fewest = count;
    this.presses = presses.slice();
  }
}

/** Shares work between searches by their counts, never by the clock, so that a proven result is repeatable. */
export function* inTurns(searches: Search[]): Search {
  const running = searches.map((search) => ({ search, work: 0 }));
  while (running.length > 0) {
    const behind = running.reduce((min, other) => (other.work < min.work ? other : min));
    const { done, value } = behind.search.next();
    if (done) running.splice(running.indexOf(behind), 1);
    else behind.work += value;
    yield value ?? 0;
  }
}

const RARE_TURNS = 32;

/** Counts a search's work many times over while `isMinor`, which is given its work so far, so that it gets few turns. */
export function* rarely(search: Search, isMinor: (work: number) => boolean): Search {
  let total = 0;
  for (const work of search) {
    total += work;
    yield isMinor(total) ? RARE_TURNS * work : work;
  }
}

export interface Progress {
  /** The presses of the best solution so far. */
  readonly fewest: number;
  readonly lowerBound: number;
  /** Since the search began. */
  readonly seconds: number;
}

/** How hard to look for the fewest presses. */
export interface Effort {
  /** Take any solution, without looking for the fewest. */
  readonly any?: boolean;
  /** Seconds to look for the fewest: 10 unless given; may be Infinity. */
  readonly timeLimit?: number;
  /** Called about ten times a second during a long search. What it throws ends the search. */
  readonly onProgress?: (progress: Progress) => void;
}

export const DEFAULT_TIME_LIMIT = 10;
const REPORT_EVERY_MS = 100;

/** Runs a search until its bounds meet or the time is up. */
export function runSearch(search: Search, bounds: Bounds, effort: Effort): void {
  const { any, timeLimit = DEFAULT_TIME_LIMIT, onProgress } = effort;
  if (any) return;
  const start = Date.now();
  let reported = start;
  while (!bounds.isProven && !search.next().done) {
    const now = Date.now();
    if (now - start >= 1000 * timeLimit) return;
    if (now - reported < REPORT_EVERY_MS) continue;
    reported = now;
    onProgress?.({ fewest: bounds.fewest, lowerBound: bounds.lowerBound, seconds: (now - start) / 1000 });
  }
}

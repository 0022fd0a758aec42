// Proves the fewest in about 2^(nullity / 2) steps; docs/algorithms.md has the whole argument.
//
// The buttons fall into four classes, by the parity of their row and column. On a rectangle each class has only about
// 2^(nullity / 2) faces, and the faces of any two classes nearly fix the other two. A light solution is light on some
// pair of classes, so only pairs of light faces are tried, in rising order of their "level" (see levels.ts).
import { type Bits, once } from "../../../../core/index.js";
import { Pair, type Shares } from "./class-pair.js";
import { FaceCounter } from "./face-counter.js";
import { Faces } from "./faces.js";
import { Levels } from "./levels.js";
import { type LightFaces, lightFaces, MAX_KEPT } from "./light-faces.js";
import type { BinaryBest, Search } from "./search.js";
import { BATCH, Sieve } from "./sieve.js";

/** Each is a pair's two classes, then the other two, of which the first lies diagonally from the pair's first. */
const DIAGONAL_PAIRS = ["0312", "1203"];
const ADJACENT_PAIRS = ["0132", "0231", "1023", "1320", "2013", "2310", "3102", "3201"];
/** Up to this rank, the whole search takes about a second. */
export const QUICK_RANK = 24;
/** Each step of looseness can double the work. */
const MAX_LOOSENESS = { diagonal: 16, adjacent: 4 };
/** A round raises the level by this share of what is left, so that a wide gap does not take a round for each press. */
const ROUND_SHARE = 1 / 64;
const PAUSE_EVERY = 2 ** 20;

/** The faces of one class that have the same presses, ready to be paired. */
interface Group {
  readonly presses: number;
  readonly shares: () => Map<number, Shares>;
}

/** One group of a pair's first class, and how far it has got through the groups of the second. */
interface Cursor {
  readonly pair: Pair;
  readonly own: Group;
  readonly others: readonly Group[];
  next: number;
}

function cursorsOf(pair: Pair, light: readonly LightFaces[]): Cursor[] {
  const [firsts, others] = [0, 1].map((side): Group[] => {
    const { weights, groups } = light[pair.classes[side]];
    return weights.map((presses) => ({ presses, shares: once(() => pair.sharesOf(side, groups.get(presses) ?? [])) }));
  });
  return firsts.map((own) => ({ pair, own, others, next: 0 }));
}

export class FourClasses {
  readonly #faces: readonly Faces[];
  readonly #counters: readonly FaceCounter[];
  readonly #pairs: readonly Pair[];
  readonly #first: Bits;
  readonly #best: BinaryBest;

  private constructor(faces: readonly Faces[], pairs: readonly Pair[], first: Bits, best: BinaryBest) {
    this.#faces = faces;
    this.#counters = faces.map((own) => new FaceCounter(own));
    this.#pairs = pairs;
    this.#first = first;
    this.#best = best;
  }

  /** Undefined if the ranks of the classes do not allow this search, or one is above `maxRank`. */
  static *plan(
    patterns: readonly Bits[],
    classes: readonly Bits[],
    best: BinaryBest,
    maxRank = Infinity,
  ): Search<FourClasses | undefined> {
    const first = best.presses;
    const faces: Faces[] = [];
    for (const buttons of classes) {
      const own = Faces.on(buttons, patterns, first);
      if (own === undefined) return undefined;
      faces.push(own);
      yield patterns.length ** 2 * buttons.length;
    }
    if (faces.some(({ rank }) => rank > maxRank)) return undefined;
    const moves = patterns.map((_, index) => faces.map(({ ofPatterns }) => ofPatterns[index]));
    const [diagonal, adjacent] = [DIAGONAL_PAIRS, ADJACENT_PAIRS].map((orders) =>
      orders.map((order) => new Pair(moves, Array.from(order, Number))),
    );
    if (diagonal.some(({ looseness }) => looseness > MAX_LOOSENESS.diagonal)) return undefined;
    const isTight = adjacent.every(({ looseness }) => looseness <= MAX_LOOSENESS.adjacent);
    return new FourClasses(faces, isTight ? [...diagonal, ...adjacent] : diagonal, first, best);
  }

  get rank(): number {
    return Math.max(...this.#faces.map(({ rank }) => rank));
  }

  /** When the next level needs a face that was not kept, it lists the faces again, and keeps more. */
  *search(firstKept = 2 ** (this.rank / 2 + 3)): Search {
    for (let kept = firstKept; kept < 8 * MAX_KEPT && !this.#best.isProven; kept *= 8) {
      const light: LightFaces[] = [];
      for (const faces of this.#faces) light.push(yield* lightFaces(faces, kept));
      yield* this.#climb(light);
    }
  }

  *#climb(light: readonly LightFaces[]): Search {
    const best = this.#best;
    const [levels, sieve] = [new Levels(light), new Sieve(light)];
    const cursors = this.#pairs.flatMap((pair) => cursorsOf(pair, light));
    const ceiling = levels.ceiling(this.#pairs.map(({ classes }) => classes));
    for (let level = best.lowerBound; level < Math.min(ceiling, best.fewest); ) {
      level = Math.min(level + Math.ceil(ROUND_SHARE * (best.fewest - level)), ceiling);
      for (const cursor of cursors) {
        const { pair, own, others } = cursor;
        for (; cursor.next < others.length; cursor.next++) {
          const other = others[cursor.next];
          if (levels.of(pair.classes, own.presses, other.presses) >= Math.min(level, best.fewest)) break;
          for (const [key, firsts] of own.shares()) {
            const seconds = other.shares().get(key);
            if (seconds) yield* this.#tryAll(pair, own.presses + other.presses, firsts, seconds, sieve);
          }
        }
      }
      best.raiseLowerBound(level);
      yield cursors.length;
    }
  }

  /** Tries every solution that has one of `firsts` and one of `seconds`, which have `presses` together. */
  *#tryAll(pair: Pair, presses: number, firsts: Shares, seconds: Shares, sieve: Sieve): Search {
    // The sieve takes a long list faster than many short ones.
    const isSwapped = firsts.length > seconds.length;
    const [few, many] = isSwapped ? [seconds, firsts] : [firsts, seconds];
    const [first, second, third, fourth] = pair.classes;
    const classes = isSwapped ? [second, first, third, fourth] : pair.classes;
    let work = 0;
    for (let from = 0; from < many.length; from += 3 * BATCH) {
      const batch = many.subarray(from, from + 3 * BATCH);
      sieve.load(batch);
      for (const [, , onThird, onFourth] of pair.freeMoves()) {
        for (let at = 0; at < few.length; at += 3) {
          work += this.#tryBatch(
            classes,
            presses,
            few[at],
            few[at + 1] ^ onThird,
            few[at + 2] ^ onFourth,
            batch,
            sieve,
          );
          if (work < PAUSE_EVERY) continue;
          yield work;
          work = 0;
        }
      }
    }
    yield work;
  }

  /** Returns the work done. */
  #tryBatch(
    classes: readonly number[],
    presses: number,
    face: number,
    onThird: number,
    onFourth: number,
    batch: Shares,
    sieve: Sieve,
  ): number {
    const [, , third, fourth] = classes;
    const passed = sieve.sift(third, onThird, fourth, onFourth, this.#best.fewest - presses);
    for (const index of passed) {
      const [thirdFace, fourthFace] = [onThird ^ batch[3 * index + 1], onFourth ^ batch[3 * index + 2]];
      const total = presses + this.#counters[third].pressesOf(thirdFace) + this.#counters[fourth].pressesOf(fourthFace);
      if (total < this.#best.fewest) this.#offer(classes, [face, batch[3 * index], thirdFace, fourthFace]);
    }
    return batch.length / 3 + 200 * passed.length;
  }

  #offer(classes: readonly number[], faces: readonly number[]): void {
    const solution = this.#first.slice();
    for (const [place, face] of faces.entries()) this.#faces[classes[place]].addTo(solution, face);
    this.#best.offer(solution);
  }
}

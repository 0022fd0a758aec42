// Solves any circuit: one elimination, then the fewest presses of each independent part.

import { type Bits, bitAt, bitsWhere, once } from "../../../../core/index.js";
import { searchBinary } from "../minimize/binary.js";
import { ModularBest, type QuietPattern, searchModular, totalOf } from "../minimize/modular.js";
import { BinaryBest, Bounds, type Effort, runSearch, type Search } from "../minimize/search.js";
import { PRIME_STATES } from "../rule.js";
import { type Circuit, type Side, scattered, sidesOf } from "./circuit.js";
import { type Echelon, eliminate } from "./elimination.js";

interface CircuitOutcome {
  readonly answer: number;
  readonly lowerBound: number;
  readonly isOutOfReach?: boolean;
  nullity(): number;
  /** For each button; undefined when unsolvable. */
  readonly presses?: Uint8Array;
  /** For each bulb, a weight: no press changes the weighted sum, yet it must change. */
  readonly obstruction?: () => Uint8Array;
}

/** Buttons `from` to `to` in their side's order, which have several solutions. */
interface Part {
  readonly from: number;
  readonly to: number;
  readonly free: number[];
  bounds: Bounds;
  isOutOfReach?: boolean;
}

interface PartSearch {
  readonly search: Search;
  readonly best: Bounds;
  /** Writes the best solution into the counts of the whole circuit. */
  keep(): void;
}

/** Parts take turns, so that a hard one cannot starve the easy ones. */
const WORK_A_TURN = 2 ** 24;

export function freeUnknowns(echelon: Echelon, from: number, to: number): number[] {
  const free: number[] = [];
  for (let unknown = from; unknown < to; unknown++) if (echelon.choices(unknown) > 1) free.push(unknown);
  return free;
}

/** A lower bound: the total that the bulbs need, divided by the most that one press can add. */
function leastPresses({ owed }: Circuit, buttons: Side, bulbs: Side, part: number): number {
  const { starts, amounts } = buttons.wires;
  let [strongest, total] = [1, 0];
  for (let at = buttons.partEnds[part - 1] ?? 0; at < buttons.partEnds[part]; at++) {
    let strength = 0;
    for (let wire = starts[buttons.order[at]]; wire < starts[buttons.order[at] + 1]; wire++) strength += amounts[wire];
    strongest = Math.max(strongest, strength);
  }
  for (let at = bulbs.partEnds[part - 1] ?? 0; at < bulbs.partEnds[part]; at++) total += owed[bulbs.order[at]];
  return Math.ceil(total / strongest);
}

function startPart(part: Part, circuit: Circuit, order: Int32Array, echelon: Echelon, counts: Uint8Array): PartSearch {
  const { from, to, free, bounds } = part;
  const { states, classOf } = circuit;
  const own = counts.subarray(from, to);
  function* patterns(): Generator<QuietPattern> {
    for (const unknown of free)
      yield { counts: echelon.quietPattern(from, to, unknown), choices: echelon.choices(unknown) };
  }
  if (states > 2) {
    const best = new ModularBest(own, bounds.lowerBound);
    return { search: searchModular(patterns(), states, best), best, keep: () => own.set(best.counts) };
  }
  const asBits = (digits: Uint8Array): Bits => bitsWhere(digits.length, (index) => digits[index] === 1);
  const best = new BinaryBest(asBits(own), bounds.lowerBound);
  const solutions = {
    nullity: free.length,
    first: best.presses,
    *quietPatterns() {
      for (const pattern of patterns()) yield asBits(pattern.counts);
    },
    classes:
      classOf &&
      (() => [0, 1, 2, 3].map((wanted) => bitsWhere(own.length, (index) => classOf(order[from + index]) === wanted))),
  };
  return {
    search: searchBinary(solutions, best),
    best,
    keep: () => own.set(own.map((_, index) => bitAt(best.presses, index))),
  };
}

/** Searches the parts in turns, keeping `total` the sum of their bounds. */
function* searchParts(parts: Part[], start: (part: Part) => PartSearch, total: Bounds): Search {
  const waiting: { part: Part; begun?: PartSearch }[] = parts.map((part) => ({ part }));
  for (let turn = 0; turn < waiting.length; turn++) {
    const { part, begun = start(part) } = waiting[turn];
    const { search, best, keep } = begun;
    let isDone = false;
    for (let work = 0; work < WORK_A_TURN && !isDone; ) {
      const { done, value = 0 } = search.next();
      if (best.fewest < part.bounds.fewest) keep();
      total.fewest += best.fewest - part.bounds.fewest;
      total.lowerBound += best.lowerBound - part.bounds.lowerBound;
      part.isOutOfReach = best.isOutOfReach && !best.isProven;
      part.bounds = new Bounds(best.fewest, best.lowerBound);
      isDone = done === true || best.isProven;
      work += value;
      yield value;
    }
    if (!isDone) waiting.push({ part, begun });
  }
}

/**
 * The fewest patterns that generate all quiet ones: the largest nullity modulo a prime factor of `states`.
 * `choices` holds those of each free unknown.
 */
function nullityOf(buttons: Side, bulbs: Side, states: number, choices: readonly number[]): number {
  if (choices.every((count) => count === states)) return choices.length;
  const modulo = (prime: number): number => {
    // Unless the prime's square divides `states`, the echelon form modulo `states` holds the one modulo the prime.
    if (states % prime ** 2 !== 0) return choices.filter((count) => count % prime === 0).length;
    return eliminate(
      { unknowns: buttons, equations: bulbs, states: prime },
      (echelon) => freeUnknowns(echelon, 0, buttons.order.length).length,
    );
  };
  return Math.max(...PRIME_STATES.filter((prime) => states % prime === 0).map(modulo));
}

/** An obstruction is a quiet pattern of the circuit with buttons and bulbs exchanged. */
function obstructionOf({ states, owed }: Circuit, buttons: Side, bulbs: Side): Uint8Array {
  return eliminate({ unknowns: bulbs, equations: buttons, states }, (echelon) =>
    scattered(echelon.quietPattern(0, owed.length, echelon.freeAgainst(owed)), bulbs.order),
  );
}

export function solveCircuit(circuit: Circuit, effort: Effort): CircuitOutcome {
  const { states, owed } = circuit;
  const { buttons, bulbs } = sidesOf(circuit);
  const count = buttons.order.length;
  return eliminate({ unknowns: buttons, equations: bulbs, states, rightSides: owed }, (echelon) => {
    const choices = freeUnknowns(echelon, 0, count).map((unknown) => echelon.choices(unknown));
    const nullity = once(() => nullityOf(buttons, bulbs, states, choices));
    if (!echelon.isSolvable) {
      return { answer: -1, lowerBound: -1, nullity, obstruction: once(() => obstructionOf(circuit, buttons, bulbs)) };
    }
    const counts = echelon.solution(0, count);
    const total = new Bounds(totalOf(counts), totalOf(counts));
    const parts: Part[] = [];
    buttons.partEnds.forEach((to, index) => {
      const from = buttons.partEnds[index - 1] ?? 0;
      const free = freeUnknowns(echelon, from, to);
      if (free.length === 0) return;
      const bounds = new Bounds(totalOf(counts.subarray(from, to)), leastPresses(circuit, buttons, bulbs, index));
      total.lowerBound -= bounds.fewest - bounds.lowerBound;
      if (!bounds.isProven) parts.push({ from, to, free, bounds });
    });
    runSearch(
      searchParts(parts, (part) => startPart(part, circuit, buttons.order, echelon, counts), total),
      total,
      effort,
    );
    const isOutOfReach = parts.some((part) => part.isOutOfReach);
    return {
      answer: total.fewest,
      lowerBound: total.lowerBound,
      isOutOfReach,
      nullity,
      presses: scattered(counts, buttons.order),
    };
  });
}

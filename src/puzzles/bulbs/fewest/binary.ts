// Chooses how to find the fewest presses among the solutions of a two-state puzzle.
import type { Bits } from "../../../core/bits.js";
import type { BinaryBest, BinarySolutions, Search } from "./search.js";
import { weighAll } from "./transform.js";

export function* searchBinary(solutions: BinarySolutions, best: BinaryBest): Search {
  const patterns: Bits[] = [...solutions.quietPatterns()];
  yield* weighAll(patterns, best);
}

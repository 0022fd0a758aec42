// How many presses a new level should need.
import { Random, range } from "../../../core/index.js";
import { BulbsInput } from "../input.js";
import type { PlainRules } from "../solver/options.js";
import { solveInstance } from "../solver/solve.js";

/** Presses for each cell, on Easy, Medium and Hard. */
const SHARES = [0.16, 0.3, 0.44];
const SAMPLES = 24;
const SECONDS_A_SAMPLE = 0.05;

/** Some rules allow few presses, or make many cancel out. The most that a sample of scrambles needs, up to `enough`. */
function mostNeeded(size: number, rules: PlainRules, enough: number): number {
  const blank = new BulbsInput(Array<string>(size).fill("0".repeat(size)), { ...rules, target: undefined });
  const random = new Random("difficulty");
  let most = 0;
  for (let sample = 0; sample < SAMPLES && most < enough; sample++) {
    const presses = range(0, size * size - 1).flatMap((cell) =>
      Array<number>(random.below(rules.states ?? 2)).fill(cell),
    );
    const { lowerBound } = solveInstance(blank.afterPresses(presses).instance, { timeLimit: SECONDS_A_SAMPLE });
    most = Math.max(most, lowerBound);
  }
  return Math.min(most, enough);
}

/** Hard is what the rules are known to allow, and the others keep their share of it. */
export function answerFor(size: number, difficulty: number, { rules }: BulbsInput): number {
  const hardest = mostNeeded(size, rules, Math.round(size * size * SHARES[2]));
  return Math.max(Math.min(2, hardest), 1, Math.round((hardest * SHARES[difficulty]) / SHARES[2]));
}

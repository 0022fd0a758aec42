// Levels with an exact fewest number of presses. The search asks the solver for answers alone, never for its
// presses, so that a seed gives the same level however the solver changes.

import { type Shape, shapeName } from "../../../core/cell.js";
import { rowTexts } from "../../../core/input/grid.js";
import { InputError } from "../../../core/input-error.js";
import type { Random } from "../../../core/random.js";
import { counted } from "../../../core/words.js";
import { HOLE, SYMBOLS } from "../model.js";
import { hasQuietPatterns } from "../plain.js";
import { targetState, toProblem } from "../problem.js";
import { PRIME_STATES } from "../rule.js";
import { solveProblem } from "../solve.js";
import { pressEffect } from "../wired/grid.js";
import { type BulbsInput, type PlainRules, problemOf } from "./input.js";

const MOST_CELLS = 10_000;
const JUDGE_SIDE = 18;
/** Proving that no level exists costs a solve for each button, so it waits until the search has had its chance. */
const TRIES_BEFORE_PROOF = 300;

/** A board that starts as its target, and is scrambled by taking presses back. */
class Scramble {
  readonly states: number;
  readonly bulbs: number[];
  readonly buttons: number[];
  readonly cells: Uint8Array;
  readonly #shape: Shape;
  readonly #rules: PlainRules;
  readonly #press: ReturnType<typeof pressEffect>;

  constructor(blank: readonly string[], rules: PlainRules) {
    const problem = problemOf({ rows: blank, rules });
    const { board } = problem;
    this.states = board.states;
    this.#shape = board;
    this.#rules = rules;
    this.#press = pressEffect(board, problem.rule);
    this.cells = Uint8Array.from({ length: board.rows * board.columns }, (_, cell) =>
      targetState(problem.target, cell),
    );
    this.bulbs = [...this.cells.keys()].filter((cell) => this.cells[cell] !== HOLE);
    this.buttons = this.bulbs.filter((cell) => this.#press(cell, () => {}));
  }

  get input(): BulbsInput {
    return { rows: [...rowTexts(this.#shape, (cell) => SYMBOLS[this.cells[cell]])], rules: this.#rules };
  }

  /** Makes the board need `times` more presses of a button; `times` may be negative. */
  owe(button: number, times: number): void {
    this.#press(button, (cell, amount) => {
      this.cells[cell] = (this.cells[cell] + (this.states - times) * amount) % this.states;
    });
  }

  /** The nullity with only these buttons. */
  nullityWith(buttons: readonly number[]): number {
    const wired = buttons.map((button) => {
      const bulbs: number[] = [];
      this.#press(button, (cell, amount) => bulbs.push(...Array<number>(amount).fill(cell)));
      return bulbs;
    });
    const wiring = { lights: new Uint8Array(this.cells.length), buttons: wired, states: this.states };
    return solveProblem(toProblem(wiring, {}), { any: true }).nullity();
  }
}

/**
 * No solvable board needs more presses than this. With a prime number of states, a button that some quiet
 * pattern presses takes every count equally often over the solutions, and the fewest is at most the average.
 */
function mostEverNeeded(scramble: Scramble): number {
  const { buttons, states } = scramble;
  if (!PRIME_STATES.includes(states) || buttons.length > 1024) return Infinity;
  const nullity = scramble.nullityWith(buttons);
  const movable =
    nullity === 0
      ? 0
      : buttons.filter((_, index) => scramble.nullityWith(buttons.toSpliced(index, 1)) < nullity).length;
  return Math.floor((states - 1) * Math.min(buttons.length - movable / 2, buttons.length - nullity));
}

/**
 * The classic board, or a larger one where that leaves no room for the answer: within the judge's limit if any
 * is, and with one solution a board, so that under the plain rule no search is needed.
 */
export function sideFor(answer: number): number {
  if (answer <= 15) return 5;
  let side = Math.min(Math.ceil(Math.sqrt(3 * answer)), answer <= JUDGE_SIDE ** 2 ? JUDGE_SIDE : Math.sqrt(MOST_CELLS));
  while (hasQuietPatterns(side)) side++;
  return side;
}

/** A target board gives the shape and the holes; `wanted` may then be left out. */
export function boardWithAnswer(
  wanted: Shape | undefined,
  rules: PlainRules,
  answer: number,
  random: Random,
  timeLimit: number,
): BulbsInput {
  const target = typeof rules.target === "object" ? rules.target : undefined;
  const shape = target ? { rows: target.length, columns: target[0].length } : wanted;
  if (shape === undefined) throw new InputError("a board needs a size, or a target to take one from");
  if (wanted !== undefined && shapeName(wanted) !== shapeName(shape)) {
    throw new InputError(`the target is ${shapeName(shape)}, but the size is ${shapeName(wanted)}`);
  }
  if (shape.rows * shape.columns > MOST_CELLS)
    throw new InputError("a board with a given answer has 10,000 cells at most");
  const deadline = Date.now() + 1000 * timeLimit;
  const scramble = new Scramble(target ?? [...rowTexts(shape, () => "0")], rules);
  const { states, buttons, bulbs, cells } = scramble;
  const noneExists = (why: string): InputError => new InputError(`no such board exists: under this rule, ${why}`);
  const tooMany = (most: number): InputError =>
    noneExists(`no ${shapeName(shape)} board needs more than ${counted(most, "press", "presses")}`);
  const fewest = (): number => {
    const seconds = (deadline - Date.now()) / 1000;
    const outcome =
      seconds > 0 ? solveProblem(problemOf(scramble.input), { timeLimit: seconds, any: answer < 0 }) : undefined;
    if (outcome !== undefined && (answer < 0 || outcome.answer === outcome.lowerBound)) return outcome.answer;
    throw new InputError(`no such board was found in ${timeLimit} s, though one may exist`, {
      hint: "try a smaller answer, another size or more time",
    });
  };

  if (answer < 0) {
    if (scramble.nullityWith(buttons) === buttons.length - bulbs.length)
      throw noneExists(`every ${shapeName(shape)} board can be solved`);
    do for (const bulb of bulbs) cells[bulb] = random.below(states);
    while (fewest() >= 0);
    return scramble.input;
  }

  if (answer > buttons.length * (states - 1)) throw tooMany(buttons.length * (states - 1));
  for (const button of random
    .shuffle(buttons.flatMap((button) => Array<number>(states - 1).fill(button)))
    .slice(0, answer))
    scramble.owe(button, 1);
  for (let tries = 0, miss = Math.abs(fewest() - answer); miss > 0; tries++) {
    const most = tries === TRIES_BEFORE_PROOF ? mostEverNeeded(scramble) : Infinity;
    if (answer > most) throw tooMany(most);
    const [button, times] = [random.pick(buttons), random.pick([-1, 1])];
    scramble.owe(button, times);
    const nextMiss = Math.abs(fewest() - answer);
    // A step the wrong way is kept now and then, to get off a peak that is too low.
    if (nextMiss <= miss || random.below(buttons.length) === 0) miss = nextMiss;
    else scramble.owe(button, -times);
  }
  return scramble.input;
}

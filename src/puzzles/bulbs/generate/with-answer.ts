// Levels with an exact fewest number of presses. The search asks the solver for answers alone, never for its
// presses, so that a seed gives the same level however the solver changes.

import {
  formatNumber,
  InputError,
  plural,
  type Random,
  type Shape,
  shapeName,
  type Text,
} from "../../../core/index.js";
import type { BulbsInput } from "../input.js";
import { type Instance, toBoardInstance } from "../solver/instance.js";
import { rowsOf } from "../solver/model.js";
import type { PlainRules } from "../solver/options.js";
import { hasQuietPatterns } from "../solver/rectangle.js";
import { solveInstance } from "../solver/solve.js";
import { countingWork, mostByAverage, mostByCounting } from "./hardest.js";
import { Scramble } from "./scramble.js";

export const MAX_LEVEL_CELLS = 10_000;
const JUDGE_SIDE = 18;
/** Proving that no level exists costs a solve for each button, so the search gets this many tries first. */
const TRIES_BEFORE_PROOF = 300;
/** Boards are counted once the tries have cost about as much, so that counting never slows a search much. */
const WORK_A_TRY = 2 ** 14;

/**
 * The side to use when none is given: the classic 5, or else one with three cells for each press, within the judge's
 * limit if possible. Sides with quiet patterns are skipped, since with one solution a board no search is needed.
 */
export function sideFor(answer: number): number {
  if (answer <= 15) return 5;
  let side = Math.min(
    Math.ceil(Math.sqrt(3 * answer)),
    answer <= JUDGE_SIDE ** 2 ? JUDGE_SIDE : Math.sqrt(MAX_LEVEL_CELLS),
  );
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
  if (shape === undefined)
    throw new InputError({
      en: "a board needs a size, or a target to take one from",
      ko: "size 또는 크기를 알 수 있는 target이 필요합니다",
    });
  if (wanted !== undefined && shapeName(wanted) !== shapeName(shape)) {
    throw new InputError({
      en: `the target is ${shapeName(shape)}, but the size is ${shapeName(wanted)}`,
      ko: `목표의 크기(${shapeName(shape)})가 지정한 크기(${shapeName(wanted)})와 다릅니다`,
    });
  }
  if (shape.rows * shape.columns > MAX_LEVEL_CELLS)
    throw new InputError({
      en: "a board with a given answer has 10,000 cells at most",
      ko: "답을 지정해서 만드는 판은 10,000칸까지입니다",
    });
  const scramble = new Scramble(toBoardInstance(target ?? rowsOf(shape, () => 0), rules));
  scrambleTo(answer, scramble, () => scramble.asBoard(shape, rules).instance, random, timeLimit);
  return scramble.asBoard(shape, rules);
}

function noneExists(why: Text): InputError {
  return new InputError({
    en: `no such board exists: under this rule, ${why.en}`,
    ko: `그런 판은 없습니다. 이 규칙에서 ${why.ko}`,
  });
}

function tooMany({ name }: Scramble, most: number, isReached: boolean): InputError {
  return noneExists({
    en: `no ${name.en} needs more than ${plural(most, "press", "presses")}${isReached ? ", and some need that many" : ""}`,
    ko: isReached
      ? `${name.ko}의 답은 최대 ${formatNumber(most)}입니다`
      : `${name.ko}의 답은 ${formatNumber(most)} 이하입니다`,
  });
}

/** Refuses an answer that is above a bound, with the exact most if the boards can be counted. */
function checkBound(scramble: Scramble, answer: number, bound: number): void {
  if (answer <= bound) return;
  const isCountable = countingWork(scramble) < Infinity;
  throw tooMany(scramble, isCountable ? mostByCounting(scramble) : bound, isCountable);
}

/** Changes the scramble until `current`, which poses it as it stands, has the answer. */
export function scrambleTo(
  answer: number,
  scramble: Scramble,
  current: () => Instance,
  random: Random,
  timeLimit: number,
): void {
  const deadline = Date.now() + 1000 * timeLimit;
  const { states, buttons, bulbs, cells, name } = scramble;
  const fewest = (): number => {
    const seconds = (deadline - Date.now()) / 1000;
    const outcome = seconds > 0 ? solveInstance(current(), { timeLimit: seconds, any: answer < 0 }) : undefined;
    if (outcome !== undefined && (answer < 0 || outcome.answer === outcome.lowerBound)) return outcome.answer;
    throw new InputError(
      {
        en: `no such board was found in ${timeLimit} s, though one may exist`,
        ko: `그런 판이 있을 수는 있지만 ${timeLimit}초 안에 찾지 못했습니다`,
      },
      {
        hint: {
          en: "try a smaller answer, another size or more time",
          ko: "답을 줄이거나, 크기를 바꾸거나, 시간을 늘려 보세요",
        },
      },
    );
  };

  if (answer < 0) {
    if (scramble.nullityWith(buttons) === buttons.length - bulbs.length)
      throw noneExists({
        en: `every ${name.en} can be solved`,
        ko: `${name.ko}은 모두 풀립니다`,
      });
    do for (const bulb of bulbs) cells[bulb] = random.below(states);
    while (fewest() >= 0);
    return;
  }

  checkBound(scramble, answer, buttons.length * (states - 1));
  for (const button of random
    .shuffle(buttons.flatMap((button) => Array<number>(states - 1).fill(button)))
    .slice(0, answer))
    scramble.owe(button, 1);
  let countAt = Infinity;
  for (let tries = 0, miss = Math.abs(fewest() - answer); miss > 0; tries++) {
    if (tries === TRIES_BEFORE_PROOF) {
      checkBound(scramble, answer, mostByAverage(scramble));
      countAt = tries + Math.floor(countingWork(scramble) / WORK_A_TRY);
    }
    const most = tries === countAt ? mostByCounting(scramble) : Infinity;
    if (answer > most) throw tooMany(scramble, most, true);
    const [button, times] = [random.pick(buttons), random.pick([-1, 1])];
    scramble.owe(button, times);
    const nextMiss = Math.abs(fewest() - answer);
    // A worse board is kept now and then, so that the search can leave a local maximum.
    if (nextMiss <= miss || random.below(buttons.length) === 0) miss = nextMiss;
    else scramble.owe(button, -times);
  }
}

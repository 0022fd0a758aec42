// How many presses the hardest solvable board needs: a bound for any puzzle, and the exact figure for a small one.
import { PRIME_STATES } from "../solver/rule.js";
import type { Scramble } from "./scramble.js";

/** The work that can be called "at once". The 5 x 5 board just fits. */
const MAX_COUNTING_WORK = 2 ** 28;
/** Dividing out digits is about this much slower than an exclusive or. */
const DIGITS_COST = 16;
const MAX_EXAMINED = 1024;

/**
 * No solvable board needs more presses than this. With a prime number of states, a button that some quiet
 * pattern presses takes every count equally often over the solutions, and the fewest is at most the average.
 */
export function mostByAverage(scramble: Scramble): number {
  const { buttons, states } = scramble;
  if (!PRIME_STATES.includes(states) || buttons.length > MAX_EXAMINED) return Infinity;
  const nullity = scramble.nullityWith(buttons);
  const movable =
    nullity === 0
      ? 0
      : buttons.filter((_, index) => scramble.nullityWith(buttons.toSpliced(index, 1)) < nullity).length;
  return Math.floor((states - 1) * Math.min(buttons.length - movable / 2, buttons.length - nullity));
}

/** What `mostByCounting` would cost, or Infinity if that is too much. */
export function countingWork(scramble: Scramble): number {
  const { buttons, bulbs, states } = scramble;
  if (Math.max(buttons.length, bulbs.length) > MAX_EXAMINED) return Infinity;
  const digits = PRIME_STATES.includes(states) ? buttons.length - scramble.nullityWith(buttons) : bulbs.length;
  const work = states ** digits * buttons.length * (states === 2 ? 1 : DIGITS_COST);
  return work <= MAX_COUNTING_WORK ? work : Infinity;
}

/** Bulbs that are enough to tell all solvable boards apart. With a composite number of states, the nullity cannot show that. */
function tellingBulbs(scramble: Scramble): number[] {
  const { buttons, bulbs, states } = scramble;
  const nullity = scramble.nullityWith(buttons);
  const ignored: number[] = [];
  for (const bulb of PRIME_STATES.includes(states) ? bulbs : [])
    if (scramble.nullityWith(buttons, [...ignored, bulb]) === nullity) ignored.push(bulb);
  return bulbs.filter((bulb) => !ignored.includes(bulb));
}

/** Visits every solvable board, breadth first from the solved one. A board is a number, with a digit for each telling bulb. */
export function mostByCounting(scramble: Scramble): number {
  const { states } = scramble;
  const telling = tellingBulbs(scramble);
  const moves = scramble.buttons.map((button) => {
    const units: number[] = [];
    scramble.press(button, (cell, amount) => {
      if (telling.includes(cell)) units.push(...Array<number>(amount).fill(states ** telling.indexOf(cell)));
    });
    return units;
  });
  const flips = Int32Array.from(moves, (units) => units.reduce((all, unit) => all ^ unit, 0));
  const after = (board: number, move: number): number => {
    if (states === 2) return board ^ flips[move];
    let next = board;
    for (const unit of moves[move])
      next += Math.floor(next / unit) % states === states - 1 ? unit * (1 - states) : unit;
    return next;
  };
  const queue = new Int32Array(states ** telling.length);
  const seen = new Uint8Array((queue.length >> 3) + 1).fill(1, 0, 1);
  let [head, tail, most] = [0, 1, -1];
  for (; head < tail; most++) {
    for (const end = tail; head < end; head++) {
      for (let move = 0; move < moves.length; move++) {
        const next = after(queue[head], move);
        if (seen[next >> 3] & (1 << (next & 7))) continue;
        seen[next >> 3] |= 1 << (next & 7);
        queue[tail++] = next;
      }
    }
  }
  return most;
}

import { expect, test } from "vitest";
import { type Cell, solveBarn } from "../../../src/index.js";
import { naiveBarn, naiveRounds, type PlainBarn, replayBarn, replayWhy, type Switch } from "../../oracles/barn.js";
import { key } from "../../oracles/cells.js";
import { randomBarn } from "../../support/inputs.js";
import { Random } from "../../support/random.js";
import { refusalOf } from "../../support/refusal.js";

/** A third lie in the far corner of a huge barn, whose rooms are hashed. */
function randomCase(random: Random): { barn: PlainBarn; start: Cell; anyRoom(): Cell } {
  const side = random.between(1, 7);
  const { switches } = randomBarn(random, side, random.below(7 * side * side));
  const shift = random.pick([0, 0, 10 ** 9 - side]);
  const moved = switches.map(([a, b, c, d]): Switch => [a + shift, b + shift, c + shift, d + shift]);
  const anyRoom = (): Cell => [shift + random.below(side), shift + random.below(side)];
  return { barn: { size: side + shift, switches: moved }, start: anyRoom(), anyRoom };
}

test("from any start, the answer and the rounds agree with the oracle", () => {
  const random = new Random(1);
  const sorted = (rounds: readonly (readonly Readonly<Cell>[])[]) => rounds.map((round) => round.map(key).sort());
  for (let round = 0; round < 400; round++) {
    const { barn, start } = randomCase(random);
    const solution = solveBarn(barn, { start });
    expect(solution.answer).toBe(naiveBarn(barn, { start }).answer);
    replayBarn(barn, solution, { start });
    expect(sorted(solution.rounds), JSON.stringify({ barn, start })).toEqual(sorted(naiveRounds(barn, { start })));
    expect(solution.rounds.flat()).toEqual(solution.entered);
  }
});

test("why a room is lit, dark or out of reach replays", () => {
  const random = new Random(2);
  const seen = new Set<string>();
  for (let round = 0; round < 250; round++) {
    const { barn, start, anyRoom } = randomCase(random);
    const solution = solveBarn(barn, { start });
    for (const room of [start, anyRoom(), anyRoom(), random.pick(solution.lit), [0, 0] as const]) {
      const why = solution.why(room);
      expect(why.room).toEqual(room);
      replayWhy(barn, why, { start });
      seen.add(why.state);
      for (const { reason } of why.causes) seen.add(reason);
      if (why.switches.length > why.chain.length) seen.add("detour");
    }
  }
  expect([...seen].sort()).toEqual([
    "cut-off",
    "dark",
    "detour",
    "entered",
    "lit",
    "no-switch",
    "switches-out-of-reach",
  ]);
});

test("a start or a room outside the barn is refused", () => {
  const barn = { size: 2, switches: [] };
  expect(refusalOf(() => solveBarn(barn, { start: [2, 0] })).reason).toMatch(/start/);
  expect(refusalOf(() => solveBarn(barn).why([0, -1])).reason).toMatch(/room/);
});

// Every quiet pattern and every solution, made one at a time, since there can be more than any memory holds.
import { bitAt, newBits } from "../../../core/index.js";
import { type Circuit, scattered, sidesOf } from "./general/circuit.js";
import { eliminate } from "./general/elimination.js";
import { wireBoard } from "./general/grid.js";
import { freeUnknowns } from "./general/solve.js";
import { type Instance, pressShape, statesOf } from "./instance.js";
import type { QuietPattern } from "./minimize/modular.js";
import { solveRectangle } from "./rectangle.js";
import { type Digits, isRectangle } from "./solve.js";

/** An elimination cannot pause, so it is run again for each batch of this many bytes of patterns. */
const BATCH_BYTES = 2 ** 24;

function* circuitPatterns(circuit: Circuit): Generator<QuietPattern> {
  const { buttons, bulbs } = sidesOf(circuit);
  const count = buttons.order.length;
  const batch = Math.ceil(BATCH_BYTES / (count + 1));
  for (let from = 0; ; from += batch) {
    const patterns = eliminate({ unknowns: buttons, equations: bulbs, states: circuit.states }, (echelon) =>
      freeUnknowns(echelon, 0, count)
        .slice(from, from + batch)
        .map((free) => ({
          counts: scattered(echelon.quietPattern(0, count, free), buttons.order),
          choices: echelon.choices(free),
        })),
    );
    yield* patterns;
    if (patterns.length < batch) return;
  }
}

/** With a count for each cell of a board, or each button of a wiring. */
function* patternsOf(instance: Instance): Generator<QuietPattern> {
  if ("wiring" in instance) return yield* circuitPatterns({ ...instance.wiring, owed: instance.wiring.lights });
  const { board, rule } = instance;
  const cells = board.rows * board.columns;
  if (isRectangle(instance)) {
    for (const pattern of solveRectangle(newBits(cells), board).quietPatterns())
      yield { counts: new Uint8Array(cells).map((_, cell) => bitAt(pattern, cell)), choices: 2 };
    return;
  }
  const circuit = wireBoard(board, rule, () => 0);
  for (const { counts, choices } of circuitPatterns(circuit))
    yield { counts: scattered(counts, circuit.buttonCells, cells), choices };
}

/** Every set of presses that changes nothing is a sum of these. */
export function* quietPatterns(instance: Instance): Generator<Digits> {
  for (const { counts } of patternsOf(instance)) yield { ...pressShape(instance), at: (index) => counts[index] };
}

/**
 * `first`, and then each other solution once. Each is valid only until the next is taken. They are counted like an
 * odometer with a wheel for each quiet pattern, so a pattern is not made before its wheel first turns.
 */
export function* allSolutions(instance: Instance, first: Digits | undefined): Generator<Digits & { total: number }> {
  if (first === undefined) return;
  const states = statesOf(instance);
  const counts = new Uint8Array(first.rows * first.columns).map((_, index) => first.at(index));
  const unmade = patternsOf(instance);
  const wheels: (QuietPattern & { turns: number })[] = [];
  for (;;) {
    yield { ...first, at: (index) => counts[index], total: counts.reduce((sum, count) => sum + count, 0) };
    for (let place = 0; ; place++) {
      if (place === wheels.length) {
        const { done, value } = unmade.next();
        if (done) return;
        wheels.push({ ...value, turns: 0 });
      }
      const wheel = wheels[place];
      const turns = (wheel.turns + 1) % wheel.choices;
      const times = states + turns - wheel.turns;
      for (let index = 0; index < counts.length; index++)
        counts[index] = (counts[index] + times * wheel.counts[index]) % states;
      wheel.turns = turns;
      if (turns > 0) break;
    }
  }
}

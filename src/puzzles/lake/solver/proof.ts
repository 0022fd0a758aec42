// The route and the barrier. Each is a plain search: O(cells) time and a byte a cell.

import { bitAt, type Cell, cellAt, newBits, sequence, setBit, withRoom } from "../../../core/index.js";
import { type Lake, type Steps, stepsFor } from "./model.js";
import { type Water, waterOn } from "./solve.js";

const UNSEEN = 0;
const ORIGIN = 100;
/** Refused by the search, and beside a cell that it entered. */
const SHORE = 101;

/** Searches breadth first. For each cell: UNSEEN, ORIGIN, SHORE, or one more than the step that entered it. */
function search({ rows, columns }: Lake, steps: Steps, origin: number, mayEnter: Water): Uint8Array {
  const trail = new Uint8Array(rows * columns);
  trail[origin] = ORIGIN;
  let [ring, next] = [Uint32Array.of(origin), new Uint32Array(0)];
  for (let count = 1; count > 0; [ring, next] = [next, ring]) {
    let nextCount = 0;
    for (let index = 0; index < count; index++) {
      next = withRoom(next, nextCount + steps.length, rows * columns);
      const row = Math.floor(ring[index] / columns);
      const column = ring[index] - row * columns;
      for (let step = 0; step < steps.length; step++) {
        const toRow = row + steps[step][0];
        const toColumn = column + steps[step][1];
        const to = toRow * columns + toColumn;
        if (toRow < 0 || toColumn < 0 || toRow >= rows || toColumn >= columns || trail[to] !== UNSEEN) continue;
        trail[to] = mayEnter(toRow, toColumn) ? step + 1 : SHORE;
        if (trail[to] !== SHORE) next[nextCount++] = to;
      }
    }
    count = nextCount;
  }
  return trail;
}

/** The cells from `start` back along a trail to its origin. */
function* walkBack({ columns }: Lake, steps: Steps, trail: Uint8Array, start: number): Generator<number> {
  let at = start;
  while (trail[at] !== ORIGIN) {
    yield at;
    const [rowStep, columnStep] = steps[trail[at] - 1];
    at -= rowStep * columns + columnStep;
  }
  yield at;
}

interface Routes {
  /** A shortest route from the first swan to the second. */
  readonly route: Iterable<Cell>;
  /** One fewer than the swans, each from a swan to a swan; together they join all. */
  readonly routes: Iterable<Iterable<Cell>>;
}

/** On a day when the swans are together. */
export function findRoutes(lake: Lake, diagonal: boolean, day: number): Routes {
  const { swans, columns } = lake;
  const steps = stepsFor(diagonal);
  const trail = search(lake, steps, swans[1], waterOn(lake, diagonal, day));
  const isSwan = newBits(trail.length);
  for (const swan of swans) setBit(isSwan, swan);
  const routeFrom = (swan: number, stopsAtAnySwan: boolean): Iterable<Cell> => ({
    *[Symbol.iterator](): Iterator<Cell> {
      for (const at of walkBack(lake, steps, trail, swan)) {
        yield cellAt(at, columns);
        if (stopsAtAnySwan && at !== swan && bitAt(isSwan, at)) return;
      }
    },
  });
  return {
    route: routeFrom(swans[0], false),
    // The trail leads to the second swan, so every swan but that one has a route.
    routes: sequence(swans.length - 1, (index) => routeFrom(swans[index === 0 ? 0 : index + 1], true)),
  };
}

/**
 * Ice of the day before `day` that parts the first swan from another: the part of its shore that the other
 * could touch first, were all else water. So no cell of the barrier can be spared.
 */
export function* barrier(lake: Lake, diagonal: boolean, day: number): Generator<Cell> {
  if (day === 0) return;
  const steps = stepsFor(diagonal);
  const near = search(lake, steps, lake.swans[0], waterOn(lake, diagonal, day - 1));
  const [cutOff] = lake.swans.filter((swan) => near[swan] === UNSEEN);
  const far = search(lake, steps, cutOff, (row, column) => near[row * lake.columns + column] !== SHORE);
  for (let at = far.indexOf(SHORE); at >= 0; at = far.indexOf(SHORE, at + 1)) yield cellAt(at, lake.columns);
}

// The lake's rules, followed to the letter. Shares no code with src.
import { around, type Cell, insist, key } from "./cells.js";

type Lake = readonly string[];

export interface LakeRules {
  /** Corners count, for melting and for swimming. */
  readonly diagonal?: boolean;
}

export interface LakeProof {
  readonly answer: number;
  readonly route: readonly Cell[];
  readonly barrier: readonly Cell[];
}

function cellsOf(lake: Lake, symbols: string): Cell[] {
  const cells: Cell[] = [];
  lake.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) if (symbols.includes(text[column])) cells.push([row, column]);
  });
  return cells;
}

/** In reading order. */
export function swansOf(lake: Lake): Cell[] {
  return cellsOf(lake, "L");
}

function isInside(lake: Lake, [row, column]: Cell): boolean {
  return row >= 0 && row < lake.length && column >= 0 && column < lake[0].length;
}

/** The day on which each cell is first water. */
export function meltDays(lake: Lake, { diagonal = false }: LakeRules = {}): number[][] {
  const days = lake.map((text) => Array.from(text, (symbol) => (symbol === "X" ? Infinity : 0)));
  const melted = cellsOf(lake, ".L");
  for (const cell of melted) {
    for (const next of around(cell, diagonal)) {
      if (!isInside(lake, next) || days[next[0]][next[1]] !== Infinity) continue;
      days[next[0]][next[1]] = days[cell[0]][cell[1]] + 1;
      melted.push(next);
    }
  }
  return days;
}

/** Can all of `cells` reach each other through cells that are open? */
function areJoined(lake: Lake, cells: readonly Cell[], isOpen: (cell: Cell) => boolean, diagonal: boolean): boolean {
  if (!cells.every(isOpen)) return false;
  const seen = lake.map((text) => new Array<boolean>(text.length).fill(false));
  const reached = [cells[0]];
  seen[cells[0][0]][cells[0][1]] = true;
  for (const cell of reached) {
    for (const next of around(cell, diagonal)) {
      if (!isInside(lake, next) || seen[next[0]][next[1]] || !isOpen(next)) continue;
      seen[next[0]][next[1]] = true;
      reached.push(next);
    }
  }
  return cells.every(([row, column]) => seen[row][column]);
}

/** The first day on which all the swans, or the given cells, are together. Searches afresh every day. */
export function naiveLake(lake: Lake, rules: LakeRules = {}, cells: readonly Cell[] = swansOf(lake)): number {
  const days = meltDays(lake, rules);
  let day = 0;
  while (!areJoined(lake, cells, ([row, column]) => days[row][column] <= day, rules.diagonal ?? false)) day++;
  return day;
}

/** Throws unless each route is an unbroken swim on `day`, and the routes together join every swan. */
export function replayRoutes(
  lake: Lake,
  day: number,
  routes: readonly (readonly Cell[])[],
  rules: LakeRules = {},
): void {
  const days = meltDays(lake, rules);
  const onRoute = lake.map((text) => Array.from(text, (symbol) => symbol === "L"));
  for (const route of routes) {
    route.forEach((cell, step) => {
      insist(isInside(lake, cell), "the route leaves the lake", cell);
      insist(days[cell[0]][cell[1]] <= day, "the route crosses ice", cell);
      const [row, column] = route[step - 1] ?? [];
      insist(
        step === 0 || around(cell, rules.diagonal).some((next) => next[0] === row && next[1] === column),
        "the route jumps",
        cell,
      );
      onRoute[cell[0]][cell[1]] = true;
    });
  }
  insist(
    areJoined(lake, swansOf(lake), ([row, column]) => onRoute[row][column], rules.diagonal ?? false),
    "the routes leave a swan out",
  );
}

/** Throws unless the barrier is all ice on the day before `day`, and parts the swans even if all else is water. */
export function replayBarrier(lake: Lake, day: number, barrier: readonly Cell[], rules: LakeRules = {}): void {
  if (day === 0) {
    insist(barrier.length === 0, "day 0 has no barrier");
    return;
  }
  const days = meltDays(lake, rules);
  const blocked = lake.map((text) => new Array<boolean>(text.length).fill(false));
  for (const cell of barrier) {
    insist(isInside(lake, cell), "the barrier leaves the lake", cell);
    insist(days[cell[0]][cell[1]] >= day, "the barrier had melted a day earlier", cell);
    insist(!blocked[cell[0]][cell[1]], "the barrier lists a cell twice", cell);
    blocked[cell[0]][cell[1]] = true;
  }
  insist(
    !areJoined(lake, swansOf(lake), ([row, column]) => !blocked[row][column], rules.diagonal ?? false),
    "a route avoids the barrier",
  );
}

/** The whole proof for two swans: the route shows that the answer is enough, the barrier that no less is. */
export function replayLake(lake: Lake, { answer, route, barrier }: LakeProof, rules: LakeRules = {}): void {
  insist(route.length >= 2, "the route is too short", route);
  const ends = [route[0], route[route.length - 1]];
  insist(
    ends.map(key).sort().join() === swansOf(lake).map(key).sort().join(),
    "the route must run from swan to swan",
    ends,
  );
  replayRoutes(lake, answer, [route], rules);
  replayBarrier(lake, answer, barrier, rules);
}

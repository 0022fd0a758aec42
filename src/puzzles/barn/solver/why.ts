// Why one room is lit, or is not. O(switches), plus the search for the walk if that is read.
import { type Cell, SIDES } from "../../../core/index.js";
import { type Barn, type Switch, switchAt } from "./model.js";
import { type Exploration, explore } from "./solve.js";
import { type Stop, switchesOnWalk, type WalkPlan, walkThrough } from "./why-walk.js";

/** Why a room is never entered. */
export type Cause = {
  readonly room: Cell;
  /**
   * `no-switch`: nothing lights it. `switches-out-of-reach`: its switches are all in rooms never entered.
   * `cut-off`: it is lit, but no room beside it is entered.
   */
  readonly reason: "no-switch" | "switches-out-of-reach" | "cut-off";
  /** For `switches-out-of-reach`, the rooms that hold its switches. Each has a cause of its own. */
  readonly switchRooms: Cell[];
};

export interface Why<Walk = Cell[]> {
  readonly room: Cell;
  readonly state: "entered" | "lit" | "dark";
  /** From the start: each switch is in the room that the one before it lights, and the last lights `room`. */
  readonly chain: Switch[];
  /** The chain, and the switches that light the way to it, in the order to flip them. */
  readonly switches: Switch[];
  /** Step by step from the start, through rooms already lit, past all of `switches`; into `room` if it can be. */
  readonly walk: Walk;
  /** For a room never entered: its cause first, then those of the rooms that it names. */
  readonly causes: Cause[];
}

/** Some barns force a very long walk, so it and the order of its switches are worked out only as they are read. */
export interface LazyWhy extends Omit<Why<Iterable<Cell>>, "switches"> {
  readonly switches: Iterable<Switch> & { readonly length: number };
}

const NONE = -1;

/** The switches for each room, as lists: `first` by the room's id, `next` by the switch. */
function switchesByTarget({ coordinates, switchCount }: Barn, { ids, idOf }: Exploration): (id: number) => number[] {
  const first = new Int32Array(ids).fill(NONE);
  const next = new Int32Array(switchCount);
  for (let index = switchCount - 1; index >= 0; index--) {
    const target = idOf(coordinates[4 * index + 2], coordinates[4 * index + 3]);
    next[index] = first[target];
    first[target] = index;
  }
  return (id) => {
    const found: number[] = [];
    for (let index = first[id]; index !== NONE; index = next[index]) found.push(index);
    return found;
  };
}

function causesOf(room: Cell, exploration: Exploration, switchesFor: (cell: Cell) => Switch[]): Cause[] {
  const causes: Cause[] = [];
  const waiting = new Map([[String(room), room]]);
  for (const cell of waiting.values()) {
    if (exploration.isLit(exploration.idOf(...cell))) {
      causes.push({ room: cell, reason: "cut-off", switchRooms: [] });
      continue;
    }
    const holders = new Map(
      switchesFor(cell).map(([row, column]): [string, Cell] => [`${row},${column}`, [row, column]]),
    );
    causes.push({
      room: cell,
      reason: holders.size > 0 ? "switches-out-of-reach" : "no-switch",
      switchRooms: [...holders.values()],
    });
    for (const [key, holder] of holders) if (!waiting.has(key)) waiting.set(key, holder);
  }
  return causes;
}

/** For a lit room: the rooms that a walk to light it needs, and the chain of switches that ends in it. */
function planWalk(
  start: Readonly<Cell>,
  room: Cell,
  { ids, idOf, entered }: Exploration,
  switchesFor: (cell: Cell) => Switch[],
): { plan: WalkPlan; chain: Switch[] } {
  // Each room is known by its place in the order of entering. A room never entered comes after them all.
  const orders = new Uint32Array(ids).fill(entered.length);
  for (let order = 0; order < entered.length; order++) orders[entered[order]] = order;
  const orderOf = ([row, column]: readonly number[]): number => orders[idOf(row, column)];
  const earliest = <Item extends readonly number[]>(items: Item[]): Item =>
    items.reduce((a, b) => (orderOf(b) < orderOf(a) ? b : a));

  const besideOf = ([row, column]: Cell): Cell[] => SIDES.map(([down, across]) => [row + down, column + across]);

  // Each needed room needs two earlier ones: the first that could light it, and the first beside it.
  const stops = new Map<number, Stop>();
  const stopAt = ([row, column]: readonly number[]): Stop => {
    const order = orderOf([row, column]);
    const stop = stops.get(order) ?? { index: stops.size, cell: [row, column], beside: [], switches: [] };
    stops.set(order, stop);
    return stop;
  };
  const origin = stopAt(start);
  const goal = stopAt(room);
  const lighters = new Map<Stop, Switch>();
  for (const [order, stop] of stops) {
    if (stop === origin) continue;
    const lighter = earliest(switchesFor(stop.cell));
    lighters.set(stop, lighter);
    stopAt(lighter).switches.push([lighter, stop]);
    if (order < entered.length) stopAt(earliest(besideOf(stop.cell)));
  }
  for (const stop of stops.values()) {
    for (const order of besideOf(stop.cell).map(orderOf)) {
      const neighbour = stops.get(order);
      if (neighbour !== undefined && order < entered.length) stop.beside.push(neighbour);
    }
  }

  const chain: Switch[] = [];
  for (let link = lighters.get(goal); link !== undefined; link = lighters.get(stopAt(link))) chain.push(link);
  const plan = { stops: [...stops.values()], end: orderOf(room) < entered.length ? goal : undefined };
  return { plan, chain: chain.reverse() };
}

export function explainRoom(barn: Barn, start: Readonly<Cell>, room: Cell): LazyWhy {
  return explore(barn, start, (exploration) => {
    const { idOf, isLit, isEntered } = exploration;
    const byTarget = switchesByTarget(barn, exploration);
    const switchesFor = (cell: Cell): Switch[] => byTarget(idOf(...cell)).map((index) => switchAt(barn, index));
    const state = isEntered(idOf(...room)) ? "entered" : isLit(idOf(...room)) ? "lit" : "dark";
    const causes = state === "entered" ? [] : causesOf(room, exploration, switchesFor);
    if (state === "dark") return { room, state, chain: [], switches: [], walk: [], causes };

    const { plan, chain } = planWalk(start, room, exploration, switchesFor);
    return {
      room,
      state,
      chain,
      switches: { length: plan.stops.length - 1, [Symbol.iterator]: () => switchesOnWalk(plan) },
      walk: { [Symbol.iterator]: () => walkThrough(plan) },
      causes,
    };
  });
}

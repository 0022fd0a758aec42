// The barn's rules, followed to the letter. Shares no code with src.
import { around, type Cell, insist, key } from "./cells.js";

export type Switch = readonly [row: number, column: number, targetRow: number, targetColumn: number];

export interface PlainBarn {
  readonly size: number;
  readonly switches: readonly Switch[];
}

export interface BarnRules {
  readonly start?: Cell;
}

export interface BarnProof {
  readonly answer: number;
  readonly lit: readonly Cell[];
  readonly entered: readonly Cell[];
}

/** Walks everywhere that is lit, then throws every switch within reach, and starts over until nothing changes. */
export function naiveBarn({ switches }: PlainBarn, { start = [0, 0] }: BarnRules = {}): BarnProof {
  const lit = new Map([[key(start), start]]);
  for (;;) {
    const entered = new Map([[key(start), start]]);
    for (const room of entered.values()) {
      for (const next of around(room)) if (lit.has(key(next))) entered.set(key(next), next);
    }
    const before = lit.size;
    for (const [row, column, ...target] of switches) if (entered.has(key([row, column]))) lit.set(key(target), target);
    if (lit.size === before) return { answer: lit.size, lit: [...lit.values()], entered: [...entered.values()] };
  }
}

/** Throws unless the walk is legal, lights exactly the rooms claimed, and leaves no room that it could enter. */
export function replayBarn({ switches }: PlainBarn, proof: BarnProof, { start = [0, 0] }: BarnRules = {}): void {
  const targets = new Map<string, Cell[]>();
  for (const [row, column, ...target] of switches) {
    const list = targets.get(key([row, column])) ?? [];
    list.push(target);
    targets.set(key([row, column]), list);
  }
  const lit = new Map([[key(start), start]]);
  const entered = new Set<string>();
  const bordersEntered = (room: Cell) => around(room).some((next) => entered.has(key(next)));

  insist(proof.entered.length > 0 && key(proof.entered[0]) === key(start), "the walk must begin at the start");
  for (const room of proof.entered) {
    insist(!entered.has(key(room)), "a room is entered twice", room);
    insist(lit.has(key(room)), "a dark room is entered", room);
    insist(entered.size === 0 || bordersEntered(room), "a room borders no earlier one", room);
    entered.add(key(room));
    for (const target of targets.get(key(room)) ?? []) lit.set(key(target), target);
  }
  for (const room of lit.values())
    insist(entered.has(key(room)) || !bordersEntered(room), "the walk stops short of a room", room);

  for (const room of proof.lit) insist(lit.has(key(room)), "a dark room is listed as lit", room);
  insist(
    proof.lit.length === lit.size && new Set(proof.lit.map(key)).size === lit.size,
    "each lit room must be listed once",
  );
  insist(proof.answer === lit.size, "the answer is not the number of lit rooms", [proof.answer, lit.size]);
}

/** The start; then, again and again, all the new rooms in reach once the switches of earlier rounds are thrown. */
export function naiveRounds({ switches }: PlainBarn, { start = [0, 0] }: BarnRules = {}): Cell[][] {
  const entered = new Map([[key(start), start]]);
  const rounds = [[start]];
  for (;;) {
    const thrown = switches.filter(([row, column]) => entered.has(key([row, column])));
    const lit = new Set(thrown.map(([, , ...target]) => key(target)));
    const before = entered.size;
    for (const room of entered.values()) {
      for (const next of around(room)) if (lit.has(key(next))) entered.set(key(next), next);
    }
    if (entered.size === before) return rounds;
    rounds.push([...entered.values()].slice(before));
  }
}

export interface RoomStory {
  readonly room: Cell;
  readonly state: string;
  readonly chain: readonly Switch[];
  readonly switches: readonly Switch[];
  readonly walk: readonly Cell[];
  readonly causes: readonly { readonly room: Cell; readonly reason: string; readonly switchRooms: readonly Cell[] }[];
}

const holderOf = ([row, column]: Switch) => key([row, column]);
const targetOf = ([, , ...target]: Switch) => key(target);

/** Throws unless the walk lights the room by the listed switches alone, and the chain leads to it through them. */
function replayWalk(barn: PlainBarn, { room, state, chain, switches, walk }: RoomStory, start: Cell): void {
  const real = new Set(barn.switches.map(String));
  for (const item of switches) insist(real.has(String(item)), "there is no such switch", item);
  const lit = new Set([key(start)]);
  let thrown = 0;
  insist(walk.length > 0 && key(walk[0]) === key(start), "the walk must begin at the start");
  walk.forEach((cell, step) => {
    insist(
      step === 0 ||
        around(cell)
          .map(key)
          .includes(key(walk[step - 1])),
      "the walk jumps",
      cell,
    );
    insist(lit.has(key(cell)), "a dark room is entered", cell);
    while (thrown < switches.length && holderOf(switches[thrown]) === key(cell)) lit.add(targetOf(switches[thrown++]));
  });
  insist(thrown === switches.length, "the walk misses a switch", switches[thrown]);
  insist(state !== "entered" || key(walk[walk.length - 1]) === key(room), "the walk must end in the room");

  let reached = key(start);
  for (const link of chain) {
    insist(holderOf(link) === reached && switches.map(String).includes(String(link)), "the chain is broken", link);
    reached = targetOf(link);
  }
  insist(reached === key(room), "the chain must light the room");
}

/** Throws unless all that is said of the room is true, and every room that a cause names has a cause too. */
export function replayWhy(barn: PlainBarn, why: RoomStory, { start = [0, 0] }: BarnRules = {}): void {
  const truth = naiveBarn(barn, { start });
  const [lit, entered] = [truth.lit, truth.entered].map((rooms) => new Set(rooms.map(key)));
  const room = key(why.room);
  insist(why.state === (entered.has(room) ? "entered" : lit.has(room) ? "lit" : "dark"), "the state is wrong", room);
  if (lit.has(room)) replayWalk(barn, why, start);
  else insist(why.chain.length + why.switches.length + why.walk.length === 0, "a dark room has no walk");

  const owed = new Set(entered.has(room) ? [] : [room]);
  for (const cause of why.causes) {
    const name = key(cause.room);
    insist(owed.has(name), "a cause is for a room that nothing named", name);
    const holders = new Set(lit.has(name) ? [] : barn.switches.filter((item) => targetOf(item) === name).map(holderOf));
    const reason = lit.has(name) ? "cut-off" : holders.size > 0 ? "switches-out-of-reach" : "no-switch";
    insist(cause.reason === reason, "the reason is wrong", cause);
    insist(cause.switchRooms.map(key).sort().join() === [...holders].sort().join(), "the rooms are wrong", cause);
    for (const holder of holders) owed.add(holder);
  }
  const explained = why.causes.map((cause) => key(cause.room));
  insist(explained.sort().join() === [...owed].sort().join(), "each room named needs one cause");
}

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

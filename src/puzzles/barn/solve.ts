import type { Cell } from "../../core/cell.js";
import { sequence } from "../../core/lazy.js";
import type { Barn } from "./model.js";
import { type Rooms, roomsOf } from "./rooms.js";
import { type SwitchTable, switchTable } from "./switch-table.js";

const LIT = 1;
/** Beside an entered room. */
const BORDERING = 2;
const ENTERED = LIT | BORDERING;

/** Rooms whose switches are fetched together. */
const BATCH = 256;

/** Everything that can be lit and entered. A room is entered once it is both lit and bordering. O(switches). */
export class Exploration {
  litCount = 1;
  enteredCount = 1;
  readonly #rooms: Rooms;
  readonly #state: Uint8Array;
  /** The rooms in the order entered. */
  readonly #queue: Int32Array;
  readonly #firstTargets = new Int32Array(BATCH);

  constructor(barn: Barn, start: Readonly<Cell>) {
    this.#rooms = roomsOf(barn, start);
    this.#state = new Uint8Array(this.#rooms.count);
    this.#queue = new Int32Array(Math.min(this.#rooms.count, barn.switchCount + 1));
    this.#queue[0] = this.#rooms.idOf(start[0], start[1]);
    this.#state[this.#queue[0]] = ENTERED;
    const table = switchTable(barn, this.#rooms);
    this.#walkOnFrom(0);
    for (let from = 0; from < this.enteredCount; ) {
      const to = this.enteredCount;
      for (let at = from; at < to; at += BATCH) this.#flipSwitches(table, at, Math.min(at + BATCH, to));
      this.#walkOnFrom(to);
      from = to;
    }
  }

  isLit(row: number, column: number): boolean {
    return (this.#state[this.#rooms.idOf(row, column)] & LIT) !== 0;
  }

  isEntered(row: number, column: number): boolean {
    return (this.#state[this.#rooms.idOf(row, column)] & ENTERED) === ENTERED;
  }

  *lit(): Generator<Cell> {
    for (let id = 0; id < this.#state.length; id++) if (this.#state[id] & LIT) yield this.#rooms.cellOf(id);
  }

  entered(): Iterable<Cell> {
    return sequence(this.enteredCount, (index) => this.#rooms.cellOf(this.#queue[index]));
  }

  #flipSwitches({ starts, targets }: SwitchTable, from: number, to: number): void {
    // With no branch to mispredict, this loop's cache misses overlap; the next then finds its data near.
    const firstTargets = this.#firstTargets;
    for (let index = from; index < to; index++)
      firstTargets[index - from] = targets[Math.min(starts[this.#queue[index]], targets.length - 1)];
    for (let index = from; index < to; index++) {
      const room = this.#queue[index];
      const start = starts[room];
      for (let at = start, end = starts[room + 1]; at < end; at++) {
        if (this.#note(at === start ? firstTargets[index - from] : targets[at], LIT)) this.litCount++;
      }
    }
  }

  #walkOnFrom(from: number): void {
    const rooms = this.#rooms;
    for (let index = from; index < this.enteredCount; index++) {
      const room = this.#queue[index];
      this.#note(rooms.beside(room, -1, 0), BORDERING);
      this.#note(rooms.beside(room, 0, -1), BORDERING);
      this.#note(rooms.beside(room, 0, 1), BORDERING);
      this.#note(rooms.beside(room, 1, 0), BORDERING);
    }
  }

  /** Records a fact about a room, and says whether it is news. */
  #note(room: number, fact: number): boolean {
    const state = this.#state[room];
    if (state & fact) return false;
    this.#state[room] = state | fact;
    if ((state | fact) === ENTERED) this.#queue[this.enteredCount++] = room;
    return true;
  }
}

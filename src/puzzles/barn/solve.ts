import type { Cell } from "../../core/cell.js";
import { sequence } from "../../core/lazy.js";
import type { Barn } from "./model.js";
import { type Rooms, roomsOf } from "./rooms.js";

const LIT = 1;
/** Beside an entered room. */
const BORDERING = 2;
const ENTERED = LIT | BORDERING;

/** The rooms that room r's switches light are `targets[starts[r]]` up to `targets[starts[r + 1]]`. */
interface SwitchTable {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
}

function countSwitches(starts: Int32Array, { coordinates }: Barn, rooms: Rooms): void {
  for (let at = 0; at < coordinates.length; at += 4) starts[rooms.idOf(coordinates[at], coordinates[at + 1])]++;
}

function accumulate(counts: Int32Array): void {
  for (let index = 1; index < counts.length; index++) counts[index] += counts[index - 1];
}

function placeSwitches({ starts, targets }: SwitchTable, { coordinates }: Barn, rooms: Rooms): void {
  for (let at = coordinates.length - 4; at >= 0; at -= 4) {
    targets[--starts[rooms.idOf(coordinates[at], coordinates[at + 1])]] = rooms.idOf(
      coordinates[at + 2],
      coordinates[at + 3],
    );
  }
}

/** A counting sort. Its cache misses overlap, where those of a linked list would wait for each other. */
function switchTable(barn: Barn, rooms: Rooms): SwitchTable {
  const table = { starts: new Int32Array(rooms.count + 1), targets: new Int32Array(barn.switchCount) };
  countSwitches(table.starts, barn, rooms);
  accumulate(table.starts);
  placeSwitches(table, barn, rooms);
  return table;
}

/** Everything that can be lit and entered. A room is entered once it is both lit and bordering. O(switches). */
export class Exploration {
  litCount = 1;
  enteredCount = 1;
  readonly #rooms: Rooms;
  readonly #state: Uint8Array;
  /** The rooms in the order entered. */
  readonly #queue: Int32Array;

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
      this.#flipSwitches(table, from, to);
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
    for (let index = from; index < to; index++) {
      const room = this.#queue[index];
      for (let at = starts[room], end = starts[room + 1]; at < end; at++) {
        if (this.#note(targets[at], LIT)) this.litCount++;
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

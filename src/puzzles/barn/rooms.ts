// Small integer ids for rooms, so that the search can keep its state in flat arrays.
import type { Cell } from "../../core/cell.js";
import type { Barn } from "./model.js";

export interface Rooms {
  /** Ids are below this. */
  readonly count: number;
  /** A room that can never be lit may share its id with others of its kind. */
  idOf(row: number, column: number): number;
  /** The room one step away; past a wall, one that can never be lit. */
  beside(id: number, rowStep: number, columnStep: number): number;
  cellOf(id: number): Cell;
}

/** Every room has an id, and so has a ring of rooms outside the walls. */
class AllRooms implements Rooms {
  readonly count: number;
  readonly #width: number;

  constructor(size: number) {
    this.#width = size + 2;
    this.count = this.#width ** 2;
  }

  idOf(row: number, column: number): number {
    return (row + 1) * this.#width + column + 1;
  }

  beside(id: number, rowStep: number, columnStep: number): number {
    return id + rowStep * this.#width + columnStep;
  }

  cellOf(id: number): Cell {
    return [Math.floor(id / this.#width) - 1, (id % this.#width) - 1];
  }
}

/** Only the start and the switches' targets can ever be lit, so only they have ids; all others share 0. */
class NamedRooms implements Rooms {
  count = 1;
  /** An open-addressed hash table of ids, at most half full. */
  readonly #slots: Int32Array;
  /** Each id's row and column. */
  readonly #cells: Int32Array;

  constructor({ coordinates, switchCount }: Barn, start: Readonly<Cell>) {
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * switchCount + 2)));
    this.#cells = new Int32Array(2 * (switchCount + 2));
    this.#name(start[0], start[1]);
    for (let at = 0; at < coordinates.length; at += 4) this.#name(coordinates[at + 2], coordinates[at + 3]);
  }

  idOf(row: number, column: number): number {
    return this.#slots[this.#slotOf(row, column)];
  }

  beside(id: number, rowStep: number, columnStep: number): number {
    return this.idOf(this.#cells[2 * id] + rowStep, this.#cells[2 * id + 1] + columnStep);
  }

  cellOf(id: number): Cell {
    return [this.#cells[2 * id], this.#cells[2 * id + 1]];
  }

  #name(row: number, column: number): void {
    const slot = this.#slotOf(row, column);
    if (this.#slots[slot] !== 0) return;
    this.#cells[2 * this.count] = row;
    this.#cells[2 * this.count + 1] = column;
    this.#slots[slot] = this.count++;
  }

  #slotOf(row: number, column: number): number {
    const mask = this.#slots.length - 1;
    let hash = Math.imul(row ^ (row >>> 15), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 13) ^ column, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const id = this.#slots[slot];
      if (id === 0 || (this.#cells[2 * id] === row && this.#cells[2 * id + 1] === column)) return slot;
    }
  }
}

/** Either way, time and memory are O(switches). */
export function roomsOf(barn: Barn, start: Readonly<Cell>): Rooms {
  return barn.size ** 2 <= 4 * barn.switchCount + 2 ** 14 ? new AllRooms(barn.size) : new NamedRooms(barn, start);
}

// A circuit is buttons wired to bulbs. Every rule but the classic one is solved as a circuit.

export const MAX_BULBS = 2_000_000;
export const MAX_WIRES = 20_000_000;

/** Item i is wired to `to[starts[i]]` up to `to[starts[i + 1]]`, and a press adds `amounts` along each wire. */
export interface Wires {
  readonly starts: Int32Array;
  readonly to: Int32Array;
  readonly amounts: Uint8Array;
}

export interface Circuit {
  readonly states: number;
  /** What the presses must add to each bulb, modulo `states`. */
  readonly owed: Uint8Array;
  /** From each button to its bulbs. */
  readonly buttons: Wires;
  /** On a grid: the parity class of a button's cell. Such a circuit is numbered so that its wires are short. */
  readonly classOf?: (button: number) => number;
}

export function countOf({ starts }: Wires): number {
  return starts.length - 1;
}

/** An array of zeros, but for each value at its place. */
export function scattered(values: Uint8Array, places: Int32Array, length = places.length): Uint8Array {
  const result = new Uint8Array(length);
  for (let index = 0; index < places.length; index++) result[places[index]] = values[index];
  return result;
}

/** The same wires, from their other end. O(wires). */
export function reversed(wires: Wires, count: number): Wires {
  const starts = new Int32Array(count + 1);
  const to = new Int32Array(wires.to.length);
  const amounts = new Uint8Array(wires.to.length);
  for (let wire = 0; wire < to.length; wire++) starts[wires.to[wire]]++;
  for (let item = 1; item <= count; item++) starts[item] += starts[item - 1];
  for (let item = countOf(wires) - 1; item >= 0; item--) {
    for (let wire = wires.starts[item + 1] - 1; wire >= wires.starts[item]; wire--) {
      const at = --starts[wires.to[wire]];
      to[at] = item;
      amounts[at] = wires.amounts[wire];
    }
  }
  return { starts, to, amounts };
}

/** One side of a circuit, in the order in which to eliminate it. */
export interface Side {
  readonly wires: Wires;
  readonly order: Int32Array;
  /** Where each independent part ends in `order`. */
  readonly partEnds: number[];
}

class Walk implements Side {
  readonly wires: Wires;
  readonly order: Int32Array;
  readonly partEnds: number[] = [];
  readonly #seen: Uint8Array;
  #found = 0;
  #followed = 0;

  constructor(wires: Wires) {
    this.wires = wires;
    this.order = new Int32Array(countOf(wires));
    this.#seen = new Uint8Array(countOf(wires));
  }

  /** Says whether the item is new. */
  find(item: number): boolean {
    if (this.#seen[item]) return false;
    this.#seen[item] = 1;
    this.order[this.#found++] = item;
    return true;
  }

  /** Finds what the newly found items are wired to, and says whether there were any such items. */
  follow(other: Walk): boolean {
    const { starts, to } = this.wires;
    const hadNew = this.#followed < this.#found;
    while (this.#followed < this.#found) {
      const item = this.order[this.#followed++];
      for (let wire = starts[item]; wire < starts[item + 1]; wire++) other.find(to[wire]);
    }
    return hadNew;
  }

  endPart(keepNumbering: boolean): void {
    const start = this.partEnds.at(-1) ?? 0;
    if (keepNumbering && this.#found - start > 1) this.order.subarray(start, this.#found).sort();
    this.partEnds.push(this.#found);
  }
}

/** Orders both sides part by part. Off a grid the order is breadth first, which keeps the band narrow. */
export function sidesOf({ buttons: wires, owed, classOf }: Circuit): { buttons: Side; bulbs: Side } {
  const buttons = new Walk(wires);
  const bulbs = new Walk(reversed(wires, owed.length));
  for (let button = 0; button < countOf(wires); button++) {
    if (!buttons.find(button)) continue;
    while (buttons.follow(bulbs)) bulbs.follow(buttons);
    buttons.endPart(classOf !== undefined);
    bulbs.endPart(classOf !== undefined);
  }
  for (let bulb = 0; bulb < owed.length; bulb++) bulbs.find(bulb);
  return { buttons, bulbs };
}

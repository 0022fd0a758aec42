// The switches sorted by room, in two counting sorts. One sort would miss the cache on every switch of a large
// barn; the first of these writes to a few thousand places, and the second works within the cache.
import type { Barn } from "./model.js";
import type { Rooms } from "./rooms.js";

/** The rooms that room r's switches light are `targets[starts[r]]` up to `targets[starts[r + 1]]`. */
export interface SwitchTable {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
}

const MOST_LOW_BITS = 14;

/** Turns counts into where each run ends, the first starting at `base`. */
function accumulate(counts: Int32Array, base: number): void {
  for (let index = 0, sum = base; index < counts.length; index++) {
    sum += counts[index];
    counts[index] = sum;
  }
}

function countByGroup(groups: Int32Array, { coordinates }: Barn, rooms: Rooms, lowBits: number): void {
  for (let at = 0; at < coordinates.length; at += 4)
    groups[rooms.idOf(coordinates[at], coordinates[at + 1]) >> lowBits]++;
}

/** Each entry is a target, with its room's place within the group in the bits that ids leave spare. */
function placeByGroup(
  entries: Int32Array,
  groups: Int32Array,
  { coordinates }: Barn,
  rooms: Rooms,
  lowBits: number,
): void {
  const lowMask = (1 << lowBits) - 1;
  for (let at = coordinates.length - 4; at >= 0; at -= 4) {
    const room = rooms.idOf(coordinates[at], coordinates[at + 1]);
    entries[--groups[room >> lowBits]] =
      (rooms.idOf(coordinates[at + 2], coordinates[at + 3]) << lowBits) | (room & lowMask);
  }
}

function sortGroup(targets: Int32Array, starts: Int32Array, entries: Int32Array, base: number, lowBits: number): void {
  const lowMask = (1 << lowBits) - 1;
  for (let at = 0; at < entries.length; at++) starts[entries[at] & lowMask]++;
  accumulate(starts, base);
  for (let at = entries.length - 1; at >= 0; at--) targets[--starts[entries[at] & lowMask]] = entries[at] >>> lowBits;
}

/** Keeps each room's switches in their order. O(switches + rooms). */
export function switchTable(barn: Barn, rooms: Rooms): SwitchTable {
  const lowBits = Math.min(Math.clz32(rooms.count), MOST_LOW_BITS);
  const starts = new Int32Array(rooms.count + 1);
  const targets = new Int32Array(barn.switchCount);
  const groups = new Int32Array((rooms.count >> lowBits) + 2);
  countByGroup(groups, barn, rooms, lowBits);
  const scratch = new Int32Array(groups.reduce((most, count) => Math.max(most, count)));
  accumulate(groups, 0);
  placeByGroup(targets, groups, barn, rooms, lowBits);
  for (let group = 0; group + 1 < groups.length; group++) {
    const entries = scratch.subarray(0, groups[group + 1] - groups[group]);
    entries.set(targets.subarray(groups[group], groups[group + 1]));
    sortGroup(targets, starts.subarray(group << lowBits, (group + 1) << lowBits), entries, groups[group], lowBits);
  }
  return { starts, targets };
}

// The barn's search on flat arrays. Rooms have small ids. In a dense barn every room has one, and so has a
// ring outside the walls. In a sparse barn only the rooms that can ever be lit have one, through a hash
// table, and all others share id 0.

const LIT: u8 = 1;
/** Beside an entered room. */
const BORDERING: u8 = 2;
const OPENS_ROUND: u8 = 4;
/** In a large round, and with its switches still to flip. It is the top bit, which SIMD can pick out. */
const UNFLIPPED: u8 = 128;
/** A round of more rooms than this, and a share of all, is flipped in the order of ids, which reads its switches in sequence. */
const LARGE_ROUND: u32 = 1 << 14;
const LARGE_SHARE: u32 = 128;
/** Rooms whose switches are fetched together. */
const BATCH: u32 = 256;

/** Of a dense barn with its ring; 0 for a sparse one. */
let width: u32 = 0;
/** Open addressing, at most half full. Slot s holds the key of room s + 1, or 0. */
let slots: usize = 0;
/** Odd, so that probing visits every slot. */
let slotCount: u32 = 0;

export function configureRooms(denseWidth: u32, slotsAt: usize, count: u32): void {
  width = denseWidth;
  slots = slotsAt;
  slotCount = count;
}

function word(array: usize, index: u32): u32 {
  return load<u32>(array + (index << 2));
}

function setWord(array: usize, index: u32, value: u32): void {
  store<u32>(array + (index << 2), value);
}

/** Adds one to a word, and returns what it was. */
function take(array: usize, index: u32): u32 {
  const value = word(array, index);
  setWord(array, index, value + 1);
  return value;
}

function keyOf(row: u32, column: u32): u64 {
  return ~(((<u64>column) << 32) | row);
}

function keyAt(slot: u32): u64 {
  return load<u64>(slots + (slot << 3));
}

/** The rooms of each 4 x 4 block hash to neighbouring slots, so that a walk stays within the cache. */
function slotOf(row: u32, column: u32): u32 {
  const block = keyOf(row >> 2, column >> 2);
  const mixed = (block ^ (block >> 29)) * 0x9e3779b97f4a7c15;
  const hash = ((mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9) >> 32;
  const key = keyOf(row, column);
  let slot = <u32>((hash * slotCount) >> 32) + 4 * (row & 3) + (column & 3);
  while (true) {
    if (slot >= slotCount) slot -= slotCount;
    if (keyAt(slot) === key || keyAt(slot) === 0) return slot;
    slot += 16;
  }
}

function sparseIdOf(row: u32, column: u32): u32 {
  const slot = slotOf(row, column);
  return keyAt(slot) === 0 ? 0 : slot + 1;
}

export function idOf(row: u32, column: u32): u32 {
  return width ? (row + 1) * width + column + 1 : sparseIdOf(row, column);
}

export function rowOf(id: u32): u32 {
  return width ? id / width - 1 : <u32>~keyAt(id - 1);
}

export function columnOf(id: u32): u32 {
  return width ? (id % width) - 1 : <u32>(~keyAt(id - 1) >> 32);
}

/** Gives a room of a sparse barn an id. */
export function nameRoom(row: u32, column: u32): void {
  store<u64>(slots + (slotOf(row, column) << 3), keyOf(row, column));
}

/** A piece of the switches: four coordinates each, of 16 bits or, if `isWide`, 32. */
let piece: usize = 0;
let isWide = false;
/** Once sorted, room r's switches light `targets[ends[r - 1]]` up to `targets[ends[r]]`. */
let ends: usize = 0;
let targets: usize = 0;
/** Rooms are first sorted into groups that share all but these bits of their ids. */
let lowBits: u32 = 0;
let groups: usize = 0;

export function configureSwitches(
  pieceAt: usize,
  wide: bool,
  endsAt: usize,
  targetsAt: usize,
  groupsAt: usize,
  bits: u32,
): void {
  piece = pieceAt;
  isWide = wide;
  ends = endsAt;
  targets = targetsAt;
  groups = groupsAt;
  lowBits = bits;
}

function coordinate(index: u32): u32 {
  return isWide ? word(piece, index) : load<u16>(piece + (index << 1));
}

/** The room whose row and column are at this index of the piece. */
function roomAt(index: u32): u32 {
  return inline.always(idOf(coordinate(index), coordinate(index + 1)));
}

export function nameTargets(length: u32): void {
  for (let at: u32 = 0; at < length; at += 4) nameRoom(coordinate(at + 2), coordinate(at + 3));
}

// The switches are sorted by room in two counting sorts. One would miss the cache on every switch of a large
// barn; the first of these writes to a few thousand places, and the second works within the cache.

export function countByGroup(length: u32): void {
  for (let at: u32 = 0; at < length; at += 4) take(groups, inline.always(roomAt(at)) >> lowBits);
}

/** Turns counts into where each run starts, the first at `base`. */
export function accumulate(counts: usize, length: u32, base: u32): void {
  for (let index: u32 = 0; index < length; index++) {
    const count = word(counts, index);
    setWord(counts, index, base);
    base += count;
  }
}

/** Each entry is a target, with its room's place within the group in the bits that ids leave spare. */
export function placeByGroup(length: u32): void {
  for (let at: u32 = 0; at < length; at += 4) {
    const room = inline.always(roomAt(at));
    const entry = (inline.always(roomAt(at + 2)) << lowBits) | (room & ((1 << lowBits) - 1));
    setWord(targets, take(groups, room >> lowBits), entry);
  }
}

export function sortGroups(from: u32, to: u32, scratch: usize): void {
  const lowMask: u32 = (1 << lowBits) - 1;
  for (let group = from; group < to; group++) {
    const base = word(groups, group - 1);
    const length = word(groups, group) - base;
    const rooms = ends + ((group << lowBits) << 2);
    memory.copy(scratch, targets + (base << 2), length << 2);
    for (let at: u32 = 0; at < length; at++) take(rooms, word(scratch, at) & lowMask);
    accumulate(rooms, lowMask + 1, base);
    for (let at: u32 = 0; at < length; at++) {
      setWord(targets, take(rooms, word(scratch, at) & lowMask), word(scratch, at) >> lowBits);
    }
  }
}

let state: usize = 0;
/** The rooms in the order entered. Those before `walked` have told their neighbours. */
let queue: usize = 0;
let entered: u32 = 0;
let walked: u32 = 0;
/** The first `flipped` rooms of the queue have had their switches flipped. This round flips up to `roundEnd`. */
let flipped: u32 = 0;
let roundEnd: u32 = 0;
let lit: u32 = 0;
let ids: u32 = 0;
/** In a large round, the next id to look at. */
let scanned: u32 = 0;
let isLargeRound = false;
/** Three lists, with an item for each room of a batch: 32 bytes of its targets, 8 for where its switches lie, and its id. */
let gathered: usize = 0;

export function litCount(): u32 {
  return lit;
}

export function enteredCount(): u32 {
  return entered;
}

/**
 * Records a fact about a room, which joins the queue at `end` once it is both lit and bordering. Returns the new end.
 * It has no branch to mispredict, so the cache misses of many calls overlap.
 */
function note(room: u32, fact: u8, end: u32): u32 {
  const known = load<u8>(state + room);
  store<u8>(state + room, known | fact);
  setWord(queue, end, room);
  return end + u32(known === (fact ^ (LIT | BORDERING)));
}

export function begin(stateAt: usize, queueAt: usize, gatheredAt: usize, idCount: u32, start: u32): void {
  ids = idCount;
  state = stateAt;
  queue = queueAt;
  gathered = gatheredAt;
  walked = flipped = roundEnd = 0;
  store<u8>(state + start, LIT | BORDERING);
  setWord(queue, 0, start);
  entered = lit = 1;
}

/** Many switches light nothing new. They are weeded out first, by a loop that only reads the rooms. */
function light(rooms: usize, count: u32): void {
  let dark: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const room = word(rooms, index);
    setWord(rooms, dark, room);
    dark += ~load<u8>(state + room) & LIT;
  }
  let end = entered;
  let news: u32 = 0;
  for (let index: u32 = 0; index < dark; index++) {
    const room = word(rooms, index);
    news += ~load<u8>(state + room) & LIT;
    end = inline.always(note(room, LIT, end));
  }
  entered = end;
  lit += news;
}

/** Each loop fetches one kind of data for all the rooms, which lets its cache misses overlap. */
function flipSwitches(rooms: usize, roomCount: u32): void {
  const bounds = gathered + 32 * BATCH;
  for (let index: u32 = 0; index < roomCount; index++)
    store<u64>(bounds + (index << 3), load<u64>(ends + (word(rooms, index) << 2) - 4));
  let count: u32 = 0;
  for (let at = bounds; at < bounds + (roomCount << 3); at += 8) {
    const first = targets + (load<u32>(at) << 2);
    const length = load<u32>(at, 4) - load<u32>(at);
    if (length > 8) {
      light(gathered, count);
      light(first, length);
      count = 0;
    } else {
      v128.store(gathered + (count << 2), v128.load(first));
      v128.store(gathered + (count << 2), v128.load(first, 16), 16);
      count += length;
    }
  }
  light(gathered, count);
}

function openRound(): void {
  store<u8>(state + word(queue, roundEnd), LIT | BORDERING | OPENS_ROUND);
  roundEnd = entered;
  scanned = 0;
  isLargeRound = roundEnd - flipped > max(LARGE_ROUND, ids / LARGE_SHARE);
  for (let index = flipped; isLargeRound && index < roundEnd; index++) {
    const facts = state + word(queue, index);
    store<u8>(facts, load<u8>(facts) | UNFLIPPED);
  }
}

/** Flips the switches of up to `BATCH` more rooms of the round, and returns how many rooms. */
function flipBatch(): u32 {
  let rooms = queue + (flipped << 2);
  let count = min(BATCH, roundEnd - flipped);
  if (isLargeRound) {
    rooms = gathered + 40 * BATCH;
    for (count = 0; count + 16 <= BATCH && scanned < ids; scanned += 16) {
      const facts = v128.load(state + scanned);
      for (let left = i8x16.bitmask(facts); left !== 0; left &= left - 1) setWord(rooms, count++, scanned + ctz(left));
      v128.store(state + scanned, v128.andnot(facts, i8x16.splat(UNFLIPPED)));
    }
  }
  flipSwitches(rooms, count);
  flipped += count;
  return count;
}

/** Tells the neighbours of the rooms `from` to `to` of the queue. */
function walk(from: u32, to: u32): void {
  let end = entered;
  for (let index = from; index < to; index++) {
    const room = word(queue, index);
    if (width) {
      end = inline.always(note(room - width, BORDERING, end));
      end = inline.always(note(room - 1, BORDERING, end));
      end = inline.always(note(room + 1, BORDERING, end));
      end = inline.always(note(room + width, BORDERING, end));
    } else {
      const row = rowOf(room);
      const column = columnOf(room);
      end = note(sparseIdOf(row - 1, column), BORDERING, end);
      end = note(sparseIdOf(row, column - 1), BORDERING, end);
      end = note(sparseIdOf(row, column + 1), BORDERING, end);
      end = note(sparseIdOf(row + 1, column), BORDERING, end);
    }
  }
  entered = end;
}

/** Searches for about `budget` rooms, a round at a time: walk everywhere, then flip every switch found. Returns whether more remains. */
export function explore(budget: i32): bool {
  while (budget > 0) {
    if (flipped < roundEnd) {
      budget -= flipBatch();
    } else if (walked < entered) {
      const from = walked;
      walked = min(from + BATCH, entered);
      walk(from, walked);
      budget -= walked - from;
    } else if (roundEnd < entered) {
      openRound();
    } else {
      return false;
    }
  }
  return true;
}

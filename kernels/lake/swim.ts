// Swimming through the plane that melt.ts is writing.
import { ALL, across, diagonal, down, height, ICE, plane, source, tileAt, tilesOf, WATER, waterAt } from "./melt";

const TOP_BIT: u64 = 0x8000000000000000;

// A flood is the plane of the cells that it has reached, and a stack of tiles from which it has yet to swim on. Each of
// its mixed tiles is preceded by a word with a bit for each such row, so no tile is stacked twice. The record of a
// flood has these fields.
const REACHED = 0;
const FREE = 4;
const STACK_BASE = 8;
const STACK_TOP = 12;

export function beginFlood(flood: usize, reached: usize, stack: usize): void {
  memory.fill(reached, 0, (across * down) << 2);
  store<u32>(flood, reached, REACHED);
  store<u32>(flood, tilesOf(reached), FREE);
  store<u32>(flood, stack, STACK_BASE);
  store<u32>(flood, stack, STACK_TOP);
}

function push(flood: usize, index: i32): void {
  const top = load<u32>(flood, STACK_TOP);
  store<u32>(top, index);
  store<u32>(flood, top + 4, STACK_TOP);
}

/** Marks whichever of `cells` are water and new, in each of the `rows` of a tile. */
function enter(flood: usize, x: i32, y: i32, rows: u64, cells: u64): void {
  if (rows === 0 || cells === 0) return;
  const open = waterAt(x, y);
  if (open === ICE) return;
  const index = y * across + x;
  const slot = load<u32>(flood, REACHED) + (index << 2);
  let tile: usize = load<u32>(slot);
  if (open === WATER) {
    if (tile === ICE) push(flood, index);
    store<u32>(slot, WATER);
    return;
  }
  for (; rows !== 0; rows &= rows - 1) {
    const at = (<i32>ctz(rows)) << 3;
    const fresh = cells & load<u64>(open + at) & ~load<u64>(tile + at);
    if (fresh === 0) continue;
    if (tile === ICE) {
      tile = load<u32>(flood, FREE) + 8;
      store<u32>(flood, tile + (height << 3), FREE);
      store<u32>(slot, tile);
      for (let word = tile - 8; word < tile + (height << 3); word += 8) store<u64>(word, 0);
    }
    store<u64>(tile + at, load<u64>(tile + at) | fresh);
    const waiting = load<u64>(tile - 8);
    if (waiting === 0) push(flood, index);
    store<u64>(tile - 8, waiting | (rows & -rows));
  }
}

export function seed(flood: usize, row: i32, column: i32): void {
  enter(flood, column >> 6, row / height, (<u64>1) << (row % height), (<u64>1) << column);
}

export function isSet(table: usize, row: i32, column: i32): bool {
  return ((load<u64>(tileAt(table, column >> 6, row / height) + ((row % height) << 3)) >> column) & 1) !== 0;
}

/** Every run of `water` within a word that holds one of the `seeds`. */
function fillRuns(seeds: u64, water: u64): u64 {
  if (water === ALL) return water;
  if ((((seeds << 1) | (seeds >> 1)) & water & ~seeds) === 0) return seeds;
  // A carry runs up each seeded run; downward, the reach doubles each step.
  let filled = (((water + seeds) ^ water) & water) | seeds;
  let open = water;
  for (let step: u64 = 1; step < 64 && filled !== water; step <<= 1) {
    filled |= (filled >> step) & open;
    open &= open >> step;
  }
  return filled;
}

function widened(bits: u64): u64 {
  return diagonal ? bits | (bits << 1) | (bits >> 1) : bits;
}

/** The rows that the last `floodTile` filled, and those of them that touch the tile's left and its right side. */
let filledRows: u64 = 0;
let leftRows: u64 = 0;
let rightRows: u64 = 0;

function floodTile(tile: usize, water: usize): void {
  let waiting = load<u64>(tile - 8);
  let filled: u64 = 0;
  let left: u64 = 0;
  let right: u64 = 0;
  store<u64>(tile - 8, 0);
  const last = height - 1;
  const corners = diagonal ? ALL : 0;
  while (waiting !== 0) {
    let row = <i32>ctz(waiting);
    let open = load<u64>(water + (row << 3));
    let cells = load<u64>(tile + (row << 3));
    // It follows a corridor for as long as it gains cells, and leaves a fork's upper branch waiting.
    while (true) {
      const at = row << 3;
      const bit = (<u64>1) << row;
      cells = inline.always(fillRuns(cells, open));
      store<u64>(tile + at, cells);
      waiting &= ~bit;
      filled |= bit;
      left |= (cells & 1) << row;
      right |= (cells >> 63) << row;
      const touched = cells | (((cells << 1) | (cells >> 1)) & corners);
      const above = row > 0 ? touched & load<u64>(water + at - 8) & ~load<u64>(tile + at - 8) : 0;
      const below = row < last ? touched & load<u64>(water + at + 8) & ~load<u64>(tile + at + 8) : 0;
      if (below !== 0) {
        if (above !== 0) {
          store<u64>(tile + at - 8, load<u64>(tile + at - 8) | above);
          waiting |= bit >> 1;
        }
        row++;
        cells = below | load<u64>(tile + at + 8);
      } else if (above !== 0) {
        row--;
        cells = above | load<u64>(tile + at - 8);
      } else {
        break;
      }
      open = load<u64>(water + (row << 3));
    }
  }
  filledRows = filled;
  leftRows = left;
  rightRows = right;
}

function overlap(one: usize, other: usize): bool {
  if (other === ICE) return false;
  for (let at = 0; at < height << 3; at += 8) if (load<u64>(one + at) & load<u64>(other + at)) return true;
  return false;
}

function crossSide(flood: usize, x: i32, y: i32, step: i32): void {
  const rows = widened(step < 0 ? leftRows : rightRows) & (ALL >> (64 - height));
  enter(flood, x + step, y, rows, step < 0 ? TOP_BIT : 1);
}

function crossEnd(flood: usize, tile: usize, x: i32, y: i32, step: i32): void {
  const row = step < 0 ? 0 : height - 1;
  if (((filledRows >> row) & 1) === 0) return;
  const cells = load<u64>(tile + (row << 3));
  const facing = (<u64>1) << (height - 1 - row);
  enter(flood, x, y + step, facing, widened(cells));
  if (!diagonal) return;
  enter(flood, x - 1, y + step, facing, cells << 63);
  enter(flood, x + 1, y + step, facing, cells >> 63);
}

/** Is there a tile there, with something left to reach? A whole one that was reached sees to its own neighbours. */
function isOpen(reached: usize, x: i32, y: i32): bool {
  return <u32>x < <u32>across && <u32>y < <u32>down && load<usize>(reached + ((y * across + x) << 2)) !== WATER;
}

/**
 * In a single row of tiles, open water has nothing beside it to try. This marks the stretch of it that follows a tile,
 * short of the other flood, and returns the last tile of that.
 */
function glide(reached: usize, other: usize, from: i32, step: i32): i32 {
  let x = from + step;
  for (; <u32>x < <u32>across && load<usize>(source + (x << 2)) === WATER; x += step) {
    if (load<usize>(reached + (x << 2)) !== ICE || (other !== 0 && load<usize>(other + (x << 2)) !== ICE)) break;
    store<u32>(reached + (x << 2), WATER);
  }
  return x - step;
}

const SWIMMING = 0;
const ENDED = 1;
const MET = 2;

/**
 * Swims on from about `budget` tiles, heading for the given cell. It stops when it has no more to reach, or when it
 * holds a cell of the plane `other`, unless that is 0.
 */
export function swim(flood: usize, other: usize, row: i32, column: i32, budget: i32): i32 {
  const reached = load<u32>(flood, REACHED);
  const goalX = column >> 6;
  const goalY = row / height;
  for (; budget > 0; budget--) {
    const top = load<u32>(flood, STACK_TOP);
    if (top === load<u32>(flood, STACK_BASE)) return ENDED;
    store<u32>(flood, top - 4, STACK_TOP);
    const index = load<i32>(top - 4);
    const tile: usize = load<u32>(reached + (index << 2));
    const y = down === 1 ? 0 : index / across;
    const x = index - y * across;
    const stepX = goalX < x ? -1 : 1;
    const stepY = goalY < y ? -1 : 1;
    if (tile === WATER) {
      filledRows = leftRows = rightRows = ALL;
    } else {
      floodTile(tile, load<u32>(plane + (index << 2)));
    }
    // The tile that lies most directly toward the goal is stacked last, and so is taken next.
    const isSideways = abs(goalX - x) > abs(goalY - y);
    const front = down === 1 && tile === WATER ? glide(reached, other, x, stepX) : x;
    const isAheadOpen = inline.always(isOpen(reached, front + stepX, y));
    if (inline.always(isOpen(reached, x - stepX, y))) crossSide(flood, x, y, -stepX);
    if (inline.always(isOpen(reached, x, y - stepY))) crossEnd(flood, tile, x, y, -stepY);
    if (isAheadOpen && !isSideways) crossSide(flood, front, y, stepX);
    if (inline.always(isOpen(reached, x, y + stepY))) crossEnd(flood, tile, x, y, stepY);
    if (isAheadOpen && isSideways) crossSide(flood, front, y, stepX);
    if (other !== 0 && overlap(tile, load<u32>(other + (index << 2)))) return MET;
  }
  return SWIMMING;
}

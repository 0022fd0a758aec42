// Melting and swimming on bit planes. A plane is cut into tiles 64 columns wide and up to 64 rows high, with a word
// for each row. It is a table of the tiles' addresses. All tiles of ice share one address, and so do all tiles of water,
// so most of a large lake costs a look-up a tile. The tiles that overhang the lake start as ice there, and melt like
// the rest. That changes no answer: a cell out there is never water before the nearest cell inside is.

const ICE: usize = 0;
const WATER: usize = 576;
const UNKNOWN: usize = 0xffffffff;
const ALL: u64 = u64.MAX_VALUE;
const TOP_BIT: u64 = 0x8000000000000000;

/** In tiles. */
let across: i32 = 0;
let down: i32 = 0;
/** Of a tile, in rows. */
let height: i32 = 0;
let diagonal = false;

/** The plane that is being written is `source`, joined with `source` moved left, right, up and down. */
let plane: usize = 0;
let source: usize = 0;
/** The move sideways, in whole tiles and columns; and the upright one, in whole tiles and rows. */
let tilesAside: i32 = 0;
let columnsAside: i32 = 0;
let tilesAbove: i32 = 0;
let rowsAbove: i32 = 0;
/** Where its next mixed tile goes. */
let free: usize = 0;

export function configure(tilesAcross: i32, tilesDown: i32, tileHeight: i32, cornersCount: bool): void {
  across = tilesAcross;
  down = tilesDown;
  height = tileHeight;
  diagonal = cornersCount;
  memory.fill(ICE, 0, WATER);
  memory.fill(WATER, 255, WATER);
}

function tileAt(table: usize, x: i32, y: i32): usize {
  return <u32>x < <u32>across && <u32>y < <u32>down ? load<usize>(table + ((y * across + x) << 2)) : ICE;
}

/** The first byte after a plane's table. */
function tilesOf(table: usize): usize {
  return table + (((across * down + 3) & ~3) << 2);
}

/** The first byte after the plane that was written last. */
export function planeEnd(): usize {
  return free;
}

/** The address for the tile that has just been written at `free`. */
function keepTile(): usize {
  const tile = free;
  const first = load<u64>(tile);
  if (first === 0 || first === ALL) {
    let row = height - 1;
    while (row > 0 && load<u64>(tile + (row << 3)) === first) row--;
    if (row === 0) return first === 0 ? ICE : WATER;
  }
  free += height << 3;
  return tile;
}

/** Fills tiles `from` to `to` of tile row `y` from `rows` rows of a row-major bit string, whose first is at bit `start` of `bits`. */
export function loadTiles(y: i32, from: i32, to: i32, bits: usize, start: u32, rows: i32, columns: u32): void {
  for (let x = from; x < to; x++) {
    const width = columns - (x << 6);
    const mask = width >= 64 ? ALL : ((<u64>1) << width) - 1;
    const tile = free;
    for (let row = 0, bit = start + (x << 6); row < rows; row++, bit += columns) {
      const at = bits + (bit >> 3);
      const shift = bit & 7;
      store<u64>(tile + (row << 3), ((load<u64>(at) >> shift) | ((load<u64>(at, 8) << 1) << (63 - shift))) & mask);
    }
    for (let row = rows; row < height; row++) store<u64>(tile + (row << 3), 0);
    store<u32>(plane + ((y * across + x) << 2), keepTile());
  }
}

function orRows(out: usize, tile: usize, firstRow: i32, count: i32): void {
  if (tile === ICE) return;
  const from = tile + (firstRow << 3);
  const bytes = count << 3;
  let at = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(out + at, v128.or(v128.load(out + at), v128.load(from + at)));
  if (at < bytes) store<u64>(out + at, load<u64>(out + at) | load<u64>(from + at));
}

/** Writes at `free` a tile with what moves into it from both sides. With an odd height it writes a word too many. */
function mergeAcross(own: usize, nearLeft: usize, farLeft: usize, nearRight: usize, farRight: usize, shift: i32): void {
  const out = free;
  for (let at = 0, end = height << 3; at < end; at += 16) {
    const near = v128.or(i64x2.shl(v128.load(nearLeft + at), shift), i64x2.shr_u(v128.load(nearRight + at), shift));
    const far = v128.or(i64x2.shr_u(v128.load(farLeft + at), -shift), i64x2.shl(v128.load(farRight + at), -shift));
    v128.store(out + at, v128.or(v128.load(own + at), v128.or(near, far)));
  }
}

/** Begins a plane. Its tiles are worked out only when they are asked for. */
export function beginPlane(at: usize, from: usize, columns: i32, rows: i32): void {
  plane = at;
  source = from;
  tilesAside = columns >> 6;
  columnsAside = columns & 63;
  tilesAbove = rows / height;
  rowsAbove = rows % height;
  free = tilesOf(at);
  memory.fill(at, 255, (across * down) << 2);
}

function spreadTile(x: i32, y: i32): usize {
  const own = inline.always(tileAt(source, x, y));
  // A move by whole tiles takes nothing from the next tile along. The near one stands in, as a shift by 64 is one by 0.
  const farAside = tilesAside + i32(columnsAside > 0);
  const nearLeft = inline.always(tileAt(source, x - tilesAside, y));
  const farLeft = inline.always(tileAt(source, x - farAside, y));
  const nearRight = inline.always(tileAt(source, x + tilesAside, y));
  const farRight = inline.always(tileAt(source, x + farAside, y));
  const nearAbove = inline.always(tileAt(source, x, y - tilesAbove));
  const farAbove = inline.always(tileAt(source, x, y - tilesAbove - 1));
  const nearBelow = inline.always(tileAt(source, x, y + tilesAbove));
  const farBelow = inline.always(tileAt(source, x, y + tilesAbove + 1));
  if ((own | nearLeft | farLeft | nearRight | farRight | nearAbove | farAbove | nearBelow | farBelow) === ICE)
    return ICE;
  if (nearLeft === WATER && farLeft === WATER) return WATER;
  if (nearRight === WATER && farRight === WATER) return WATER;
  if (nearAbove === WATER && farAbove === WATER) return WATER;
  if (nearBelow === WATER && farBelow === WATER) return WATER;
  mergeAcross(own, nearLeft, farLeft, nearRight, farRight, columnsAside);
  if ((nearAbove | farAbove | nearBelow | farBelow) === ICE) return keepTile();
  const rest = height - rowsAbove;
  orRows(free, farAbove, rest, rowsAbove);
  orRows(free + (rowsAbove << 3), nearAbove, 0, rest);
  orRows(free, nearBelow, rowsAbove, rest);
  orRows(free + (rest << 3), farBelow, 0, rowsAbove);
  return keepTile();
}

/** A tile of the plane that is being written. */
function waterAt(x: i32, y: i32): usize {
  let tile = tileAt(plane, x, y);
  if (tile === UNKNOWN) {
    const entry = (y * across + x) << 2;
    tile = load<usize>(source + entry) === WATER ? WATER : spreadTile(x, y);
    store<u32>(plane + entry, tile);
  }
  return tile;
}

/** Four entries of the source's table, from any index. Where they straddle its end, they are not taken for ice. */
function fourAt(index: i32, count: i32): v128 {
  if (<u32>index <= <u32>(count - 4)) return v128.load(source + (index << 2));
  return i32x4.splat(i32(index > -4 && index < count));
}

/** Works out whichever of the tiles `from` to `to` have not been asked for. `from` is a multiple of 4. */
export function finishTiles(from: i32, to: i32): void {
  const count = across * down;
  const aside = tilesAside;
  const above = tilesAbove * across;
  for (let index = from; index < to; index += 4) {
    // Four tiles stay as they are if they are all water, or if all that could move into them is ice. An index that
    // runs into the next row of tiles only makes this test fail more often.
    if (index + 4 <= count) {
      const own = v128.load(source + (index << 2));
      let changes = v128.xor(own, i32x4.splat(<i32>WATER));
      if (v128.any_true(changes)) {
        changes = own;
        for (let far = 0; far < 2; far++) {
          const sideways = v128.or(
            inline.always(fourAt(index - aside - far, count)),
            inline.always(fourAt(index + aside + far, count)),
          );
          changes = v128.or(changes, sideways);
          if (down === 1) continue;
          const step = above + far * across;
          changes = v128.or(
            changes,
            v128.or(inline.always(fourAt(index - step, count)), inline.always(fourAt(index + step, count))),
          );
        }
      }
      if (!v128.any_true(changes)) {
        v128.store(plane + (index << 2), own);
        continue;
      }
    }
    for (let one = index; one < min(index + 4, count); one++) waterAt(one % across, one / across);
  }
}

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

// Melting on bit planes. A plane is cut into tiles 64 columns wide and up to 64 rows high, with a word
// for each row. It is a table of the tiles' addresses. All tiles of ice share one address, and so do all tiles of water,
// so most of a large lake costs a look-up a tile. The tiles that overhang the lake start as ice there, and melt like
// the rest. That changes no answer: a cell out there is never water before the nearest cell inside is.

/** The addresses of the two shared tiles. Each has 64 rows of 8 bytes, and 64 spare bytes for wide loads. */
export const ICE: usize = 0;
export const WATER: usize = 64 * 8 + 64;
const UNKNOWN: usize = 0xffffffff;
export const ALL: u64 = u64.MAX_VALUE;

/** In tiles. */
export let across: i32 = 0;
export let down: i32 = 0;
/** Of a tile, in rows. */
export let height: i32 = 0;
export let diagonal = false;

/** The plane that is being written is `source`, joined with `source` moved left, right, up and down. */
export let plane: usize = 0;
export let source: usize = 0;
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

export function tileAt(table: usize, x: i32, y: i32): usize {
  return <u32>x < <u32>across && <u32>y < <u32>down ? load<usize>(table + ((y * across + x) << 2)) : ICE;
}

/** The first byte after a plane's table. */
export function tilesOf(table: usize): usize {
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
export function waterAt(x: i32, y: i32): usize {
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

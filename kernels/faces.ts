// Finds the light faces among a block of them, by a Walsh-Hadamard transform that stays in the cache.
// A face's lowest bits choose a lane of a vector, its next twelve a vector of the table, and the rest the block.
// So the lanes never mix. They have 16 bits where the balances fit, which is twice as fast as 32.

const TABLE_BITS = 12;
const TABLE_BYTES: u32 = 16 << TABLE_BITS;

/** Three steps of the transform at once, on vectors `gap` bytes apart. */
function transformThrice<Lane>(from: usize, bytes: u32, gap: u32): void {
  for (let block = from; block < from + bytes; block += 8 * gap) {
    for (let low = block; low < block + gap; low += 16) {
      const high = low + 4 * gap;
      const a = v128.add<Lane>(v128.load(low), v128.load(high));
      const e = v128.sub<Lane>(v128.load(low), v128.load(high));
      const b = v128.add<Lane>(v128.load(low + gap), v128.load(high + gap));
      const f = v128.sub<Lane>(v128.load(low + gap), v128.load(high + gap));
      const c = v128.add<Lane>(v128.load(low + 2 * gap), v128.load(high + 2 * gap));
      const g = v128.sub<Lane>(v128.load(low + 2 * gap), v128.load(high + 2 * gap));
      const d = v128.add<Lane>(v128.load(low + 3 * gap), v128.load(high + 3 * gap));
      const h = v128.sub<Lane>(v128.load(low + 3 * gap), v128.load(high + 3 * gap));
      inline.always(storeTransformed<Lane>(low, gap, a, b, c, d));
      inline.always(storeTransformed<Lane>(high, gap, e, f, g, h));
    }
  }
}

function storeTransformed<Lane>(at: usize, gap: u32, a: v128, b: v128, c: v128, d: v128): void {
  const lowSum = v128.add<Lane>(a, b);
  const lowDifference = v128.sub<Lane>(a, b);
  const highSum = v128.add<Lane>(c, d);
  const highDifference = v128.sub<Lane>(c, d);
  v128.store(at, v128.add<Lane>(lowSum, highSum));
  v128.store(at + gap, v128.add<Lane>(lowDifference, highDifference));
  v128.store(at + 2 * gap, v128.sub<Lane>(lowSum, highSum));
  v128.store(at + 3 * gap, v128.sub<Lane>(lowDifference, highDifference));
}

function list<Lane>(table: usize, terms: usize, count: u32, first: u32, floor: i32, found: usize): u32 {
  const laneBits = 4 - alignof<Lane>();
  for (let term = terms; term < terms + 32 * count; term += 32) {
    const signature = load<u32>(term, 16);
    const at = table + (((signature >> laneBits) << 4) & (TABLE_BYTES - 1));
    const sign = v128.splat<i32>(-(popcnt(signature & first) & 1));
    v128.store(at, v128.add<Lane>(v128.load(at), v128.sub<Lane>(v128.xor(v128.load(term), sign), sign)));
  }
  for (let part = table; part < table + TABLE_BYTES; part += TABLE_BYTES / 8) {
    transformThrice<Lane>(part, TABLE_BYTES / 8, 16);
    transformThrice<Lane>(part, TABLE_BYTES / 8, 128);
    transformThrice<Lane>(part, TABLE_BYTES / 8, 1024);
  }
  transformThrice<Lane>(table, TABLE_BYTES, 8192);
  const floors = v128.splat<Lane>(floor as Lane);
  let end = found;
  for (let at = table; at < table + TABLE_BYTES; at += 64) {
    const largest = v128.max<Lane>(
      v128.max<Lane>(v128.load(at), v128.load(at, 16)),
      v128.max<Lane>(v128.load(at, 32), v128.load(at, 48)),
    );
    if (!v128.any_true(v128.gt<Lane>(largest, floors))) continue;
    for (let lane = at; lane < at + 64; lane += sizeof<Lane>()) {
      store<u32>(end, first + ((lane - table) >> alignof<Lane>()));
      store<i32>(end, load<Lane>(lane), 4);
      end += load<Lane>(lane) > floor ? 8 : 0;
    }
  }
  memory.fill(table, 0, TABLE_BYTES);
  return (end - found) >> 3;
}

/**
 * Writes each face of the block that starts at `first` whose balance is above `floor`, and that balance, to `found`.
 * Returns how many. A term takes 32 bytes: its balance in each lane, then its signature. The table starts and ends as zeros.
 */
export function listNarrow(table: usize, terms: usize, count: u32, first: u32, floor: i32, found: usize): u32 {
  return list<i16>(table, terms, count, first, floor, found);
}

export function listWide(table: usize, terms: usize, count: u32, first: u32, floor: i32, found: usize): u32 {
  return list<i32>(table, terms, count, first, floor, found);
}

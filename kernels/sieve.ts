// Passes over the pairs of faces that cannot be part of a lighter solution; see src/puzzles/bulbs/solver/minimize/sieve.ts.

/** A class's coarse table is this long, and its fine table follows. */
const COARSE_BYTES: u32 = 1 << 18;
/** 2^32 over the golden ratio: the top bits of a product with it are a good hash. */
const GOLDEN: u32 = 0x9e3779b1;

function coarseDepth(tables: usize, face: u32): i32 {
  return load<u8>(tables + (face & (COARSE_BYTES - 1)));
}

function fineDepth(tables: usize, face: u32, shift: u32): i32 {
  return load<u8>(tables + ((face * GOLDEN) >> shift), COARSE_BYTES);
}

/** Records that a face lies `depth` below the cut. The faces must come in rising order of depth. */
export function mark(tables: usize, shift: u32, face: u32, depth: u32): void {
  store<u8>(tables + (face & (COARSE_BYTES - 1)), depth);
  store<u8>(tables + ((face * GOLDEN) >> shift), depth, COARSE_BYTES);
}

/**
 * Adds each of `count` shares, of 12 bytes, to two faces. Writes to `passed` the index of each share that may leave
 * their depths summing to more than `needed`, and returns how many there are.
 */
export function sift(
  shares: usize,
  count: u32,
  third: u32,
  fourth: u32,
  thirdTables: usize,
  fourthTables: usize,
  shift: u32,
  needed: i32,
  passed: usize,
): u32 {
  let end = passed;
  // No branch here depends on a table, so the look-ups of many shares overlap.
  for (let at = shares; at < shares + 12 * count; at += 12) {
    const depth =
      coarseDepth(thirdTables, third ^ load<u32>(at, 4)) + coarseDepth(fourthTables, fourth ^ load<u32>(at, 8));
    store<u32>(end, at);
    end += u32(depth > needed) << 2;
  }
  let kept = passed;
  for (let next = passed; next < end; next += 4) {
    const at = load<u32>(next);
    const depth =
      fineDepth(thirdTables, third ^ load<u32>(at, 4), shift) +
      fineDepth(fourthTables, fourth ^ load<u32>(at, 8), shift);
    store<u32>(kept, (at - shares) / 12);
    kept += u32(depth > needed) << 2;
  }
  return (kept - passed) >> 2;
}

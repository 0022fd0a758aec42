// Gaussian elimination of a banded system modulo 2 to 10. A vector holds a bit for each unknown when the
// modulus is 2, and otherwise a byte. Row p leads with unknown p and keeps only the 16-byte blocks that the
// band allows. Its lead divides the modulus; a missing row stands for "modulus x unknown p = 0".

let modulus: u32 = 2;
/** Just above 2^16 / modulus, for `reduced`. */
let reciprocal: u32 = 0;
let isBinary = true;
/** For each row: where its block 0 would be, the byte offset past its last block (0 if missing), and its right side. */
let rowBases: usize = 0;
let rowEnds: usize = 0;
let rightSides: usize = 0;
/** For each factor, the 16 products of it with 0 to 15. */
let products: usize = 0;
/** The equation being reduced, all zero in between, and its extent. */
let work: usize = 0;
let workFirst: u32 = u32.MAX_VALUE;
let workEnd: u32 = 0;

export function configure(
  states: u32,
  bases: usize,
  ends: usize,
  sides: usize,
  productsAt: usize,
  workAt: usize,
): void {
  modulus = states;
  reciprocal = 65536 / states + 1;
  isBinary = states === 2;
  rowBases = bases;
  rowEnds = ends;
  rightSides = sides;
  products = productsAt;
  work = workAt;
  workFirst = u32.MAX_VALUE;
  workEnd = 0;
  for (let at: u32 = 0; at < 16 * modulus; at++) store<u8>(products + at, ((at >> 4) * (at & 15)) % modulus);
}

/** `value % modulus` without a division, for values below 1000. */
function reduced(value: u32): u32 {
  return value - modulus * ((value * reciprocal) >> 16);
}

/** The byte offset of the block that holds an unknown. */
function blockOf(unknown: u32): u32 {
  return (isBinary ? unknown >> 3 : unknown) & ~15;
}

function valueAt(vector: usize, unknown: u32): u32 {
  return isBinary ? (load<u8>(vector + (unknown >> 3)) >> (<u8>unknown & 7)) & 1 : load<u8>(vector + unknown);
}

function addAt(vector: usize, unknown: u32, amount: u32): void {
  if (isBinary) store<u8>(vector + (unknown >> 3), load<u8>(vector + (unknown >> 3)) ^ ((amount & 1) << (unknown & 7)));
  else store<u8>(vector + unknown, reduced(<u32>load<u8>(vector + unknown) + amount));
}

function rowOf(unknown: u32): usize {
  return load<u32>(rowBases + (unknown << 2));
}

function rowEnd(unknown: u32): u32 {
  return load<u32>(rowEnds + (unknown << 2));
}

/** The lead of an unknown's row, which is also how many values the unknown can take once later ones are fixed. */
export function leadOf(unknown: u32): u32 {
  if (rowEnd(unknown) === 0) return modulus;
  return isBinary ? 1 : load<u8>(rowOf(unknown) + unknown);
}

/** The first unknown in the working equation from `from` on, or -1. All before `from` are zero. */
function nextInWork(from: u32): i32 {
  for (let offset = (isBinary ? from >> 3 : from) & ~7; offset < workEnd; offset += 8) {
    const bits = load<u64>(work + offset);
    if (bits !== 0) return isBinary ? (offset << 3) + <u32>ctz(bits) : offset + (<u32>ctz(bits) >> 3);
  }
  return -1;
}

function subtractRow(unknown: u32, times: u32): void {
  const row = rowOf(unknown);
  const end = rowEnd(unknown);
  const target = work;
  workEnd = max(workEnd, end);
  if (isBinary) {
    for (let at = blockOf(unknown); at < end; at += 16)
      v128.store(target + at, v128.xor(v128.load(target + at), v128.load(row + at)));
    return;
  }
  const negated = v128.load(products + 16 * (modulus - times));
  const moduli = i8x16.splat(<i8>modulus);
  for (let at = blockOf(unknown); at < end; at += 16) {
    const sum = i8x16.add(v128.load(target + at), i8x16.swizzle(negated, v128.load(row + at)));
    v128.store(target + at, i8x16.min_u(sum, i8x16.sub(sum, moduli)));
  }
}

function swapWithRow(unknown: u32): void {
  const row = rowOf(unknown);
  workEnd = max(workEnd, rowEnd(unknown));
  for (let at = blockOf(unknown); at < workEnd; at += 16) {
    const kept = v128.load(row + at);
    v128.store(row + at, v128.load(work + at));
    v128.store(work + at, kept);
  }
  store<u32>(rowEnds + (unknown << 2), workEnd);
}

export function addTerm(unknown: u32, amount: u32): void {
  addAt(work, unknown, amount);
  workFirst = min(workFirst, unknown);
  workEnd = max(workEnd, blockOf(unknown) + 16);
}

/** Both reductions leave the working equation empty, and return what remains of its right side. */
function reduceBinary(rightSide: u32): u32 {
  const target = work;
  const bases = rowBases;
  const ends = rowEnds;
  const sides = rightSides;
  let last = workEnd;
  for (let offset = (workFirst >> 3) & ~7; offset < last; offset += 8) {
    // The leading word stays in a register, so that finding the next row need not wait for the stores.
    for (let bits = load<u64>(target + offset); bits !== 0; ) {
      const unknown = (offset << 3) + <u32>ctz(bits);
      const end = load<u32>(ends + (unknown << 2));
      if (end === 0) {
        workEnd = last;
        swapWithRow(unknown);
        store<u8>(sides + unknown, rightSide);
        return 0;
      }
      const row = load<u32>(bases + (unknown << 2));
      bits ^= load<u64>(row + offset);
      rightSide ^= load<u8>(sides + unknown);
      last = max(last, end);
      let to = target + (offset & ~15);
      let from = row + (offset & ~15);
      for (const stop = target + end; to + 48 < stop; to += 64, from += 64) {
        v128.store(to, v128.xor(v128.load(to), v128.load(from)));
        v128.store(to, v128.xor(v128.load(to, 16), v128.load(from, 16)), 16);
        v128.store(to, v128.xor(v128.load(to, 32), v128.load(from, 32)), 32);
        v128.store(to, v128.xor(v128.load(to, 48), v128.load(from, 48)), 48);
      }
      for (; to < target + end; to += 16, from += 16) v128.store(to, v128.xor(v128.load(to), v128.load(from)));
    }
  }
  return rightSide;
}

function reduceModular(rightSide: u32): u32 {
  for (let unknown = nextInWork(workFirst); unknown >= 0; unknown = nextInWork(unknown)) {
    // Euclid's algorithm on the two leads: the row ends with their divisor, the equation with none.
    let lead = leadOf(unknown);
    let value = valueAt(work, unknown);
    while (true) {
      const times = lead === 1 ? value : value / lead;
      const side = <u32>load<u8>(rightSides + unknown);
      if (times > 0) {
        subtractRow(unknown, times);
        rightSide = reduced(rightSide + (modulus - times) * side);
      }
      const rest = value - times * lead;
      if (rest === 0) break;
      swapWithRow(unknown);
      store<u8>(rightSides + unknown, rightSide);
      rightSide = side;
      value = lead;
      lead = rest;
    }
  }
  return rightSide;
}

/** Adds the equation "terms = rightSide". Returns false if it contradicts the others. */
function insert(rightSide: u32): bool {
  const rest = isBinary ? reduceBinary(rightSide) : reduceModular(rightSide);
  workFirst = u32.MAX_VALUE;
  workEnd = 0;
  return rest === 0;
}

/**
 * Reads equations from a list of numbers. A number n >= 0 is a term: its unknown is n >> 4, and its amount n & 15.
 * A negative n ends an equation, whose right side is ~n. Returns false on a contradiction.
 */
export function insertTerms(terms: usize, count: u32): bool {
  let holds = true;
  for (let index: u32 = 0; index < count; index++) {
    const term = load<i32>(terms + (index << 2));
    if (term >= 0) addTerm(term >> 4, term & 15);
    else if (!insert(~term)) holds = false;
  }
  return holds;
}

/** Reduces the terms by the rows, and returns the first unknown at which that fails, or -1. */
export function firstIrreducible(): i32 {
  for (let unknown = nextInWork(workFirst); unknown >= 0; unknown = nextInWork(unknown)) {
    const value = valueAt(work, unknown);
    if (value % leadOf(unknown) !== 0) return unknown;
    subtractRow(unknown, value / leadOf(unknown));
  }
  return -1;
}

function rowTimes(unknown: u32, vector: usize): u32 {
  const row = rowOf(unknown);
  let sums = i32x4.splat(0);
  for (let at = blockOf(unknown), end = rowEnd(unknown); at < end; at += 16) {
    const a = v128.load(row + at);
    const b = v128.load(vector + at);
    if (isBinary) {
      sums = v128.xor(sums, v128.and(a, b));
    } else {
      sums = i32x4.add(
        sums,
        i32x4.extadd_pairwise_i16x8_u(i16x8.add(i16x8.extmul_low_i8x16_u(a, b), i16x8.extmul_high_i8x16_u(a, b))),
      );
    }
  }
  const low = i64x2.extract_lane(sums, 0);
  const high = i64x2.extract_lane(sums, 1);
  return isBinary ? <u32>popcnt(low ^ high) & 1 : (<u32>(low + high) + <u32>((low + high) >> 32)) % modulus;
}

/** Zeroes a vector over the blocks of unknowns `from` to `to`. */
export function clear(vector: usize, from: u32, to: u32): void {
  memory.fill(vector + blockOf(from), 0, blockOf(to - 1) + 16 - blockOf(from));
}

/**
 * Solves for unknowns `to - 1` down to `from`, into `vector` and as bytes into `digits`. With `free` at -1
 * this is a solution; otherwise the quiet pattern whose last unknown is `free`.
 */
export function substitute(vector: usize, digits: usize, from: i32, to: i32, free: i32): void {
  for (let unknown = to - 1; unknown >= from; unknown--) {
    const side = free < 0 ? <u32>load<u8>(rightSides + unknown) : 0;
    const owed = unknown === free ? modulus : reduced(side + modulus - rowTimes(unknown, vector));
    const value = owed / leadOf(unknown);
    addAt(vector, unknown, value);
    store<u8>(digits + unknown, value);
  }
}

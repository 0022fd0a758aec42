// Reads the clean stretches of an input. Each function stops at the first byte that it does not know to
// be right and returns that address; the scanner takes over there. A zero byte ends the text.

const SPACE: u8 = 32;
const LF: u8 = 10;
const CR: u8 = 13;

let linesEnded: u32 = 0;
let lineStart: usize = 0;
let produced: u32 = 0;

/** How many line ends the last call passed. */
export function lastLinesEnded(): u32 {
  return linesEnded;
}

/** The address after the last of those line ends. */
export function lastLineStart(): usize {
  return lineStart;
}

/** How many cells or numbers the last call read. */
export function lastProduced(): u32 {
  return produced;
}

function lineEndLength(at: usize): u32 {
  const byte = load<u8>(at);
  if (byte === LF) return 1;
  return byte === CR && load<u8>(at, 1) === LF ? 2 : 0;
}

/** One bit for each of 32 bytes: does it equal `pattern`? */
function matchBytes(at: usize, pattern: v128): u32 {
  const low = i8x16.bitmask(i8x16.eq(v128.load(at), pattern));
  return low | (i8x16.bitmask(i8x16.eq(v128.load(at, 16), pattern)) << 16);
}

function matchEither(at: usize, one: v128, other: v128): v128 {
  return v128.or(i8x16.eq(v128.load(at), one), i8x16.eq(v128.load(at), other));
}

/** Is each of 64 bytes one of the two symbols? */
function areCells(at: usize, zeros: v128, ones: v128): bool {
  const low = v128.and(matchEither(at, zeros, ones), matchEither(at + 16, zeros, ones));
  const high = v128.and(matchEither(at + 32, zeros, ones), matchEither(at + 48, zeros, ones));
  return i8x16.bitmask(v128.and(low, high)) === 0xffff;
}

/** One bit for each of 16 byte pairs: does it equal `pattern`? */
function matchPairs(at: usize, pattern: v128): u32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(v128.load(at), pattern), i16x8.eq(v128.load(at, 16), pattern)));
}

/**
 * Appends cells to the bit string at `out`, which holds `bitCount` bits and zeros after them in that word.
 * Cells are the bytes `zero` and `one`, side by side or apart by spaces. A line end is passed only after
 * exactly `columns` cells, and at most `cellsLeft` cells are read.
 */
export function packCells(
  at: usize,
  out: usize,
  bitCount: u32,
  column: u32,
  columns: u32,
  cellsLeft: u32,
  zero: u8,
  one: u8,
): usize {
  const zeros = i8x16.splat(zero);
  const ones = i8x16.splat(one);
  const spacedZeros = i16x8.splat(<i16>(zero | ((<i32>SPACE) << 8)));
  const spacedOnes = i16x8.splat(<i16>(one | ((<i32>SPACE) << 8)));
  let word = out + ((bitCount >> 5) << 2);
  let held = bitCount & 31;
  let bits = <u64>load<u32>(word);
  let left = cellsLeft;
  linesEnded = 0;
  while (true) {
    const byte = load<u8>(at);
    if (byte === zero || byte === one) {
      const room = min(columns - column, left);
      if (room === 0) break;
      const spaced = load<u8>(at, 1) === SPACE;
      if (!spaced && room >= 64) {
        // Most of a large grid passes here, 64 cells at a time, with one test for them all.
        const start = at;
        for (const end = at + (room & ~63); at < end && inline.always(areCells(at, zeros, ones)); at += 64, word += 8) {
          const cells = <u64>matchBytes(at, ones) | ((<u64>matchBytes(at + 32, ones)) << 32);
          store<u64>(word, bits | (cells << held));
          bits = (cells >> 1) >> (63 - held);
        }
        column += <u32>(at - start);
        left -= <u32>(at - start);
        if (at > start) continue;
      }
      const cells = spaced ? matchPairs(at, spacedOnes) : matchBytes(at, ones);
      const valid = cells | (spaced ? matchPairs(at, spacedZeros) : matchBytes(at, zeros));
      let count: u32 = spaced ? 16 : 32;
      // When all 32 bytes are valid, `at` moves by a constant, so the next load need not wait for this comparison.
      if (valid === u32.MAX_VALUE >> (32 - count) && room >= count) {
        bits |= (<u64>cells) << held;
        at += 32;
      } else {
        count = min(ctz(~valid), room);
        bits |= (<u64>(cells & ((1 << count) - 1))) << held;
        at += spaced ? 2 * count : count;
      }
      column += count;
      left -= count;
      held += count;
      if (held >= 32) {
        store<u32>(word, <u32>bits);
        word += 4;
        bits >>= 32;
        held -= 32;
      }
    } else if (byte === SPACE) {
      at++;
    } else {
      const length = lineEndLength(at);
      if (length === 0 || column !== columns) break;
      at += length;
      column = 0;
      linesEnded++;
      lineStart = at;
    }
  }
  store<u32>(word, <u32>bits);
  produced = cellsLeft - left;
  return at;
}

const EIGHT_ZEROS: u64 = 0x3030303030303030;

/** How many of eight bytes, with "0" taken off each, are digits before the first that is not. */
function leadingDigits(bytes: u64): u32 {
  // Adding 0x76 carries into a byte's top bit exactly when the byte is above 9.
  return <u32>ctz(((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080) >> 3;
}

/**
 * The value of the first `count` (1 to 8) digits. The first digit is in the lowest byte. Multiplying by
 * (10 << 8) + 1 adds ten times each digit to the next, and the mask keeps every second sum. The same step
 * then joins those pairs into fours, and the fours into one number.
 */
function digitsValue(bytes: u64, count: u32): u64 {
  const digits = bytes << (64 - 8 * count);
  const pairs = ((digits * ((10 << 8) + 1)) >> 8) & 0x00ff00ff00ff00ff;
  const fours = ((pairs * ((100 << 16) + 1)) >> 16) & 0x0000ffff0000ffff;
  return (fours * (((<u64>10_000) << 32) + 1)) >> 32;
}

/** One bit for each of 32 bytes: is it no digit? */
function matchOthers(at: usize): u32 {
  const zeros = i8x16.splat(48);
  const nines = i8x16.splat(9);
  const low = i8x16.bitmask(i8x16.gt_u(i8x16.sub(v128.load(at), zeros), nines));
  return low | (i8x16.bitmask(i8x16.gt_u(i8x16.sub(v128.load(at, 16), zeros), nines)) << 16);
}

/** The number of one to four digits that ends at `end`, as its digits in the last bytes of a word. */
function shortDigits(end: usize, count: u32): u32 {
  return (load<u32>(end - 4) ^ 0x30303030) & (u32.MAX_VALUE << (32 - 8 * count));
}

/**
 * Reads a line of four numbers of up to four digits, all at once, as `readNumbers` would. Returns the address of the
 * next line, or 0 if this is no such line.
 */
function readLine(at: usize, out: usize, largest: u32): usize {
  const others = inline.always(matchOthers(at));
  const first = ctz(others);
  const second = ctz(others & (-2 << first));
  const third = ctz(others & (-2 << second));
  const fourth = ctz(others & (-2 << third));
  if (((first - 1) | (second - first - 2) | (third - second - 2) | (fourth - third - 2)) > 3) return 0;
  if ((load<u8>(at + first) ^ SPACE) | (load<u8>(at + second) ^ SPACE) | (load<u8>(at + third) ^ SPACE)) return 0;
  const digits = i32x4(
    shortDigits(at + first, first),
    shortDigits(at + second, second - first - 1),
    shortDigits(at + third, third - second - 1),
    shortDigits(at + fourth, fourth - third - 1),
  );
  const pairs = i16x8.shr_u(i16x8.mul(digits, i16x8.splat((10 << 8) + 1)), 8);
  const values = i32x4.sub(i32x4.dot_i16x8_s(pairs, i32x4.splat((1 << 16) + 100)), i32x4.splat(1));
  const length = inline.always(lineEndLength(at + fourth));
  if (length === 0 || v128.any_true(i32x4.ge_u(values, i32x4.splat(largest)))) return 0;
  v128.store(out, values);
  return at + fourth + length;
}

/** Writes up to `wanted` numbers of 1 to `largest`, each less one, to `out` as 32-bit words. */
export function readNumbers(at: usize, out: usize, wanted: u32, largest: u32): usize {
  let count: u32 = 0;
  let lines: u32 = 0;
  while (count < wanted) {
    const nextLine =
      largest <= 10_000 && wanted - count >= 4 ? inline.always(readLine(at, out + (count << 2), largest)) : 0;
    if (nextLine !== 0) {
      at = lineStart = nextLine;
      lines++;
      count += 4;
      continue;
    }
    const bytes = load<u64>(at) ^ EIGHT_ZEROS;
    const digits = leadingDigits(bytes);
    if (digits === 0) break;
    let value = digitsValue(bytes, digits);
    let end = at + digits;
    if (digits === 8) {
      while (<u32>(load<u8>(end) - 48) < 10 && value <= <u64>largest) value = value * 10 + load<u8>(end++) - 48;
    }
    if (value - 1 >= <u64>largest) break;
    if (load<u8>(end) === SPACE) {
      at = end + 1;
    } else {
      const length = lineEndLength(end);
      if (length === 0) break;
      at = end + length;
      lines++;
      lineStart = at;
    }
    store<u32>(out + (count << 2), <u32>value - 1);
    count++;
  }
  linesEnded = lines;
  produced = count;
  return at;
}

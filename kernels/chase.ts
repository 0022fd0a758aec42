// Chasing the lights down a plain board. Boards are row-major bit strings with 16 spare bytes after them;
// the two working rows have a zero word on each side.

function loadBits(bits: usize, bit: u32): u64 {
  const at = bits + (bit >> 3);
  const shift = bit & 7;
  return (load<u64>(at) >> shift) | ((load<u64>(at, 8) << 1) << (63 - shift));
}

function orBits(bits: usize, bit: u32, word: u64): void {
  const at = bits + ((bit >> 6) << 3);
  const shift = bit & 63;
  store<u64>(at, load<u64>(at) | (word << shift));
  store<u64>(at, load<u64>(at, 8) | ((word >> 1) >> (63 - shift)), 8);
}

/**
 * Presses rows `from` to `to`. Row r's presses are in `evenRow` or `oddRow`, by r's parity, and each step
 * overwrites the row above with the row below. `lights` is 0 for a dark board; `presses`, if not 0, is a
 * zeroed board that records the rows.
 */
export function chase(
  evenRow: usize,
  oddRow: usize,
  columns: u32,
  lights: usize,
  presses: usize,
  from: u32,
  to: u32,
): void {
  const lastWord = ((columns - 1) >> 6) << 3;
  const lastMask = u64.MAX_VALUE >> (63 - ((columns - 1) & 63));
  for (let row = from; row < to; row++) {
    const here = row & 1 ? oddRow : evenRow;
    const other = row & 1 ? evenRow : oddRow;
    let bit = row * columns;
    for (let offset: u32 = 0; offset <= lastWord; offset += 8) {
      const at = here + offset;
      const pressed = load<u64>(at);
      const fromLeft = (pressed << 1) | (load<u64>(at - 8) >> 63);
      const fromRight = (pressed >> 1) | (load<u64>(at, 8) << 63);
      const lit = lights ? loadBits(lights, bit) : 0;
      store<u64>(other + offset, load<u64>(other + offset) ^ pressed ^ fromLeft ^ fromRight ^ lit);
      if (presses) orBits(presses, bit, pressed);
      bit += 64;
    }
    store<u64>(other + lastWord, load<u64>(other + lastWord) & lastMask);
  }
}

// The Walsh-Hadamard transform of a table of 32-bit integers whose length is a power of two, at least 4.

/** The two steps that pair values within each group of four. */
export function transformWithinFours(table: usize, bytes: u32): void {
  const negateOdd = i32x4(1, -1, 1, -1);
  const negateHigh = i32x4(1, 1, -1, -1);
  for (let at = table; at < table + bytes; at += 16) {
    const values = v128.load(at);
    const pairs = i32x4.add(i32x4.mul(values, negateOdd), i32x4.shuffle(values, values, 1, 0, 3, 2));
    v128.store(at, i32x4.add(i32x4.mul(pairs, negateHigh), i32x4.shuffle(pairs, pairs, 2, 3, 0, 1)));
  }
}

/** The step that pairs values `gap` bytes apart. */
export function transformOnce(table: usize, bytes: u32, gap: u32): void {
  for (let block = table; block < table + bytes; block += 2 * gap) {
    for (let at = block; at < block + gap; at += 16) {
      const low = v128.load(at);
      const high = v128.load(at + gap);
      v128.store(at, i32x4.add(low, high));
      v128.store(at + gap, i32x4.sub(low, high));
    }
  }
}

/** The steps at `gap` and twice `gap` in one pass, which halves the traffic to memory. */
export function transformTwice(table: usize, bytes: u32, gap: u32): void {
  for (let block = table; block < table + bytes; block += 4 * gap) {
    for (let at = block; at < block + gap; at += 16) {
      const first = v128.load(at);
      const second = v128.load(at + gap);
      const third = v128.load(at + 2 * gap);
      const fourth = v128.load(at + 3 * gap);
      const lowSum = i32x4.add(first, second);
      const lowDifference = i32x4.sub(first, second);
      const highSum = i32x4.add(third, fourth);
      const highDifference = i32x4.sub(third, fourth);
      v128.store(at, i32x4.add(lowSum, highSum));
      v128.store(at + gap, i32x4.add(lowDifference, highDifference));
      v128.store(at + 2 * gap, i32x4.sub(lowSum, highSum));
      v128.store(at + 3 * gap, i32x4.sub(lowDifference, highDifference));
    }
  }
}

export function largest(table: usize, bytes: u32): i32 {
  let lanes = v128.load(table);
  for (let at = table; at < table + bytes; at += 16) lanes = i32x4.max_s(lanes, v128.load(at));
  return max(
    max(i32x4.extract_lane(lanes, 0), i32x4.extract_lane(lanes, 1)),
    max(i32x4.extract_lane(lanes, 2), i32x4.extract_lane(lanes, 3)),
  );
}

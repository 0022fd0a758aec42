// Lakes whose shape could trap a solver that works on whole rows or words. Sizes count cells, not the side.

const [ICE, WATER, SWAN, NEWLINE] = Buffer.from("X.L\n");

/** Corridors are one cell wide and this far apart, so a wall takes four days to melt. */
const PITCH = 8;
/** The ice around the second swan takes three days: the way through the corridors stays the quickest. */
const PLUG = 5;

/** A frozen lake, kept as its own text. */
function canvas(rows, columns) {
  const text = Buffer.alloc(rows * (columns + 1), ICE);
  const at = (r, c) => r * (columns + 1) + c;
  for (let r = 0; r < rows; r++) text[at(r, columns)] = NEWLINE;
  return {
    /** Fills the rectangle between two corners, clipped to the lake. */
    paint(byte, r0, c0, r1 = r0, c1 = c0) {
      const [left, right] = [Math.max(Math.min(c0, c1), 0), Math.min(Math.max(c0, c1), columns - 1)];
      for (let r = Math.max(Math.min(r0, r1), 0); r <= Math.min(Math.max(r0, r1), rows - 1); r++)
        for (let c = left; c <= right; c++) text[at(r, c)] = byte;
    },
    scatter(isWater) {
      for (let r = 0; r < rows; r++) for (let c = 0; c < columns; c++) if (isWater()) text[at(r, c)] = WATER;
    },
    /** The first swan is always in the top left corner. */
    withSwanAt(r, c) {
      text[0] = text[at(r, c)] = SWAN;
      return [`${rows} ${columns}\n`, text];
    },
  };
}

function strip(rows, columns, isWater) {
  const lake = canvas(rows, columns);
  if (isWater) lake.scatter(isWater);
  return lake.withSwanAt(rows - 1, columns - 1);
}

/** A square lake; `carve(lake, last)` cuts corridors between 0 and `last` and returns the second swan's cell. */
function corridors(cells, pitch, carve) {
  const side = Math.round(Math.sqrt(cells));
  const lake = canvas(side, side);
  const [r, c] = carve(lake, side - 1 - ((side - 1) % pitch));
  lake.paint(ICE, r - PLUG, c - PLUG, r + PLUG, c + PLUG);
  return lake.withSwanAt(r, c);
}

const rings = (cells) =>
  corridors(cells, PITCH, (lake, last) => {
    let near = 0;
    for (let far = last; near <= far; near += PITCH, far -= PITCH)
      for (const edge of [near, far]) {
        lake.paint(WATER, edge, near, edge, far);
        lake.paint(WATER, near, edge, far, edge);
      }
    return [near - PITCH, near - PITCH];
  });

const spiral = (cells) =>
  corridors(cells, PITCH, (lake, last) => {
    let [r, c, down, across] = [0, 0, 0, 1];
    // Three full sides, then every second one is a pitch shorter.
    for (let leg = 0, length = last; length > 0; leg++) {
      lake.paint(WATER, r, c, r + down * length, c + across * length);
      [r, c, down, across] = [r + down * length, c + across * length, across, -down];
      if (leg > 0 && leg % 2 === 0) length -= PITCH;
    }
    return [r, c];
  });

/** A depth-first maze, for its long winding passages. */
const maze = (cells, pitch, draw) =>
  corridors(cells, pitch, (lake, last) => {
    const n = last / pitch + 1;
    const seen = new Uint8Array(n * n).fill(1, 0, 1);
    for (const path = [0]; path.length > 0; ) {
      const from = path.at(-1);
      const [r, c] = [Math.floor(from / n), from % n];
      const sides = [r > 0 ? from - n : 0, r < n - 1 ? from + n : 0, c > 0 ? from - 1 : 0, c < n - 1 ? from + 1 : 0];
      const fresh = sides.filter((to) => !seen[to]);
      if (fresh.length === 0) {
        path.pop();
        continue;
      }
      const to = fresh[draw(fresh.length)];
      lake.paint(WATER, r * pitch, c * pitch, Math.floor(to / n) * pitch, (to % n) * pitch);
      seen[to] = 1;
      path.push(to);
    }
    return [last, last];
  });

export const shapes = {
  "lake-row-frozen": (cells) => strip(1, cells),
  "lake-row-random": (cells, draw) => strip(1, cells, () => draw(2) === 0),
  "lake-column-frozen": (cells) => strip(cells, 1),
  "lake-column-random": (cells, draw) => strip(cells, 1, () => draw(2) === 0),
  "lake-rings": rings,
  "lake-spiral": spiral,
  "lake-maze": (cells, draw) => maze(cells, PITCH, draw),
  // Walls one cell thick: the most turns that a lake of this size can hold.
  "lake-maze-fine": (cells, draw) => maze(cells, 2, draw),
};

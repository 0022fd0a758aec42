// The everyday inputs of each puzzle, in judge format.

/** An n x n lake with swans in opposite corners; `isIce(row, column)` paints the rest. */
function* lake(n, isIce) {
  yield `${n} ${n}\n`;
  for (let r = 0; r < n; r++) {
    const line = Buffer.alloc(n + 1, "\n");
    for (let c = 0; c < n; c++) line[c] = isIce(r, c) ? 88 : 46;
    if (r === 0) line[0] = 76;
    if (r === n - 1) line[n - 1] = 76;
    yield line;
  }
}

/** Every room can be reached, lit from a random room that was reached before it. */
function* barn(n, draw) {
  const rooms = n * n;
  const lines = Array.from({ length: 2 * rooms }, (_, i) => i);
  for (let i = lines.length - 1; i > 0; i--) {
    const j = draw(i + 1);
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  const name = (room) => `${Math.floor(room / n) + 1} ${(room % n) + 1}`;
  yield `${n} ${lines.length}\n`;
  let text = "";
  for (const i of lines) {
    text += i < rooms ? `${name(draw(i))} ${name(i)}\n` : `${name(draw(rooms))} ${name(draw(rooms))}\n`;
    if (text.length > 1 << 16) {
      yield text;
      text = "";
    }
  }
  yield text;
}

function* bulbs(n, isLit) {
  yield `${n}\n`;
  for (let r = 0; r < n; r++) {
    const line = Buffer.alloc(2 * n, " ");
    for (let c = 0; c < n; c++) line[2 * c] = 48 + isLit(r, c);
    line[2 * n - 1] = 10;
    yield line;
  }
}

/** A solvable board: what random presses leave on a dark one. */
function scrambled(n, draw) {
  const presses = Uint8Array.from({ length: n * n }, () => draw(2));
  const at = (r, c) => (r < 0 || c < 0 || r >= n || c >= n ? 0 : presses[r * n + c]);
  return bulbs(n, (r, c) => at(r, c) ^ at(r - 1, c) ^ at(r + 1, c) ^ at(r, c - 1) ^ at(r, c + 1));
}

export const plain = {
  "lake-frozen": (n) => lake(n, () => true),
  "lake-slush": (n, draw) => lake(n, () => draw(2) === 0),
  "lake-ponds": (n, draw) => lake(n, () => draw(1000) > 0),
  // One winding channel between walls seven thick, frozen shut at the far end.
  "lake-channel": (n) => lake(n, (r, c) => (c >= n - 4 ? true : c % 8 !== 0 && r !== ((c >> 3) % 2 ? 0 : n - 1))),
  "barn-tangle": barn,
  "bulbs-lit": (n) => bulbs(n, () => 1),
  "bulbs-scrambled": scrambled,
};

// Boards under other rules. "bulbs-RULE" is solvable by construction; "bulbs-RULE-stuck" is the same board with
// one bulb changed, at a place where that leaves no solution.

const PLUS = "010/111/010";
/** Dense and asymmetric. Its ones are even, so that a torus has boards without a solution. */
const DENSE = "110111011/101111101/111011110/011111011/110111111/111101101/101110111/011111110/111010111";

/** `holes` is how many cells in a hundred are holes. */
export const RULES = {
  torus: { stencil: PLUS, edges: "wrap" },
  "block-fit": { stencil: "111/111/111", edges: "fit" },
  holes: { stencil: PLUS, holes: 10 },
  "dense-torus": { stencil: DENSE, edges: "wrap" },
  "torus-3": { stencil: PLUS, edges: "wrap", states: 3 },
  "holes-6": { stencil: PLUS, holes: 10, states: 6 },
  "dense-torus-10": { stencil: DENSE, edges: "wrap", states: 10 },
  "row-fit": { stencil: "111", edges: "fit", isRow: true },
  "row-ring": { stencil: "111", edges: "wrap", isRow: true },
  "row-holes": { stencil: "111", holes: 10, isRow: true },
  "row-fit-10": { stencil: "111", edges: "fit", states: 10, isRow: true },
  "row-wide-ring-10": { stencil: "110111111", edges: "wrap", states: 10, isRow: true },
};

function offsetsOf(stencil) {
  const lines = stencil.split("/");
  const [top, left] = [(lines.length - 1) >> 1, (lines[0].length - 1) >> 1];
  return lines.flatMap((line, r) => [...line].flatMap((digit, c) => (digit === "1" ? [[r - top, c - left]] : [])));
}

function* board({ stencil, edges = "clip", states = 2, holes = 0, isRow = false }, n, draw, isStuck) {
  const rows = isRow ? 1 : n;
  const offsets = offsetsOf(stencil);
  const isHole = Uint8Array.from({ length: rows * n }, () => draw(100) < holes);
  // The last two bulbs are cut off, so that every press changes both or neither.
  if (holes > 0) {
    isHole.set([1, 0, 0], rows * n - 3);
    if (!isRow) isHole.set([1, 1], (rows - 1) * n - 2);
  }
  const cellAt = (r, c) => {
    if (edges === "wrap") return ((r + rows) % rows) * n + ((c + n) % n);
    return r < 0 || c < 0 || r >= rows || c >= n ? -1 : r * n + c;
  };
  const lights = new Uint8Array(rows * n);
  for (let cell = 0; cell < lights.length; cell++) {
    const marked = offsets.map(([down, across]) => cellAt(Math.floor(cell / n) + down, (cell % n) + across));
    if (isHole[cell] || (edges === "fit" && marked.includes(-1))) continue;
    const count = draw(states);
    for (const bulb of marked) if (bulb >= 0) lights[bulb] = (lights[bulb] + count) % states;
  }
  if (isStuck) lights[lights.length - 1] = (lights.at(-1) + 1) % states;
  yield `${rows} ${n}\n`;
  for (let r = 0; r < rows; r++)
    yield `${Array.from({ length: n }, (_, c) => (isHole[r * n + c] ? "_" : lights[r * n + c])).join(" ")}\n`;
}

export const rules = Object.fromEntries(
  Object.entries(RULES).flatMap(([name, rule]) => [
    [`bulbs-${name}`, (n, draw) => board(rule, n, draw, false)],
    [`bulbs-${name}-stuck`, (n, draw) => board(rule, n, draw, true)],
  ]),
);

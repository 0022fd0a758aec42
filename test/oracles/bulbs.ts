// Lights Out as buttons wired to bulbs, solved in the plainest ways. Shares no code with src.
import { type Cell, insist } from "./cells.js";

/** Rows of digits, with `_` for a hole. */
type Board = readonly string[];

export interface BulbsRules {
  /** Rows of 0 and 1 apart by `/`, anchored at row (height - 1) div 2 and column (width - 1) div 2. */
  readonly stencil?: string;
  readonly edges?: "clip" | "fit" | "wrap";
  readonly target?: "off" | "on" | Board;
  readonly states?: number;
}

/** A press adds 1, modulo `states`, to each bulb that its button lists, as often as it is listed. */
export interface Wiring {
  readonly lights: readonly number[];
  readonly buttons: readonly (readonly number[])[];
  /** Two by default. */
  readonly states?: number;
  /** All zeros by default. */
  readonly target?: readonly number[];
}

export interface WiredBoard extends Wiring {
  readonly bulbCells: readonly Cell[];
  readonly buttonCells: readonly Cell[];
}

export interface BulbsProof {
  readonly answer: number;
  readonly presses: Board | null;
  readonly obstruction: Board | null;
}

function modulo(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function cellsWhere(rows: Board, isWanted: (symbol: string) => boolean): Cell[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((symbol, column): Cell[] => (isWanted(symbol) ? [[row, column]] : [])),
  );
}

function digitsAt(rows: Board, cells: readonly Cell[]): number[] {
  return cells.map(([row, column]) => Number(rows[row][column]));
}

export function wire(
  board: Board,
  { stencil = "010/111/010", edges = "clip", target = "off", states = 2 }: BulbsRules = {},
): WiredBoard {
  const [rows, columns] = [board.length, board[0].length];
  const shape = stencil.split("/");
  const offsets = cellsWhere(shape, (symbol) => symbol === "1").map(([row, column]) => [
    row - ((shape.length - 1) >> 1),
    column - ((shape[0].length - 1) >> 1),
  ]);
  const bulbCells = cellsWhere(board, (symbol) => symbol !== "_");
  const bulbAt = new Map(bulbCells.map(([row, column], bulb) => [row * columns + column, bulb]));
  const buttons: number[][] = [];
  const buttonCells: Cell[] = [];
  for (const [row, column] of bulbCells) {
    const marked = offsets.map(([down, across]) =>
      edges === "wrap" ? [modulo(row + down, rows), modulo(column + across, columns)] : [row + down, column + across],
    );
    const inside = marked.filter(([y, x]) => y >= 0 && y < rows && x >= 0 && x < columns);
    if (edges === "fit" && inside.length < marked.length) continue;
    buttons.push(inside.map(([y, x]) => bulbAt.get(y * columns + x)).filter((bulb) => bulb !== undefined));
    buttonCells.push([row, column]);
  }
  const goal =
    typeof target === "string" ? bulbCells.map(() => (target === "on" ? 1 : 0)) : digitsAt(target, bulbCells);
  return { lights: digitsAt(board, bulbCells), buttons, states, target: goal, bulbCells, buttonCells };
}

/** What the presses must add to each bulb. */
function shortfall({ lights, target, states = 2 }: Wiring): number[] {
  return lights.map((light, bulb) => modulo((target?.[bulb] ?? 0) - light, states));
}

/** The lights after each button is pressed its count of times. */
export function afterPresses({ lights, buttons, states = 2 }: Wiring, counts: readonly number[]): number[] {
  const result = [...lights];
  buttons.forEach((bulbs, button) => {
    for (const bulb of bulbs) result[bulb] = (result[bulb] + counts[button]) % states;
  });
  return result;
}

/** Tries all states^buttons ways to press. `quietCount` of them change nothing: states^nullity, for a prime. */
export function byExhaustiveSearch(wiring: Wiring): { answer: number; quietCount: number } {
  const { buttons, states = 2 } = wiring;
  const wanted = shortfall(wiring);
  const added = wanted.map(() => 0);
  let [fewest, quietCount] = [Infinity, 0];
  const search = (button: number, presses: number): void => {
    if (button === buttons.length) {
      if (added.every((value) => value === 0)) quietCount++;
      if (added.every((value, bulb) => value === wanted[bulb])) fewest = Math.min(fewest, presses);
      return;
    }
    // A full round of presses puts the bulbs back as they were.
    for (let count = 0; count < states; count++) {
      search(button + 1, presses + count);
      for (const bulb of buttons[button]) added[bulb] = (added[bulb] + 1) % states;
    }
  };
  search(0, 0);
  return { answer: fewest === Infinity ? -1 : fewest, quietCount };
}

/** The plain rule only: tries all 2^columns first rows, and chases each downward. */
export function byFirstRows(board: Board): number {
  const columns = board[0].length;
  const lit = board.map((text) => Number.parseInt(text, 2));
  const wholeRow = 2 ** columns - 1;
  let fewest = Infinity;
  for (let first = 0; first <= wholeRow; first++) {
    let [above, pressed, count] = [0, first, 0];
    for (const row of lit) {
      for (let rest = pressed; rest !== 0; rest &= rest - 1) count++;
      const stillLit = (row ^ above ^ pressed ^ (pressed << 1) ^ (pressed >> 1)) & wholeRow;
      above = pressed;
      pressed = stillLit;
    }
    if (pressed === 0) fewest = Math.min(fewest, count);
  }
  return fewest === Infinity ? -1 : fewest;
}

/** Gaussian elimination on BigInts. Bit i of an effect is bulb i; bit i of a set of presses is button i. */
function eliminate(wiring: Wiring): { solution: bigint | null; quiet: bigint[] } {
  const maskOf = (indices: readonly number[]) => indices.reduce((mask, index) => mask ^ (1n << BigInt(index)), 0n);
  const pivots: { bit: bigint; effect: bigint; presses: bigint }[] = [];
  const reduce = (effect: bigint, presses: bigint) => {
    const rest = { effect, presses };
    for (const pivot of pivots) {
      if ((rest.effect & pivot.bit) === 0n) continue;
      rest.effect ^= pivot.effect;
      rest.presses ^= pivot.presses;
    }
    return rest;
  };
  const quiet: bigint[] = [];
  wiring.buttons.forEach((bulbs, button) => {
    const { effect, presses } = reduce(maskOf(bulbs), maskOf([button]));
    if (effect === 0n) quiet.push(presses);
    else pivots.push({ bit: effect & -effect, effect, presses });
  });
  const { effect, presses } = reduce(
    maskOf(shortfall(wiring).flatMap((value, bulb) => (value === 1 ? [bulb] : []))),
    0n,
  );
  return { solution: effect === 0n ? presses : null, quiet };
}

/** Two states only. */
export function nullityOf(wiring: Wiring): number {
  return eliminate(wiring).quiet.length;
}

const ONES_IN = new Uint8Array(2 ** 16);
for (let value = 1; value < ONES_IN.length; value++) ONES_IN[value] = ONES_IN[value >> 1] + (value & 1);

/** Two states only: one solution by elimination, then all 2^nullity of them in Gray-code order. */
export function byElimination(wiring: Wiring): { answer: number; nullity: number } {
  const { solution, quiet } = eliminate(wiring);
  const nullity = quiet.length;
  if (solution === null) return { answer: -1, nullity };
  const piecesOf = (mask: bigint) =>
    Uint16Array.from({ length: Math.ceil(wiring.buttons.length / 16) }, (_, piece) =>
      Number((mask >> BigInt(16 * piece)) & 0xffffn),
    );
  const presses = piecesOf(solution);
  const steps = quiet.map(piecesOf);
  let fewest = sum(Array.from(presses, (piece) => ONES_IN[piece]));
  for (let code = 1; code < 2 ** nullity; code++) {
    const step = steps[31 - Math.clz32(code & -code)];
    let count = 0;
    for (let piece = 0; piece < presses.length; piece++) {
      presses[piece] ^= step[piece];
      count += ONES_IN[presses[piece]];
    }
    fewest = Math.min(fewest, count);
  }
  return { answer: fewest, nullity };
}

/** Throws unless the counts, one a button, add up to `answer` and bring every bulb to its target. */
export function replayPresses(wiring: Wiring, counts: readonly number[], answer: number): void {
  insist(counts.length === wiring.buttons.length, "each button needs one count");
  insist(
    counts.every((count) => count >= 0 && count < (wiring.states ?? 2)),
    "a count is out of range",
  );
  insist(sum(counts) === answer, "the answer is not the number of presses", [answer, sum(counts)]);
  const missed = afterPresses(wiring, counts).findIndex((light, bulb) => light !== (wiring.target?.[bulb] ?? 0));
  insist(missed < 0, "the presses leave a bulb wrong", missed);
}

/** Throws unless no press changes the bulbs' weighted sum, and the target needs it changed. */
export function replayObstruction(wiring: Wiring, weights: readonly number[]): void {
  const { buttons, lights, states = 2 } = wiring;
  insist(weights.length === lights.length, "each bulb needs one weight");
  const breaker = buttons.findIndex((bulbs) => sum(bulbs.map((bulb) => weights[bulb])) % states !== 0);
  insist(breaker < 0, "a button changes the obstruction's sum", breaker);
  insist(
    sum(shortfall(wiring).map((value, bulb) => value * weights[bulb])) % states > 0,
    "the obstruction rules nothing out",
  );
}

/** Throws unless the presses solve the board in `answer`, or the obstruction shows that none do. */
export function replayBulbs(board: Board, { answer, presses, obstruction }: BulbsProof, rules: BulbsRules = {}): void {
  const wiring = wire(board, rules);
  const [proof, other] = answer === -1 ? [obstruction, presses] : [presses, obstruction];
  insist(proof !== null && other === null, "there must be presses or an obstruction, as the answer says");
  insist(
    proof.length === board.length && proof.every((row) => /^[\d_]+$/.test(row) && row.length === board[0].length),
    "the proof must be digits in the board's shape",
  );
  if (answer === -1) {
    replayObstruction(wiring, digitsAt(proof, wiring.bulbCells));
    return;
  }
  const counts = digitsAt(proof, wiring.buttonCells);
  insist(sum(counts) === sum(Array.from(proof.join("").replaceAll("_", ""), Number)), "a press has no button");
  replayPresses(wiring, counts, answer);
}

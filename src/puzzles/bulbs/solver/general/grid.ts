// Turns a board under any rule into a circuit.

import { formatNumber, InputError, type Shape, shapeName } from "../../../../core/index.js";
import { type Board, HOLE } from "../model.js";
import type { Rule } from "../rule.js";
import { type Circuit, MAX_BULBS, MAX_WIRES } from "./circuit.js";

interface WiredBoard extends Circuit {
  /** The row-major cell of each bulb, and of each button. */
  readonly bulbCells: Int32Array;
  readonly buttonCells: Int32Array;
}

interface Offset {
  readonly down: number;
  readonly across: number;
  amount: number;
}

/** The stencil's offsets that can land on the board. On a torus, those that land on one cell add up. */
function offsetsOn({ rows, columns }: Shape, { stencil, edges, states }: Rule): Offset[] {
  const offsets: Offset[] = [];
  for (const [row, column] of stencil) {
    // A stencil reaches at most 4 cells back, so adding 4 laps keeps the remainder positive.
    const [down, across] =
      edges === "wrap" ? [(row + 4 * rows) % rows, (column + 4 * columns) % columns] : [row, column];
    const same = offsets.find((offset) => offset.down === down && offset.across === across);
    if (same) same.amount = (same.amount + 1) % states;
    else offsets.push({ down, across, amount: 1 });
  }
  return offsets.filter(
    ({ down, across, amount }) => amount > 0 && Math.abs(down) < rows && Math.abs(across) < columns,
  );
}

/** The cells at which a press is allowed, holes aside. */
function pressable({ rows, columns }: Shape, { stencil, edges }: Rule): (row: number, column: number) => boolean {
  if (edges !== "fit") return () => true;
  const [downs, acrosses] = [0, 1].map((axis) => stencil.map((offset) => offset[axis]));
  const [top, bottom] = [-Math.min(...downs), rows - Math.max(...downs)];
  const [left, right] = [-Math.min(...acrosses), columns - Math.max(...acrosses)];
  return (row, column) => row >= top && row < bottom && column >= left && column < right;
}

/** What a press at a cell does. `visit` gets each cell that it changes; false means that there is no button. */
export type Press = (cell: number, visit: (cell: number, amount: number) => void) => boolean;

function pressIgnoringHoles(shape: Shape, rule: Rule): Press {
  const { rows, columns } = shape;
  const offsets = offsetsOn(shape, rule);
  const isPressable = pressable(shape, rule);
  const wraps = rule.edges === "wrap";
  return (cell, visit) => {
    const row = Math.floor(cell / columns);
    const column = cell - row * columns;
    if (!isPressable(row, column)) return false;
    for (let index = 0; index < offsets.length; index++) {
      const { down, across, amount } = offsets[index];
      const y = wraps && row + down >= rows ? row + down - rows : row + down;
      const x = wraps && column + across >= columns ? column + across - columns : column + across;
      if (y >= 0 && x >= 0 && y < rows && x < columns) visit(y * columns + x, amount);
    }
    return true;
  };
}

export function pressEffect(board: Board, rule: Rule): Press {
  const press = pressIgnoringHoles(board, rule);
  const isBulb = (cell: number): boolean => board.codes.at(cell) !== HOLE;
  return (pressed, visit) => isBulb(pressed) && press(pressed, (cell, amount) => isBulb(cell) && visit(cell, amount));
}

function checkSize(board: Board, rule: Rule): void {
  const cells = board.rows * board.columns;
  const side = rule.states === 2 ? 400 : 200;
  if (
    cells <= MAX_BULBS &&
    cells * offsetsOn(board, rule).length <= MAX_WIRES &&
    cells * Math.min(board.rows, board.columns) ** 2 <= side ** 4
  )
    return;
  throw new InputError(
    {
      en: `${shapeName(board)} is too large for this rule`,
      ko: `이 규칙으로 풀기에는 판이 너무 큽니다(${shapeName(board)})`,
    },
    {
      hint: {
        en: `cells x (shorter side)^2 may be that of ${side} x ${side}, with at most ${formatNumber(MAX_BULBS)} cells and ${formatNumber(MAX_WIRES)} wires (cells x the stencil's ones)`,
        ko: `칸 수 x (짧은 변)^2이 ${side} x ${side} 판의 값 이하여야 하고, 칸은 ${formatNumber(MAX_BULBS)}개, 연결(칸 수 x 한 번에 바뀌는 칸 수)은 ${formatNumber(MAX_WIRES)}개까지입니다`,
      },
    },
  );
}

/** The bulbs' cells in short lines, and on a torus from both ends in turn, so that neighbours stay near. */
function bandOrder({ rows, columns, codes }: Board, wraps: boolean): Int32Array {
  const byRows = columns <= rows;
  const [lines, length] = byRows ? [rows, columns] : [columns, rows];
  const cells = new Int32Array(rows * columns);
  let count = 0;
  for (let step = 0; step < lines; step++) {
    const line = !wraps ? step : step % 2 === 0 ? step / 2 : lines - (step + 1) / 2;
    for (let along = 0; along < length; along++) {
      const cell = byRows ? line * columns + along : along * columns + line;
      if (codes.at(cell) !== HOLE) cells[count++] = cell;
    }
  }
  return cells.subarray(0, count);
}

/** O(wires). Refuses a board past the limits before allocating. */
export function wireBoard(board: Board, rule: Rule, targetAt: (cell: number) => number): WiredBoard {
  checkSize(board, rule);
  const { rows, columns, codes } = board;
  const { states } = rule;
  const bulbCells = bandOrder(board, rule.edges === "wrap");
  const bulbAt = new Int32Array(rows * columns).fill(-1);
  const owed = new Uint8Array(bulbCells.length);
  for (let bulb = 0; bulb < bulbCells.length; bulb++) {
    const cell = bulbCells[bulb];
    bulbAt[cell] = bulb;
    owed[bulb] = (targetAt(cell) - codes.at(cell) + states) % states;
  }

  const press = pressIgnoringHoles(board, rule);
  const buttonCells = new Int32Array(bulbCells.length);
  const starts = new Int32Array(bulbCells.length + 1);
  const to = new Int32Array(bulbCells.length * offsetsOn(board, rule).length);
  const amounts = new Uint8Array(to.length);
  let [buttons, wires] = [0, 0];
  const addWire = (cell: number, amount: number): void => {
    if (bulbAt[cell] < 0) return;
    to[wires] = bulbAt[cell];
    amounts[wires++] = amount;
  };
  for (let bulb = 0; bulb < bulbCells.length; bulb++) {
    if (!press(bulbCells[bulb], addWire)) continue;
    buttonCells[buttons++] = bulbCells[bulb];
    starts[buttons] = wires;
  }
  return {
    states,
    owed,
    buttons: {
      starts: starts.subarray(0, buttons + 1),
      to: to.subarray(0, wires),
      amounts: amounts.subarray(0, wires),
    },
    classOf: (button) => 2 * (Math.floor(buttonCells[button] / columns) & 1) + ((buttonCells[button] % columns) & 1),
    bulbCells,
    buttonCells: buttonCells.subarray(0, buttons),
  };
}

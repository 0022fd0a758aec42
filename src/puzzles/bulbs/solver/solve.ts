import { type Bits, bitAt, countOnes, newBits, once, type Shape, xorInto } from "../../../core/index.js";
import { rowTexts } from "../../../parse/index.js";
import { countOf, scattered } from "./general/circuit.js";
import { wireBoard } from "./general/grid.js";
import { solveCircuit } from "./general/solve.js";
import { type BoardInstance, type Instance, targetState, type WiringInstance } from "./instance.js";
import { searchBinary } from "./minimize/binary.js";
import { BinaryBest, type Effort, runSearch } from "./minimize/search.js";
import { SYMBOLS } from "./model.js";
import { solveRectangle } from "./rectangle.js";
import { isClassic } from "./rule.js";

/** A digit for each button, or for each bulb. */
export interface Digits extends Shape {
  readonly at: (index: number) => number;
}

export interface Outcome {
  /** -1 when there is no solution. */
  readonly answer: number;
  /** Equal to `answer` when that is proven. */
  readonly lowerBound: number;
  /** More time would not prove it. */
  readonly isOutOfReach?: boolean;
  nullity(): number;
  readonly presses?: Digits;
  readonly obstruction?: Digits;
}

export function digitRows(digits: Digits): Iterable<string> {
  return rowTexts(digits, (index) => SYMBOLS[digits.at(index)]);
}

const BULBS_PER_PRESS = 5;

function bulbsToFlip({ board, target }: BoardInstance): Bits {
  const cells = board.rows * board.columns;
  const lit = board.codes.plane(0, cells);
  if (target === "off") return lit;
  const flips = target === "on" ? newBits(cells).fill(0xffffffff) : target.codes.plane(0, cells).slice();
  flips[flips.length - 1] &= 0xffffffff >>> -cells;
  xorInto(flips, lit);
  return flips;
}

function solveRectangleBoard(instance: BoardInstance, effort: Effort): Outcome {
  const { rows, columns } = instance.board;
  const flips = bulbsToFlip(instance);
  const system = solveRectangle(flips, instance.board);
  const nullity = (): number => system.nullity;
  if ("obstruction" in system) {
    const obstruction = once(system.obstruction);
    return {
      answer: -1,
      lowerBound: -1,
      nullity,
      obstruction: { rows, columns, at: (cell) => bitAt(obstruction(), cell) },
    };
  }
  const best = new BinaryBest(system.first, 0);
  best.raiseLowerBound(system.nullity === 0 ? Infinity : Math.ceil(countOnes(flips) / BULBS_PER_PRESS));
  runSearch(searchBinary(system, best), best, effort);
  const presses = { rows, columns, at: (cell: number) => bitAt(best.presses, cell) };
  return { answer: best.fewest, lowerBound: best.lowerBound, isOutOfReach: best.isOutOfReach, nullity, presses };
}

function solveGeneralBoard({ board, rule, target }: BoardInstance, effort: Effort): Outcome {
  const { rows, columns } = board;
  const circuit = wireBoard(board, rule, (cell) => targetState(target, cell));
  const { presses, obstruction, ...counts } = solveCircuit(circuit, effort);
  const onBoard = (cells: Int32Array, values: () => Uint8Array): Digits => {
    const digits = once(() => scattered(values(), cells, rows * columns));
    return { rows, columns, at: (cell) => digits()[cell] };
  };
  return {
    ...counts,
    presses: presses && onBoard(circuit.buttonCells, () => presses),
    obstruction: obstruction && onBoard(circuit.bulbCells, obstruction),
  };
}

function solveWiring({ wiring, target }: WiringInstance, effort: Effort): Outcome {
  const { lights, buttons, states } = wiring;
  const owed = lights.map((light, bulb) => (targetState(target, bulb) - light + states) % states);
  const { presses, obstruction, ...counts } = solveCircuit({ states, owed, buttons }, effort);
  return {
    ...counts,
    presses: presses && { rows: 1, columns: countOf(buttons), at: (button) => presses[button] },
    obstruction: obstruction && { rows: 1, columns: lights.length, at: (bulb) => obstruction()[bulb] },
  };
}

/** The plain rule without holes has its own, much faster algebra; every other rule is a circuit. */
export function isRectangle({ rule, board }: BoardInstance): boolean {
  return isClassic(rule) && !board.codes.hasRareCells;
}

export function solveInstance(instance: Instance, effort: Effort): Outcome {
  if ("wiring" in instance) return solveWiring(instance, effort);
  return isRectangle(instance) ? solveRectangleBoard(instance, effort) : solveGeneralBoard(instance, effort);
}

import { range, type Shape } from "../../../../core/index.js";
import { stretches } from "../../../../judge/cases.js";
import { differing, litAt, litCells, painted } from "../rows.js";
import { headerAxes, SiblingInput } from "./format.js";
import { flippedBy } from "./inputs.js";

/** Each smaller shape, with where its cells come from in the larger one. */
function* cuts(input: SiblingInput): Generator<[Shape, (row: number, column: number) => [number, number]]> {
  for (const axis of headerAxes(input.format))
    for (const [start, count] of stretches(input.shape[axis])) {
      const skip = (place: number, along: keyof Shape): number =>
        along === axis && place >= start ? place + count : place;
      yield [
        { ...input.shape, [axis]: input.shape[axis] - count },
        (row, column) => [skip(row, "rows"), skip(column, "columns")],
      ];
    }
}

/** Cutting bulbs out of a solvable board seldom leaves it solvable, so its presses are cut in the same ways too. */
export function* smaller(input: SiblingInput): Generator<SiblingInput> {
  const { format, start, target, shape } = input;
  if (litCells(target).length > 0) yield new SiblingInput(format, input.board().rows);
  const { presses } = input.board().outcome();
  const withFlips = (flips: readonly string[], goal = target): SiblingInput =>
    new SiblingInput(format, differing(flips, goal), goal);
  for (const [less, from] of cuts(input)) {
    const cut = (isOn: (row: number, column: number) => boolean): string[] =>
      painted(less, (row, column) => isOn(...from(row, column)));
    const [cutStart, cutTarget] = [start, target].map((rows) => cut((row, column) => rows[row][column] === "1"));
    yield new SiblingInput(format, cutStart, cutTarget);
    if (presses === undefined) continue;
    const kept = litCells(cut((row, column) => presses.at(row * shape.columns + column) === 1));
    yield withFlips(flippedBy(format, less, kept), cutTarget);
  }
  if (presses === undefined) {
    // Fewer bulbs may need more presses, so only a board with no solution loses bulbs. Otherwise the cuts could go in circles.
    const wrong = litCells(input.board().rows);
    for (const [first, count] of stretches(wrong.length)) yield withFlips(litAt(shape, wrong.toSpliced(first, count)));
    return;
  }
  const pressed = range(0, shape.rows * shape.columns - 1).filter(presses.at);
  for (const [first, count] of [[0, pressed.length], ...stretches(pressed.length)])
    if (count > 0) yield withFlips(flippedBy(format, shape, pressed.toSpliced(first, count)));
}

import { stretches } from "../../../../judge/cases.js";
import { BarnInput, switchOf } from "../../input.js";
import type { Switch } from "../../solver/model.js";

/** The barn without a row and a column, and without the switches that they hold or light. */
function without({ size, switches }: BarnInput, row: number, column: number): BarnInput {
  const cut = [row, column, row, column];
  const kept = switches.filter((item) => item.every((part, index) => part !== cut[index]));
  const closed = (part: number, gone: number): number => (part > gone ? part - 1 : part);
  return new BarnInput(
    size - 1,
    kept.map(([a, b, c, d]): Switch => [closed(a, row), closed(b, column), closed(c, row), closed(d, column)]),
  );
}

/** Every order of the three other rooms of a 2 x 2 barn, row-major, after the first room. */
const LAYOUTS = [
  [0, 1, 2, 3],
  [0, 1, 3, 2],
  [0, 2, 1, 3],
  [0, 2, 3, 1],
  [0, 3, 1, 2],
  [0, 3, 2, 1],
];

/** A barn that names at most four rooms, rebuilt as 2 x 2 in every way. Cuts alone cannot move a room round a corner. */
function rebuilt({ size, wires }: BarnInput): BarnInput[] {
  const rooms = [...new Set([0, ...wires().flat()])];
  if (size === 2 || rooms.length > 4) return [];
  return LAYOUTS.map((layout) => {
    const moved = (room: number): number => layout[rooms.indexOf(room)];
    return new BarnInput(
      2,
      wires().map(([holder, target]) => switchOf([moved(holder), moved(target)], 2)),
    );
  });
}

export function* smaller(barn: BarnInput): Generator<BarnInput> {
  const { size, switches } = barn;
  for (const [start, count] of stretches(size)) {
    if (start + count === size)
      yield new BarnInput(
        start,
        switches.filter((item) => Math.max(...item) < start),
      );
  }
  for (const [start, count] of stretches(switches.length)) yield new BarnInput(size, switches.toSpliced(start, count));
  for (let row = size - 1; row > 0; row--)
    for (let column = size - 1; column > 0; column--) yield without(barn, row, column);
  // A link of a chain goes when the room that it lights hands its switches back.
  for (const [index, [row, column, y, x]] of switches.entries()) {
    yield new BarnInput(
      size,
      switches
        .toSpliced(index, 1)
        .map((item): Switch => (item[0] === y && item[1] === x ? [row, column, item[2], item[3]] : item)),
    );
  }
  yield* rebuilt(barn);
  // Two switches may matter only because one lights a lit room, which a switch for the first room does alone.
  if (switches.length === 2) yield new BarnInput(2, [[0, 0, 0, 0]]);
}

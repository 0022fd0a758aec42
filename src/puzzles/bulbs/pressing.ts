// Applies presses to a puzzle, for a game that leaves the rules to us.
import { cellAt, InputError, shapeName } from "../../core/index.js";
import { checkCell, checkInteger, isList } from "../../parse/index.js";
import { type Instance, pressOf, pressShape, statesOf } from "./solver/instance.js";
import { HOLE, toBoard } from "./solver/model.js";

/** Each button that is pressed, and how often. */
function* countsIn(presses: unknown, instance: Instance, states: number): Generator<[button: number, times: number]> {
  const shape = pressShape(instance);
  if (!isList(presses) || typeof presses[0] === "number") {
    if ("wiring" in instance) return yield [checkInteger(presses, "press", 0, shape.columns - 1), 1];
    const [row, column] = checkCell(presses, "press", shape);
    return yield [row * shape.columns + column, 1];
  }
  // A wiring with no buttons has one empty row of presses.
  if (shape.columns === 0 && presses.length === 1 && presses[0] === "") return;
  const counts = toBoard(presses, "presses", states);
  if (shapeName(counts) !== shapeName(shape))
    throw new InputError({
      en: `the presses are ${shapeName(counts)}, but the buttons are ${shapeName(shape)}`,
      ko: `누른 횟수와 버튼의 배치 크기가 다릅니다(횟수 ${shapeName(counts)}, 버튼 ${shapeName(shape)})`,
    });
  for (let button = 0; button < shape.rows * shape.columns; button++) {
    const times = counts.codes.at(button);
    if (times > 0 && times !== HOLE) yield [button, times];
  }
}

/** The code of each cell, or each bulb of a wiring, after the presses. */
export function afterPresses(instance: Instance, presses: unknown): Uint8Array {
  const states = statesOf(instance);
  const { rows, columns } = pressShape(instance);
  const cells =
    "wiring" in instance
      ? instance.wiring.lights.slice()
      : new Uint8Array(rows * columns).map((_, cell) => instance.board.codes.at(cell));
  const press = pressOf(instance);
  for (const [button, times] of countsIn(presses, instance, states)) {
    const isButton = press(button, (cell, amount) => {
      cells[cell] = (cells[cell] + times * amount) % states;
    });
    if (!isButton) {
      const place = JSON.stringify(cellAt(button, columns));
      throw new InputError({
        en: `there is no button at ${place}: it is a hole, or a press there would not fit`,
        ko: `${place} 칸에는 버튼이 없습니다. 빈자리이거나, 누르는 모양이 판을 벗어납니다`,
      });
    }
  }
  return cells;
}

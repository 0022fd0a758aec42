// A puzzle that starts as its target, and is scrambled by taking presses back.
import { range, type Shape, shapeName, type Text } from "../../../core/index.js";
import { BulbsInput } from "../input.js";
import { countOf } from "../solver/general/circuit.js";
import type { Press } from "../solver/general/grid.js";
import { type Instance, pressOf, statesOf, targetState, toInstance } from "../solver/instance.js";
import { HOLE, rowsOf } from "../solver/model.js";
import type { PlainRules } from "../solver/options.js";
import { solveInstance } from "../solver/solve.js";

/** The cells of a board, or the bulbs of a wiring. */
export class Scramble {
  readonly states: number;
  /** What it is, for messages. */
  readonly name: Text;
  readonly cells: Uint8Array;
  readonly bulbs: number[];
  readonly buttons: number[];
  readonly press: Press;

  constructor(instance: Instance) {
    const isWiring = "wiring" in instance;
    const count = isWiring ? instance.wiring.lights.length : instance.board.rows * instance.board.columns;
    this.states = statesOf(instance);
    this.name = isWiring
      ? { en: "board with this wiring", ko: "이 배선으로 만든 판" }
      : { en: `${shapeName(instance.board)} board`, ko: `${shapeName(instance.board)} 판` };
    this.press = pressOf(instance);
    this.cells = Uint8Array.from({ length: count }, (_, cell) => targetState(instance.target, cell));
    this.bulbs = [...this.cells.keys()].filter((cell) => this.cells[cell] !== HOLE);
    this.buttons = isWiring
      ? range(0, countOf(instance.wiring.buttons) - 1)
      : this.bulbs.filter((cell) => this.press(cell, () => {}));
  }

  asBoard(shape: Shape, rules: PlainRules): BulbsInput {
    return new BulbsInput(
      rowsOf(shape, (cell) => this.cells[cell]),
      rules,
    );
  }

  /** Makes the puzzle need `times` more presses of a button; `times` may be negative. */
  owe(button: number, times: number): void {
    this.press(button, (cell, amount) => {
      this.cells[cell] = (this.cells[cell] + (this.states - times) * amount) % this.states;
    });
  }

  /** The nullity with only these buttons, and without the `ignored` bulbs. */
  nullityWith(buttons: readonly number[], ignored: readonly number[] = []): number {
    const wired = buttons.map((button) => {
      const bulbs: number[] = [];
      this.press(button, (cell, amount) => ignored.includes(cell) || bulbs.push(...Array<number>(amount).fill(cell)));
      return bulbs;
    });
    const wiring = { lights: new Uint8Array(this.cells.length), buttons: wired, states: this.states };
    return solveInstance(toInstance(wiring, {}), { any: true }).nullity();
  }
}

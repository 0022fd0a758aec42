import { InputError, once, type Shape, shapeOfRows } from "../../core/index.js";
import { CELLS, checkInputSize, type Options, type PuzzleInput, type Reader } from "../../parse/index.js";
import { pressEffect } from "./solver/general/grid.js";
import { type BoardInstance, toBoardInstance } from "./solver/instance.js";
import { Board, rowsOf } from "./solver/model.js";
import { type PlainRules, readRules } from "./solver/options.js";
import { readBoard } from "./solver/parse.js";
import { solveInstance } from "./solver/solve.js";

/** A board and its rules. It is packed once, when first needed. */
export class BulbsInput implements PuzzleInput {
  readonly rows: readonly string[];
  readonly shape: Shape;
  readonly rules: PlainRules;
  #instance: BoardInstance | undefined;

  constructor(rows: readonly string[], rules: PlainRules = {}, instance?: BoardInstance) {
    this.rows = rows;
    this.shape = shapeOfRows(rows);
    this.rules = rules;
    this.#instance = instance;
  }

  get instance(): BoardInstance {
    this.#instance ??= toBoardInstance(this.rows, this.rules);
    return this.#instance;
  }

  get options(): Options {
    const { stencil = "plus", edges = "clip", states = 2, target } = this.rules;
    return {
      ...(stencil !== "plus" && { stencil }),
      ...(edges !== "clip" && { edges }),
      ...(states !== 2 && { states: String(states) }),
      ...(target !== undefined && { target: target === "on" ? target : new BulbsInput(target).text() }),
    };
  }

  /** A button is known by its row-major cell. A cell with no button does nothing. */
  afterPresses(buttons: readonly number[]): BulbsInput {
    const { board, rule } = this.instance;
    const press = pressEffect(board, rule);
    const cells = new Uint8Array(board.rows * board.columns).map((_, cell) => board.codes.at(cell));
    const add = (cell: number, amount: number): void => {
      cells[cell] = (cells[cell] + amount) % rule.states;
    };
    for (const button of buttons) press(button, add);
    return new BulbsInput(
      rowsOf(board, (cell) => cells[cell]),
      this.rules,
    );
  }

  readonly outcome = once(() => solveInstance(this.instance, {}));

  answer(): number {
    const { answer, lowerBound } = this.outcome();
    if (answer === lowerBound) return answer;
    throw new InputError({
      en: "the fewest presses of this board could not be proven in time",
      ko: "제한 시간 안에 이 판의 최소 횟수를 증명하지 못했습니다",
    });
  }

  text(): string {
    const { rows, columns } = this.shape;
    const lines = this.rows.map((row) => `${Array.from(row).join(" ")}\n`);
    return `${rows === columns ? rows : `${rows} ${columns}`}\n${lines.join("")}`;
  }
}

export const readBulbsInput: Reader<BulbsInput> = (source, options, openFile) => {
  const rules = readRules(options, openFile);
  const board = readBoard(source, rules.states);
  if (!(board instanceof Board))
    throw new InputError({
      en: "a wiring has no grid to draw, so it can only be solved, with the gridglow command",
      ko: "배선은 격자로 그릴 수 없습니다. 터미널에서 gridglow 명령으로 답만 구할 수 있습니다",
    });
  checkInputSize(board.rows * board.columns, CELLS);
  return new BulbsInput(board.toJSON(), rules, toBoardInstance(board, rules));
};

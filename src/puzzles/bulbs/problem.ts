// An input together with its rule and target, all checked against each other.
import { cellAt, cellName, type Shape, shapeName } from "../../core/cell.js";
import { isList, refuse } from "../../core/input/values.js";
import { InputError } from "../../core/input-error.js";
import { Board, HOLE, toBoard } from "./model.js";
import { checkEdges, checkStates, checkStencil, type Rule } from "./rule.js";
import { type CheckedWiring, checkWiring } from "./wired/wiring.js";

export type Target = "off" | "on" | Board;

export interface BoardProblem {
  readonly board: Board;
  readonly rule: Rule;
  readonly target: Target;
}

export interface WiringProblem {
  readonly wiring: CheckedWiring;
  readonly target: Target;
}

export type Problem = BoardProblem | WiringProblem;

/** The rule options as a caller gave them. */
export interface GivenRule {
  readonly stencil?: unknown;
  readonly edges?: unknown;
  readonly states?: unknown;
  readonly target?: unknown;
}

/** `dashes` is what stands before an option's name in a message. */
export function checkRule({ stencil = "plus", edges = "clip", states = 2 }: GivenRule, dashes = ""): Rule {
  return {
    stencil: checkStencil(stencil, `${dashes}stencil`),
    edges: checkEdges(edges, `${dashes}edges`),
    states: checkStates(states, `${dashes}states`),
  };
}

export function targetState(target: Target, cell: number): number {
  return typeof target === "string" ? Number(target === "on") : target.codes.at(cell);
}

function checkTarget(value: unknown, shape: Shape, states: number, isHole: (cell: number) => boolean): Target {
  if (value === undefined || value === "off" || value === "on") return value ?? "off";
  if (!(value instanceof Board || isList(value))) refuse("target", '"on", "off" or a board', value);
  const target = toBoard(value, "target", states);
  if (target.rows !== shape.rows || target.columns !== shape.columns) {
    throw new InputError(`the target is ${shapeName(target)}, but the bulbs are ${shapeName(shape)}`);
  }
  const missing = target.codes.rareCells().find((cell) => target.codes.at(cell) === HOLE && !isHole(cell));
  if (missing !== undefined) {
    throw new InputError(
      `the target has a hole at ${cellName(cellAt(missing, shape.columns))}, where the board has a bulb`,
    );
  }
  return target;
}

export function toProblem(input: unknown, given: GivenRule): Problem {
  if (input instanceof Board || isList(input) || typeof input !== "object" || input === null) {
    const rule = checkRule({ ...given, states: given.states ?? (input instanceof Board ? input.states : 2) });
    const board = toBoard(input, "board", rule.states);
    return {
      board,
      rule,
      target: checkTarget(given.target, board, rule.states, (cell) => board.codes.at(cell) === HOLE),
    };
  }
  if (given.stencil !== undefined || given.edges !== undefined) {
    throw new InputError("a wiring has no grid, so it takes no stencil and no edges; it takes states and a target");
  }
  const wiring = checkWiring(input, given.states === undefined ? undefined : checkStates(given.states, "states"));
  return {
    wiring,
    target: checkTarget(given.target, { rows: 1, columns: wiring.lights.length }, wiring.states, () => false),
  };
}

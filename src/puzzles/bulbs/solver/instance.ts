// An instance is an input together with its rule and target, all checked against each other.

import { cellAt, cellName, InputError, type Shape, shapeName } from "../../../core/index.js";
import { isList, refuse } from "../../../parse/index.js";
import { countOf } from "./general/circuit.js";
import { type Press, pressEffect } from "./general/grid.js";
import { type CheckedWiring, checkWiring } from "./general/wiring.js";
import { Board, HOLE, toBoard } from "./model.js";
import { checkEdges, checkStates, checkStencil, type Rule } from "./rule.js";

export type Target = "off" | "on" | Board;

export interface BoardInstance {
  readonly board: Board;
  readonly rule: Rule;
  readonly target: Target;
}

export interface WiringInstance {
  readonly wiring: CheckedWiring;
  readonly target: Target;
}

export type Instance = BoardInstance | WiringInstance;

/** The rule options as a caller gave them. */
interface GivenRule {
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
  if (!(value instanceof Board || isList(value)))
    refuse("target", { en: '"on", "off" or a board', ko: '"on", "off" 또는 판' }, value);
  const target = toBoard(value, "target", states);
  if (target.rows !== shape.rows || target.columns !== shape.columns) {
    throw new InputError({
      en: `the target is ${shapeName(target)}, but the bulbs are ${shapeName(shape)}`,
      ko: `목표와 판의 크기가 다릅니다(목표 ${shapeName(target)}, 판 ${shapeName(shape)})`,
    });
  }
  const missing = target.codes.rareCells().find((cell) => target.codes.at(cell) === HOLE && !isHole(cell));
  if (missing !== undefined) {
    throw new InputError({
      en: `the target has a hole at ${cellName(cellAt(missing, shape.columns))}, where the board has a bulb`,
      ko: `${cellName(cellAt(missing, shape.columns))} 칸은 판에서는 전구인데 목표에서는 빈자리입니다`,
    });
  }
  return target;
}

export function toBoardInstance(input: unknown, given: GivenRule): BoardInstance {
  const rule = checkRule({ ...given, states: given.states ?? (input instanceof Board ? input.states : 2) });
  const board = toBoard(input, "board", rule.states);
  return {
    board,
    rule,
    target: checkTarget(given.target, board, rule.states, (cell) => board.codes.at(cell) === HOLE),
  };
}

export function toInstance(input: unknown, given: GivenRule): Instance {
  if (input instanceof Board || isList(input) || typeof input !== "object" || input === null)
    return toBoardInstance(input, given);
  return toWiringInstance(input, given);
}

export function toWiringInstance(input: unknown, given: GivenRule): WiringInstance {
  if (given.stencil !== undefined || given.edges !== undefined) {
    throw new InputError({
      en: "a wiring has no grid, so it takes no stencil and no edges; it takes states and a target",
      ko: "배선에는 격자가 없어서 stencil과 edges는 쓸 수 없고, states와 target만 쓸 수 있습니다",
    });
  }
  const wiring = checkWiring(input, given.states === undefined ? undefined : checkStates(given.states, "states"));
  return {
    wiring,
    target: checkTarget(given.target, { rows: 1, columns: wiring.lights.length }, wiring.states, () => false),
  };
}

/** A board's button is known by its cell, and a wiring's by its number. */
export function pressOf(instance: Instance): Press {
  if ("board" in instance) return pressEffect(instance.board, instance.rule);
  const { starts, to, amounts } = instance.wiring.buttons;
  return (button, visit) => {
    for (let wire = starts[button]; wire < starts[button + 1]; wire++) visit(to[wire], amounts[wire]);
    return true;
  };
}

export function statesOf(instance: Instance): number {
  return ("wiring" in instance ? instance.wiring : instance.board).states;
}

/** The shape in which presses are given. */
export function pressShape(instance: Instance): Shape {
  if ("wiring" in instance) return { rows: 1, columns: countOf(instance.wiring.buttons) };
  return { rows: instance.board.rows, columns: instance.board.columns };
}

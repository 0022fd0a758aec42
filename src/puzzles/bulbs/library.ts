import { type Cell, mapped, once, Random } from "../../core/index.js";
import {
  checkBoolean,
  checkInteger,
  checkRecord,
  isList,
  refuse,
  sourceOf,
  type TextInput,
} from "../../parse/index.js";
import { wiringWithAnswer } from "./generate/wiring-level.js";
import { boardWithAnswer } from "./generate/with-answer.js";
import { afterPresses } from "./pressing.js";
import { allSolutions, quietPatterns } from "./solver/all-solutions.js";
import { plainWiring, type Wiring } from "./solver/general/wiring.js";
import { checkRule, toInstance, toWiringInstance } from "./solver/instance.js";
import { DEFAULT_TIME_LIMIT, type Effort } from "./solver/minimize/search.js";
import { Board, rowsOf, toBoard } from "./solver/model.js";
import { plainRules } from "./solver/options.js";
import { readBoard } from "./solver/parse.js";
import { checkStates } from "./solver/rule.js";
import { type Digits, solveInstance } from "./solver/solve.js";
import { parseWiring } from "./solver/wiring-text.js";

/** Each row is a string of digits, or an array of digits, numbers or booleans. */
type BulbRows = readonly (string | ArrayLike<string | number | boolean>)[];

type GivenWiring = Omit<Wiring, "lights"> & { readonly lights: ArrayLike<number | boolean> };

export interface BulbsRules {
  /** What a press changes: `plus` (the default), `row`, `block`, `cross`, or rows such as `010/111/010`, up to 9 x 9. */
  readonly stencil?: string;
  /** `clip` (the default) drops what hangs over, `fit` forbids such a press, and `wrap` makes a torus. */
  readonly edges?: "clip" | "fit" | "wrap";
  /** The board to reach: all zeros (the default), all ones, or any. For a wiring, one row. */
  readonly target?: "off" | "on" | ReturnType<typeof parseBulbs> | BulbRows;
  /** A press adds 1 modulo this, from 2 to 10. The default is the input's own, or 2. */
  readonly states?: number;
}

export interface BulbsOptions extends BulbsRules, Effort {}

export interface LevelOptions extends BulbsRules {
  /** The side, or `[rows, columns]`. A target board gives its own size, and its holes. */
  readonly size?: number | readonly [rows: number, columns: number];
  /** The fewest presses that the level must need, or -1 for an unsolvable one. */
  readonly answer: number;
  /** The same seed gives the same level, on every platform and in every release. Random unless given. */
  readonly seed?: string | number;
  /** Seconds to search: 10 unless given. */
  readonly timeLimit?: number;
}

interface WiringLevelOptions extends Omit<LevelOptions, "size" | "stencil" | "edges"> {
  /** Its buttons are kept. Its lights only say how many bulbs there are. */
  readonly wiring: GivenWiring;
}

const RULE_NAMES = ["stencil", "edges", "target", "states"];
const OPTION_NAMES = [...RULE_NAMES, "any", "timeLimit", "onProgress"];

/** The proof's rows are built when first read, in O(cells). */
export interface BulbsSolution {
  /** The number of presses, or -1 when no presses reach the target. */
  readonly answer: number;
  /** How often to press each button, one string of digits a row (a wiring has one row); null when unsolvable. */
  readonly presses: string[] | null;
  /**
   * When unsolvable, a weight for each bulb: no press changes the weighted sum modulo `states`, yet the target's
   * sum differs. With two states: bulbs of which an odd number must flip, while every press flips an even number.
   */
  readonly obstruction: string[] | null;
  /** How many independent sets of presses change nothing. */
  readonly nullity: number;
  /** Whether `answer` is proven the fewest. */
  readonly optimal: boolean;
  /** No solution has fewer presses. Equal to `answer` when `optimal`. */
  readonly lowerBound: number;
}

/** Both make their items one at a time, each in the form of `presses`, in O(cells). */
export interface BulbsListings {
  /** Presses that change nothing. All others that change nothing are sums of these. */
  quietPatterns(): Generator<string[]>;
  /** Every solution once, `presses` first, and the rest in no order of size. None when unsolvable. */
  solutions(): Generator<string[]>;
}

/** A wiring as `parseBulbs` gives it. */
type ParsedWiring = Wiring & { toJSON(): Wiring };

/**
 * Reads `N` or `R C`, and then rows of digits, with `_` for a hole. The header may be left out.
 * A JSON object is read as a `Wiring`.
 *
 * Constraints: at most 10^9 cells; digits below `states`, 2 unless given. Cost: O(bytes).
 * @throws {InputError} with the line and column of the first fault.
 */
export function parseBulbs(text: TextInput, options: { readonly states?: number } = {}): Board | ParsedWiring {
  const given = checkRecord(options, "options", ["states"]).states;
  const states = given === undefined ? undefined : checkStates(given, "states");
  const read = readBoard(sourceOf(text), states);
  if (read instanceof Board) return read;
  const wiring = parseWiring(read, states);
  // Not enumerable, so that the result is still a plain wiring to compare, copy or send to a worker.
  const parsed = { ...wiring, toJSON: (): Wiring => wiring };
  return Object.defineProperty(parsed, "toJSON", { enumerable: false });
}

function checkEffort({ any = false, timeLimit, onProgress }: Effort): void {
  checkBoolean(any, "any");
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    refuse("timeLimit", { en: "a number of seconds, at least 0", ko: "0 이상의 초 단위 숫자" }, timeLimit);
  }
  if (onProgress !== undefined && typeof onProgress !== "function")
    refuse("onProgress", { en: "a function", ko: "함수" }, onProgress);
}

/**
 * The fewest presses that turn every bulb off, or reach another target. A proven result is the same on every run.
 *
 * Constraints: those of `parseBulbs`. Cost: O(cells / 64) for one solution, then about 2^(nullity / 2) to
 * prove the fewest. Other rules and holes cost O(cells x (shorter side)^2 / 128) and 2^nullity, and take up
 * to 400 x 400 with two states and 200 x 200 with more. When `timeLimit` ends first, the result is the best found and `optimal` is false.
 * @throws {InputError} for plain rows or options that break them.
 * @example solveBulbs(["10", "00"]).presses // ["11", "10"]
 */
export function solveBulbs(
  board: Board | BulbRows | GivenWiring,
  options: BulbsOptions = {},
): BulbsSolution & BulbsListings {
  checkRecord(options, "options", OPTION_NAMES);
  checkEffort(options);
  const instance = toInstance(board, options);
  const { answer, lowerBound, nullity, presses, obstruction } = solveInstance(instance, options);
  const asRows = (digits: Digits): string[] => rowsOf(digits, digits.at);
  const pressRows = once(() => (presses ? asRows(presses) : null));
  const obstructionRows = once(() => (obstruction ? asRows(obstruction) : null));
  const solution = {
    answer,
    get presses() {
      return pressRows();
    },
    get obstruction() {
      return obstructionRows();
    },
    get nullity() {
      return nullity();
    },
    optimal: answer === lowerBound,
    lowerBound,
    quietPatterns: () => mapped(quietPatterns(instance), asRows),
    solutions: () => mapped(allSolutions(instance, presses), asRows),
  };
  // Not enumerable, so that the result can still be compared, copied or sent to a worker.
  return Object.defineProperties(solution, { quietPatterns: { enumerable: false }, solutions: { enumerable: false } });
}

/**
 * The puzzle after one press, or after the presses that `solveBulbs` gives. One press is `[row, column]`, or for
 * a wiring a button's number. The puzzle that is given does not change. It takes the options of `solveBulbs`, so a game
 * can keep one object for both. Rows do not remember `states`: give it again with them.
 *
 * Cost: O(cells).
 * @throws {InputError} also for a press on a hole, or one that does not fit.
 * @example pressBulbs(["000", "000"], [0, 1]) // ["111", "010"]
 */
export function pressBulbs(board: Board | BulbRows, press: Readonly<Cell> | BulbRows, rules?: BulbsRules): string[];
export function pressBulbs(wiring: GivenWiring, press: number | BulbRows, rules?: BulbsRules): Wiring;
export function pressBulbs(
  puzzle: Board | BulbRows | GivenWiring,
  press: number | Readonly<Cell> | BulbRows,
  rules?: BulbsRules,
): string[] | Wiring;
export function pressBulbs(puzzle: unknown, press: unknown, rules: BulbsRules = {}): string[] | Wiring {
  checkRecord(rules, "rules", OPTION_NAMES);
  const instance = toInstance(puzzle, rules);
  const cells = afterPresses(instance, press);
  if ("wiring" in instance) return plainWiring({ ...instance.wiring, lights: cells });
  return rowsOf(instance.board, (cell) => cells[cell]);
}

/**
 * A level that needs exactly `answer` presses, confirmed by the solver, as rows for `solveBulbs`, or as a wiring if one is given.
 *
 * Constraints: at most 10,000 cells, or bulbs and buttons. Cost: one solve where solutions are unique or the answer is low, and
 * otherwise a search of some hundreds.
 * @throws {InputError} saying which, when no such level exists or none is found in time.
 * @example generateBulbs({ size: 5, answer: 9, seed: "level 9" })
 */
export function generateBulbs(options: WiringLevelOptions): Wiring;
export function generateBulbs(options: LevelOptions): string[];
export function generateBulbs(options: LevelOptions & Partial<WiringLevelOptions>): string[] | Wiring {
  const { wiring } = checkRecord(options, "options", [...RULE_NAMES, "size", "wiring", "answer", "seed", "timeLimit"]);
  checkEffort(options);
  const { size, seed = Math.random(), stencil, target = "off", timeLimit = DEFAULT_TIME_LIMIT } = options;
  if (typeof seed !== "string" && !Number.isFinite(seed))
    refuse("seed", { en: "a string or a number", ko: "문자열 또는 숫자" }, seed);
  const [answer, random] = [checkInteger(options.answer, "answer", -1, 1e9), new Random(String(seed))];
  if (wiring !== undefined && size !== undefined)
    refuse("size", { en: "left out with a wiring", ko: "배선을 쓸 때는 빈 값" }, size);
  if (wiring !== undefined) return wiringWithAnswer(toWiringInstance(wiring, options), answer, random, timeLimit);
  const sides = isList(size) && size.length === 2 ? size : [size, size];
  const [rows, columns] = size === undefined ? [] : Array.from(sides, (side) => checkInteger(side, "size", 1, 10_000));
  const rule = checkRule(options);
  const rules = plainRules(
    stencil,
    rule,
    target === "on" || target === "off" ? target : toBoard(target, "target", rule.states),
  );
  const shape = size === undefined ? undefined : { rows, columns };
  return [...boardWithAnswer(shape, rules, answer, random, timeLimit).rows];
}

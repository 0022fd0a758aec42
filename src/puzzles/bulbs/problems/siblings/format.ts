// How a judge writes one of the sibling problems: a header, a board and perhaps a target, with no spaces between cells.
import { once, type Shape, shapeOfRows, type Text } from "../../../../core/index.js";
import { outOfRange } from "../../../../judge/problem.js";
import type { Options, PuzzleInput } from "../../../../parse/index.js";
import { BulbsInput } from "../../input.js";
import type { PlainRules } from "../../solver/options.js";
import { differing } from "../rows.js";

/** The limits of the rows or of the columns. Only a side that may vary has a name, and stands in the header. */
export interface Side {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

export function fixedSide(length: number): Side {
  return { name: "", min: length, max: length };
}

export interface Format {
  readonly problem: string;
  readonly rows: Side;
  readonly columns: Side;
  readonly symbols: readonly [off: string, on: string];
  readonly hasTarget: boolean;
  readonly rules: PlainRules;
  /** The format in a few words, for error messages. */
  readonly outline: Text;
}

const AXES = ["rows", "columns"] as const;

export function headerAxes(format: Format): (keyof Shape)[] {
  return AXES.filter((axis) => format[axis].name !== "");
}

/** A start and a target, both as rows of 0 and 1. */
export class SiblingInput implements PuzzleInput {
  readonly format: Format;
  readonly start: readonly string[];
  readonly target: readonly string[];
  readonly shape: Shape;
  readonly options: Options = {};

  constructor(
    format: Format,
    start: readonly string[],
    target: readonly string[] = start.map((row) => "0".repeat(row.length)),
  ) {
    this.format = format;
    this.start = start;
    this.target = target;
    this.shape = shapeOfRows(start);
  }

  /** The same puzzle with all off as its target: a bulb is on where the start differs from the target. */
  readonly board = once(() => new BulbsInput(differing(this.start, this.target), this.format.rules));

  answer(): number {
    return this.board().answer();
  }

  text(): string {
    const { format, shape } = this;
    const header = headerAxes(format).map((axis) => shape[axis]);
    const rows = [...this.start, ...(format.hasTarget ? this.target : [])].join("\n");
    const [off, on] = format.symbols;
    return `${header.length > 0 ? `${header.join(" ")}\n` : ""}${rows.replaceAll("0", off).replaceAll("1", on)}\n`;
  }

  limitViolation(): Text | undefined {
    const { format, shape } = this;
    const faults = headerAxes(format).map((axis) =>
      outOfRange(format[axis].name, shape[axis], format[axis].min, format[axis].max),
    );
    return faults.find((fault) => fault !== undefined);
  }
}

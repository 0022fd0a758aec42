// Arrows between cells, in units of the picture. Each bends in the way that keeps it clearest of those before it.
import { type Cell, clamp, range, type Shape } from "../core/index.js";
import type { CellStyle, Picture } from "./frame.js";
import { OUTLINE, outlined, type Stroke, UNIT } from "./icons.js";

type Point = readonly [x: number, y: number];

/** A quadratic curve: its ends, and the point that pulls it aside. */
type Curve = readonly [from: Point, bend: Point, to: Point];

/** Multiples of the usual bend; the sign picks the side. The first is taken unless another is clearer. */
const BENDS = [1, -1, 2, -2, 0];
/** Two arrows nearer than this run into each other. */
const CLEARANCE = 3.5;
/** The choice costs the square of the arrows, and with more than these nothing is clear anyway. */
const MAX_ROUTED = 40;
const SAMPLES = 16;

function curveOf(from: Point, to: Point, bends: number): Curve {
  const [[x1, y1], [x2, y2]] = [from, to];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const aside = (bends * Math.min(0.22 * length, 9)) / length;
  return [from, [(x1 + x2) / 2 + (y2 - y1) * aside, (y1 + y2) / 2 - (x2 - x1) * aside], to];
}

/** Points along the part that is drawn. */
function pointsOn([from, bend, to]: Curve): Point[] {
  const at = (t: number, axis: 0 | 1): number =>
    (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
  return range(1, SAMPLES - 1)
    .map((sample): Point => [at(sample / SAMPLES, 0), at(sample / SAMPLES, 1)])
    .filter(([x, y]) => [from, to].every((end) => Math.hypot(x - end[0], y - end[1]) > 5));
}

const pathPoint = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

function loopStrokes([x, y]: Point): Stroke[] {
  return [
    ...outlined(`M${pathPoint(x + 3, y - 5)}a3.5 3.5 0 1 1 3 3`, 0.7),
    ...outlined(`M${pathPoint(x + 3.5, y - 1.5)}l3.5-2.3v3.8z`),
  ];
}

function curveStrokes([from, [bendX, bendY], to]: Curve): Stroke[] {
  /** The point `along` units from an end toward the bend, and then `aside` units to its left. */
  const near = ([x, y]: Point, along: number, aside = 0): string => {
    const reach = Math.hypot(bendX - x, bendY - y);
    const [dx, dy] = [(bendX - x) / reach, (bendY - y) / reach];
    return pathPoint(x + dx * along - dy * aside, y + dy * along + dx * aside);
  };
  const shaft = `M${near(from, 5)}Q${pathPoint(bendX, bendY)} ${near(to, 8)}`;
  const head = `M${near(to, 5)}L${near(to, 9, 1.9)}L${near(to, 9, -1.9)}z`;
  const edge = { colour: OUTLINE, opacity: 0.7 };
  return [
    { path: shaft, line: 1.6, ...edge },
    { path: head, line: 0.8, ...edge },
    { path: shaft, line: 0.85 },
    { path: head },
  ];
}

const centre = ([row, column]: Cell): Point => [(column + 0.5) * UNIT, (row + 0.5) * UNIT];

/** Where an arrow ends: in the cell's centre or, for a cell out of view, where the line to it leaves the picture. */
function endIn({ rows, columns }: Shape, cell: Cell, other: Cell): Point {
  const [end, start] = [centre(cell), centre(other)];
  // An arrow stops 5 units short of its ends, so this much beyond the edge puts its tip on the edge.
  const beyond = 4;
  const shares = [columns, rows].map((count, axis) => {
    const edge = clamp(end[axis], -beyond, count * UNIT + beyond);
    return edge === end[axis] ? 1 : (edge - start[axis]) / (end[axis] - start[axis]);
  });
  const share = Math.min(...shares);
  return [start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])];
}

/** Two arrows between the same cells share one curve, so that the later lies exactly on the earlier. */
export function* arrowsOf({ arrows, view }: Picture): Generator<[CellStyle, Stroke[]]> {
  const curves = new Map<string, Curve>();
  const taken: Point[] = [];
  const clashes = (curve: Curve): number =>
    pointsOn(curve).filter(
      ([x, y]) =>
        Math.min(x, y, view.columns * UNIT - x, view.rows * UNIT - y) < 1 ||
        taken.some((point) => Math.hypot(x - point[0], y - point[1]) < CLEARANCE),
    ).length;
  const routed = (from: Point, to: Point): Curve => {
    const choices = BENDS.map((bends) => curveOf(from, to, bends));
    if (curves.size >= MAX_ROUTED) return choices[0];
    const counts = choices.map(clashes);
    const best = choices[counts.indexOf(Math.min(...counts))];
    taken.push(...pointsOn(best));
    return best;
  };
  for (const { style, from, to } of arrows) {
    if (String(from) === String(to)) {
      yield [style, loopStrokes(centre(from))];
      continue;
    }
    const curve = curves.get(`${from} ${to}`) ?? routed(endIn(view, from, to), endIn(view, to, from));
    curves.set(`${from} ${to}`, curve);
    yield [style, curveStrokes(curve)];
  }
}

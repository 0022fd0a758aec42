// What the puzzles hand to everything that draws: plain data, with no drawing in it.
import { type Cell, cellAt } from "./cell.js";
import { sequence } from "./lazy.js";
import type { View } from "./view.js";
import type { Text } from "./words.js";

export type Figure =
  | "none"
  | "arrow"
  | "badge"
  | "bulb"
  | "corners"
  | "cross"
  | "diamond"
  | "disc"
  | "dot"
  | "facet"
  | "frame"
  | "hollowDiamond"
  | "numberedBulb"
  | "plus"
  | "ring"
  | "socket"
  | "square"
  | "swan"
  | "triangle"
  | "wave";

/** How one state of a cell is drawn. States differ in `figure` and `glyph`, so that colour is never needed. */
export interface Look {
  readonly name: Text;
  /** One ASCII character, or two for a badge: other symbols have no agreed width in Korean terminals. */
  readonly glyph: string;
  readonly figure: Figure;
  readonly ink: string;
  /** The cell's colour; for a mark, only the colour behind it in the legend. */
  readonly fill: string;
}

export interface Marks {
  readonly look: Look;
  /** Row-major indices in the view. */
  readonly at: Uint32Array;
}

/** Between two row-major indices. */
export interface Arrow {
  readonly look: Look;
  readonly from: number;
  readonly to: number;
}

export interface Picture {
  readonly view: View;
  readonly grounds: readonly Look[];
  /** For each cell of the view, its index in `grounds`. */
  readonly ground: Uint8Array;
  /** Later marks lie on top. */
  readonly marks: readonly Marks[];
  readonly arrows: readonly Arrow[];
}

export interface Frame {
  readonly picture: Picture;
  readonly caption: Text;
}

export interface Counter {
  readonly name: Text;
  readonly value: string;
}

export interface Queue {
  readonly look: Look;
  /** Its first few cells. */
  readonly front: readonly Cell[];
  readonly length: number;
}

export interface LessonFrame extends Frame {
  readonly title: Text;
  readonly counters: readonly Counter[];
  readonly queues: readonly Queue[];
}

/** One step of an explanation: a frame for each method in it. */
export interface Slide {
  /** Counted from 1. */
  readonly number: number;
  readonly total: number;
  readonly isKey: boolean;
  readonly note: Text | undefined;
  readonly frames: readonly LessonFrame[];
}

const QUEUE_FRONT = 4;

/** A queue of row-major cells, whose items before `head` have left. */
export function queueOf(look: Look, cells: readonly number[], columns: number, head = 0): Queue {
  return {
    look,
    front: cells.slice(head, head + QUEUE_FRONT).map((cell) => cellAt(cell, columns)),
    length: cells.length - head,
  };
}

/** Collects a picture from cells of the whole grid, whatever part and scale the view shows. */
export class Sketch implements Picture {
  readonly view: View;
  readonly grounds: readonly Look[];
  readonly ground: Uint8Array;
  readonly marks: Marks[] = [];
  readonly arrows: Arrow[] = [];

  /** A drawn cell that stands for many takes the ground of the one in its middle. */
  constructor(view: View, grounds: readonly Look[], groundAt: (row: number, column: number) => number) {
    this.view = view;
    this.grounds = grounds;
    this.ground = new Uint8Array(view.rows * view.columns);
    const { region, rowsPerCell, columnsPerCell } = view;
    for (let y = 0, at = 0; y < view.rows; y++) {
      const row = region.top + Math.min(y * rowsPerCell + (rowsPerCell >> 1), region.rows - 1);
      for (let x = 0; x < view.columns; x++) {
        const column = region.left + Math.min(x * columnsPerCell + (columnsPerCell >> 1), region.columns - 1);
        this.ground[at++] = groundAt(row, column);
      }
    }
  }

  /** Gives a drawn cell one of the grounds when any cell that it stands for is listed, so that none is lost. */
  paint(look: Look, cells: Iterable<Readonly<Cell>>): this {
    const ground = this.grounds.indexOf(look);
    for (const [row, column] of cells) {
      const at = drawnIndex(this.view, row, column);
      if (at >= 0) this.ground[at] = ground;
    }
    return this;
  }

  /** An arrow with an end out of view is left out. */
  arrow(look: Look, fromCell: Readonly<Cell>, toCell: Readonly<Cell>): this {
    const [from, to] = [fromCell, toCell].map(([row, column]) => drawnIndex(this.view, row, column));
    if (from >= 0 && to >= 0) this.arrows.push({ look, from, to });
    return this;
  }

  /** A drawn cell is marked when any cell that it stands for is. */
  mark(look: Look, cells: Iterable<Readonly<Cell>>): this {
    const at = new Set<number>();
    for (const [row, column] of cells) at.add(drawnIndex(this.view, row, column));
    at.delete(-1);
    this.marks.push({ look, at: Uint32Array.from(at) });
    return this;
  }
}

/** Where a view draws a cell of the grid, or -1. */
export function drawnIndex(view: View, row: number, column: number): number {
  const { top, left, rows, columns } = view.region;
  if (row < top || column < left || row >= top + rows || column >= left + columns) return -1;
  return Math.floor((row - top) / view.rowsPerCell) * view.columns + Math.floor((column - left) / view.columnsPerCell);
}

/** The looks that the pictures really show: grounds, then marks, then arrows. */
export function legendOf(...pictures: Picture[]): Look[] {
  const looks = [
    ...pictures.flatMap(({ grounds, ground }) => grounds.filter((_, index) => ground.includes(index))),
    ...pictures.flatMap(({ marks }) => marks.filter(({ at }) => at.length > 0).map(({ look }) => look)),
    ...pictures.flatMap(({ arrows }) => arrows.map(({ look }) => look)),
  ];
  return [...new Set(looks)];
}

/** A picture that shows its grid cell for cell, in another view. */
export function reframed({ view: { columns }, grounds, ground, marks, arrows }: Picture, view: View): Picture {
  const sketch = new Sketch(view, grounds, (row, column) => ground[row * columns + column]);
  for (const { look, at } of marks)
    sketch.mark(
      look,
      sequence(at.length, (index) => cellAt(at[index], columns)),
    );
  for (const { look, from, to } of arrows) sketch.arrow(look, cellAt(from, columns), cellAt(to, columns));
  return sketch;
}

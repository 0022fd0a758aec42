// The figures as paths in a cell of 24 x 24, for SVG and for canvas alike.
import type { Shape } from "../core/cell.js";
import type { Figure, Look, Picture } from "../core/frame.js";

export const UNIT = 24;
/** In cells smaller than this many pixels, figures are left out and marks fill their cell. */
export const SMALLEST_FIGURE = 9;
export const OUTLINE = "#10141f";

export interface Stroke {
  readonly path: string;
  /** The line's width; a path with none is filled. */
  readonly line?: number;
  /** The look's ink, unless given. */
  readonly colour?: string;
  readonly opacity?: number;
}

function circle(radius: number, x = 12, y = 12): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** With a dark edge, so that it reads on any ground. */
function outlined(path: string, line?: number): Stroke[] {
  return [
    { path, line: (line ?? 0) + 1.6, colour: OUTLINE, opacity: 0.75 },
    { path, line },
  ];
}

const DIAMOND = "M12 5.5l6.5 6.5-6.5 6.5-6.5-6.5z";
const SWAN =
  "M2.5 12.5c2 1.3 5 .8 8 .7c2 0 3-.7 2.5-2.5c-.6-2-1.5-3-.8-5c.8-2.4 4.5-2.6 5.5-.3l.3 2h-2.2c-.3 1.6 3.7 4.2 3.7 8c0 3-2.5 4.8-7.5 4.8c-5.5 0-8.5-3-9.5-7.7z";
const BULB: Stroke[] = [
  { path: circle(11.5), opacity: 0.1 },
  { path: circle(9.8), opacity: 0.22 },
  { path: circle(8) },
];

export const FIGURES: Record<Figure, readonly Stroke[]> = {
  none: [],
  arrow: [{ path: "M3 12h12", line: 2 }, { path: "M13 7l9 5-9 5z" }],
  badge: outlined(circle(5, 18, 6)),
  bulb: [...BULB, { path: "M7.2 10.5a5.2 5.2 0 0 1 3.6-3.4", line: 1.3, colour: "#ffffff", opacity: 0.85 }],
  corners: [{ path: "M2 7V2h5M17 2h5v5M22 17v5h-5M7 22H2v-5", line: 1.4 }],
  cross: [{ path: "M8 8l8 8m0-8l-8 8", line: 2.4 }],
  diamond: outlined(DIAMOND),
  disc: outlined(circle(4.2)),
  dot: [{ path: circle(1.9) }],
  facet: [{ path: "M5 12l7-7M12 19l7-7", line: 1 }],
  frame: [{ path: "M1.8 1.8h20.4v20.4h-20.4z", line: 1.5 }],
  hollowDiamond: outlined("M12 2.5l9.5 9.5-9.5 9.5-9.5-9.5z", 1.6),
  numberedBulb: BULB,
  plus: outlined("M12 7.5v9M7.5 12h9", 2.4),
  ring: [{ path: circle(4.4), line: 1.8 }],
  socket: [{ path: circle(7.4), line: 1 }],
  square: outlined("M8.5 8.5h7v7h-7z"),
  swan: [...outlined(SWAN), { path: "M17.7 5.2l4 2.2h-4z", colour: "#ff9d2e" }],
  triangle: outlined("M12 6l6.2 11h-12.4z"),
  wave: [{ path: "M5 13q3.5-3.5 7-1t7-1", line: 1.2 }],
};

/** The digit that a numbered figure shows, and where. */
export function digitOf({ figure, glyph }: Look): { text: string; x: number; y: number; size: number } | undefined {
  if (figure === "badge") return { text: glyph.slice(-1), x: 18, y: 8.9, size: 8 };
  return figure === "numberedBulb" ? { text: glyph, x: 12, y: 15.9, size: 11 } : undefined;
}

/** The red, green and blue of "#rrggbb". */
export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** The colour of a cell too small for figures. */
export function tinyColour({ figure, ink, fill }: Look): string {
  return figure === "bulb" || figure === "numberedBulb" ? ink : fill;
}

/** An arrow's strokes, in units of the picture. It bends, so that opposite arrows and long ones stay apart. */
export function arrowStrokes(from: number, to: number, { view }: Picture): Stroke[] {
  const [[x1, y1], [x2, y2]] = [from, to].map((cell) => [
    ((cell % view.columns) + 0.5) * UNIT,
    (Math.floor(cell / view.columns) + 0.5) * UNIT,
  ]);
  const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  if (from === to)
    return [
      ...outlined(`M${point(x1 + 3, y1 - 5)}a3.5 3.5 0 1 1 3 3`, 0.7),
      ...outlined(`M${point(x1 + 3.5, y1 - 1.5)}l3.5-2.3v3.8z`),
    ];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bend = Math.min(0.22 * length, 9) / length;
  const [bendX, bendY] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
  /** From an end toward the bend, and aside. */
  const near = (x: number, y: number, along: number, aside = 0): string => {
    const reach = Math.hypot(bendX - x, bendY - y);
    const [dx, dy] = [(bendX - x) / reach, (bendY - y) / reach];
    return point(x + dx * along - dy * aside, y + dy * along + dx * aside);
  };
  const shaft = `M${near(x1, y1, 5)}Q${point(bendX, bendY)} ${near(x2, y2, 8)}`;
  const head = `M${near(x2, y2, 5)}L${near(x2, y2, 9, 1.9)}L${near(x2, y2, 9, -1.9)}z`;
  const edge = { colour: OUTLINE, opacity: 0.7 };
  return [
    { path: shaft, line: 1.6, ...edge },
    { path: head, line: 0.8, ...edge },
    { path: shaft, line: 0.85 },
    { path: head },
  ];
}

export const LANDMARK_PIXELS = 22;

/** A mark that keeps its figure, larger than its cell, however small the cells are. */
export function isLandmark({ figure }: Look, count: number): boolean {
  return (figure === "swan" || figure === "triangle") && count <= 16;
}

/** A ground's figure that would only clutter a mark on top of it. */
function isTexture({ figure }: Look): boolean {
  return ["dot", "facet", "wave"].includes(figure);
}

/** Each figure of a picture with its cell, from the bottom up, less those that would only clutter another. */
export function* figuresOf({ grounds, ground, marks }: Picture): Generator<[Look, number]> {
  const cellsOf = (passes: (look: Look) => boolean): Set<number> =>
    new Set(marks.flatMap(({ look, at }) => (passes(look) ? [...at] : [])));
  const covered = cellsOf(({ figure }) => figure !== "frame");
  const swans = cellsOf(({ figure }) => figure === "swan");
  for (let cell = 0; cell < ground.length; cell++) {
    const look = grounds[ground[cell]];
    if (look.figure !== "none" && !(covered.has(cell) && isTexture(look))) yield [look, cell];
  }
  for (const { look, at } of marks)
    for (const cell of at) if (look.figure === "swan" || !swans.has(cell)) yield [look, cell];
}

export function gridStroke({ rows, columns }: Shape): Stroke {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * UNIT}h${columns * UNIT}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column * UNIT} 0v${rows * UNIT}`);
  return { path: [...across, ...down].join(""), line: 0.4, colour: "#7d8594", opacity: 0.32 };
}

/** The flat colour of each look in a picture whose cells are `cell` pixels; none if they have room for figures. */
export function flatColours({ grounds, marks }: Picture, cell: number): [Look, string][] {
  if (cell >= SMALLEST_FIGURE) return [];
  const flatMarks = marks.filter(({ look, at }) => !isLandmark(look, at.length));
  return [
    ...grounds.map((look): [Look, string] => [look, tinyColour(look)]),
    ...flatMarks.map(({ look }): [Look, string] => [look, look.ink]),
  ];
}

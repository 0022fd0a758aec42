// The icons as paths in a cell of 24 x 24, for SVG and for canvas alike.

export const UNIT = 24;

export const OUTLINE = "#10141f";

export interface Stroke {
  readonly path: string;
  /** The line's width; a path with none is filled. */
  readonly line?: number;
  /** The style's ink, unless given. */
  readonly colour?: string;
  readonly opacity?: number;
}

export function circle(radius: number, x = 12, y = 12): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** With a dark edge, so that it reads on any background. */
export function outlined(path: string, line?: number): Stroke[] {
  return [
    { path, line: (line ?? 0) + 1.6, colour: OUTLINE, opacity: 0.75 },
    { path, line },
  ];
}

export interface Icon {
  readonly id: string;
  readonly strokes: readonly Stroke[];
  /**
   * How it gets on with other icons and with small cells.
   * - A `texture` gives way to a mark, unless that is only a `border`.
   * - A `lamp` colours its whole cell when cells are tiny, while a `landmark` stays large.
   * - A `token` is a landmark that hides the other marks on its cell, or pushes them into its corners.
   * - An `arrow` stands in the legend for a line between cells.
   */
  readonly role: "plain" | "texture" | "border" | "lamp" | "landmark" | "token" | "arrow";
  /** Where the glyph's last character is written on it. */
  readonly digit?: { readonly x: number; readonly y: number; readonly size: number };
}

export function icon(id: string, strokes: readonly Stroke[], role: Icon["role"] = "plain"): Icon {
  return { id, strokes, role };
}

/** Shapes that any puzzle may use. */
export const ICONS = {
  none: icon("none", []),
  arrow: icon("arrow", [{ path: "M3 12h12", line: 2 }, { path: "M13 7l9 5-9 5z" }], "arrow"),
  badge: { ...icon("badge", outlined(circle(5, 18, 6))), digit: { x: 18, y: 8.9, size: 8 } },
  corners: icon("corners", [{ path: "M2 7V2h5M17 2h5v5M22 17v5h-5M7 22H2v-5", line: 1.4 }], "border"),
  cross: icon("cross", [{ path: "M8 8l8 8m0-8l-8 8", line: 2.4 }]),
  diamond: icon("diamond", outlined("M12 5.5l6.5 6.5-6.5 6.5-6.5-6.5z")),
  disc: icon("disc", outlined(circle(4.2))),
  dot: icon("dot", [{ path: circle(1.9) }], "texture"),
  facet: icon("facet", [{ path: "M5 12l7-7M12 19l7-7", line: 1 }], "texture"),
  frame: icon("frame", [{ path: "M1.8 1.8h20.4v20.4h-20.4z", line: 1.5 }], "border"),
  hollowDiamond: icon("hollowDiamond", outlined("M12 2.5l9.5 9.5-9.5 9.5-9.5-9.5z", 1.6)),
  plus: icon("plus", outlined("M12 7.5v9M7.5 12h9", 2.4)),
  ring: icon("ring", [{ path: circle(4.4), line: 1.8 }]),
  socket: icon("socket", [{ path: circle(7.4), line: 1 }]),
  square: icon("square", outlined("M8.5 8.5h7v7h-7z")),
  triangle: icon("triangle", outlined("M12 6l6.2 11h-12.4z"), "landmark"),
  wave: icon("wave", [{ path: "M5 13q3.5-3.5 7-1t7-1", line: 1.2 }], "texture"),
} satisfies Record<string, Icon>;

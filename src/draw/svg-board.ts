// A picture as SVG elements.

import type { Shape } from "../core/index.js";
import { arrowsOf } from "./arrows.js";
import {
  flatColours,
  gridStroke,
  iconsOf,
  isLandmark,
  LANDMARK_PIXELS,
  MIN_ICON_PIXELS,
  type Spot,
  tinyColour,
} from "./board.js";
import type { CellStyle, Picture } from "./frame.js";
import { OUTLINE, type Stroke, UNIT } from "./icons.js";

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For each of `count` values, a path that covers the row-major cells which have it, a rectangle for each run in a row. */
export function runPaths({ rows, columns }: Shape, count: number, valueAt: (cell: number) => number): string[] {
  const paths = Array<string>(count).fill("");
  for (let from = 0, to = 0; from < rows * columns; from = to) {
    const value = valueAt(from);
    to = from + 1;
    while (to % columns !== 0 && valueAt(to) === value) to++;
    paths[value] += `M${from % columns} ${Math.floor(from / columns)}h${to - from}v1h${from - to}z`;
  }
  return paths;
}

function strokeElement({ path, line, colour, opacity }: Stroke, ink: string): string {
  const paint =
    line === undefined ? `fill="${colour ?? ink}"` : `fill="none" stroke="${colour ?? ink}" stroke-width="${line}"`;
  return `<path d="${path}" ${paint}${opacity === undefined ? "" : ` opacity="${opacity}"`}/>`;
}

/** Draws pictures and legend swatches, and collects the icons that they refer to. */
export class BoardPainter {
  readonly #icons = new Map<string, string>();
  readonly #flatColours = new Map<CellStyle, string>();

  /** Where cells are too small for icons, swatches show the flat colours that the board has. */
  matchSwatchesTo(picture: Picture, cell: number): void {
    for (const [style, colour] of flatColours(picture, cell)) this.#flatColours.set(style, colour);
  }

  definitions(): string {
    return `<defs>${[...this.#icons.values()].join("")}</defs>`;
  }

  /** `cell` is the side of a cell in pixels. */
  board(picture: Picture, x: number, y: number, cell: number): string {
    const body = cell < MIN_ICON_PIXELS ? this.#tiny(picture, cell) : this.#detailed(picture);
    return `<g transform="translate(${x} ${y}) scale(${cell / UNIT})">${body}</g>`;
  }

  swatch(style: CellStyle, x: number, y: number, size: number): string {
    const flat = this.#flatColours.get(style);
    const tile = `<rect width="${UNIT}" height="${UNIT}" rx="4" fill="${flat ?? style.fill}" stroke="#0003"/>`;
    const icon = flat === undefined ? this.#icon(style, 0, 0) : "";
    const hugsEdge = style.icon.role === "border";
    const inset = hugsEdge ? `<g transform="translate(1.8 1.8) scale(.85)">${icon}</g>` : icon;
    return `<g transform="translate(${x} ${y}) scale(${size / UNIT})">${tile}${inset}</g>`;
  }

  /** The id is made of the shape, digit and colour. So when two pictures in one page share an id, they share the icon too. */
  #icon(style: CellStyle, x: number, y: number): string {
    const { icon, glyph, ink } = style;
    const { digit } = icon;
    if (icon.strokes.length === 0 && digit === undefined) return "";
    const id = `${icon.id}${digit ? glyph.slice(-1) : ""}-${ink.slice(1)}`;
    if (!this.#icons.has(id)) {
      const strokes = icon.strokes.map((stroke) => strokeElement(stroke, ink)).join("");
      const label =
        digit &&
        `<text x="${digit.x}" y="${digit.y}" font-size="${digit.size}" font-weight="700" text-anchor="middle" fill="${OUTLINE}">${glyph.slice(-1)}</text>`;
      this.#icons.set(id, `<g id="${id}">${strokes}${label ?? ""}</g>`);
    }
    return `<use href="#${id}" x="${x}" y="${y}"/>`;
  }

  #backgrounds({ view, backgrounds, background }: Picture, colourOf: (style: CellStyle) => string): string {
    const paths = runPaths(view, backgrounds.length, (cell) => background[cell]);
    const elements = paths.map((path, index) => path && `<path d="${path}" fill="${colourOf(backgrounds[index])}"/>`);
    return `<g transform="scale(${UNIT})" shape-rendering="crispEdges">${elements.join("")}</g>`;
  }

  #detailed(picture: Picture): string {
    const { view } = picture;
    const place = (style: CellStyle, at: number, spot: Spot): string => {
      const [x, y] = [(at % view.columns) * UNIT + spot.x, Math.floor(at / view.columns) * UNIT + spot.y];
      if (spot.size === UNIT) return this.#icon(style, x, y);
      return `<g transform="translate(${x} ${y}) scale(${(spot.size / UNIT).toFixed(3)})">${this.#icon(style, 0, 0)}</g>`;
    };
    return [
      this.#backgrounds(picture, ({ fill }) => fill),
      strokeElement(gridStroke(view), ""),
      ...Array.from(iconsOf(picture), (placed) => place(...placed)),
      ...[...arrowsOf(picture)].flatMap(([{ ink }, strokes]) => strokes.map((stroke) => strokeElement(stroke, ink))),
    ].join("");
  }

  #tiny(picture: Picture, cell: number): string {
    const { view, marks } = picture;
    const elements = marks.map(({ style, at }) => {
      if (at.length === 0) return "";
      const corners = Array.from(at, (index) => [index % view.columns, Math.floor(index / view.columns)]);
      if (!isLandmark(style, at.length)) {
        return `<path transform="scale(${UNIT})" shape-rendering="crispEdges" fill="${style.ink}" d="${corners.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")}"/>`;
      }
      const zoom = LANDMARK_PIXELS / cell;
      const centre = (index: number): number => (index + 0.5 - zoom / 2) * UNIT;
      return corners
        .map(
          ([x, y]) =>
            `<g transform="translate(${centre(x)} ${centre(y)}) scale(${zoom})">${this.#icon(style, 0, 0)}</g>`,
        )
        .join("");
    });
    return this.#backgrounds(picture, tinyColour) + elements.join("");
  }
}

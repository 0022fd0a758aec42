// A picture as SVG elements.
import type { Look, Picture } from "../core/frame.js";
import {
  arrowStrokes,
  digitOf,
  FIGURES,
  figuresOf,
  flatColours,
  gridStroke,
  isLandmark,
  LANDMARK_PIXELS,
  OUTLINE,
  SMALLEST_FIGURE,
  type Stroke,
  tinyColour,
  UNIT,
} from "./figures.js";

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function strokeElement({ path, line, colour, opacity }: Stroke, ink: string): string {
  const paint =
    line === undefined ? `fill="${colour ?? ink}"` : `fill="none" stroke="${colour ?? ink}" stroke-width="${line}"`;
  return `<path d="${path}" ${paint}${opacity === undefined ? "" : ` opacity="${opacity}"`}/>`;
}

/** Draws pictures and legend swatches, and collects the figures that they refer to. */
export class BoardPainter {
  readonly #figures = new Map<string, string>();
  readonly #flatColours = new Map<Look, string>();

  /** Where cells are too small for figures, swatches show the flat colours that the board has. */
  matchSwatchesTo(picture: Picture, cell: number): void {
    for (const [look, colour] of flatColours(picture, cell)) this.#flatColours.set(look, colour);
  }

  definitions(): string {
    return `<defs>${[...this.#figures.values()].join("")}</defs>`;
  }

  /** `cell` is the side of a cell in pixels. */
  board(picture: Picture, x: number, y: number, cell: number): string {
    const body = cell < SMALLEST_FIGURE ? this.#tiny(picture, cell) : this.#detailed(picture);
    return `<g transform="translate(${x} ${y}) scale(${cell / UNIT})">${body}</g>`;
  }

  swatch(look: Look, x: number, y: number, size: number): string {
    const flat = this.#flatColours.get(look);
    const tile = `<rect width="${UNIT}" height="${UNIT}" rx="4" fill="${flat ?? look.fill}" stroke="#0003"/>`;
    const figure = flat === undefined ? this.#figure(look, 0, 0) : "";
    const hugsEdge = look.figure === "corners" || look.figure === "frame";
    const inset = hugsEdge ? `<g transform="translate(1.8 1.8) scale(.85)">${figure}</g>` : figure;
    return `<g transform="translate(${x} ${y}) scale(${size / UNIT})">${tile}${inset}</g>`;
  }

  /** The id says all that the figure is, so that several pictures in one page cannot clash. */
  #figure(look: Look, x: number, y: number): string {
    if (look.figure === "none") return "";
    const digit = digitOf(look);
    const id = `${look.figure}${digit?.text ?? ""}-${look.ink.slice(1)}`;
    if (!this.#figures.has(id)) {
      const strokes = FIGURES[look.figure].map((stroke) => strokeElement(stroke, look.ink)).join("");
      const label =
        digit &&
        `<text x="${digit.x}" y="${digit.y}" font-size="${digit.size}" font-weight="700" text-anchor="middle" fill="${OUTLINE}">${digit.text}</text>`;
      this.#figures.set(id, `<g id="${id}">${strokes}${label ?? ""}</g>`);
    }
    return `<use href="#${id}" x="${x}" y="${y}"/>`;
  }

  /** One path for each ground, of its runs along the rows. */
  #grounds({ view, grounds, ground }: Picture, colourOf: (look: Look) => string): string {
    const paths = grounds.map(() => "");
    for (let at = 0, end = 0; at < ground.length; at = end) {
      for (end = at + 1; end % view.columns !== 0 && ground[end] === ground[at]; ) end++;
      paths[ground[at]] += `M${at % view.columns} ${Math.floor(at / view.columns)}h${end - at}v1h${at - end}z`;
    }
    const elements = paths.map((path, index) => path && `<path d="${path}" fill="${colourOf(grounds[index])}"/>`);
    return `<g transform="scale(${UNIT})" shape-rendering="crispEdges">${elements.join("")}</g>`;
  }

  #detailed(picture: Picture): string {
    const { view, arrows } = picture;
    const place = (look: Look, at: number): string =>
      this.#figure(look, (at % view.columns) * UNIT, Math.floor(at / view.columns) * UNIT);
    return [
      this.#grounds(picture, ({ fill }) => fill),
      strokeElement(gridStroke(view), ""),
      ...Array.from(figuresOf(picture), ([look, at]) => place(look, at)),
      ...arrows.flatMap(({ look, from, to }) =>
        arrowStrokes(from, to, picture).map((stroke) => strokeElement(stroke, look.ink)),
      ),
    ].join("");
  }

  #tiny(picture: Picture, cell: number): string {
    const { view, marks } = picture;
    const elements = marks.map(({ look, at }) => {
      if (at.length === 0) return "";
      const corners = Array.from(at, (index) => [index % view.columns, Math.floor(index / view.columns)]);
      if (!isLandmark(look, at.length)) {
        return `<path transform="scale(${UNIT})" shape-rendering="crispEdges" fill="${look.ink}" d="${corners.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")}"/>`;
      }
      const zoom = LANDMARK_PIXELS / cell;
      const centre = (index: number): number => (index + 0.5 - zoom / 2) * UNIT;
      return corners
        .map(
          ([x, y]) =>
            `<g transform="translate(${centre(x)} ${centre(y)}) scale(${zoom})">${this.#figure(look, 0, 0)}</g>`,
        )
        .join("");
    });
    return this.#grounds(picture, tinyColour) + elements.join("");
  }
}

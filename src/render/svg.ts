// Slides as one SVG sheet. The sheet brings its own paper, so it reads on a light page and on a dark one.
import type { Shape } from "../core/cell.js";
import { type LessonFrame, type Look, legendOf, type Picture, type Slide } from "../core/frame.js";
import { viewNotes } from "../core/view.js";
import type { Language } from "../core/words.js";
import { LANDMARK_PIXELS, SMALLEST_FIGURE } from "./figures.js";
import { countersText, fittedQueueText, stepText } from "./labels.js";
import { BoardPainter, escaped } from "./svg-board.js";
import { columnsOf, flow, wrap } from "./text.js";

export interface Sheet {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** The most cells that a sheet draws of one board. */
export const SHEET_FIT: Shape = { rows: 150, columns: 150 };

const FONTS = "'Noto Sans KR', 'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', Arial, sans-serif";
const COLOURS = { paper: "#faf8f4", edge: "#d9d4ca", text: "#22262e", quiet: "#5c6370", alert: "#c2263f" };
const [MARGIN, GAP, PANEL, TALLEST_BOARD, LARGEST_CELL] = [24, 28, 340, 340, 76];
/** How much wider bold type is. */
const BOLD = 1.06;
const [RULER, SMALLEST_NUMBERED] = [16, 14];
const [TITLE, BODY, SMALL, LINE, SWATCH] = [18, 14, 12.5, 20, 18];

/** On the wide side for the fonts above, since the reader's font is not known. */
function pixelsOf(text: string, size: number): number {
  const ems = (character: string): number => {
    if (columnsOf(character) > 1) return 0.96;
    return " iljtfr.,:;()'!-".includes(character) ? 0.33 : /[mwA-Z]/.test(character) ? 0.78 : 0.575;
  };
  return size * Array.from(text).reduce((sum, character) => sum + ems(character), 0);
}

/** Elements, laid top to bottom from `y`. */
class Column {
  readonly elements: string[] = [];
  readonly #x: number;
  readonly #width: number;
  y: number;

  constructor(x: number, y: number, width: number) {
    this.#x = x;
    this.y = y;
    this.#width = width;
  }

  text(text: string, size: number, colour: string, isBold = false): void {
    for (const line of wrap(text, this.#width, (piece) => pixelsOf(piece, isBold ? BOLD * size : size))) {
      this.elements.push(textElement(line, this.#x, this.y + size, size, colour, isBold));
      this.y += (size * LINE) / BODY;
    }
  }

  /** Swatches with their texts, as many to a line as fit. */
  labelled(painter: BoardPainter, items: readonly (readonly [Look, string])[]): void {
    const widthOf = ([, text]: readonly [Look, string]): number => SWATCH + 6 + pixelsOf(text, SMALL);
    for (const line of flow(items, this.#width, 14, widthOf)) {
      let x = this.#x;
      for (const item of line) {
        this.elements.push(
          painter.swatch(item[0], x, this.y, SWATCH),
          textElement(item[1], x + SWATCH + 6, this.y + 13.5, SMALL, COLOURS.text),
        );
        x += widthOf(item) + 14;
      }
      this.y += SWATCH + 4;
    }
  }
}

function textElement(text: string, x: number, y: number, size: number, colour: string, isBold = false): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" font-size="${size}" fill="${colour}"${isBold ? ' font-weight="700"' : ""}>${escaped(text)}</text>`;
}

function cellPixels({ view }: Picture): number {
  const fitting = Math.min((PANEL - RULER) / view.columns, TALLEST_BOARD / view.rows, LARGEST_CELL);
  return fitting >= 2 ? Math.floor(fitting) : fitting;
}

/** Row and column numbers, since captions name cells by them. */
function rulers({ view: { rows, columns, region } }: Picture, left: number, top: number, cell: number): string {
  const label = (value: number, x: number, y: number): string => `<text x="${x}" y="${y}">${value}</text>`;
  const labels = [
    ...Array.from({ length: columns }, (_, x) => label(region.left + x + 1, left + (x + 0.5) * cell, top - 4)),
    ...Array.from({ length: rows }, (_, y) =>
      label(region.top + y + 1, left - RULER / 2, top + (y + 0.5) * cell + 3.5),
    ),
  ];
  return `<g font-size="10" text-anchor="middle" fill="${COLOURS.quiet}">${labels.join("")}</g>`;
}

function drawFrame(column: Column, painter: BoardPainter, frame: LessonFrame, x: number, language: Language): void {
  const { picture, queues, counters, caption } = frame;
  const cell = cellPixels(picture);
  const isNumbered = cell >= SMALLEST_NUMBERED;
  const top = Math.round(column.y + (isNumbered ? RULER : cell < SMALLEST_FIGURE ? LANDMARK_PIXELS / 2 : 6));
  const left = x + (isNumbered ? RULER : 0);
  column.elements.push(painter.board(picture, left, top, cell), isNumbered ? rulers(picture, left, top, cell) : "");
  column.y = top + cell * picture.view.rows + 12;
  for (const queue of queues) {
    const text = fittedQueueText(queue, language, (line) => pixelsOf(line, SMALL) + SWATCH + 6 <= PANEL);
    column.labelled(painter, [[queue.look, text]]);
  }
  const boldWidth = (text: string): number => pixelsOf(text, BOLD * SMALL);
  for (const line of flow(countersText(counters, language), PANEL, boldWidth(" · "), boldWidth))
    column.text(line.join(" · "), SMALL, COLOURS.quiet, true);
  column.y += 4;
  column.text(caption[language], BODY, COLOURS.text);
}

export interface SheetOptions {
  readonly language: Language;
  /** For the frames of an animation, which must agree: the legend of them all, and the least height. */
  readonly legend?: readonly Look[];
  readonly height?: number;
}

export function legendOfSlides(slides: readonly Slide[]): Look[] {
  return legendOf(...slides.flatMap(({ frames }) => frames.map(({ picture }) => picture)));
}

/** Up to three slides to a row; or, where each has two frames, one. */
export function sheetOf(
  slides: readonly Slide[],
  { language, legend = legendOfSlides(slides), height: leastHeight = 0 }: SheetOptions,
): Sheet {
  const painter = new BoardPainter();
  const { frames } = slides[0];
  painter.matchSwatchesTo(frames[0].picture, cellPixels(frames[0].picture));
  const across = frames.length > 1 ? frames.length : slides.length === 4 ? 2 : Math.min(slides.length, 3);
  const inner = across * (PANEL + GAP) - GAP;
  const xOf = (index: number): number => MARGIN + index * (PANEL + GAP);
  const elements: string[] = [];
  const finish = (columns: Column[]): number => {
    for (const column of columns) elements.push(column.elements.join(""));
    return Math.max(...columns.map(({ y }) => y));
  };

  const titles = frames.map(({ title }, index) => {
    const column = new Column(xOf(index), MARGIN - 4, frames.length > 1 ? PANEL : inner);
    column.text(title[language], TITLE, index === 0 ? COLOURS.text : COLOURS.alert, true);
    return column;
  });
  const key = new Column(MARGIN, finish(titles) + 6, inner);
  key.labelled(
    painter,
    legend.map((look) => [look, look.name[language]]),
  );
  for (const note of viewNotes(frames[0].picture.view)) key.text(note[language], SMALL, COLOURS.quiet);
  let y = finish([key]);

  const panels = slides.flatMap((slide) => slide.frames.map((frame) => ({ slide, frame })));
  for (let first = 0; first < panels.length; first += across) {
    elements.push(`<path d="M${MARGIN} ${Math.round(y + 10) + 0.5}h${inner}" stroke="${COLOURS.edge}"/>`);
    const row = panels.slice(first, first + across).map(({ slide, frame }, index) => {
      const column = new Column(xOf(index), y + 20, PANEL);
      if (slide.total > 1)
        column.text(stepText(slide, language), SMALL, slide.note ? COLOURS.alert : COLOURS.quiet, true);
      drawFrame(column, painter, frame, xOf(index), language);
      return column;
    });
    y = finish(row) + 4;
  }

  const [width, height] = [inner + 2 * MARGIN, Math.max(Math.ceil(y + MARGIN - 8), leastHeight)];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" lang="${language}"`,
    ` font-family="${FONTS}" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped(frames.map(({ title }) => title[language]).join(" / "))}</title>`,
    painter.definitions(),
    `<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" fill="${COLOURS.paper}" stroke="${COLOURS.edge}"/>`,
    ...elements,
    "</svg>\n",
  ].join("");
  return { svg, width, height };
}

// Slides as one SVG sheet. The sheet brings its own paper, so it reads on a light page and on a dark one.
import type { Language, Shape, Text } from "../core/index.js";
import { type CellStyle, legendOf, type Picture, type Slide } from "./frame.js";
import { stepText } from "./labels.js";
import { BoardPainter, escaped } from "./svg-board.js";
import { COLOURS, Column, FONT } from "./svg-column.js";
import { cellPixels, drawBoard, drawFrame, drawListing, drawProgram, PANEL, RULER } from "./svg-panel.js";
import { viewNotes } from "./view.js";

export interface Sheet {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** The most cells that a sheet draws of one board. */
export const SHEET_FIT: Shape = { rows: 150, columns: 150 };

const FONTS = "'Noto Sans KR', 'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', Arial, sans-serif";
// In pixels.
const MARGIN = 24;
const BARE_MARGIN = 8;
const GAP = 28;
const LISTING_WIDTH = 480;
/** How many lines a listing beside one board has. Under a board, it has only those that the step needs. */
const LINES_BESIDE = 22;

export interface SheetOptions {
  readonly language: Language;
  /** For the frames of an animation, which must agree: the legend of them all, and the least height. */
  readonly legend?: readonly CellStyle[];
  readonly height?: number;
  /** The boards alone, for a page that brings its own words. */
  readonly isBare?: boolean;
  /** What the boards would be misread without, such as a changed rule. Even a bare sheet has it. */
  readonly warning?: Text;
}

function picturesOf(slides: readonly Slide[]): Picture[] {
  return slides.flatMap(({ frames }) => frames.map(({ picture }) => picture));
}

export function legendOfSlides(slides: readonly Slide[]): CellStyle[] {
  return legendOf(...picturesOf(slides));
}

function svgOf(
  elements: readonly string[],
  painter: BoardPainter,
  name: string,
  size: Omit<Sheet, "svg">,
  language: Language,
): Sheet {
  const { width, height } = size;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" lang="${language}"`,
    ` font-family="${FONTS}" stroke-linecap="round" stroke-linejoin="round">`,
    name && `<title>${escaped(name)}</title>`,
    painter.definitions(),
    `<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" fill="${COLOURS.paper}" stroke="${COLOURS.edge}"/>`,
    ...elements,
    "</svg>\n",
  ].join("");
  return { svg, width, height };
}

/** Up to three slides to a row; or, where each has several panels, one. */
function panelsAcross(slides: number, panels: number): number {
  if (panels > 1) return panels;
  return slides === 4 ? 2 : Math.min(slides, 3);
}

function bareSheet(slides: readonly Slide[], { language, warning }: SheetOptions): Sheet {
  const painter = new BoardPainter();
  const pictures = picturesOf(slides);
  const across = panelsAcross(slides.length, slides[0].frames.length);
  const widths = pictures.map((picture) => RULER + cellPixels(picture) * picture.view.columns);
  const pitch = Math.ceil(Math.max(...widths)) + GAP;
  const elements: string[] = [];
  let y = BARE_MARGIN;
  for (let first = 0; first < pictures.length; first += across) {
    const row = pictures.slice(first, first + across).map((picture, index) => {
      const column = new Column(BARE_MARGIN + index * pitch, y, PANEL);
      drawBoard(column, painter, picture);
      elements.push(...column.elements);
      return column.y;
    });
    y = Math.max(...row);
  }
  const inner = Math.max(across * pitch - GAP + 6, warning ? PANEL / 2 : 0);
  const footer = new Column(BARE_MARGIN, y, inner);
  if (warning) footer.text(warning[language], FONT.small, COLOURS.alert, true);
  const size = { width: inner + 2 * BARE_MARGIN, height: Math.ceil(footer.y) + 2 };
  return svgOf([...elements, ...footer.elements], painter, "", size, language);
}

export function sheetOf(slides: readonly Slide[], options: SheetOptions): Sheet {
  const { language, legend = legendOfSlides(slides), height: minHeight = 0, isBare, warning } = options;
  if (isBare) return bareSheet(slides, options);
  const painter = new BoardPainter();
  const { frames, program } = slides[0];
  const names = [...frames.map(({ title }) => title[language]), ...(program ? [program.file] : [])];
  painter.matchSwatchesTo(frames[0].picture, cellPixels(frames[0].picture));
  const hasSeveralPanels = names.length > 1;
  const across = panelsAcross(slides.length, names.length);
  const listingBeside = across === 1 ? frames[0].listing : undefined;
  // A method and its mistake have one listing between them, which takes the whole width.
  const isShared = hasSeveralPanels && frames.filter(({ listing }) => listing).length === 1;
  const xOf = (index: number): number => MARGIN + index * (PANEL + GAP);
  const inner = across * (PANEL + GAP) + (listingBeside ? LISTING_WIDTH : -GAP);
  const elements: string[] = [];
  /** Puts columns on the sheet, and gives the bottom of the longest. */
  const finish = (columns: Column[]): number => {
    for (const column of columns) elements.push(column.elements.join(""));
    return Math.max(...columns.map(({ y }) => y));
  };

  const titles = names.map((name, index) => {
    const column = new Column(xOf(index), MARGIN - 4, hasSeveralPanels ? PANEL : inner);
    column.text(name, FONT.title, frames[index]?.isMistake ? COLOURS.alert : COLOURS.text, true);
    return column;
  });
  const key = new Column(MARGIN, finish(titles) + 6, inner);
  if (warning) key.text(warning[language], FONT.body, COLOURS.alert, true);
  key.labelled(
    painter,
    legend.map((style) => [style, style.name[language]]),
  );
  for (const note of viewNotes(frames[0].picture.view)) key.text(note[language], FONT.small, COLOURS.quiet);
  let y = finish([key]);

  const panels = slides.flatMap((slide) =>
    [...slide.frames, ...(slide.program ? [slide.program] : [])].map((panel) => ({ slide, panel })),
  );
  for (let first = 0; first < panels.length; first += across) {
    elements.push(`<path d="M${MARGIN} ${Math.round(y + 10) + 0.5}h${inner}" stroke="${COLOURS.edge}"/>`);
    const inRow = panels.slice(first, first + across);
    const headings = inRow.slice(0, hasSeveralPanels ? 1 : across).map(({ slide }, index) => {
      const column = new Column(xOf(index), y + 20, hasSeveralPanels ? inner : PANEL);
      if (slide.total > 1)
        column.text(stepText(slide, language), FONT.small, slide.note ? COLOURS.alert : COLOURS.quiet, true);
      return column;
    });
    const top = finish(headings);
    const row = inRow.map(({ panel }, index) => {
      const column = new Column(xOf(index), top, PANEL);
      if ("picture" in panel) drawFrame(column, painter, panel, language);
      else drawProgram(column, painter, panel, language);
      return column;
    });
    const bottom = finish(row);
    const code = inRow.flatMap(({ panel }, index) => {
      if (!("listing" in panel) || panel.listing === undefined) return [];
      const under = isShared ? new Column(MARGIN, bottom, inner) : new Column(xOf(index), bottom, PANEL);
      const column = listingBeside ? new Column(xOf(1), y + 20, LISTING_WIDTH) : under;
      if (listingBeside) column.text(panel.listing.name[language], FONT.small, COLOURS.quiet, true);
      drawListing(column, panel.listing, listingBeside ? LINES_BESIDE : 0, language);
      return [column];
    });
    y = Math.max(bottom, finish(code)) + 4;
  }
  const size = { width: inner + 2 * MARGIN, height: Math.max(Math.ceil(y + MARGIN - 8), minHeight) };
  return svgOf(elements, painter, names.join(" / "), size, language);
}

// One panel of a sheet: a board with its words, a learner's program, or a listing.
import type { Language } from "../core/index.js";
import { excerpt, type Listing } from "../listing/listing.js";
import { LANDMARK_PIXELS, MIN_ICON_PIXELS } from "./board.js";
import type { LessonFrame, Picture, ProgramState, Queue } from "./frame.js";
import { countersText, fittedQueueText, linesAround } from "./labels.js";
import type { BoardPainter } from "./svg-board.js";
import { BOLD, COLOURS, type Column, FONT, pixelsOf, SWATCH } from "./svg-column.js";
import { flow } from "./wrap.js";

const PROGRAM_LINES = 11;
// In pixels.
export const PANEL = 340;
export const RULER = 16;
const MAX_CELL = 76;
const MIN_NUMBERED_CELL = 14;

export function cellPixels({ view }: Picture): number {
  const fitting = Math.min((PANEL - RULER) / view.columns, PANEL / view.rows, MAX_CELL);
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

function drawQueues(column: Column, painter: BoardPainter, queues: readonly Queue[], language: Language): void {
  for (const queue of queues) {
    const text = fittedQueueText(queue, language, (line) => pixelsOf(line, FONT.small) + SWATCH + 6 <= PANEL);
    column.labelled(painter, [[queue.style, text]]);
  }
}

export function drawProgram(column: Column, painter: BoardPainter, program: ProgramState, language: Language): void {
  column.y += 6;
  for (const { number, text } of linesAround(program, PROGRAM_LINES))
    column.code(number, text, number === program.line);
  column.y += 10;
  drawQueues(column, painter, program.queues, language);
  for (const remark of program.remarks) column.text(remark[language], FONT.small, COLOURS.text);
}

export function drawListing(column: Column, listing: Listing, wanted: number, language: Language): void {
  const hasLines = wanted > 0 || listing.lines.some(({ isMarked, change }) => isMarked || change !== " ");
  column.y += 8;
  for (const line of hasLines ? excerpt(listing, wanted) : []) column.listed(line, language);
}

export function drawBoard(column: Column, painter: BoardPainter, picture: Picture): void {
  const cell = cellPixels(picture);
  const isNumbered = cell >= MIN_NUMBERED_CELL;
  const top = Math.round(column.y + (isNumbered ? RULER : cell < MIN_ICON_PIXELS ? LANDMARK_PIXELS / 2 : 6));
  const left = column.x + (isNumbered ? RULER : 0);
  column.elements.push(painter.board(picture, left, top, cell), isNumbered ? rulers(picture, left, top, cell) : "");
  column.y = top + cell * picture.view.rows + 12;
}

export function drawFrame(column: Column, painter: BoardPainter, frame: LessonFrame, language: Language): void {
  const { picture, queues, counters, caption } = frame;
  drawBoard(column, painter, picture);
  drawQueues(column, painter, queues, language);
  const boldWidth = (text: string): number => pixelsOf(text, BOLD * FONT.small);
  for (const line of flow(countersText(counters, language), PANEL, boldWidth(" · "), boldWidth))
    column.text(line.join(" · "), FONT.small, COLOURS.quiet, true);
  column.y += 4;
  column.text(caption[language], FONT.body, COLOURS.text);
}

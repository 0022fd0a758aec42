// A frame as lines of text. A cell is its ground's glyph and then its top mark's, so colour only helps.

import { cellAt, cellName, type Shape } from "../core/cell.js";
import { type Frame, type LessonFrame, type Look, legendOf, type Picture, type Slide } from "../core/frame.js";
import { viewNotes } from "../core/view.js";
import type { Language } from "../core/words.js";
import { channelsOf } from "./figures.js";
import { countersText, fittedQueueText, stepText } from "./labels.js";
import { columnsOf, flow, wrap } from "./text.js";

export interface TerminalStyle {
  readonly language: Language;
  readonly colour: boolean;
  readonly width: number;
}

/** The cells that fit in so many lines and columns. */
export function terminalFit(lines: number, width: number): Shape {
  return { rows: Math.max(lines, 4), columns: Math.max(Math.floor(width / 2) - 1, 4) };
}

/** The nearest of the 256 colours that every terminal has: its colour cube, or its greys. */
function terminalColour(hex: string): number {
  const channels = channelsOf(hex);
  if (Math.max(...channels) < 64) return 232 + Math.floor(Math.max(...channels) / 14);
  return (
    16 + channels.reduce((code, value) => 6 * code + (value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40))), 0)
  );
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches what `painted` writes
const COLOUR_CODES = /\x1b\[[\d;]*m/g;

function painted(text: string, fill: string, ink: string): string {
  return `\x1b[48;5;${terminalColour(fill)};38;5;${terminalColour(ink)}m${text}\x1b[0m`;
}

function swatch(look: Look, colour: boolean): string {
  return colour ? painted(look.glyph, look.fill, look.ink) : look.glyph;
}

function boardLines(picture: Picture, { colour, width }: TerminalStyle): string[] {
  const { view, grounds, ground, marks } = picture;
  const topMark = new Map<number, Look>();
  for (const { look, at } of marks) for (const index of at) topMark.set(index, look);
  const tight = Math.max(1, ...legendOf(picture).map(({ glyph }) => glyph.length));
  const markWidth = (tight + 2) * view.columns <= width ? tight + 1 : tight;
  const cellText = (index: number): string => {
    const base = grounds[ground[index]];
    const mark = topMark.get(index);
    const rest = (mark?.glyph ?? "").padEnd(markWidth);
    return colour
      ? painted(base.glyph, base.fill, base.ink) + painted(rest, base.fill, (mark ?? base).ink)
      : base.glyph + rest;
  };
  return Array.from({ length: view.rows }, (_, row) =>
    Array.from({ length: view.columns }, (_, column) => cellText(row * view.columns + column))
      .join("")
      .trimEnd(),
  );
}

function legendLines(pictures: readonly Picture[], { language, colour, width }: TerminalStyle): string[] {
  const legend = flow(
    legendOf(...pictures).filter(({ figure }) => figure !== "arrow"),
    width,
    3,
    ({ name, glyph }) => glyph.length + 1 + columnsOf(name[language]),
  );
  return [
    ...legend.map((looks) => looks.map((look) => `${swatch(look, colour)} ${look.name[language]}`).join("   ")),
    ...viewNotes(pictures[0].view).flatMap((note) => wrap(note[language], width)),
  ];
}

export function frameLines({ picture, caption }: Frame, style: TerminalStyle): string[] {
  return [
    ...boardLines(picture, style),
    "",
    ...legendLines([picture], style),
    ...wrap(caption[style.language], style.width),
  ];
}

const GUTTER = "  | ";
const MOST_ARROWS_LISTED = 12;

/** Side by side, this is what each frame has. */
export function frameWidth(width: number, frames: number): number {
  return Math.floor((width - (frames - 1) * GUTTER.length) / frames);
}

/** A terminal cannot draw arrows, so it lists those of the lowest look. */
function arrowLines({ arrows, view }: Picture, { language, width }: TerminalStyle): string[] {
  const listed = arrows.filter(({ look }) => look === arrows[0].look);
  if (listed.length === 0 || listed.length > MOST_ARROWS_LISTED || view.rows !== view.whole.rows) return [];
  const name = (cell: number): string => cellName(cellAt(cell, view.columns)).replace(" ", "");
  return wrap(
    `${listed[0].look.name[language]}: ${listed.map(({ from, to }) => `${name(from)}>${name(to)}`).join(" ")}`,
    width,
  );
}

function lessonLines({ title, picture, queues, counters, caption }: LessonFrame, style: TerminalStyle): string[] {
  const { language, width, colour } = style;
  return [
    ...wrap(title[language], width),
    "",
    ...boardLines(picture, style),
    "",
    ...queues.map((queue) => {
      const text = fittedQueueText(queue, language, (line) => columnsOf(line) + 2 <= width);
      return `${swatch(queue.look, colour)} ${text}`;
    }),
    ...flow(countersText(counters, language), width, 3, columnsOf).map((texts) => texts.join("   ")),
    "",
    ...wrap(caption[language], width),
  ];
}

export function slideLines(slide: Slide, style: TerminalStyle): string[] {
  const width = frameWidth(style.width, slide.frames.length);
  const columns = slide.frames.map((frame) => lessonLines(frame, { ...style, width }));
  const height = Math.max(...columns.map((lines) => lines.length));
  const padded = (line = ""): string =>
    line + " ".repeat(Math.max(0, width - columnsOf(line.replace(COLOUR_CODES, ""))));
  const pictures = slide.frames.map(({ picture }) => picture);
  return [
    stepText(slide, style.language),
    ...Array.from({ length: height }, (_, row) =>
      columns
        .map((lines) => padded(lines[row]))
        .join(GUTTER)
        .trimEnd(),
    ),
    "",
    ...arrowLines(pictures[0], style),
    ...legendLines(pictures, style),
  ];
}

// Frames and slides as lines of text: boards, with their words and their code laid out around them.

import type { ChalkInstance } from "chalk";
import stringWidth from "string-width";
import type { Language, Shape, Text } from "../core/index.js";
import {
  type CellStyle,
  type Frame,
  type LessonFrame,
  legendOf,
  type Picture,
  type ProgramState,
  type Queue,
  type Slide,
} from "./frame.js";
import { countersText, fittedQueueText, stepText } from "./labels.js";
import { arrowLines, boardLines, boardWidth } from "./terminal-board.js";
import { cut, listingLines, programLines } from "./terminal-program.js";
import { viewNotes } from "./view.js";
import { flow, wrap } from "./wrap.js";

export interface Terminal {
  readonly language: Language;
  readonly chalk: ChalkInstance;
  readonly width: number;
  /** The most lines of a lesson's listing, where the screen has no room for all that a step needs. */
  readonly maxListed?: number;
}

const GUTTER = "  | ";
const SPACING = "   ";

/** The cells that fit in so many lines and columns. */
export function terminalFit(lines: number, width: number): Shape {
  return { rows: Math.max(lines, 4), columns: Math.max(Math.floor(width / 2) - 1, 4) };
}

export function wrapText(text: Text, { language, width }: Terminal): string[] {
  return wrap(text[language], width, stringWidth);
}

/** Short texts, as many to a line as fit. */
function spaced(texts: readonly string[], width: number): string[] {
  return flow(texts, width, SPACING.length, stringWidth).map((line) => line.join(SPACING));
}

function swatch({ glyph, fill, ink }: CellStyle, { chalk }: Terminal): string {
  return chalk.bgHex(fill).hex(ink)(glyph);
}

function legendLines(pictures: readonly Picture[], terminal: Terminal): string[] {
  const entries = legendOf(...pictures)
    .filter(({ icon }) => icon.role !== "arrow")
    .map((style) => `${swatch(style, terminal)} ${style.name[terminal.language]}`);
  return [
    ...spaced(entries, terminal.width),
    ...viewNotes(pictures[0].view).flatMap((note) => wrapText(note, terminal)),
  ];
}

export function frameLines({ picture, caption }: Frame, terminal: Terminal): string[] {
  return [
    ...boardLines(picture, terminal),
    "",
    ...arrowLines(picture, terminal),
    ...legendLines([picture], terminal),
    ...wrapText(caption, terminal),
  ];
}

/** Side by side, this is what each frame has. */
export function frameWidth(width: number, frames: number): number {
  return Math.floor((width - (frames - 1) * GUTTER.length) / frames);
}

function queueLines(queues: readonly Queue[], terminal: Terminal): string[] {
  return queues.map((queue) => {
    const text = fittedQueueText(queue, terminal.language, (line) => stringWidth(line) + 2 <= terminal.width);
    return `${swatch(queue.style, terminal)} ${text}`;
  });
}

/** The narrowest that a listing beside a board can be, and how many of its lines to show at least. */
const LISTING = { minWidth: 42, lines: 9, linesBelow: 5 };

function roomBeside(picture: Picture, width: number): number {
  return width - boardWidth(picture) - GUTTER.length;
}

function frameOfLesson(frame: LessonFrame, terminal: Terminal): string[] {
  const { title, picture, queues, counters, caption, listing } = frame;
  const { language, width } = terminal;
  const board = boardLines(picture, terminal);
  const room = { ...terminal, width: roomBeside(picture, width) };
  const beside = listing ? listingLines(listing, Math.max(LISTING.lines, board.length - 1), room) : [];
  return [
    ...wrapText(title, terminal),
    "",
    ...(beside.length > 0 ? sideBySide([board, beside], boardWidth(picture)) : board),
    "",
    ...queueLines(queues, terminal),
    ...spaced(countersText(counters, language), width),
    "",
    ...wrapText(caption, terminal),
  ];
}

/** A listing that is not beside its board stands below, and shares the width only with another listing. */
function lessonLines({ frames }: Slide, terminal: Terminal): string[] {
  const width = frameWidth(terminal.width, frames.length);
  const isBeside = frames.length === 1 && roomBeside(frames[0].picture, width) >= LISTING.minWidth;
  const boards = frames.map((frame) =>
    frameOfLesson(isBeside ? frame : { ...frame, listing: undefined }, { ...terminal, width }),
  );
  const listings = isBeside ? [] : frames.flatMap(({ listing }) => listing ?? []);
  const codeWidth = listings.length > 1 ? width : terminal.width;
  const below = listings.map((listing) => listingLines(listing, LISTING.linesBelow, { ...terminal, width: codeWidth }));
  return [...sideBySide(boards, width), ...(below.length > 0 ? ["", ...sideBySide(below, width)] : [])];
}

/** Columns of lines. All but the last are padded to `width`. */
function sideBySide(columns: readonly string[][], width: number): string[] {
  const padded = (line = ""): string => line + " ".repeat(Math.max(0, width - stringWidth(line)));
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns
      .map((lines) => padded(lines[row]))
      .join(GUTTER)
      .trimEnd(),
  );
}

const MIN_REPLAY_FRAME_WIDTH = 21;
/** The same as `LISTING`, for the source in a replay. */
const PROGRAM = { minWidth: 44, lines: 9, linesBelow: 5 };

/** The source stands beside the boards if there is room, and otherwise below them. */
function replayLines({ frames }: Slide, program: ProgramState, terminal: Terminal): string[] {
  const wanted = Math.max(MIN_REPLAY_FRAME_WIDTH, 3 * frames[0].picture.view.columns);
  const rest = terminal.width - frames.length * (wanted + GUTTER.length);
  const isBeside = rest >= PROGRAM.minWidth;
  const width = isBeside ? wanted : Math.min(2 * wanted, frameWidth(terminal.width, frames.length));
  const narrow = { ...terminal, width };
  const boards = frames.map(({ title, picture, caption }) => [
    terminal.chalk.bold(cut(title[terminal.language], width)),
    ...boardLines(picture, narrow),
    ...wrapText(caption, narrow),
  ]);
  const source = isBeside
    ? programLines(program, Math.max(PROGRAM.lines, frames[0].picture.view.rows), { ...terminal, width: rest })
    : programLines(program, PROGRAM.linesBelow, terminal);
  return [
    ...(isBeside ? sideBySide([...boards, source], width) : [...sideBySide(boards, width), "", ...source]),
    "",
    ...spaced(queueLines(program.queues, terminal), terminal.width),
    ...program.remarks.flatMap((remark) => wrapText(remark, terminal)),
  ];
}

export function slideLines(slide: Slide, terminal: Terminal): string[] {
  const { frames, program } = slide;
  const pictures = frames.map(({ picture }) => picture);
  return [
    ...wrap(stepText(slide, terminal.language), terminal.width, stringWidth),
    ...(program ? replayLines(slide, program, terminal) : lessonLines(slide, terminal)),
    "",
    ...arrowLines(pictures[program ? pictures.length - 1 : 0], terminal),
    ...legendLines(pictures, terminal),
  ];
}

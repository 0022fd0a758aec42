// A frame as lines of text. A cell is its background's glyph and then its top mark's, so colour only helps.

import type { ChalkInstance } from "chalk";
import stringWidth from "string-width";
import { type Cell, cellName, clamp, type Language, type Shape, type Text } from "../core/index.js";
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
import { codeLines, cut, listingLines } from "./terminal-program.js";
import { viewNotes } from "./view.js";
import { flow, wrap } from "./wrap.js";

export interface Terminal {
  readonly language: Language;
  readonly chalk: ChalkInstance;
  readonly width: number;
  /** The most lines of a lesson's listing, where the screen has no room for all that a step needs. */
  readonly maxListed?: number;
}

/** The cells that fit in so many lines and columns. */
export function terminalFit(lines: number, width: number): Shape {
  return { rows: Math.max(lines, 4), columns: Math.max(Math.floor(width / 2) - 1, 4) };
}

export function wrapText(text: Text, { language, width }: Terminal): string[] {
  return wrap(text[language], width, stringWidth);
}

function swatch({ glyph, fill, ink }: CellStyle, { chalk }: Terminal): string {
  return chalk.bgHex(fill).hex(ink)(glyph);
}

/** A border lies around a cell's other marks, so it gets a character of its own. */
function isBorderOnShow({ icon, isNeverHidden }: CellStyle): boolean {
  return icon.role === "border" && isNeverHidden === true;
}

/** A background, the marks, and a space between cells: as much of that as fits. */
function cellWidth(picture: Picture, width: number): number {
  const tight = 1 + Math.max(1, ...legendOf(picture).map(({ glyph }) => glyph.length));
  const roomy = tight + (picture.marks.some(({ style }) => isBorderOnShow(style)) ? 2 : 1);
  return clamp(Math.floor(width / picture.view.columns), tight, roomy);
}

function boardLines(picture: Picture, { chalk, width }: Terminal): string[] {
  const { view, backgrounds, background, marks } = picture;
  const marksOn = new Map<number, CellStyle[]>();
  for (const { style, at } of marks) for (const index of at) marksOn.set(index, [...(marksOn.get(index) ?? []), style]);
  const markWidth = cellWidth(picture, width) - 1;
  const cellText = (index: number): string => {
    const base = backgrounds[background[index]];
    const all = marksOn.get(index) ?? [];
    const top = all.at(-1);
    const isToken = top?.icon.role === "token";
    const under = all.slice(0, -1).filter((style) => (isToken ? style.isNeverHidden : isBorderOnShow(style)));
    // A token's background is known, so a mark under it may take that glyph's place.
    const first = (isToken && under.shift()) || base;
    const rest = ((top?.glyph ?? "") + (under[0]?.glyph ?? "")).slice(0, markWidth).padEnd(markWidth);
    return chalk.bgHex(base.fill)(chalk.hex(first.ink)(first.glyph) + chalk.hex((top ?? base).ink)(rest));
  };
  return Array.from({ length: view.rows }, (_, row) =>
    Array.from({ length: view.columns }, (_, column) => cellText(row * view.columns + column))
      .join("")
      .trimEnd(),
  );
}

function legendLines(pictures: readonly Picture[], terminal: Terminal): string[] {
  const { language, width } = terminal;
  const legend = flow(
    legendOf(...pictures).filter(({ icon }) => icon.role !== "arrow"),
    width,
    3,
    ({ name, glyph }) => glyph.length + 1 + stringWidth(name[language]),
  );
  return [
    ...legend.map((styles) => styles.map((style) => `${swatch(style, terminal)} ${style.name[language]}`).join("   ")),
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

const GUTTER = "  | ";
const MAX_ARROWS_LISTED = 12;

/** Side by side, this is what each frame has. */
export function frameWidth(width: number, frames: number): number {
  return Math.floor((width - (frames - 1) * GUTTER.length) / frames);
}

/** A terminal cannot draw arrows, so it lists those that share the style of the first. */
function arrowLines({ arrows, view }: Picture, { language, width }: Terminal): string[] {
  const listed = arrows.filter(({ style }) => style === arrows[0].style);
  // An arrow's ends are cells of the view, which are the board's own only if nothing is scaled or cropped.
  const isWhole = view.rows === view.whole.rows && view.columns === view.whole.columns;
  if (listed.length === 0 || listed.length > MAX_ARROWS_LISTED || !isWhole) return [];
  const name = (cell: Cell): string => cellName(cell).replace(" ", "");
  return wrap(
    `${listed[0].style.name[language]}: ${listed.map(({ from, to }) => `${name(from)}>${name(to)}`).join(" ")}`,
    width,
    stringWidth,
  );
}

function queueLines(queues: readonly Queue[], terminal: Terminal): string[] {
  return queues.map((queue) => {
    const text = fittedQueueText(queue, terminal.language, (line) => stringWidth(line) + 2 <= terminal.width);
    return `${swatch(queue.style, terminal)} ${text}`;
  });
}

/** The narrowest that a listing beside a board can be, and how many of its lines to show at least. */
const CODE = { minWidth: 42, lines: 9, linesBelow: 5 };

function boardWidth(picture: Picture): number {
  return cellWidth(picture, Infinity) * picture.view.columns;
}

function roomBeside(picture: Picture, width: number): number {
  return width - boardWidth(picture) - GUTTER.length;
}

function frameOfLesson(frame: LessonFrame, terminal: Terminal): string[] {
  const { title, picture, queues, counters, caption, listing } = frame;
  const { language, width } = terminal;
  const board = boardLines(picture, terminal);
  const room = { ...terminal, width: roomBeside(picture, width) };
  const beside = listing ? codeLines(listing, Math.max(CODE.lines, board.length - 1), room) : [];
  return [
    ...wrapText(title, terminal),
    "",
    ...(beside.length > 0 ? sideBySide([board, beside], boardWidth(picture)) : board),
    "",
    ...queueLines(queues, terminal),
    ...flow(countersText(counters, language), width, 3, stringWidth).map((texts) => texts.join("   ")),
    "",
    ...wrapText(caption, terminal),
  ];
}

/** A listing that is not beside its board stands below, and shares the width only with another listing. */
function lessonLines({ frames }: Slide, terminal: Terminal): string[] {
  const width = frameWidth(terminal.width, frames.length);
  const isBeside = frames.length === 1 && roomBeside(frames[0].picture, width) >= CODE.minWidth;
  const boards = frames.map((frame) =>
    frameOfLesson(isBeside ? frame : { ...frame, listing: undefined }, { ...terminal, width }),
  );
  const listings = isBeside ? [] : frames.flatMap(({ listing }) => listing ?? []);
  const codeWidth = listings.length > 1 ? width : terminal.width;
  const below = listings.map((listing) => codeLines(listing, CODE.linesBelow, { ...terminal, width: codeWidth }));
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

/** The narrowest that a replay's board with its words, and its source, can be. */
const MIN_WIDTHS = { frame: 21, listing: 44 };
const LISTED_LINES = { beside: 9, below: 5 };

/** The source stands beside the boards if there is room, and otherwise below them. */
function replayLines({ frames }: Slide, program: ProgramState, terminal: Terminal): string[] {
  const wanted = Math.max(MIN_WIDTHS.frame, 3 * frames[0].picture.view.columns);
  const rest = terminal.width - frames.length * (wanted + GUTTER.length);
  const isBeside = rest >= MIN_WIDTHS.listing;
  const width = isBeside ? wanted : Math.min(2 * wanted, frameWidth(terminal.width, frames.length));
  const narrow = { ...terminal, width };
  const boards = frames.map(({ title, picture, caption }) => [
    terminal.chalk.bold(cut(title[terminal.language], width)),
    ...boardLines(picture, narrow),
    ...wrapText(caption, narrow),
  ]);
  const listing = isBeside
    ? listingLines(program, Math.max(LISTED_LINES.beside, frames[0].picture.view.rows), { ...terminal, width: rest })
    : listingLines(program, LISTED_LINES.below, terminal);
  return [
    ...(isBeside ? sideBySide([...boards, listing], width) : [...sideBySide(boards, width), "", ...listing]),
    "",
    ...flow(queueLines(program.queues, terminal), terminal.width, 3, stringWidth).map((texts) => texts.join("   ")),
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

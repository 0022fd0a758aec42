// A frame as lines of text. A cell is its ground's glyph and then its top mark's, so colour only helps.
import type { Shape } from "../core/cell.js";
import { type Frame, type Look, legendOf, type Picture } from "../core/frame.js";
import { viewNotes } from "../core/view.js";
import type { Language } from "../core/words.js";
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
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  if (Math.max(...channels) < 64) return 232 + Math.floor(Math.max(...channels) / 14);
  return (
    16 + channels.reduce((code, value) => 6 * code + (value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40))), 0)
  );
}

function painted(text: string, fill: string, ink: string): string {
  return `\x1b[48;5;${terminalColour(fill)};38;5;${terminalColour(ink)}m${text}\x1b[0m`;
}

export function swatch(look: Look, colour: boolean): string {
  return colour ? painted(look.glyph, look.fill, look.ink) : look.glyph;
}

export function boardLines(picture: Picture, { colour, width }: TerminalStyle): string[] {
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

export function legendLines(picture: Picture, { language, colour, width }: TerminalStyle): string[] {
  const legend = flow(legendOf(picture), width, 3, ({ name, glyph }) => glyph.length + 1 + columnsOf(name[language]));
  return [
    ...legend.map((looks) => looks.map((look) => `${swatch(look, colour)} ${look.name[language]}`).join("   ")),
    ...viewNotes(picture.view).flatMap((note) => wrap(note[language], width)),
  ];
}

export function frameLines({ picture, caption }: Frame, style: TerminalStyle): string[] {
  return [
    ...boardLines(picture, style),
    "",
    ...legendLines(picture, style),
    ...wrap(caption[style.language], style.width),
  ];
}

// A picture as lines of text. A cell is its background's glyph and then its top mark's, so colour only helps.

import stringWidth from "string-width";
import { clamp } from "../core/index.js";
import { type CellStyle, legendOf, type Picture } from "./frame.js";
import { listedCellName } from "./labels.js";
import type { Terminal } from "./terminal.js";
import { wrap } from "./wrap.js";

const MAX_ARROWS_LISTED = 12;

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

/** The columns that a board takes when it has all the room that it wants. */
export function boardWidth(picture: Picture): number {
  return cellWidth(picture, Infinity) * picture.view.columns;
}

export function boardLines(picture: Picture, { chalk, width }: Terminal): string[] {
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

/** A terminal cannot draw arrows, so it lists those that share the style of the first. */
export function arrowLines({ arrows, view }: Picture, { language, width }: Terminal): string[] {
  const listed = arrows.filter(({ style }) => style === arrows[0].style);
  // An arrow's ends are cells of the view, which are the board's own only if nothing is scaled or cropped.
  const isWhole = view.rows === view.whole.rows && view.columns === view.whole.columns;
  if (listed.length === 0 || listed.length > MAX_ARROWS_LISTED || !isWhole) return [];
  return wrap(
    `${listed[0].style.name[language]}: ${listed.map(({ from, to }) => `${listedCellName(from)}>${listedCellName(to)}`).join(" ")}`,
    width,
    stringWidth,
  );
}

// How a replay draws a program's values, which may be anything.
import { escapeControls, type Language, type Text, toText } from "../core/index.js";
import type { CellStyle } from "../draw/frame.js";
import { circle, ICONS, type Icon, icon } from "../draw/icons.js";
import type { Scalar } from "./grid-forms.js";

const DARK = "#2a3040";
const INKS = ["#ffd27a", "#8fd0ff", "#a5e887", "#ffa9c6", "#cdb0ff", "#7fe6d6", "#ffb27a", "#e6e98a", "#e9ecf2"];
const WRITTEN: Icon = { ...icon("written", [{ path: circle(8) }], "lamp"), digit: { x: 12, y: 15.9, size: 11 } };

function style(name: Text, glyph: string, shape: Icon, ink: string, fill = DARK): CellStyle {
  return { name, glyph, icon: shape, ink, fill };
}

export const MARKS = {
  differs: style({ en: "differs from the truth", ko: "실제와 다른 칸" }, "!", ICONS.frame, "#ff4d67"),
  changed: style({ en: "just changed", ko: "방금 바뀐 칸" }, "*", ICONS.corners, "#19e3b1"),
  chosen: style({ en: "the chosen cell", ko: "고른 칸" }, "?", ICONS.hollowDiamond, "#39c5ff"),
};

const QUEUE_LOOKS: [glyph: string, icon: Icon, ink: string][] = [
  ["q", ICONS.diamond, "#ffb02e"],
  ["r", ICONS.square, "#7fe7ff"],
  ["s", ICONS.disc, "#ff7fd0"],
  ["t", ICONS.plus, "#b6f05a"],
];
export const MAX_QUEUES = QUEUE_LOOKS.length;

/** A queue is often named as a kind of cell is, such as `water`, and a legend must tell the two apart. */
export function queueStyle(name: string, index: number, cellStyles: readonly CellStyle[]): CellStyle {
  const shown = escapeControls(name);
  const among = (language: Language, marked: string): string =>
    cellStyles.some((other) => other.name[language] === shown) ? marked : shown;
  return style({ en: among("en", `${shown} (queue)`), ko: among("ko", `${shown}(큐)`) }, ...QUEUE_LOOKS[index]);
}

const FIXED = {
  absent: style({ en: "no value yet", ko: "아직 값 없음" }, "_", ICONS.none, "#5b6377", "#12151d"),
  false: style(toText("false"), "-", ICONS.none, "#8b94a8"),
  true: style(toText("true"), "#", ICONS.dot, "#6b3410", "#f2b35c"),
  zero: style(toText("0"), "0", ICONS.socket, "#66728c"),
  negative: style({ en: "below 0", ko: "음수" }, "<", ICONS.facet, "#8b94a8", "#3c3350"),
  large: style({ en: "10 or more", ko: "10 이상" }, "+", ICONS.ring, "#e9ecf2", "#4a5570"),
  other: style({ en: "another value", ko: "그 밖의 값" }, "%", ICONS.wave, "#e9ecf2", "#4a5570"),
};

const written = new Map<string, CellStyle>();

/** Equal values give the same object, so that a legend lists each once. Only a letter or a digit is ever a glyph. */
export function valueStyle(value: Scalar | undefined, symbols: readonly CellStyle[]): CellStyle {
  if (value === undefined) return FIXED.absent;
  if (typeof value === "boolean") return FIXED[`${value}`];
  const text = String(value);
  const symbol = symbols.find(({ glyph }) => glyph === value);
  if (symbol !== undefined || text === "0") return symbol ?? FIXED.zero;
  if (!/^[A-Za-z\d]$/.test(text))
    return Number(text) < 0 ? FIXED.negative : Number(text) >= 10 ? FIXED.large : FIXED.other;
  const own =
    written.get(text) ?? style(toText(text), text, WRITTEN, INKS[(Number.parseInt(text, 36) - 1) % INKS.length]);
  written.set(text, own);
  return own;
}

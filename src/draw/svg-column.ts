// Text, code and swatches as SVG elements, laid out down a column.
import { eastAsianWidth } from "get-east-asian-width";
import type { Language } from "../core/index.js";
import type { ListedLine } from "../listing/listing.js";
import type { CellStyle } from "./frame.js";
import { type BoardPainter, escaped } from "./svg-board.js";
import { flow, wrap, wrapCode } from "./wrap.js";

export const COLOURS = {
  paper: "#faf8f4",
  edge: "#d9d4ca",
  text: "#22262e",
  quiet: "#5c6370",
  alert: "#c2263f",
  present: "#ffe9a8",
  marker: "#b87d00",
  wrongLine: "#fbdcdc",
  rightLine: "#d6f0da",
};
/** How much wider bold type is. */
export const BOLD = 1.06;
// In pixels.
export const SWATCH = 18;
export const FONT = { title: 18, body: 14, small: 12.5 };
const CODE = { line: 19, gutter: 32, indent: 4.5 };

/** A text's width, estimated a little high, since the reader's font is not known. */
export function pixelsOf(text: string, size: number): number {
  const ems = (character: string): number => {
    if (eastAsianWidth(character.codePointAt(0) ?? 0) > 1) return 0.96;
    return " iljtfr.,:;()'!-".includes(character) ? 0.33 : /[mwA-Z]/.test(character) ? 0.78 : 0.575;
  };
  return size * Array.from(text).reduce((sum, character) => sum + ems(character), 0);
}

/** Where a line of code starts. Its indent is measured, since the font's spaces are narrow. */
function indentOf(text: string): number {
  return CODE.gutter + CODE.indent * Math.max(0, text.search(/\S/));
}

/** Elements, laid top to bottom from `y`. */
export class Column {
  readonly elements: string[] = [];
  readonly x: number;
  readonly #width: number;
  y: number;

  constructor(x: number, y: number, width: number) {
    this.x = x;
    this.y = y;
    this.#width = width;
  }

  text(text: string, size: number, colour: string, isBold = false): void {
    for (const line of wrap(text, this.#width, (piece) => pixelsOf(piece, isBold ? BOLD * size : size))) {
      this.elements.push(textElement(line, this.x, this.y + size, size, colour, isBold));
      this.y += (size * 10) / 7;
    }
  }

  /** A line of source, cut to the width. */
  code(number: number, source: string, isPresent: boolean): void {
    // The font of a PNG has only the Hangul that we use, so a comment in Korean is left out.
    const text = source.replace(/\s*(\/\/|\/\*|#).*[^ -~].*/, "");
    const x = this.x + indentOf(text);
    let shown = text.trim();
    while (shown.length > 4 && x + pixelsOf(shown, FONT.small) > this.x + this.#width)
      shown = `${shown.slice(0, -4)}...`;
    if (isPresent) this.#band(COLOURS.present, this.#width);
    this.elements.push(
      textElement(String(number), this.x + 4, this.y + 14, FONT.small, COLOURS.quiet, isPresent),
      textElement(shown, x, this.y + 14, FONT.small, COLOURS.text),
    );
    this.y += CODE.line;
  }

  /** A line of a lesson's listing, wrapped to the width; or the dots for lines left out. */
  listed(line: ListedLine | undefined, language: Language): void {
    const { number = "", change = " ", isMarked = false, isComment = true } = line ?? {};
    const widthOf = (text: string): number =>
      CODE.indent * (text.length - text.trimStart().length) + pixelsOf(text.trim(), FONT.small);
    const fill = { "-": COLOURS.rightLine, "+": COLOURS.wrongLine, " ": isMarked ? COLOURS.present : undefined }[
      change
    ];
    const pieces = wrapCode(line?.text[language] ?? "...", this.#width - CODE.gutter - 4, widthOf);
    const colour = isComment ? COLOURS.quiet : COLOURS.text;
    for (const [at, piece] of pieces.entries()) {
      if (fill !== undefined) this.#band(fill, this.#width);
      if (isMarked) this.#band(COLOURS.marker, 3);
      const label = at === 0 ? `${number}${change}`.trim() : "";
      this.elements.push(
        textElement(label, this.x + 6, this.y + 14, FONT.small, COLOURS.quiet, isMarked || change !== " "),
        textElement(piece.trim(), this.x + indentOf(piece), this.y + 14, FONT.small, colour),
      );
      this.y += CODE.line;
    }
  }

  #band(colour: string, width: number): void {
    this.elements.push(`<rect x="${this.x}" y="${this.y}" width="${width}" height="${CODE.line}" fill="${colour}"/>`);
  }

  /** Swatches with their texts, as many to a line as fit. */
  labelled(painter: BoardPainter, items: readonly (readonly [CellStyle, string])[]): void {
    const widthOf = ([, text]: readonly [CellStyle, string]): number => SWATCH + 6 + pixelsOf(text, FONT.small);
    for (const line of flow(items, this.#width, 14, widthOf)) {
      let x = this.x;
      for (const item of line) {
        this.elements.push(
          painter.swatch(item[0], x, this.y, SWATCH),
          textElement(item[1], x + SWATCH + 6, this.y + 13.5, FONT.small, COLOURS.text),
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

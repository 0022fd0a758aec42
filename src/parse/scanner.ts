import { type ErrorDetails, InputError, type Place, quoted, type Text } from "../core/index.js";
import {
  COMMA,
  CR,
  END,
  endsField,
  isDigit,
  isLineEnd,
  isSeparator,
  LF,
  QUOTE,
  SEMICOLON,
  TAB,
  ZERO,
} from "./characters.js";
import type { ByteWindow } from "./window.js";

export const MISSING_CELL: Text = {
  en: "a cell is missing between two separators",
  ko: "두 구분자 사이에 값이 빠졌습니다",
};

export const CLOSING_QUOTE: Text = { en: "a closing quote", ko: "닫는 따옴표" };

const NOT_UTF8 = 0xfffd;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A run of separators within a line. */
export interface Gap {
  readonly place: Place;
  /** How many commas and semicolons it has. */
  readonly marks: number;
  readonly tabs: number;
}

function foundText(code: number): Text {
  if (code === END) return { en: "the input ends", ko: "입력이 끝났습니다" };
  if (isLineEnd(code)) return { en: "found the end of the line", ko: "줄이 끝났습니다" };
  const character = quoted(String.fromCodePoint(code));
  return { en: `found ${character}`, ko: `${character} 문자가 있습니다` };
}

/** Reads a source a character at a time, keeping the line and column. */
export class Scanner {
  readonly window: ByteWindow;
  /** The first few hundred bytes, for guessing what a refused input really is. */
  readonly opening: Uint8Array;
  /** The last gap with marks or tabs that `skipBlankLines` passed: in front of data, and on a line of its own. */
  lastIndent: Gap | undefined;
  lastEmptyRow: Gap | undefined;
  #line = 1;
  /** The position from which columns count. It moves on with each extra byte of a wide character. */
  #lineStart = 0;
  #peekedBytes = 0;

  constructor(window: ByteWindow) {
    this.window = window;
    this.opening = window.ahead().slice();
    if (this.peek() === 0xfeff) this.advance();
    this.#lineStart = window.dropped + window.at;
  }

  place(): Place {
    const { dropped, at, source } = this.window;
    return { file: source.name, line: this.#line, column: dropped + at - this.#lineStart + 1 };
  }

  /** Refuses the input here, or at the place in `details`. */
  fail(reason: Text, details?: ErrorDetails): never {
    throw new InputError(reason, { ...this.place(), ...details });
  }

  /** Goes on reading, but tells the user of a doubt. */
  warn(reason: Text, details: ErrorDetails): void {
    this.window.source.warn?.(new InputError(reason, details).text);
  }

  /** Refuses the next character, saying what may stand there. */
  failOnStray(allowed: Text, hint?: Text): never {
    const code = this.peek();
    if (code === 0 || code === NOT_UTF8 || this.opening.includes(0)) {
      this.fail(
        {
          en: "this is binary data, or text in an unknown encoding",
          ko: "바이너리 파일이거나 인코딩을 알 수 없습니다",
        },
        { hint: { en: "save the input as plain text in UTF-8", ko: "UTF-8 텍스트 파일로 저장하세요" } },
      );
    }
    const found = foundText(code);
    this.fail({ en: `expected ${allowed.en}, but ${found.en}`, ko: `${allowed.ko} 자리인데 ${found.ko}` }, { hint });
  }

  /** The next code point, or END. */
  peek(): number {
    const { window } = this;
    window.refill(4);
    const first = window.bytes[window.at];
    this.#peekedBytes = 1;
    if (first < 0x80) return window.at < window.end ? first : END;
    const code = decoder.decode(window.bytes.subarray(window.at, window.at + 4)).codePointAt(0) ?? NOT_UTF8;
    if (code !== NOT_UTF8) this.#peekedBytes = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    return code;
  }

  /** Moves past the character that `peek` just gave, which is not a line end. */
  advance(): void {
    this.window.at += this.#peekedBytes;
    this.#lineStart += this.#peekedBytes - 1;
  }

  /** Moves past an LF, CR or CRLF, if one is next. */
  skipLineEnd(): boolean {
    const { window } = this;
    const code = this.peek();
    if (code !== LF && code !== CR) return false;
    window.at += code === CR && window.bytes[window.at + 1] === LF ? 2 : 1;
    this.#line++;
    this.#lineStart = window.dropped + window.at;
    return true;
  }

  /** Moves past separators within a line, and past `""`, which is how CSV may write nothing. */
  skipGap(): Gap {
    const place = this.place();
    let [marks, tabs] = [0, 0];
    for (let code = this.peek(); isSeparator(code) || this.#atEmptyQuotes(); code = this.peek()) {
      if (code === COMMA || code === SEMICOLON) marks++;
      else if (code === TAB) tabs++;
      // Empty quotes are two characters.
      else if (code === QUOTE) this.advance();
      this.advance();
    }
    return { place, marks, tabs };
  }

  #atEmptyQuotes(): boolean {
    const { bytes, at, end } = this.window;
    return bytes[at] === QUOTE && bytes[at + 1] === QUOTE && (at + 2 === end || endsField(bytes[at + 2]));
  }

  /** Moves past the gap after a value. If another value follows, no empty field may lie between them. */
  skipGapAfterValue(): Gap {
    const gap = this.skipGap();
    if (gap.marks > 1 && !isLineEnd(this.peek())) this.fail(MISSING_CELL, gap.place);
    return gap;
  }

  /** Moves past separators and line ends. */
  skipBlankLines(): void {
    do {
      // An indent that opens with a space is no spreadsheet's, so its tabs do not count.
      const opensWithTab = this.peek() === TAB || this.peek() === QUOTE;
      const { place, marks, tabs } = this.skipGap();
      const gap = { place, marks, tabs: opensWithTab && place.column === 1 ? tabs : 0 };
      if (gap.marks + gap.tabs === 0) continue;
      if (isLineEnd(this.peek())) this.lastEmptyRow = gap;
      else this.lastIndent = gap;
    } while (this.skipLineEnd());
  }

  skipRestOfLine(): void {
    while (!isLineEnd(this.peek())) this.advance();
  }

  /** The rest of the line, cut to a few hundred characters, without moving. */
  peekLine(): string {
    return decoder.decode(this.window.ahead()).split(/[\r\n]/)[0];
  }

  /** All that is left, or undefined if that is more than `maxLength` characters. */
  readRest(maxLength: number): string | undefined {
    const { window } = this;
    const streaming = new TextDecoder();
    let text = "";
    for (window.refill(1); window.at < window.end && text.length <= maxLength; window.refill(1)) {
      text += streaming.decode(window.bytes.subarray(window.at, window.end), { stream: true });
      window.at = window.end;
    }
    return text.length <= maxLength ? text : undefined;
  }

  /** Moves past the quote that opens a CSV field, if one is next. */
  skipOpeningQuote(): boolean {
    const isQuoted = this.peek() === QUOTE;
    if (isQuoted) this.advance();
    return isQuoted;
  }

  skipClosingQuote(): void {
    if (this.peek() !== QUOTE) this.failOnStray(CLOSING_QUOTE);
    this.advance();
    if (!endsField(this.peek())) this.failOnStray({ en: "a separator", ko: "구분자" });
  }

  /** Reads a whole number, in quotes or not, which a separator or a line end must follow. */
  readNumber(what: Text): number {
    const isQuoted = this.skipOpeningQuote();
    if (!isDigit(this.peek())) this.failOnStray(what);
    const place = this.place();
    let value = 0;
    for (let code = this.peek(); isDigit(code); code = this.peek()) {
      value = 10 * value + code - ZERO;
      if (value > Number.MAX_SAFE_INTEGER)
        this.fail(
          { en: `this number is far too large for ${what.en}`, ko: `${what.ko} 자리에 쓰기에는 너무 큰 수입니다` },
          place,
        );
      this.advance();
    }
    if (isQuoted) this.skipClosingQuote();
    if (!endsField(this.peek())) this.failOnStray({ en: "a whole number", ko: "정수" });
    return value;
  }

  /** Lets the kernel read a clean stretch into the scratch; returns how many items and line ends it passed. */
  readByKernel(run: (kernel: ByteWindow["kernel"], at: number, out: number) => number): [items: number, lines: number] {
    const { window } = this;
    window.at = run(window.kernel, window.at, window.scratch.byteOffset);
    const lines = window.kernel.lastLinesEnded();
    if (lines > 0) {
      this.#line += lines;
      this.#lineStart = window.dropped + window.kernel.lastLineStart();
    }
    return [window.kernel.lastProduced(), lines];
  }
}

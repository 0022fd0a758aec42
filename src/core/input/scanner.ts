import { wasm } from "../../generated/text.js";
import { InputError, type Place } from "../input-error.js";
import { Kernel, Layout } from "../kernel.js";
import { quoted } from "../words.js";
import { type ByteSource, utf16Order, utf16Source } from "./source.js";

/** See kernels/text.ts. */
interface TextKernel {
  lastLinesEnded(): number;
  lastLineStart(): number;
  lastProduced(): number;
  packCells(
    at: number,
    out: number,
    bitCount: number,
    column: number,
    columns: number,
    cellsLeft: number,
    zero: number,
    one: number,
  ): number;
  readNumbers(at: number, out: number, wanted: number, largest: number): number;
}

export const END = -1;
/** A fast path reads at most this many bytes in one call. */
const WINDOW_BYTES = 2 ** 17;
const LOOKAHEAD_BYTES = 512;
const SCRATCH_WORDS = WINDOW_BYTES / 2 + 1;
const NOT_UTF8 = 0xfffd;
const [TAB, LF, CR, SPACE, COMMA, SEMICOLON, ZERO] = Array.from("\t\n\r ,;0", (text) => text.charCodeAt(0));

const kernel = new Kernel<TextKernel>(wasm);
const layout = new Layout();
const WINDOW = layout.reserve(WINDOW_BYTES);
const SCRATCH = layout.reserve(4 * SCRATCH_WORDS);

/** Spaces of every width, the zero-width ones and the byte order mark included. */
export function isSpace(code: number): boolean {
  if (code < 0x80) return code === SPACE || code === TAB;
  return (code >= 0x2000 && code <= 0x200d) || [0xa0, 0x202f, 0x205f, 0x2060, 0x3000, 0xfeff].includes(code);
}

export function isSeparator(code: number): boolean {
  return code === COMMA || code === SEMICOLON || isSpace(code);
}

export function isLineEnd(code: number): boolean {
  return code === LF || code === CR || code === END;
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/**
 * Reads a source a character at a time through a small window, keeping the line and column. The window is
 * in the text kernel's memory, so that `fast` can take clean stretches without a copy.
 */
export class Scanner {
  /** Where the kernel leaves what it read. */
  readonly scratch: Uint32Array;
  /** The first few hundred bytes, for guessing what a refused input really is. */
  readonly opening: Uint8Array;
  readonly #kernel: TextKernel;
  readonly #bytes: Uint8Array;
  #source: ByteSource;
  #at = WINDOW;
  #end = WINDOW;
  #ended = false;
  #line = 1;
  /** The column is `#at - #lineStart + 1`; this moves on with wide characters to keep that true. */
  #lineStart = WINDOW;
  #peekedBytes = 0;

  static over<Result>(source: ByteSource, read: (scanner: Scanner) => Result): Result {
    return kernel.use(layout.bytes, 0, (api, memory) => read(new Scanner(source, api, memory)));
  }

  private constructor(source: ByteSource, api: TextKernel, memory: ArrayBuffer) {
    this.#source = source;
    this.#kernel = api;
    this.#bytes = new Uint8Array(memory);
    this.scratch = new Uint32Array(memory, SCRATCH, SCRATCH_WORDS);
    const order = utf16Order(this.#ahead());
    if (order !== undefined) {
      this.#source = utf16Source(order, this.#bytes.subarray(this.#at, this.#end), source);
      this.#end = this.#at;
      this.#ended = false;
    }
    this.opening = this.#ahead().slice();
    if (this.peek() === 0xfeff) {
      this.advance();
      this.#lineStart = this.#at;
    }
  }

  /** No more bytes than this are in the source. */
  get sourceSize(): number {
    return this.#source.size ?? Infinity;
  }

  place(): Place {
    return { line: this.#line, column: this.#at - this.#lineStart + 1 };
  }

  fail(reason: string, hint?: string, place = this.place()): never {
    throw new InputError(reason, { ...place, hint });
  }

  /** Refuses the next character, saying what may stand there. */
  failOnStray(allowed: string, hint?: string): never {
    const code = this.peek();
    if (code === 0 || code === NOT_UTF8 || this.opening.includes(0)) {
      this.fail("this is binary data, or text in an unknown encoding", "save the input as plain text in UTF-8");
    }
    if (code === END) this.fail(`expected ${allowed}, but the input ends`);
    const found = isLineEnd(code) ? "the end of the line" : quoted(String.fromCodePoint(code));
    this.fail(`expected ${allowed}, but found ${found}`, hint);
  }

  /** The next code point, or END. */
  peek(): number {
    if (this.#end - this.#at < 4) this.#refill(4);
    const first = this.#bytes[this.#at];
    this.#peekedBytes = 1;
    if (first < 0x80) return this.#at < this.#end ? first : END;
    const length = Math.clz32(~first << 24);
    if (length < 2 || length > 4) return NOT_UTF8;
    let code = first & (0x7f >> length);
    for (let index = 1; index < length; index++) {
      const byte = this.#bytes[this.#at + index];
      if (byte >> 6 !== 2) return NOT_UTF8;
      code = (code << 6) | (byte & 63);
    }
    this.#peekedBytes = length;
    return code < 0x80 || code > 0x10ffff ? NOT_UTF8 : code;
  }

  /** Moves past the character that `peek` just gave, which is not a line end. */
  advance(): void {
    this.#at += this.#peekedBytes;
    this.#lineStart += this.#peekedBytes - 1;
  }

  /** Moves past an LF, CR or CRLF, if one is next. */
  skipLineEnd(): boolean {
    const code = this.peek();
    if (code !== LF && code !== CR) return false;
    this.#at += code === CR && this.#bytes[this.#at + 1] === LF ? 2 : 1;
    this.#line++;
    this.#lineStart = this.#at;
    return true;
  }

  /** Moves past spaces, commas and semicolons within a line; returns how many were not spaces. */
  skipSeparators(): number {
    let marks = 0;
    for (let code = this.peek(); isSeparator(code); code = this.peek()) {
      if (!isSpace(code)) marks++;
      this.advance();
    }
    return marks;
  }

  /** Moves past separators and line ends. */
  skipBlankLines(): void {
    do this.skipSeparators();
    while (this.skipLineEnd());
  }

  skipRestOfLine(): void {
    while (!isLineEnd(this.peek())) this.advance();
  }

  /** The rest of the line, cut to a few hundred characters, without moving. */
  peekLine(): string {
    const ahead = this.#ahead();
    const length = ahead.findIndex(isLineEnd);
    const line = length < 0 ? ahead : ahead.subarray(0, length);
    // TextDecoder takes longer to load than a small puzzle takes to solve.
    return line.every((byte) => byte < 0x80) ? String.fromCharCode(...line) : new TextDecoder().decode(line);
  }

  /** Reads a whole number, which a separator or a line end must follow. */
  readNumber(what: string): number {
    const value = this.readDigits(what);
    if (!isSeparator(this.peek()) && !isLineEnd(this.peek())) this.failOnStray("a whole number");
    return value;
  }

  readDigits(what: string): number {
    if (!isDigit(this.peek())) this.failOnStray(what);
    const place = this.place();
    let value = 0;
    for (let code = this.peek(); isDigit(code); code = this.peek()) {
      value = 10 * value + code - ZERO;
      if (value > Number.MAX_SAFE_INTEGER) this.fail(`this number is far too large for ${what}`, undefined, place);
      this.advance();
    }
    return value;
  }

  /** Lets the kernel read on from here into `scratch`; returns how many items and line ends it passed. */
  fast(run: (kernel: TextKernel, at: number, out: number) => number): [items: number, lines: number] {
    this.#at = run(this.#kernel, this.#at, SCRATCH);
    const lines = this.#kernel.lastLinesEnded();
    if (lines > 0) {
      this.#line += lines;
      this.#lineStart = this.#kernel.lastLineStart();
    }
    return [this.#kernel.lastProduced(), lines];
  }

  #ahead(): Uint8Array {
    this.#refill(LOOKAHEAD_BYTES);
    return this.#bytes.subarray(this.#at, Math.min(this.#end, this.#at + LOOKAHEAD_BYTES));
  }

  #refill(wanted: number): void {
    if (this.#ended || this.#end - this.#at >= wanted) return;
    const shift = this.#at - WINDOW;
    this.#bytes.copyWithin(WINDOW, this.#at, this.#end);
    this.#at -= shift;
    this.#end -= shift;
    this.#lineStart -= shift;
    while (!this.#ended && this.#end - this.#at < wanted) {
      const count = this.#source.read(this.#bytes.subarray(this.#end, WINDOW + WINDOW_BYTES));
      this.#end += count;
      this.#ended = count === 0;
    }
    // The kernel stops at this zero, so it needs no bounds checks.
    this.#bytes[this.#end] = 0;
  }
}

// What people leave around their data: titles above it, and code fences on both sides.
import type { Place } from "../input-error.js";
import { END, type Scanner } from "./scanner.js";

const MOST_TITLES = 4;

export interface Title {
  readonly text: string;
  readonly place: Place;
}

function isFence(line: string): boolean {
  return line.startsWith("```") || line.startsWith("~~~");
}

/** A comment, or words: two letters that are no `symbols`, or any letter beyond ASCII. */
function isTitle(line: string, symbols: string): boolean {
  const foreign = Array.from(line).filter((character) => !`0123456789 ${symbols}`.includes(character));
  if (foreign.length === 0 || line.includes("\0") || /^(\d+[\s,;]+\d+\b|\{|\[\s*["'[])/.test(line)) return false;
  // U+FFFD is what a title in a legacy encoding, such as CP949, decodes to.
  return /^(#+\s|\/\/)/.test(line) || /[a-z].*[a-z]|[^\P{L}a-z]|\uFFFD/iu.test(foreign.join(""));
}

/** Moves to the first character of the data, and returns the titles above it. */
export function skipOpening(scanner: Scanner, symbols: string, expected: string): Title[] {
  const titles: Title[] = [];
  for (scanner.skipBlankLines(); scanner.peek() !== END; scanner.skipBlankLines()) {
    const text = scanner.peekLine();
    if (!isFence(text)) {
      if (!isTitle(text, symbols)) return titles;
      if (titles.push({ text, place: scanner.place() }) > MOST_TITLES) break;
    }
    scanner.skipRestOfLine();
  }
  if (titles.length === 0) return scanner.fail(`the input is empty; expected ${expected}`);
  return scanner.fail(`expected ${expected}, but found only other text`, undefined, titles[0].place);
}

/** Is the next thing, past blank lines, the end of the input or a closing fence? */
export function atEndOfData(scanner: Scanner): boolean {
  scanner.skipBlankLines();
  const code = scanner.peek();
  return code === END || ("`~".includes(String.fromCodePoint(code)) && isFence(scanner.peekLine()));
}

/** Refuses anything after the data but a closing fence. */
export function checkClosing(scanner: Scanner, reason: string, hint?: string): void {
  if (!atEndOfData(scanner)) scanner.fail(reason, hint);
  while ("`~".includes(String.fromCharCode(scanner.peek()))) scanner.advance();
  scanner.skipBlankLines();
  if (scanner.peek() !== END)
    scanner.fail("there is more text after the closing code fence", "keep the input's block alone");
}

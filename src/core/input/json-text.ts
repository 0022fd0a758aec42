// JSON read from the scanner rather than by JSON.parse, so that it streams and every fault has a line and
// column. Single quotes and trailing commas, as Python prints them, are fine.

import { grouped, quoted } from "../words.js";
import { isDigit, isLineEnd, isSpace, type Scanner } from "./scanner.js";

const [OPEN_ARRAY, OPEN_OBJECT, COMMA, COLON, QUOTE, APOSTROPHE] = Array.from(`[{,:"'`, (text) => text.charCodeAt(0));
const LONGEST_KEY = 64;
const DEEPEST = 2;

export function startsJsonArray(scanner: Scanner): boolean {
  return scanner.peek() === OPEN_ARRAY;
}

export function startsJsonObject(scanner: Scanner): boolean {
  return scanner.peek() === OPEN_OBJECT;
}

/** The next character past spaces and line ends. */
function nextToken(scanner: Scanner): number {
  for (;;) {
    while (isSpace(scanner.peek())) scanner.advance();
    if (!scanner.skipLineEnd()) return scanner.peek();
  }
}

/** Reads the array or object that is next, through `readItem`. */
export function readItems(scanner: Scanner, readItem: () => void): void {
  const close = startsJsonArray(scanner) ? "]" : "}";
  scanner.advance();
  while (nextToken(scanner) !== close.charCodeAt(0)) {
    readItem();
    const next = nextToken(scanner);
    if (next === COMMA) scanner.advance();
    else if (next !== close.charCodeAt(0)) scanner.failOnStray(`"," or "${close}"`);
  }
  scanner.advance();
}

/** Reads a quoted string through `readInside`, if one is next. */
export function readQuoted(scanner: Scanner, readInside: (quote: number) => void): boolean {
  const quote = scanner.peek();
  if (quote !== QUOTE && quote !== APOSTROPHE) return false;
  scanner.advance();
  readInside(quote);
  if (scanner.peek() !== quote) scanner.failOnStray("a closing quote");
  scanner.advance();
  return true;
}

function readKey(scanner: Scanner): string {
  let key = "";
  const readLetters = (quote: number): void => {
    for (
      let code = scanner.peek();
      code !== quote && !isLineEnd(code) && key.length < LONGEST_KEY;
      code = scanner.peek()
    ) {
      key += String.fromCodePoint(code);
      scanner.advance();
    }
  };
  if (!readQuoted(scanner, readLetters)) scanner.failOnStray("a name in quotes");
  if (nextToken(scanner) !== COLON) scanner.failOnStray('":"');
  scanner.advance();
  return key;
}

/** An object whose values are whole numbers, arrays of them, or arrays of those; at most `mostValues` in all. */
export function readJsonObject(scanner: Scanner, mostValues: number): Record<string, unknown> {
  let values = 0;
  const readValue = (depth: number): unknown => {
    if (++values > mostValues) scanner.fail(`there are more than ${grouped(mostValues)} values, the limit`);
    if (isDigit(nextToken(scanner)) || depth === DEEPEST || !startsJsonArray(scanner))
      return scanner.readDigits("a whole number");
    const items: unknown[] = [];
    readItems(scanner, () => items.push(readValue(depth + 1)));
    return items;
  };
  const entries = new Map<string, unknown>();
  readItems(scanner, () => {
    const place = scanner.place();
    const key = readKey(scanner);
    if (entries.has(key)) scanner.fail(`${quoted(key)} is given twice`, undefined, place);
    entries.set(key, readValue(0));
  });
  return Object.fromEntries(entries);
}

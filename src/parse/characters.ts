// Kinds of character, by code point.
export const END = -1;
export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const ZERO = 0x30;
export const SEMICOLON = 0x3b;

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

export function endsField(code: number): boolean {
  return isSeparator(code) || isLineEnd(code);
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** The code points of a line, but for its separators and quotes. */
export function withoutSeparators(line: string): number[] {
  const codes = Array.from(line, (character) => character.codePointAt(0) ?? 0);
  return codes.filter((code) => !isSeparator(code) && code !== QUOTE);
}

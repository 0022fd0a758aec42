// What people leave around their data: titles above it, code fences on both sides, and a sample's output below.
import type { Place, Text } from "../core/index.js";
import { END, withoutSeparators } from "./characters.js";
import type { Scanner } from "./scanner.js";

const MAX_TITLES = 4;
/** Two numbers, a JSON object, or rows in brackets. */
const OPENS_AS_DATA = /^(\d+[\s,;]+\d+\b|\{|\[\s*["'[])/;

export interface Title {
  readonly text: string;
  readonly place: Place;
  /** Is it the line that opens a code fence? */
  readonly isFence: boolean;
}

function isFence(line: string): boolean {
  return line.startsWith("```") || line.startsWith("~~~");
}

/** Is the line a comment, or words? Words are two Latin letters that are not the puzzle's `symbols`, or one of another script. */
function isTitle(line: string, symbols: string): boolean {
  const foreign = Array.from(line)
    .filter((character) => !`0123456789 ${symbols}`.includes(character))
    .join("");
  if (withoutSeparators(foreign).length === 0 || line.includes("\0") || OPENS_AS_DATA.test(line)) return false;
  // U+FFFD is what a title in a legacy encoding, such as CP949, decodes to.
  // biome-ignore lint/complexity/useRegexLiterals: as a literal, it would cost every start a millisecond
  const words = new RegExp(String.raw`[a-z].*[a-z]|[^\P{L}a-z]|\uFFFD`, "iu");
  return /^(#+\s|\/\/)/.test(line) || words.test(foreign);
}

/** Moves to the first character of the data, and returns the titles above it. */
export function skipOpening(scanner: Scanner, symbols: string, expected: Text): Title[] {
  const titles: Title[] = [];
  let fence: Title | undefined;
  for (scanner.skipBlankLines(); scanner.peek() !== END; scanner.skipBlankLines()) {
    const text = scanner.peekLine();
    const line = { text, place: scanner.place(), isFence: isFence(text) };
    if (line.isFence) fence = line;
    else if (isTitle(text, symbols)) titles.push(line);
    else return fence ? [...titles, fence] : titles;
    if (titles.length > MAX_TITLES) break;
    scanner.skipRestOfLine();
  }
  if (titles.length === 0)
    return scanner.fail({
      en: `the input is empty; expected ${expected.en}`,
      ko: `입력이 비어 있습니다. 입력 형식: ${expected.ko}`,
    });
  return scanner.fail(
    {
      en: `expected ${expected.en}, but found only other text`,
      ko: `데이터는 없고 글만 있습니다. 입력 형식: ${expected.ko}`,
    },
    titles[0].place,
  );
}

/** The heading over a sample's answer on a judge's page, with the label of its copy button. It may hold the answer too. */
const OUTPUT_HEADING =
  /^(?:(?:sample|example|expected)?output|예제출력|출력(?:예[시제]?)?)\d*(?:복사|copy)?(?::(-?\d+)?)?$/i;
/** Blanks, Markdown and a spreadsheet's padding. */
const DECORATION = /[\s#*[\],;]/g;

/** The first character is tried first, as this is asked at every row that the kernel does not take. */
function nextLineOpensWith(scanner: Scanner, characters: string): boolean {
  return characters.includes(String.fromCharCode(scanner.peek()));
}

function atFence(scanner: Scanner): boolean {
  return nextLineOpensWith(scanner, "`~") && isFence(scanner.peekLine());
}

function outputHeading(scanner: Scanner): RegExpExecArray | null {
  return nextLineOpensWith(scanner, "#*[SsEeOo예출")
    ? OUTPUT_HEADING.exec(scanner.peekLine().replace(DECORATION, ""))
    : null;
}

/** Moves to the next line with anything on it, if this one matches. */
function skipLine(scanner: Scanner, pattern: RegExp): boolean {
  if (!pattern.test(scanner.peekLine())) return false;
  scanner.skipRestOfLine();
  scanner.skipBlankLines();
  return true;
}

function skipClosingFence(scanner: Scanner): void {
  if (!atFence(scanner)) return;
  while (nextLineOpensWith(scanner, "`~")) scanner.advance();
  scanner.skipBlankLines();
}

/** Moves past an output heading and the one number under it. Says whether that number was there. */
function skipSampleOutput(scanner: Scanner, [, answerInHeading]: RegExpExecArray): boolean {
  scanner.skipRestOfLine();
  scanner.skipBlankLines();
  if (answerInHeading !== undefined) return true;
  skipLine(scanner, /^(복사|copy)\s*$/i);
  skipLine(scanner, /^(```|~~~)[`~]*[a-z]*\s*$/i);
  return skipLine(scanner, /^-?\d+[\s,;\u200b]*$/);
}

/** Is the next thing, past blank lines, the end of the input, a closing fence or a sample's output? */
export function atEndOfData(scanner: Scanner): boolean {
  scanner.skipBlankLines();
  return scanner.peek() === END || atFence(scanner) || outputHeading(scanner) !== null;
}

/** Refuses anything after the data but a closing fence and a sample's output. */
export function checkClosing(scanner: Scanner, reason: Text): void {
  if (!atEndOfData(scanner)) scanner.fail(reason);
  skipClosingFence(scanner);
  if (scanner.peek() === END) return;
  const [heading, place] = [outputHeading(scanner), scanner.place()];
  if (heading === null)
    scanner.fail(
      { en: "there is more text after the closing code fence", ko: "코드 블록이 끝난 뒤에 내용이 더 있습니다" },
      { hint: { en: "keep the input's block alone", ko: "입력이 든 코드 블록 하나만 남기세요" } },
    );
  if (!skipSampleOutput(scanner, heading)) scanner.fail(reason, place);
  skipClosingFence(scanner);
  if (scanner.peek() !== END)
    scanner.fail(
      { en: "there is more text after the sample's output", ko: "예제 출력 뒤에 내용이 더 있습니다" },
      { hint: { en: "keep one sample alone", ko: "예제 하나만 남기세요" } },
    );
}

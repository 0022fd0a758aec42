// A learner's source, or a lesson's listing, as lines of text.

import stringWidth from "string-width";
import { excerpt, type Listing } from "../listing/listing.js";
import type { ProgramState } from "./frame.js";
import { linesAround } from "./labels.js";
import type { Terminal } from "./terminal.js";
import { wrapCode } from "./wrap.js";

/** At most `width` columns, ending in dots if anything is left out. */
export function cut(text: string, width: number): string {
  let kept = [...text].slice(0, width);
  while (stringWidth(kept.join("")) > width) kept = kept.slice(0, -1);
  return kept.join("") === text ? text : `${kept.slice(0, -3).join("")}...`;
}

/** The file's name, and then `count` lines of it with the present one marked. */
export function programLines(program: ProgramState, count: number, { chalk, width }: Terminal): string[] {
  const digits = String(program.lines.length).length;
  const lines = linesAround(program, count).map(({ number, text }) => {
    const isPresent = number === program.line;
    const line = cut(`${isPresent ? ">" : " "} ${String(number).padStart(digits)}  ${text}`.trimEnd(), width);
    return isPresent ? chalk.bold.inverse(line) : line;
  });
  return [cut(`${program.file}:${program.line}`, width), ...lines];
}

/** The language's name, and then the lines of this step with about `wanted` lines in all. */
export function listingLines(
  listing: Listing,
  wanted: number,
  { chalk, width, language, maxListed }: Terminal,
): string[] {
  if (maxListed === 0) return [];
  const lines = excerpt(listing, wanted, maxListed).flatMap((line) => {
    if (line === undefined) return ["      ..."];
    const { number = "", change, isMarked, isComment, text } = line;
    const gutter = `${isMarked ? ">" : " "} ${String(number).padStart(2)}${change} `;
    const paint = { "-": chalk.green, "+": chalk.red, " ": isComment ? chalk.dim : String }[change];
    return wrapCode(text[language], width - gutter.length, stringWidth).map((piece, at) => {
      const shown = paint(((at === 0 ? gutter : " ".repeat(gutter.length)) + piece).trimEnd());
      return isMarked ? chalk.bold(shown) : shown;
    });
  });
  return [listing.name[language], ...lines];
}

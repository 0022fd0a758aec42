import { InputError, type Text } from "../core/index.js";
import { type ByteSource, ByteWindow, Scanner } from "../parse/index.js";

/** Twice as many rows as the header says, as far as the opening shows them. */
function isTwoMatrices(text: string): boolean {
  const [, rows, columns, body = ""] = /^(\d+) (\d+)\n([01\n]+)$/.exec(text) ?? [];
  const lines = body.split("\n");
  const isWhole = lines.length === 2 * Number(rows) || (text.length > 300 && lines.length > Number(rows) + 1);
  return isWhole && lines.slice(0, -1).every(({ length }) => length === Number(columns));
}

/** A length and two rows of it, or a length that no square board has and the start of its first row. */
function isTwoRows(text: string): boolean {
  const [, length, ...rows] = /^([1-9]\d*)\n([01]{2,})\n([01]{2,})$/.exec(text) ?? [];
  return length === undefined ? /^\d{5,}\n[01]{300,}$/.test(text) : rows.every((row) => row.length === Number(length));
}

/** How each puzzle's input opens, and that of each problem with a format of its own. The first that matches is the guess. */
const OPENINGS: readonly [name: string, opening: Pick<RegExp, "test">][] = [
  // "X" and "." alone may be anything. A lake shows a swan, or has a header and is too long to be seen whole.
  ["lake", /^((\d+ \d+\n)?[.X\n]*L[.XL]*(\n|$)|\d+ \d+\n[.X\n]{400})/i],
  ["barn", /^\d+ \d+(\n[1-9]\d* [1-9]\d* [1-9]\d* [1-9]\d*)+(\n[\d ]*)?$/],
  ["14939", /^([#O]{10}\n){9}[#O]{10}$/],
  ["2138", { test: isTwoRows }],
  ["1080", { test: isTwoMatrices }],
  ["bulbs", /^(\d+\n)?[01]( ?[01])+\n[01\s]+$/],
];

/** An input's first lines; those of them that hold only data; and the puzzle or problem that they look like. */
export function openingOf({ opening }: Scanner): { lines: string[]; tidied: string; likely: string | undefined } {
  const lines = new TextDecoder().decode(opening).split(/\r\n?|\n/);
  const tidied = lines
    .map((line) => line.trim())
    .filter((line) => /^[\d .XL#O]+$/i.test(line))
    .join("\n");
  return { lines, tidied, likely: OPENINGS.find(([, pattern]) => pattern.test(tidied))?.[0] };
}

/**
 * Runs the reader of a puzzle, or of a sibling problem if `id` is a number. When it refuses what looks like another
 * puzzle's input, the hint says so. Failing that, `ownHint` may find a hint in the input's first lines.
 */
export function readPuzzle<Input>(
  id: string,
  source: ByteSource,
  read: (scanner: Scanner) => Input,
  ownHint?: (lines: string[]) => Text | undefined,
): Input {
  return ByteWindow.over(source, (window) => {
    const scanner = new Scanner(window);
    try {
      return read(scanner);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { lines, tidied, likely = id } = openingOf(scanner);
      // A sibling's own input with a slip in it may pass for bulbs, so only the judge's spaced form counts as that.
      const [isSibling, isSpaced] = [/^\d/.test(id), /^\d+\n[01] [01]/.test(tidied)];
      const isVague = likely === "bulbs" && isSibling && !isSpaced;
      const mixUp = {
        en: `this looks like an input for ${likely}, not ${id}`,
        ko: `${id} 입력이 아니라 ${likely} 입력인 것 같습니다`,
      };
      const hint = likely === id || isVague ? ownHint?.(lines) : mixUp;
      throw hint === undefined ? error : error.withHint(hint);
    }
  });
}

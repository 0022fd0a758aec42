// Faulty inputs of problems 1080, 2138 and 14939: each is read as written, or refused with its place and cause.
import fc from "fast-check";
import { expect, test } from "vitest";
import { findProblem } from "../../../src/cli/arguments.js";
import { InputError, orRefusal } from "../../../src/core/index.js";
import { sourceOf } from "../../../src/parse/index.js";
import { FORMS } from "../../support/forms.js";
import { ENGLISH_SENTENCE, expectRefusal, type Refusal } from "../../support/refusal.js";

const PROBLEMS = {
  1080: await findProblem("1080"),
  2138: await findProblem("2138"),
  14939: await findProblem("14939"),
};
type Id = keyof typeof PROBLEMS;

const IDS: Id[] = [1080, 2138, 14939];
const read = (id: Id, text: string | Uint8Array): string => PROBLEMS[id].strictText(sourceOf(text));

const [PANEL] = PROBLEMS[14939].samples;
const ROWS = PANEL.trimEnd().split("\n");
const NO_HEADER = /the header is missing/;

const REFUSALS: [Id, ...Refusal][] = [
  [2138, "no header", "0110\n1010\n", 2, 5, /header says 110/, NO_HEADER],
  [2138, "no header, and a dark row", "000\n010\n", 1, 1, /at least 1/, NO_HEADER],
  [2138, "no header, and long rows", `${"1".repeat(900)}\n`.repeat(2), 1, 1, /too large/, NO_HEADER],
  [2138, "a short row under a header of 0 and 1", "10\n000\n", 2, 4, /3 cells/, /^the format is "N"/],
  [2138, "one cell too many", "\n4000001\n0\n", 2, 1, /4,000,000 cells at most/, /the format/],
  [2138, "the most cells, and too few of them", "4000000\n0\n", 2, 2, /has 1 cell/, /the format/],
  [1080, "no header", "101\n010\n", 1, 4, /the number M/, NO_HEADER],
  [1080, "one side only", "2\n00\n00\n11\n", 1, 2, /the number M/, /^the format is "N M"/],
  [1080, "swapped sides", `3 2\n${"010\n".repeat(4)}`, 2, 3, /header says 2/, /swapped/],
  [1080, "huge sides", "99999999999 99999999999\n", 1, 1, /cells at most/, /the format/],
  [14939, "a header", `10\n${PANEL}`, 1, 1, /found "1"/, /with no header/],
  [14939, "letters in the first row", `xx${PANEL.slice(2)}`, 11, 1, /found 9/, /line 1 was read as a title/],
  [14939, "short rows in brackets", JSON.stringify(ROWS.map((row) => row.slice(1))), 1, 1, /9 cells/, /the format/],
  [14939, "a row too many in brackets", JSON.stringify([...ROWS, ROWS[0]]), 1, 145, /found 11/, /the format/],
];

test.each(REFUSALS)("%i refuses %s", (id, ...refusal) => expectRefusal((text) => read(id, text), refusal));

test("14939 reads rows in brackets, as other boards do", () => {
  const lists = ROWS.map((row) => [...row]);
  for (const text of [JSON.stringify(ROWS), JSON.stringify(lists, null, 1), JSON.stringify(lists).replaceAll('"', "")])
    expect(read(14939, text)).toBe(PANEL);
});

const PIECES = [...'0019#Oox_-,;[]" \t\r\n\n\0\u00A0한', "", "", "```", "10", "4294967296", "9".repeat(30)];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...PIECES)), { minLength: 1, maxLength: 3 });

/** The lines of data, with nothing but their cells or digits. */
function bare(text: string): string[] {
  const lines = text.toUpperCase().split(/[\r\n]/);
  return lines.map((line) => line.replace(/[\s,;"]/g, "")).filter((line) => /^[\d#O]+$/.test(line));
}

test.each(IDS)("a damaged input of %i is read as written, or refused with a place and a printable message", (id) => {
  const counts = { read: 0, refused: 0 };
  const samples = fc.constantFrom(...PROBLEMS[id].samples);
  const holds = fc.property(samples, edits, fc.constantFrom(...FORMS), (sample, changes, [, rewrite]) => {
    const text = changes.reduce((old, [at, removed, piece]) => {
      const offset = at % (old.length + 1);
      return old.slice(0, offset) + piece + old.slice(offset + removed);
    }, sample);
    const result = orRefusal(() => read(id, rewrite(text)));
    if (result instanceof InputError) {
      counts.refused++;
      expect(Math.min(result.line, result.column)).toBeGreaterThanOrEqual(1);
      expect(result.text.ko).not.toMatch(ENGLISH_SENTENCE);
      expect((result.message + result.text.ko).replaceAll("\n", "")).not.toMatch(/\p{Cc}|undefined|NaN/u);
      return;
    }
    counts.read++;
    // A header may have leading zeros, so only the rows are compared.
    const headerLines = id === 14939 ? 0 : 1;
    expect(bare(result).slice(headerLines)).toEqual(bare(text.replaceAll("```", "")).slice(headerLines));
  });
  fc.assert(holds, { seed: 1, numRuns: 800 });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(20);
});

test.each(IDS)("an input of %i that is cut short anywhere is refused", (id) => {
  const sample = PROBLEMS[id].samples[0].trimEnd();
  for (let length = 0; length < sample.length; length++)
    expect(() => read(id, sample.slice(0, length))).toThrow(/^line \d+, column \d+: /);
});

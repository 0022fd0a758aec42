// A class's results as a table: for the terminal, and as CSV.
import { stringify } from "csv-stringify/sync";
import stringWidth from "string-width";
import { escapeName } from "../core/index.js";
import { VERDICTS } from "../judge/report-words.js";
import { CLASS_WORDS, type ClassRow } from "../web/report/class-row.js";
import { say } from "./language.js";
import { currentTerminal } from "./terminal.js";

const { file, verdict, score, time, cause } = CLASS_WORDS;

/** The widths are fixed before the first check, so that each row can be printed as soon as it is known. */
export class ClassTable {
  readonly #widths: number[];

  constructor(names: readonly string[]) {
    const widest = (texts: readonly string[]): number => Math.max(...texts.map((text) => stringWidth(text)));
    const usual = [VERDICTS["memory-limit"], VERDICTS["runtime-error"]];
    this.#widths = [
      widest([say(file), ...names.map(escapeName)]),
      widest(usual.map(say)),
      "000/000".length,
      "00.00 s".length,
    ];
  }

  #line(cells: readonly string[]): string {
    return cells
      .map((cell, at) => cell + " ".repeat(Math.max(0, (this.#widths[at] ?? 0) - stringWidth(cell))))
      .join("  ")
      .trimEnd();
  }

  get heading(): string {
    return currentTerminal().chalk.bold(this.#line([file, verdict, score, time, cause].map(say)));
  }

  line(row: ClassRow): string {
    const { chalk } = currentTerminal();
    return this.#line([
      escapeName(row.name),
      (row.isAccepted ? chalk.green : chalk.red)(say(row.verdict)),
      row.score ? `${row.score.passed}/${row.score.total}` : "-",
      row.seconds === undefined ? "-" : `${row.seconds.toFixed(2)} s`,
      escapeName(say(row.cause)),
    ]);
  }
}

/** Excel needs the byte order mark for Hangul. It would take "3/10" for a date, so the score has two columns. */
export function csvOf(rows: readonly ClassRow[]): string {
  const heading = [file, verdict, CLASS_WORDS.passed, CLASS_WORDS.total, CLASS_WORDS.seconds, cause].map(say);
  const cells = rows.map((row) => [
    row.name,
    say(row.verdict),
    row.score?.passed,
    row.score?.total,
    row.seconds?.toFixed(2),
    say(row.cause),
  ]);
  return stringify([heading, ...cells], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\n\r;\t]/,
  });
}

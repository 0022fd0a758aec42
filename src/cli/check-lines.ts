// What the parts of a check's report share.
import { escapeControls } from "../core/index.js";
import type { Terminal } from "../draw/terminal.js";
import type { Problem } from "../judge/problem.js";
import type { Source } from "../judge/source.js";

export interface ReportContext {
  readonly puzzle: string;
  readonly problem: Problem;
  readonly source: Pick<Source, "name" | "text"> | undefined;
  /** The source's path, if its language can be replayed. */
  readonly traceable: string | undefined;
  readonly savedTo: string | undefined;
  readonly showsFix: boolean;
  readonly terminal: Terminal;
}

/** Someone else's text, indented, cut to the width, and harmless to the terminal. */
export function quotedLines(lines: readonly string[], width: number): string[] {
  const cut = (line: string): string => (line.length > width - 2 ? `${line.slice(0, width - 5)}...` : line);
  return lines.map((line) => `  ${cut(escapeControls(line.replaceAll("\t", "  ").replace(/\r$/, "")))}`);
}

// What the command writes into the page of a report or a replay.

import type { Language, Text } from "../../core/index.js";
import type { Corrections } from "../../trace/layout.js";
import type { ReplayOptions, TracedRun } from "../../trace/replay.js";
import type { ClassRow } from "./class-row.js";

export interface ShownReport {
  readonly verdict: Text;
  readonly isAccepted: boolean;
  /** Nothing is held against the program. */
  readonly isUndecided?: boolean;
  readonly notes: readonly Text[];
  readonly findings: readonly {
    readonly title: Text;
    readonly message: Text;
    readonly lines: readonly number[];
    readonly fix?: string;
  }[];
  readonly showsFix: boolean;
  readonly failure?: { readonly input: string; readonly expected: number; readonly did: Text };
  readonly errors: string;
}

export interface ReplayPreset {
  readonly run: TracedRun;
  readonly corrections: Corrections;
  readonly options: ReplayOptions;
  readonly step: number;
}

export interface ProgramPreset {
  readonly source?: TracedRun["source"];
  readonly report?: ShownReport;
  readonly replay?: ReplayPreset;
}

export interface ReportPreset extends ProgramPreset {
  readonly language: Language;
  /** The problem's. */
  readonly title?: Text;
  /** A class, in place of one program. */
  readonly programs?: readonly (ProgramPreset & { readonly row: ClassRow })[];
}

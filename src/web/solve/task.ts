// What the page asks of the judge's worker, and what it hears back.
import type { Text } from "../../core/index.js";
import type { BrowserDialect } from "../../judge/browser/languages.js";
import type { ReplayPreset } from "../report/preset.js";
import type { Result } from "./result.js";

export interface Attempt {
  readonly problem: string;
  readonly dialect: BrowserDialect;
  readonly text: string;
}

export type Task =
  | { readonly kind: "submit" }
  | { readonly kind: "run"; readonly input: string }
  | {
      readonly kind: "replay";
      /** With none, the judge looks for a roomy input that the program fails. */
      readonly input?: string;
      /** The search for causes in the same text goes on meanwhile. */
      readonly isBesideSearch?: boolean;
    };

/** What a task has to tell, as it goes. */
export interface News {
  /** What it is doing. The task's last news has none. */
  readonly status?: Text;
  readonly fraction?: number;
  readonly result?: Result;
  readonly replay?: ReplayPreset;
  readonly trouble?: Text;
}

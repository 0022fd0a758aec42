// The languages that a browser can judge, and the runtime that each needs.
import { type Allowance, NODE_ALLOWANCE, PYTHON_ALLOWANCE } from "../allowance.js";

export type Runtime = "python" | "clang" | "javascript";

/** For each runtime that a site has, its files: where each is, from the page, and how many bytes it has there. */
export type Manifest = Partial<Record<Runtime, readonly { name: string; path: string; bytes: number }[]>>;

export type BrowserDialect = "python" | "c" | "cpp" | "javascript";

interface BrowserLanguage {
  /** The name that the source has in messages. */
  readonly file: string;
  readonly runtime: Runtime;
  readonly limits: Allowance;
}

export const BROWSER_LANGUAGES: Readonly<Record<BrowserDialect, BrowserLanguage>> = {
  python: { file: "main.py", runtime: "python", limits: PYTHON_ALLOWANCE },
  cpp: { file: "main.cpp", runtime: "clang", limits: (base) => base },
  c: { file: "main.c", runtime: "clang", limits: (base) => base },
  javascript: { file: "main.js", runtime: "javascript", limits: NODE_ALLOWANCE },
};

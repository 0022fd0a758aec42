// Measures how much slower this browser is than the computer on which the limits are taken to hold.
import type { BrowserDialect, Runtime } from "./languages.js";
import C from "./references/flood.c";
import JAVASCRIPT from "./references/flood.js.txt";
import PYTHON from "./references/flood.py";
import type { Toolchain } from "./toolchain.js";

/** Each floods an open grid breadth first. Its seconds are those of the command's toolchain, less start-up, on the benchmark's machine. */
const REFERENCES: Record<Runtime, { dialect: BrowserDialect; text: string; seconds: number }> = {
  python: { dialect: "python", text: PYTHON, seconds: 0.032 },
  clang: { dialect: "c", text: C, seconds: 0.026 },
  javascript: { dialect: "javascript", text: JAVASCRIPT, seconds: 0.1 },
};

/** The first run pays for the browser's optimising, and any may meet a stall. */
const RUNS = 3;

/** A faster computer does not get a shorter limit. */
export async function slownessOf(runtime: Runtime, toolchain: Toolchain): Promise<number> {
  const { dialect, text, seconds } = REFERENCES[runtime];
  const code = await toolchain.builderFor(dialect).build(text);
  const times: number[] = [];
  while (times.length < RUNS)
    times.push((await toolchain.run(code, { input: "", fileStem: "flood", seconds: 60, megabytes: 256 })).seconds);
  return Math.max(1, Math.min(...times) / seconds);
}

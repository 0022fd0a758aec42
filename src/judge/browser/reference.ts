// Measures how much slower this browser is than the computer on which the limits are taken to hold.
import { clamp } from "../../core/index.js";
import type { BrowserDialect, Runtime } from "./languages.js";
import C from "./references/flood.c";
import JAVASCRIPT from "./references/flood.js.txt";
import PYTHON from "./references/flood.py";
import type { Code } from "./sandbox/protocol.js";
import type { Toolchain } from "./toolchain.js";

/** Each floods an open grid breadth first. Its seconds are those of the command's toolchain, less start-up, on the benchmark's machine. */
const REFERENCES: Record<Runtime, { dialect: BrowserDialect; text: string; seconds: number }> = {
  python: { dialect: "python", text: PYTHON, seconds: 0.032 },
  clang: { dialect: "c", text: C, seconds: 0.026 },
  javascript: { dialect: "javascript", text: JAVASCRIPT, seconds: 0.1 },
};

/** The first run pays for the browser's optimising. */
const FIRST_RUNS = 3;

/** How many of this browser's seconds make one of the judge's. A faster computer does not get a shorter limit. */
export class Reference {
  slowness = Infinity;
  #code: Code | undefined;

  /** A stall only ever adds time, so the quickest run of all counts. */
  async measure(runtime: Runtime, toolchain: Toolchain): Promise<void> {
    const { dialect, text, seconds } = REFERENCES[runtime];
    this.#code ??= await toolchain.builderFor(dialect).build(text);
    for (let runs = this.slowness === Infinity ? FIRST_RUNS : 1; runs > 0; runs--) {
      const run = await toolchain.run(this.#code, { input: "", fileStem: "flood", seconds: 60, megabytes: 256 });
      this.slowness = clamp(run.seconds / seconds, 1, this.slowness);
    }
  }
}

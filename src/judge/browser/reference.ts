// Measures how much slower this browser is than the computer on which the limits are taken to hold.
import type { BrowserDialect, Runtime } from "./languages.js";
import C from "./references/flood.c";
import JAVASCRIPT from "./references/flood.js.txt";
import PYTHON from "./references/flood.py";
import type { Code } from "./sandbox/protocol.js";
import type { Toolchain } from "./toolchain.js";

/** C++ that reads by `cin` and uses containers loses about this much more in a browser than a plain loop does. */
const LIBRARY_COST = 1.5;

/** Each floods an open grid breadth first. Its seconds are those of the command's toolchain, less start-up, on the benchmark's machine. */
const REFERENCES: Record<Runtime, { dialect: BrowserDialect; text: string; seconds: number }> = {
  python: { dialect: "python", text: PYTHON, seconds: 0.032 },
  clang: { dialect: "c", text: C, seconds: 0.026 / LIBRARY_COST },
  javascript: { dialect: "javascript", text: JAVASCRIPT, seconds: 0.1 },
};

/** Tiny inputs run under this without waiting for the measuring, since their verdicts do not depend on speed. */
const ASSUMED_SLOWNESS = 4;
const FIRST_RUNS = 3;
/** The median of so many of the latest runs counts. It follows a computer that grows busy, and passes over a stall. */
const KEPT_RUNS = 5;

export class Reference {
  readonly #ratios: number[] = [];
  #code: Code | undefined;

  get isMeasured(): boolean {
    return this.#ratios.length >= FIRST_RUNS;
  }

  /** How many of this browser's seconds make one of the judge's. A faster computer does not get a shorter limit. */
  get slowness(): number {
    if (!this.isMeasured) return ASSUMED_SLOWNESS;
    const latest = this.#ratios.slice(-KEPT_RUNS).sort((a, b) => a - b);
    return Math.max(1, latest[(latest.length - 1) >> 1]);
  }

  async measure(runtime: Runtime, toolchain: Toolchain): Promise<void> {
    const { dialect, text, seconds } = REFERENCES[runtime];
    this.#code ??= await toolchain.builderFor(dialect).build(text);
    do {
      const run = await toolchain.run(this.#code, { input: "", fileStem: "flood", seconds: 60, megabytes: 256 });
      this.#ratios.push(run.seconds / seconds);
    } while (!this.isMeasured);
  }
}

// Progress bars from packages redraw on timers and trap Ctrl-C; neither works during a synchronous search.
import { isTerminal, warn } from "./output.js";

const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

/** One line on standard error, if that is a terminal. It changes no terminal mode, so any exit is clean. */
export class ProgressBar {
  #isShown = false;

  show(fraction: number, status: string): void {
    if (!isTerminal(2) || process.env.TERM === "dumb") return;
    const filled = Math.round(BAR_WIDTH * Math.min(fraction, 1));
    const line = `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${status}`;
    warn(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) warn(CLEAR_LINE);
    this.#isShown = false;
  }
}

import type { Options } from "../core/input/options.js";
import type { Host, Solved } from "../core/puzzle.js";
import type { PuzzleEntry } from "../puzzles/index.js";
import { EXIT } from "./exit.js";
import { withInput } from "./input.js";
import { warn } from "./output.js";
import { ProgressBar } from "./progress.js";

/** Gives a puzzle what it needs of the system, for the length of `work`. */
export function withHost<Result>(work: (host: Host) => Result): Result {
  const bar = new ProgressBar();
  try {
    return work({ read: withInput, progress: (fraction, status) => bar.show(fraction, status) });
  } finally {
    bar.clear();
  }
}

/** Solves a file, has `report` print the result, and returns the exit status. */
export async function solveInput(
  entry: PuzzleEntry,
  file: string,
  options: Options,
  report: (solved: Solved) => void,
): Promise<number> {
  const puzzle = await entry.load();
  const solved = withHost((host) => withInput(file, (source) => puzzle.solve(source, options, host)));
  report(solved);
  if (solved.doubt === undefined) return EXIT.done;
  warn(`gridglow: ${solved.doubt} Raise --time-limit, or pass --any.\n`);
  return EXIT.unproven;
}

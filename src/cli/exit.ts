import { InputError } from "../core/input-error.js";
import { visible } from "../core/words.js";
import { warn } from "./output.js";

export const EXIT = { done: 0, faultFound: 1, badInput: 2, unproven: 3, bug: 70 } as const;

function explain(error: unknown): number {
  if (error instanceof InputError) {
    warn(`gridglow: ${visible(error.message)}\n`);
    return EXIT.badInput;
  }
  if (error instanceof RangeError && /alloc|memory|array length|string length/i.test(error.message)) {
    warn("gridglow: there is not enough memory for this input\n");
    return EXIT.badInput;
  }
  warn(
    `gridglow: this is a bug in gridglow, not in your input. Please report it.\n${visible(String(error instanceof Error ? error.stack : error))}\n`,
  );
  return EXIT.bug;
}

/** Runs a command, and turns what it returns or throws into the exit status. */
export function runCommand(command: () => Promise<number>): void {
  void command()
    .catch(explain)
    .then((status) => {
      process.exitCode = status;
    });
}

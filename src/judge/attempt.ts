// One run of a program on one input, with its verdict.
import { type JudgeKit, readText } from "../core/kit/kit.js";
import type { Printed } from "../core/kit/trials.js";
import { type Fault, type Program, type Run, runProgram } from "./run.js";

export type Verdict = "accepted" | "wrong-answer" | Fault;

export interface Attempt {
  readonly text: string;
  readonly input: unknown;
  readonly expected: number;
  readonly verdict: Verdict;
  /** Undefined unless it ended well and printed one whole number. */
  readonly printed: Printed;
  readonly run: Run;
}

/** Blanks and line ends around the number do not matter. */
export function numberIn(output: string): Printed {
  const token = output.trim();
  return String(Number(token)) === token && Number.isInteger(Number(token)) ? Number(token) : undefined;
}

export type Prepared = Pick<Attempt, "text" | "input" | "expected">;

/** One program, and the puzzle that it is judged on. */
export class Judge {
  readonly kit: JudgeKit<unknown>;
  readonly program: Program;
  /** The quickest run so far: about what the program takes to start. */
  startUp = Infinity;

  constructor(kit: JudgeKit<unknown>, program: Program) {
    this.kit = kit;
    this.program = program;
  }

  /** A limit that a small input never needs, so that an endless loop costs little. */
  get shortLimit(): number {
    return Math.min(this.program.limits.seconds, 0.5 + 10 * this.startUp);
  }

  prepare(text: string, input = readText(this.kit, text)): Prepared {
    return { text, input, expected: this.kit.answer(input) };
  }

  async attempt(prepared: Prepared, seconds?: number): Promise<Attempt> {
    const run = await runProgram(this.program, prepared.text, seconds);
    const printed = run.fault === undefined ? numberIn(run.output) : undefined;
    if (run.fault === undefined) this.startUp = Math.min(this.startUp, run.seconds);
    return {
      ...prepared,
      run,
      printed,
      verdict: run.fault ?? (printed === prepared.expected ? "accepted" : "wrong-answer"),
    };
  }
}

/** Runs `task` on the items in order, `width` at a time, until one says to stop. */
export async function inParallel<Item>(
  items: readonly Item[],
  width: number,
  task: (item: Item, index: number) => Promise<"go on" | "stop">,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < items.length) {
      const index = next++;
      if ((await task(items[index], index)) === "stop") next = items.length;
    }
  };
  await Promise.all(Array.from({ length: width }, work));
}

// What the judge needs of whatever runs a program: a process here, a worker in a browser, a function in a test.
import type { Text } from "../core/index.js";

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/**
 * The last two are not the program's fault. `too-busy`: the machine gave it too little of itself for a time to mean
 * anything. `cannot-judge`: it met a limit that a browser has and the judge had not.
 */
export type Fault = "time-limit" | "memory-limit" | "output-limit" | "runtime-error" | "too-busy" | "cannot-judge";

export interface Run {
  readonly fault: Fault | undefined;
  readonly output: string;
  /** The end of its error output. */
  readonly errors: string;
  /** Its exit status, or the signal or system error that ended it. */
  readonly exit: number | string;
  readonly overflowed: boolean;
  /** CPU time where the system gives it, but never more than the time on the wall clock. */
  readonly seconds: number;
  /** 0 when it could not be measured. */
  readonly megabytes: number;
  /** It was stopped because it had gone to sleep or blocked, and not for the CPU time that it used. */
  readonly wasWaiting?: boolean;
  /** Other programs filled the machine meanwhile, which stretches even CPU time. */
  readonly wasBusy?: boolean;
  /** The system gave no CPU time, so its seconds include any stall of the machine. */
  readonly isWallTime?: boolean;
  /** For `cannot-judge`: which limit it met. */
  readonly browserLimit?: Text;
}

/** Runs the program once on an input, and stops it after `seconds`. */
export type Runner = (input: string, seconds: number) => Promise<Run>;

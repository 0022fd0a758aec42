// A started program, as each system lets us watch and end it.
import type { ChildProcess, IOType } from "node:child_process";

/** What a program and its descendants have used so far. Sizes are in megabytes of 2^20 bytes, and 0 when unknown. */
export interface Usage {
  readonly cpuSeconds: number | undefined;
  readonly megabytes: number;
  readonly stackMegabytes: number;
}

export const UNKNOWN_USAGE: Usage = { cpuSeconds: undefined, megabytes: 0, stackMegabytes: 0 };

export interface Exit extends Usage {
  /** The exit status, or the signal or system error. */
  readonly exit: number | string;
}

export interface RunOptions {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** The stack to ask for, where the system lets a parent choose it. */
  readonly stackMegabytes?: number;
}

export interface StartOptions extends RunOptions {
  readonly stdio: readonly (number | IOType)[];
}

export interface Started {
  /** Resolves when the program has ended, and all that it started has been ended. */
  readonly ended: Promise<Exit>;
  /** Ends it, with all that it started. */
  kill(): void;
}

/** A compiler, or a host. */
export interface Process extends Started {
  readonly child: ChildProcess;
}

/**
 * A run of the learner's program. It reads input.txt and writes .stdout and .stderr, in its folder. Those are files and no
 * pipes, since opening /dev/stdin fails on Node's pipes, and input left unread would raise EPIPE.
 */
export interface MeasuredRun extends Started {
  usage(): Usage | Promise<Usage>;
}

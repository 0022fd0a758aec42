// Runs one program again and again on Linux or macOS, and measures each run.
import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { startShell } from "./posix.js";
import { usageInProc } from "./proc.js";
import { type Exit, type MeasuredRun, type RunOptions, UNKNOWN_USAGE, type Usage } from "./process.js";

/**
 * Node cannot read a child's CPU time, and takes longer to start a process than a small case takes to run. So a shell
 * stays up, and runs the program for each line that it reads. It prints the program's id, ends whatever the program left
 * behind, and prints the times of all runs so far and the status.
 */
const LOOP = `trap : TERM
while read _; do
  "$@" <input.txt >>.stdout 2>>.stderr &
  echo "pid $!"; wait $!; status=$?
  kill -s TERM 0; times; echo "end $status"
done`;

/** Its CPU time will be known, so a start that is slow on a busy machine must not be judged by the wall clock. */
const NOT_YET_SEEN: Usage = { ...UNKNOWN_USAGE, cpuSeconds: 0 };

const HAS_PROC = existsSync("/proc/self/statm");
/** Asking `ps` starts a process, so it is not done for short runs, nor often. */
const PS_EVERY_MS = 50;

/** Without /proc, memory is known only as it is now, and not at its peak. */
export async function usageByPs(pid: number): Promise<Usage> {
  try {
    const all = Object.values(await pidusage(await pidtree(pid, { root: true }), { usePs: true, maxage: 0 }));
    const cpuSeconds = all.reduce((sum, { ctime }) => sum + ctime, 0) / 1000;
    return { cpuSeconds, megabytes: Math.max(...all.map(({ memory }) => memory)) / 2 ** 20, stackMegabytes: 0 };
  } catch {
    // It has just ended.
    return UNKNOWN_USAGE;
  }
}

/** A shell reports death by signal N as the status 128 + N. */
function signalOf(status: number): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0];
}

/** A line of `times` gives user and system time, such as "0m1.25s 0m0.02s". */
function cpuSecondsIn(line: string): number | undefined {
  const times = [...line.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)];
  return times.length < 2
    ? undefined
    : times.reduce((sum, [, minutes, whole, part]) => sum + 60 * Number(minutes) + Number(`${whole}.${part}`), 0);
}

export class Launcher {
  /** Ends the shell too. A run that is stopped takes its launcher with it. */
  readonly kill: () => void;
  isSpent = false;
  readonly #shell: ChildProcess;
  readonly #lines: AsyncIterator<string> | undefined;
  readonly #died: Promise<Exit>;
  #cpuSoFar = 0;

  constructor(command: readonly string[], options: RunOptions) {
    const { child, kill, ended } = startShell(LOOP, command, { ...options, stdio: ["pipe", "pipe", "ignore"] });
    this.#shell = child;
    this.#lines = child.stdout ? createInterface(child.stdout)[Symbol.asyncIterator]() : undefined;
    this.#died = ended;
    this.kill = (): void => {
      this.isSpent = true;
      kill();
    };
    ended.then(this.kill, this.kill);
    // A shell that has died gives no lines, and that is how its run ends.
    child.stdin?.on("error", () => {});
  }

  /** One run at a time. */
  run(): MeasuredRun {
    let pid: number | undefined;
    let lastAsked = performance.now();
    this.#shell.stdin?.write("\n");
    return {
      kill: this.kill,
      ended: this.#ending((started) => (pid = started)),
      usage() {
        if (pid === undefined) return NOT_YET_SEEN;
        if (HAS_PROC) return usageInProc(pid);
        if (performance.now() - lastAsked < PS_EVERY_MS) return NOT_YET_SEEN;
        lastAsked = performance.now();
        return usageByPs(pid);
      },
    };
  }

  async #ending(onStart: (pid: number) => void): Promise<Exit> {
    const before = this.#cpuSoFar;
    for (let next = await this.#lines?.next(); next && !next.done; next = await this.#lines?.next()) {
      const [word, number] = next.value.split(" ");
      if (word === "pid") onStart(Number(number));
      // The children's times come after the shell's own, and so replace them.
      else if (word !== "end") this.#cpuSoFar = cpuSecondsIn(next.value) ?? this.#cpuSoFar;
      else
        return {
          ...UNKNOWN_USAGE,
          exit: signalOf(Number(number)) ?? Number(number),
          cpuSeconds: this.#cpuSoFar - before,
        };
    }
    return this.#died;
  }
}

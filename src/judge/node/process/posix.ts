// Starts a process on Linux or macOS.
import { execFileSync, spawn } from "node:child_process";
import { once } from "../../../core/index.js";
import { type Exit, type Process, type StartOptions, UNKNOWN_USAGE } from "./process.js";

/** The most stack that this system allows a process, in kilobytes. On a Mac it is just under 64 MB. */
export const maxStackKilobytes = once(() => Number(execFileSync("/bin/sh", ["-c", "ulimit -H -s"])) || Infinity);

/** Node cannot set a child's limits, so a shell does. The command's words reach its script as arguments, and are never parsed. */
export function startShell(script: string, command: readonly string[], options: StartOptions): Process {
  const { cwd, env, stdio, stackMegabytes } = options;
  const stack =
    stackMegabytes === undefined ? "" : `; ulimit -s ${Math.min(1024 * stackMegabytes, maxStackKilobytes())}`;
  // Detached, it leads a group of its own, which one signal ends.
  const child = spawn("/bin/sh", ["-c", `{ ulimit -c 0${stack}; } 2>/dev/null\n${script}`, "sh", ...command], {
    cwd,
    env,
    stdio: [...stdio],
    detached: true,
  });
  let isOver = false;
  const kill = (): void => {
    try {
      if (child.pid !== undefined && !isOver) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is empty already.
    }
  };
  child.on("exit", () => {
    kill();
    isOver = true;
  });
  const ended = new Promise<Exit>((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (status, signal) => resolve({ ...UNKNOWN_USAGE, exit: signal ?? status ?? 0 }));
  });
  return { child, kill, ended };
}

export function startOnPosix(command: readonly string[], options: StartOptions): Process {
  return startShell('exec "$@"', command, options);
}

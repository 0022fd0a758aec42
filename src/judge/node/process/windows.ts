// Starts a program on Windows.
import { spawn, spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import crossSpawn from "cross-spawn";
import { type MeasuredRun, type Process, type RunOptions, type StartOptions, UNKNOWN_USAGE } from "./process.js";
import { WindowsJob } from "./windows-job.js";

/** Statuses from here up are the system's own errors, which people know in hexadecimal. */
const FIRST_SYSTEM_ERROR = 0xc0000000;

export function startOnWindows(
  [command, ...args]: readonly string[],
  { cwd, env, stdio }: StartOptions,
): Process & MeasuredRun {
  // cross-spawn can start .cmd and .bat files, but would put a needless cmd.exe around the Store's Python.
  const child = (/\.exe$/i.test(command) ? spawn : crossSpawn)(command, args, {
    cwd,
    env,
    stdio: [...stdio],
    windowsHide: true,
  });
  const job = child.pid === undefined ? undefined : WindowsJob.around(child.pid);
  return {
    child,
    usage: () => job?.usage() ?? UNKNOWN_USAGE,
    kill() {
      if (job) job.terminate();
      else if (child.exitCode === null)
        spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
      // Whatever became of those, this ends the program itself.
      child.kill();
    },
    ended: new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", (status, signal) => {
        const usage = job?.usage() ?? UNKNOWN_USAGE;
        job?.close();
        const code = (status ?? 0) >>> 0;
        const isSystemError = code >= FIRST_SYSTEM_ERROR && code < 0xd0000000;
        resolve({ ...usage, exit: signal ?? (isSystemError ? `0x${code.toString(16).toUpperCase()}` : code | 0) });
      });
    }),
  };
}

export function runOnWindows(command: readonly string[], options: RunOptions): MeasuredRun {
  const at = (file: string): string => join(options.cwd, file);
  const stdio = [openSync(at("input.txt"), "r"), openSync(at(".stdout"), "w"), openSync(at(".stderr"), "w")];
  const close = (): void => {
    for (const descriptor of stdio) closeSync(descriptor);
  };
  try {
    const running = startOnWindows(command, { ...options, stdio });
    return { ...running, ended: running.ended.finally(close) };
  } catch (error) {
    close();
    throw error;
  }
}

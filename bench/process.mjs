// Runs one whole process on one input, for its time or for its peak memory.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";

// Node reads these certificates as it starts, which can take longer than solving a small puzzle.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

let running;

/** Each child leads a process group, so that this also ends whatever a shell has started. */
function stop() {
  try {
    if (running) process.kill(-running.pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.once(signal, () => {
    stop();
    process.kill(process.pid, signal);
  });

/** Resolves to { seconds, output, errors, failure }; `failure` says why the output is no answer. */
export async function run({ argv, timeout, exits = [0] }, file) {
  const input = openSync(file, "r");
  const result = { output: "", errors: "" };
  const start = performance.now();
  running = spawn(argv[0], argv.slice(1), { env, stdio: [input, "pipe", "pipe"], detached: true });
  running.stdout.on("data", (text) => (result.output += text));
  running.stderr.on("data", (text) => (result.errors += text));
  const timer = setTimeout(() => {
    result.failure = `over ${timeout} s`;
    stop();
  }, timeout * 1000);
  try {
    const [code, signal] = await once(running, "close");
    result.seconds = (performance.now() - start) / 1000;
    if (!exits.includes(code)) result.failure ??= signal ?? `exit ${code}`;
    return result;
  } finally {
    running = undefined;
    clearTimeout(timer);
    closeSync(input);
  }
}

/** GNU time, under either of its names; the BSD one has no -f. */
export const gnuTime = ["time", "gtime"].find((name) => spawnSync(name, ["-f", "%M", "true"]).status === 0);

/** Peak resident memory in MB (10^6 bytes). It takes a run of its own, so that the wrapper is never timed. */
export async function peakMemory(program, file) {
  if (!gnuTime) return undefined;
  const { errors, failure } = await run({ ...program, argv: [gnuTime, "-f", "\\n%M", ...program.argv] }, file);
  return failure ? undefined : (Number(errors.trim().split("\n").at(-1)) * 1024) / 1e6;
}

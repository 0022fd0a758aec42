import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Starts the built command in the project's root, on pipes and free of the caller's locale and colour settings. */
export function start(args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, ["dist/gridglow.cjs", ...args], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", TERM: "xterm-256color", ...env },
  });
  // A command that refuses its input need not read the rest of it.
  child.stdin.on("error", () => {});
  return child;
}

export function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (piece) => {
      output[name] += piece;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
}

/** Runs the built command to its end, with `input` on its standard input. */
export function run(
  args: readonly string[],
  input: string | Uint8Array = "",
  env: NodeJS.ProcessEnv = {},
): Promise<Outcome> {
  const child = start(args, env);
  child.stdin.end(input);
  return outcomeOf(child);
}

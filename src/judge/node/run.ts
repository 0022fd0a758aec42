// Runs a program once, as a judge would.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { clamp } from "../../core/index.js";
import { KEPT_ERROR_BYTES, MAX_FILE_BYTES, MAX_OUTPUT_BYTES } from "../run-files.js";
import type { Fault, Limits, Run } from "../runner.js";
import { maxStackKilobytes } from "./process/posix.js";
import type { Exit, MeasuredRun, Usage } from "./process/process.js";
import { largestFileIn, readOutput, tailOf, writeInput } from "./run-folder.js";
import { Stopwatch } from "./stopwatch.js";
import { IS_WINDOWS, type Workspace } from "./workspace.js";

/** How to start a program that is ready to run. */
export interface Launch {
  readonly command: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** By name. A script is copied beside each input, since it may look for input.txt in its own folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** For a JVM that is already up: the class path, and the main class unless a jar names it. */
  readonly onJvm?: readonly string[];
}

/** Where, and under what limits, programs run. */
export interface RunSetup {
  readonly limits: Limits;
  /** It may read input.txt or STEM.in, and write output.txt or STEM.out. */
  readonly fileStem: string;
  readonly workspace: Workspace;
}

export interface Program extends Launch, RunSetup {
  /** Where files must not grow too large, if not in the run's own folder. */
  readonly watchedFolder?: string;
  /** The name of the copy that was built, and that of the learner's file. */
  readonly copy?: { readonly from: string; readonly to: string };
}

/** A compiler's or a runtime's messages, speaking of the learner's file and not of our copy. */
export function renamed(messages: string, copy: Program["copy"]): string {
  return copy ? messages.replaceAll(copy.from, () => copy.to) : messages;
}

const WATCH_EVERY_MS = 5;
const STACK_OVERFLOW =
  /StackOverflow(Error|Exception)|^Stack overflow\b|RecursionError|Maximum call stack size|has overflowed its stack|goroutine stack exceeds/m;
const WINDOWS_STACK_OVERFLOW = "0xC00000FD";

/** A stack a little over the memory limit lets that limit be what stops a deep recursion. */
function stackMegabytesFor({ megabytes }: Limits): number {
  return Math.ceil(clamp(megabytes, 128, 1024)) + 64;
}

/** Follows a process, and stops it at a limit. Files are watched, since a limit set by the system would kill .NET as it starts. */
async function watch(running: MeasuredRun, folder: string, limits: Limits): Promise<Omit<Run, "output" | "errors">> {
  const stopwatch = new Stopwatch(limits.seconds);
  let [megabytes, stackMegabytes] = [0, 0];
  const exceeded = (usage: Usage): Fault | undefined => {
    megabytes = Math.max(megabytes, usage.megabytes);
    stackMegabytes = Math.max(stackMegabytes, usage.stackMegabytes);
    const late = stopwatch.check(usage.cpuSeconds);
    return megabytes > limits.megabytes ? "memory-limit" : late;
  };
  let fault: Fault | undefined;
  let end: Exit | undefined;
  while (end === undefined) {
    end = await Promise.race([running.ended, setTimeout(WATCH_EVERY_MS, undefined)]);
    fault ??= end
      ? exceeded(end)
      : largestFileIn(folder) > MAX_FILE_BYTES
        ? "output-limit"
        : exceeded(await running.usage());
    if (fault !== undefined && end === undefined) running.kill();
  }
  const { seconds, wasWaiting, wasBusy, isWallTime } = stopwatch;
  // A large stack proves little, as it holds local arrays too. It must have filled the memory, or hit its own end.
  const maxStack = IS_WINDOWS ? Infinity : Math.min(stackMegabytesFor(limits), maxStackKilobytes() / 1024);
  const isStackFull =
    fault === "memory-limit" ? stackMegabytes > megabytes / 2 : end.exit === "SIGSEGV" && stackMegabytes > maxStack / 2;
  const overflowed = end.exit === WINDOWS_STACK_OVERFLOW || isStackFull;
  return { fault, exit: end.exit, overflowed, seconds, megabytes, wasWaiting, wasBusy, isWallTime };
}

export async function runProgram(program: Program, input: string, seconds = program.limits.seconds): Promise<Run> {
  const { workspace, fileStem, limits, command, env = {}, files = {} } = program;
  const folder = workspace.freshFolder();
  const at = (file: string): string => join(folder, file);
  writeInput(folder, fileStem, input);
  for (const [file, text] of Object.entries(files)) writeFileSync(at(file), text);
  try {
    const running = workspace.run(command, { cwd: folder, env, stackMegabytes: stackMegabytesFor(limits) });
    const watched = await watch(running, program.watchedFolder ?? folder, { ...limits, seconds });
    const output = readOutput(folder, fileStem);
    const errors = renamed(workspace.withoutPaths(tailOf(at(".stderr"), KEPT_ERROR_BYTES)), program.copy);
    const saysOverflow = STACK_OVERFLOW.test(errors);
    // A Java thread that overflows prints its trace, yet the process exits 0.
    const hasCrashed = watched.exit !== 0 || (saysOverflow && output === "");
    const crash = /OutOfMemory(Error|Exception)|heap out of memory/.test(errors) ? "memory-limit" : "runtime-error";
    const fault =
      output.length > MAX_OUTPUT_BYTES ? "output-limit" : (watched.fault ?? (hasCrashed ? crash : undefined));
    const overflowed = (fault === "runtime-error" || fault === "memory-limit") && (saysOverflow || watched.overflowed);
    return { ...watched, fault, output, errors, overflowed };
  } finally {
    workspace.giveBack(folder);
  }
}

// What a user hands in, made ready to judge.
import { availableParallelism, totalmem } from "node:os";
import { clamp, once } from "../../core/index.js";
import { Judge } from "../judge.js";
import type { Problem } from "../problem.js";
import type { Limits, Runner } from "../runner.js";
import { Builder } from "./build.js";
import { jvmShortcut } from "./hosts/jvm.js";
import type { Toolchain } from "./languages/toolchain.js";
import { ownCommand } from "./own-command.js";
import { type Program, runProgram } from "./run.js";
import { learnerSource } from "./source.js";
import { decodeFile } from "./source-text.js";
import type { Workspace } from "./workspace.js";

/** A source file, or a command. A command's toolchain, if it has one, gives only the allowance. */
export type Submission =
  | { readonly toolchain: Toolchain; readonly path: string; readonly bytes: Uint8Array }
  | { readonly toolchain: Toolchain | undefined; readonly command: readonly string[] };

const MAX_PARALLEL = 8;
/** Windows sets a JVM's first gigabyte of heap aside at once, and the user's other programs need room too. */
const BYTES_FOR_A_JVM = 3 * 2 ** 30;

/** `given` are the limits that the user set, in place of the problem's with the language's allowance. */
export async function judgeFor(
  problem: Problem,
  submission: Submission,
  given: Partial<Limits>,
  workspace: Workspace,
): Promise<Judge> {
  const allowed = submission.toolchain?.limits(problem.limits) ?? problem.limits;
  const limits = { seconds: given.seconds ?? allowed.seconds, megabytes: given.megabytes ?? allowed.megabytes };
  const setup = { limits, fileStem: problem.fileStem, workspace };
  const settings = {
    ...limits,
    language: submission.toolchain?.name,
    parallelism: Math.min(availableParallelism(), MAX_PARALLEL),
  };
  if ("command" in submission) {
    // It runs in another folder, where `java Main` and `python -m main` must still find the user's files.
    const env = {
      CLASSPATH: process.env.CLASSPATH ?? process.cwd(),
      ...(submission.command.includes("-m") && { PYTHONPATH: process.cwd() }),
    };
    const program = { ...setup, command: ownCommand(submission.command), env };
    return new Judge(problem, (input, seconds) => runProgram(program, input, seconds), settings);
  }

  const { toolchain, path, bytes } = submission;
  const builder = new Builder(toolchain, setup);
  const verify = once(() => builder.verify());
  let hasEndedWell = false;
  const judgeOf = (program: Program, text: string): Judge => {
    const runner: Runner = async (input, seconds) => {
      const run = await runProgram(program, input, seconds);
      // A runtime that cannot start at all looks like a crash of the learner's program.
      if (run.fault === "runtime-error" && !hasEndedWell) await verify();
      hasEndedWell ||= run.fault === undefined;
      return run;
    };
    const withSource = { ...settings, source: learnerSource(builder, path, text, judgeOf) };
    if (program.onJvm === undefined) return new Judge(problem, runner, withSource);
    const parallelism = clamp(Math.floor(totalmem() / BYTES_FOR_A_JVM), 1, settings.parallelism);
    return new Judge(problem, runner, { ...withSource, parallelism, shortcut: jvmShortcut(program) });
  };
  return judgeOf(await builder.build(path, bytes), decodeFile(bytes));
}

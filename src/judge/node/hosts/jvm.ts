// Runs a program inside JVMs that stay up, since starting one takes far longer than a small case.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { once } from "../../../core/index.js";
import { outputFiles } from "../../run-files.js";
import type { Runner } from "../../runner.js";
import { runTool } from "../build.js";
import { JAVA, JAVAC } from "../languages/jvm.js";
import type { Launch, Program } from "../run.js";
import type { Workspace } from "../workspace.js";
import HOST_SOURCE from "./GridglowHost.java";
import { hostOf } from "./host.js";
import STEPS_SOURCE from "./Steps.java";

const compiled = new WeakMap<Workspace, Promise<string>>();

/** The folder of the host's classes. If they do not compile it is empty, and every run there is lost. */
export function hostClasses(workspace: Workspace): Promise<string> {
  const compile = async (): Promise<string> => {
    const folder = workspace.freshFolder();
    const files = { "GridglowHost.java": HOST_SOURCE, "Steps.java": STEPS_SOURCE };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    await runTool(workspace, folder, [...JAVAC, ...Object.keys(files)]);
    return folder;
  };
  const classes = compiled.get(workspace) ?? compile();
  compiled.set(workspace, classes);
  return classes;
}

/** The command that starts a host for a program. */
export function onJvmHost({ command: [java], onJvm = [] }: Launch, classes: string, fileStem: string): string[] {
  // A method full of edits is too long for the JVM to compile unasked, and its quick compiler is enough.
  const flags = [
    ...JAVA.slice(1).filter((flag) => !flag.startsWith("-Xms")),
    "-XX:-DontCompileHugeMethods",
    "-XX:TieredStopAtLevel=1",
  ];
  return [java, ...flags, "-cp", classes, "GridglowHost", ...onJvm, ...outputFiles(fileStem)];
}

/** Whatever goes wrong in here is a failed run, and the judge then runs the program in a JVM of its own. */
export function jvmShortcut(program: Program): Runner {
  const host = once(async () =>
    hostOf({ ...program, command: onJvmHost(program, await hostClasses(program.workspace), program.fileStem) }),
  );
  return async (input, seconds) => {
    const { end, output } = await (await host()).run(input, { maxSteps: 0, seconds });
    const run = { errors: "", overflowed: false, seconds: 0, megabytes: 0 };
    return end === "ended"
      ? { ...run, fault: undefined, exit: 0, output }
      : { ...run, fault: "runtime-error", exit: 1, output: "" };
  };
}

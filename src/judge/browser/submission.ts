// A source, made ready to judge in a browser.
import { once } from "../../core/index.js";
import { outlineOf } from "../../syntax/outline.js";
import { withTraceHooks } from "../../syntax/trace-hooks.js";
import { errorLinesIn } from "../findings/trace-lines.js";
import { Judge } from "../judge.js";
import type { Problem } from "../problem.js";
import type { Run, Runner } from "../runner.js";
import { CompileError, type Host, type Source, type Tracer, tracerSettings } from "../source.js";
import { TINY_INPUT } from "../tally.js";
import { BROWSER_LANGUAGES, type BrowserDialect } from "./languages.js";
import { runOf } from "./limits.js";
import { type Code, type Ending, type Job, TRACE_FILE } from "./sandbox/protocol.js";
import type { Toolchain } from "./toolchain.js";

/** The runtime is up already, so a run starts far sooner than a process does. */
const START_UP = 0.005;

/**
 * The longest wait for one run, on the wall clock. No right program is slow on a tiny input. And Python that needs more
 * than this on one case would keep the learner waiting for many minutes, most often to be told that it needs PyPy.
 */
function patienceFor(dialect: BrowserDialect, input: string): number {
  return input.length <= TINY_INPUT ? 5 : dialect === "python" ? 20 : Infinity;
}

/** @throws {CompileError | CannotCompileHere} if it does not compile. */
export async function judgeFor(
  problem: Problem,
  dialect: BrowserDialect,
  text: string,
  toolchain: Toolchain,
): Promise<Judge> {
  const { file, limits: allowed } = BROWSER_LANGUAGES[dialect];
  const limits = allowed(problem.limits);
  const builder = toolchain.builderFor(dialect);
  const { reference } = toolchain;

  // Outside this function, every second is one of the judge's.
  const run = async (
    code: Code,
    input: string,
    seconds: number,
    more?: Pick<Job, "env" | "steps">,
  ): Promise<Ending> => {
    if (input.length > TINY_INPUT) await toolchain.measure();
    return toolchain.run(code, {
      input,
      fileStem: problem.fileStem,
      seconds: Math.min(seconds * reference.slowness, patienceFor(dialect, input)),
      megabytes: limits.megabytes,
      ...more,
    });
  };
  const runFrom = (ending: Ending, input: string): Run => runOf(ending, dialect, problem, input, reference.slowness);
  const runnerOf = (code: Code): Runner => {
    // Python's time-out on a larger input is no verdict here, so a run to confirm it would only be a long wait.
    let timedOut: { input: string; run: Run } | undefined;
    return async (input, seconds) => {
      if (timedOut?.input === input && seconds > limits.seconds) return timedOut.run;
      const made = runFrom(await run(code, input, seconds), input);
      if (dialect === "python" && made.fault === "time-limit" && seconds >= limits.seconds && input.length > TINY_INPUT)
        timedOut = { input, run: made };
      return made;
    };
  };

  const hostOf = (code: Code): Host => ({
    async run(input, { seconds, ...steps }) {
      const { stop, exit, ...counted } = await run(code, input, seconds, { steps });
      if (stop === "steps" || stop === "time") return { ...counted, end: counted.steps > 0 ? "stopped" : "lost" };
      return { ...counted, end: stop === undefined && exit === 0 ? "ended" : "crashed" };
    },
    close: () => {},
  });
  const tracerOf =
    (code: Code): Tracer =>
    async (input, traceLimits, seconds) => {
      const ending = await run(code, input, seconds, { env: tracerSettings(TRACE_FILE, traceLimits) });
      return { run: runFrom(ending, input), records: ending.trace };
    };

  const sourceOf = (own: string): Source => {
    const outline = once(async () => {
      const root = await toolchain.parse(dialect, own);
      return outlineOf(dialect, own, root);
    });
    return {
      name: file,
      text: own,
      outline,
      async rebuilt(other) {
        const built = await builder.rebuild(other, "plain");
        return built instanceof CompileError ? undefined : judgeOf(built, other);
      },
      async hosted(instrumented) {
        const built = await builder.rebuild(instrumented, "hosted");
        return built instanceof CompileError ? errorLinesIn(built.message, file) : hostOf(built);
      },
      traced: once(async () => {
        const parsed = dialect === "python" ? undefined : await outline();
        if (dialect !== "python" && parsed === undefined) return undefined;
        const built = await builder.rebuild(parsed ? withTraceHooks(parsed) : own, "traced");
        return built instanceof CompileError ? undefined : tracerOf(built);
      }),
      sanitized: once(async () => {
        const built = dialect === "c" || dialect === "cpp" ? await builder.rebuild(own, "sanitized") : undefined;
        return built === undefined || built instanceof CompileError ? undefined : runnerOf(built);
      }),
    };
  };
  const judgeOf = (code: Code, own: string): Judge =>
    new Judge(problem, runnerOf(code), {
      ...limits,
      launchSeconds: 0,
      assumedStartUp: START_UP,
      source: sourceOf(own),
    });
  return judgeOf(await builder.build(text), text);
}

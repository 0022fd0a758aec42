// A learner's source, with the other ways in which it can be built here.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { once } from "../../core/index.js";
import { outlineOf } from "../../syntax/outline.js";
import { withTraceHooks } from "../../syntax/trace-hooks.js";
import { errorLinesIn } from "../findings/trace-lines.js";
import type { Judge } from "../judge.js";
import type { Runner } from "../runner.js";
import { CompileError, type Source, type Tracer, tracerSettings } from "../source.js";
import type { Adapter, Builder } from "./build.js";
import { hostOf } from "./hosts/host.js";
import { withHost } from "./hosts/recipes.js";
import { type Program, runProgram } from "./run.js";
import { forWindows } from "./source-text.js";
import { WITH_TRACER } from "./tracer-recipes.js";

/** The package's own manifest leads to dist/ from the source and from the bundle alike. */
function loadWasm(name: string): Uint8Array {
  const manifest = createRequire(import.meta.url).resolve("gridglow/package.json");
  return readFileSync(`${manifest.slice(0, -"package.json".length)}dist/parsers/${name}`);
}

const SANITIZERS = [
  "-g",
  "-O0",
  "-w",
  "-D_GLIBCXX_ASSERTIONS",
  "-fsanitize=address,bounds,return,integer-divide-by-zero",
  "-fsanitize-recover=address",
];
const SANITIZER_SETTINGS = {
  ASAN_OPTIONS: "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:color=never:print_legend=0",
};
/** The sanitizers' own records take several times the program's memory. */
const SANITIZED_MEGABYTES = 2048;

const withSanitizers: Adapter = ({ files, compile, launch }) => ({
  files,
  compile: [...compile.filter((flag) => flag !== "-static"), ...SANITIZERS],
  launch: { ...launch, env: SANITIZER_SETTINGS },
});

function tracerOf(program: Program): Tracer {
  return async (input, limits, seconds) => {
    const folder = program.workspace.freshFolder();
    const file = join(folder, "trace");
    // It is named from the run's own folder beside it: on Windows, C cannot open every user's temporary path.
    const settings = tracerSettings(join("..", basename(folder), "trace"), limits);
    const run = await runProgram(
      { ...program, env: { ...program.env, ...settings }, watchedFolder: folder },
      input,
      seconds,
    );
    return { run, records: existsSync(file) ? readFileSync(file, "utf8") : "" };
  };
}

/** `judgeOf` makes a judge of another build of the same file. */
export function learnerSource(
  builder: Builder,
  path: string,
  text: string,
  judgeOf: (program: Program, text: string) => Judge,
): Source {
  const { dialect } = builder.toolchain;
  const name = basename(path);
  const outline = once(async () => {
    if (dialect === undefined) return undefined;
    const root = await (await import("../../syntax/parse.js")).parseSource(dialect, text, loadWasm);
    return outlineOf(dialect, text, root);
  });
  return {
    name,
    text,
    outline,
    async rebuilt(other) {
      const built = await builder.rebuild(path, other);
      return built instanceof CompileError ? undefined : judgeOf(built, other);
    },
    async hosted(instrumented) {
      if (dialect === undefined) return [];
      // A host's own standard input carries its requests, so here as on Windows /dev/stdin must be a plain file.
      const built = await builder.rebuild(path, forWindows(instrumented), await withHost(dialect, builder.setup));
      return built instanceof CompileError ? errorLinesIn(built.message, name) : hostOf(built);
    },
    traced: once(async (): Promise<Tracer | undefined> => {
      // Python's tracer needs no syntax tree.
      const parsed = dialect === "python" ? undefined : await outline();
      if (dialect === undefined || (dialect !== "python" && parsed === undefined)) return undefined;
      const built = await builder.rebuild(path, parsed ? withTraceHooks(parsed) : text, WITH_TRACER[dialect]);
      return built instanceof CompileError ? undefined : tracerOf(built);
    }),
    sanitized: once(async (): Promise<Runner | undefined> => {
      if (dialect !== "c" && dialect !== "cpp") return undefined;
      const built = await builder.rebuild(path, text, withSanitizers);
      if (built instanceof CompileError) return undefined;
      const program = { ...built, limits: { ...built.limits, megabytes: SANITIZED_MEGABYTES } };
      return (input, seconds) => runProgram(program, input, seconds);
    }),
  };
}

// One runtime, started: how it builds a source and runs what it has built.
import { parseSource } from "../../syntax/parse.js";
import { withTicks } from "../../syntax/ticks.js";
import { descendants, type Node } from "../../syntax/tree.js";
import { CompileError } from "../source.js";
import JAVASCRIPT_TRACER from "../tracers/node-tracer.js";
import PYTHON_TRACER from "../tracers/tracer.py";
import { ClangBuilder, type Purpose } from "./clang.js";
import type { BrowserDialect, Runtime } from "./languages.js";
import { CannotCompileHere } from "./limits.js";
import { Reference } from "./reference.js";
import type { Code, Ending, Files, Job } from "./sandbox/protocol.js";
import { type Frames, Sandbox } from "./sandbox.js";

export interface Builder {
  /** @throws {CompileError} if it is at fault, and {CannotCompileHere} if the browser may be. */
  build(text: string): Promise<Code>;
  /** Another version of what `build` took. */
  rebuild(text: string, purpose: Purpose): Promise<Code | CompileError>;
}

const ONLY_REQUIRE = {
  en: "Here a program cannot use `import`, or `await` outside a function. Use `require`.",
  ko: "여기서는 `import`나 함수 밖의 `await`를 쓸 수 없습니다. `require`를 쓰세요.",
};

export class Toolchain {
  readonly reference = new Reference();
  /** Ends whatever is under way. Each piece of work sets its own. */
  #signal = new AbortController().signal;
  #measuring: Promise<void> | undefined;
  readonly #runtime: Runtime;
  readonly #parsers: ReadonlyMap<string, Uint8Array>;
  readonly #runner: Sandbox;
  /** Apart from the runner, so that no program's end costs the compiler's start. */
  readonly #compiler: Sandbox;

  private constructor(runtime: Runtime, files: Files, frames: Frames, parsers: ReadonlyMap<string, Uint8Array>) {
    this.#runtime = runtime;
    this.#parsers = parsers;
    this.#runner = new Sandbox(frames, runtime === "python" ? [runtime, files] : undefined);
    this.#compiler = new Sandbox(frames, ["clang", files]);
  }

  static async open(runtime: Runtime, files: Files, frames: Frames): Promise<Toolchain> {
    const parsers = new Map<string, Uint8Array>();
    for (const [name, file] of Object.entries(files))
      if (name.includes("tree-sitter")) parsers.set(name, new Uint8Array(await file.arrayBuffer()));
    return new Toolchain(runtime, files, frames, parsers);
  }

  /** Begins a piece of work. */
  async ready(signal: AbortSignal): Promise<void> {
    this.#signal = signal;
    this.#measuring = undefined;
    await this.#runner.reset(signal);
  }

  /** Times the reference, once for each piece of work, since the computer may have grown more or less busy. */
  measure(): Promise<void> {
    this.#measuring ??= this.reference.measure(this.#runtime, this);
    return this.#measuring;
  }

  parse(dialect: BrowserDialect, text: string): Promise<Node | undefined> {
    return parseSource(dialect, text, (name) => this.#parsers.get(name) ?? new Uint8Array());
  }

  run(code: Code, job: Job): Promise<Ending> {
    return this.#runner.run(code, job, this.#signal);
  }

  builderFor(dialect: BrowserDialect): Builder {
    if (dialect === "c" || dialect === "cpp")
      return new ClangBuilder((args, files) => this.#compiler.compile(args, files, this.#signal), dialect);
    const rebuild: Builder["rebuild"] = async (text, purpose) => {
      // An instrumented program is stopped by its steps.
      const root = dialect === "javascript" && purpose !== "hosted" ? await this.parse(dialect, text) : undefined;
      const tracer = dialect === "python" ? PYTHON_TRACER : JAVASCRIPT_TRACER;
      const code = {
        engine: dialect,
        text: root ? withTicks(text, root) : text,
        tracer: purpose === "traced" ? tracer : undefined,
      };
      const error = await this.#runner.syntaxErrorIn(code, this.#signal);
      if (error === undefined) return code;
      // A browser gives no line for a syntax error in JavaScript, but the parser has stumbled there too.
      const broken = root && descendants(root).find(({ type, start, end }) => type === "ERROR" || start === end);
      return new CompileError(broken ? `main.js:${broken.line}: ${error}` : error);
    };
    const build = async (text: string): Promise<Code> => {
      const built = await rebuild(text, "plain");
      if (!(built instanceof CompileError)) return built;
      const needsModule = dialect === "javascript" && /\b(import|export|await)\b/.test(built.message);
      throw needsModule ? new CannotCompileHere(ONLY_REQUIRE, built.message) : built;
    };
    return { build, rebuild };
  }
}

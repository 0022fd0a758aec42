// The judge's end of a sandbox. It asks one thing at a time, and replaces a sandbox that is spent or does not answer.
import { type Remote, wrap } from "comlink";
import { InputError, sentences, toText } from "../../core/index.js";
import type { Code, Compiled, Ending, Files, Job, SandboxApi, SourceTree } from "./sandbox/protocol.js";

/** Only a page can make a frame, so it does that for the judge. */
export interface Frames {
  open(): Promise<{ readonly id: number; readonly port: MessagePort }>;
  close(id: number): Promise<void>;
}

interface Connection {
  readonly id: number;
  readonly api: Remote<SandboxApi>;
  readonly prepared: Map<Code, number>;
}

/** A run stops itself. This is only for one that is stuck inside a single call, or whose sandbox has crashed. */
const GRACE_SECONDS = 3;
/** Chromium lets a busy worker run for 2 s after it is told to end, which would slow the next run. */
const DYING_MS = 2100;
const START_SECONDS = 120;
const COMPILE_SECONDS = 180;

/** What is known of a run that never answered. */
const LOST = {
  stop: "time",
  exit: "SIGKILL",
  output: "",
  errors: "",
  trace: "",
  steps: 0,
  last: 0,
  counts: [],
} as const;

const NO_ANSWER = {
  en: "This browser could not start or run the language's tools. It may be short of memory: close some tabs, and try again. This is not your code's fault.",
  ko: "이 브라우저에서 언어 실행 환경을 돌리지 못했습니다. 메모리가 부족할 수 있으니 탭을 몇 개 닫고 다시 시도하세요. 코드의 문제가 아닙니다.",
};

export class Sandbox {
  readonly #frames: Frames;
  readonly #runtime: readonly ["python" | "clang", Files] | undefined;
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(frames: Frames, runtime?: readonly ["python" | "clang", Files]) {
    this.#frames = frames;
    this.#runtime = runtime;
  }

  /** Starts it if need be, and drops the programs of earlier work. */
  reset(signal: AbortSignal): Promise<void> {
    return this.#inTurn(signal, async ({ api, prepared }) => {
      prepared.clear();
      await this.#needed(api.forget(), START_SECONDS, signal);
    });
  }

  compile(args: readonly string[], files: SourceTree, signal: AbortSignal): Promise<Compiled> {
    return this.#inTurn(signal, ({ api }) => this.#needed(api.compile(args, files), COMPILE_SECONDS, signal));
  }

  syntaxErrorIn(code: Code, signal: AbortSignal): Promise<string | undefined> {
    return this.#inTurn(signal, (connection) => this.#prepare(connection, code, signal));
  }

  run(code: Code, job: Job, signal: AbortSignal): Promise<Ending> {
    return this.#inTurn(signal, async (connection) => {
      await this.#prepare(connection, code, signal);
      const running = connection.api.run(connection.prepared.get(code) ?? -1, job);
      const reply = await this.#awaited(running, job.seconds + GRACE_SECONDS, signal);
      if (reply === undefined) await new Promise((resolve) => setTimeout(resolve, DYING_MS));
      else if (reply.value.isSpent) await this.#close();
      return reply?.value ?? { ...LOST, seconds: job.seconds };
    });
  }

  async #prepare({ api, prepared }: Connection, code: Code, signal: AbortSignal): Promise<string | undefined> {
    if (prepared.has(code)) return undefined;
    const error = await this.#needed(api.prepare(prepared.size, code), START_SECONDS, signal);
    if (error === undefined) prepared.set(code, prepared.size);
    return error;
  }

  #inTurn<Result>(signal: AbortSignal, use: (connection: Connection) => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => {
      signal.throwIfAborted();
      return use(this.#connection ?? (await this.#open(signal)));
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #open(signal: AbortSignal): Promise<Connection> {
    const { id, port } = await this.#frames.open();
    const connection = { id, api: wrap<SandboxApi>(port), prepared: new Map<Code, number>() };
    this.#connection = connection;
    if (this.#runtime) await this.#needed(connection.api.start(...this.#runtime), START_SECONDS, signal);
    return connection;
  }

  async #close(): Promise<void> {
    const id = this.#connection?.id;
    this.#connection = undefined;
    if (id !== undefined) await this.#frames.close(id);
  }

  async #needed<Value>(asked: Promise<Value>, seconds: number, signal: AbortSignal): Promise<Value> {
    const reply = await this.#awaited(asked, seconds, signal);
    if (reply === undefined) throw new InputError(NO_ANSWER);
    return reply.value;
  }

  /** Undefined if no answer comes in time. Unless one comes, the sandbox is closed. */
  async #awaited<Value>(
    asked: Promise<Value>,
    seconds: number,
    signal: AbortSignal,
  ): Promise<{ value: Value } | undefined> {
    let giveUp = (): void => {};
    const givenUp = new Promise<undefined>((resolve) => {
      giveUp = (): void => resolve(undefined);
    });
    const timer = setTimeout(giveUp, 1000 * seconds);
    signal.addEventListener("abort", giveUp);
    let reply: { value: Value } | undefined;
    try {
      reply = await Promise.race([asked.then((value) => ({ value })), givenUp]);
    } catch (error) {
      throw new InputError(sentences(NO_ANSWER, toText(`(${error})`)));
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      if (reply === undefined) await this.#close();
    }
    signal.throwIfAborted();
    return reply;
  }
}

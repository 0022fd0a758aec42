// The part of Node that solutions use to read and to print. Asking for any other part ends the run as a browser's limit.
import { Buffer } from "buffer/index.js";
import { once } from "../../../core/index.js";
import { inputFiles } from "../../run-files.js";
import type { Job } from "./protocol.js";

type Listener = (...values: unknown[]) => unknown;

/** What the library needs of the run. */
export interface Loop {
  later(task: () => unknown): void;
  /** Adds to a file, unless the program has exited and runs on only because it caught what `exit` throws. */
  write(file: string, data: Uint8Array | string): void;
  exit(status: number): never;
  lacks(name: string): never;
}

export class Events {
  readonly #listeners = new Map<string, Listener[]>();

  on(name: string, listener: Listener): void {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  emit(name: string, ...values: unknown[]): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(...values);
  }
}

/** An object whose missing members are reported. Those that the language itself asks of any object stay undefined. */
function only(name: string, members: object, loop: Loop): object {
  return new Proxy(members, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || ["then", "toJSON"].includes(key)
        ? Reflect.get(target, key)
        : loop.lacks(`${name}.${key}`),
  });
}

function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[ ${value.slice(0, 100).map(shown).join(", ")} ]`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** As `console.log` writes its arguments, near enough for any that could be a right answer. */
function formatted([first, ...rest]: unknown[]): string {
  const head =
    typeof first === "string"
      ? first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark))
      : shown(first);
  return [head, ...rest.map(shown)].join(" ");
}

/** Node refuses to write a number. */
function writable(data: unknown): Uint8Array | string {
  if (data instanceof Uint8Array || typeof data === "string") return data;
  throw new TypeError(`what is written must be a string or a Buffer, and this is of type ${typeof data}`);
}

function filesOf({ input, fileStem }: Job, loop: Loop): object {
  const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
  const nameOf = (path: unknown): string =>
    String(typeof path === "number" ? STREAMS[path] : path).replace(/^(\.|\/run)\//, "");
  const isInput = (path: unknown): boolean => [STREAMS[0], ...inputFiles(fileStem)].includes(nameOf(path));
  const write = (path: unknown, data: unknown): void =>
    loop.write(nameOf(path).replace(/^\/dev\//, "."), writable(data));
  return {
    existsSync: isInput,
    readFileSync(path: unknown, options?: string | { encoding?: string }): string | Buffer {
      if (!isInput(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return (typeof options === "object" ? options?.encoding : options)
        ? input
        : Buffer.from(new TextEncoder().encode(input).buffer);
    },
    // A file's name serves as its descriptor.
    openSync: (path: unknown) => path,
    writeSync: write,
    writeFileSync: write,
  };
}

function linesOf({ input }: Job, loop: Loop): object {
  const events = new Events();
  const lines = input.replace(/\n$/, "").split("\n");
  const on = (name: string, listener: Listener): object => {
    events.on(name, listener);
    return reader;
  };
  let isClosed = false;
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    events.emit("close");
  };
  async function* eachLine(): AsyncGenerator<string> {
    yield* lines;
  }
  const reader = only("readline.Interface", { on, close, [Symbol.asyncIterator]: eachLine }, loop);
  // As in Node, lines that have been read are still delivered after `close`.
  loop.later(() => {
    for (const line of lines) events.emit("line", line);
    loop.later(close);
  });
  return reader;
}

function standardInput({ input }: Job, loop: Loop): object {
  const events = new Events();
  let isText = false;
  const stdin: object = only(
    "process.stdin",
    {
      fd: 0,
      resume: () => stdin,
      setEncoding(): object {
        isText = true;
        return stdin;
      },
      on(name: string, listener: Listener): object {
        if (name === "readable") loop.lacks(`process.stdin.on("${name}")`);
        events.on(name, listener);
        return stdin;
      },
    },
    loop,
  );
  loop.later(() => events.emit("data", isText ? input : Buffer.from(input)));
  loop.later(() => events.emit("end"));
  return stdin;
}

/** The names that Node gives a program. `events` gets the listeners of `process`. */
export function nodeNames(job: Job, events: Events, loop: Loop): Record<string, unknown> {
  const writer = (file: string) => (text: unknown) => loop.write(file, writable(text));
  const printer =
    (file: string) =>
    (...values: unknown[]) =>
      writer(file)(`${values.length > 0 ? formatted(values) : ""}\n`);
  const stream = (name: string, fd: number): object => only(`process.${name}`, { fd, write: writer(`.${name}`) }, loop);
  const later = (task: Listener): void => loop.later(task);
  const stdin = once(() => standardInput(job, loop));
  const process = only(
    "process",
    {
      get stdin(): object {
        return stdin();
      },
      stdout: stream("stdout", 1),
      stderr: stream("stderr", 2),
      platform: "linux",
      argv: ["node", "/run/main.js"],
      env: { ...job.env },
      cwd: () => "/run",
      exit: (status = 0) => loop.exit(status),
      on: (name: string, listener: Listener) => events.on(name, listener),
      nextTick: later,
    },
    loop,
  );
  const join = (...parts: string[]): string => parts.join("/").replaceAll("/./", "/");
  const modules = new Map<string, object>([
    ["fs", filesOf(job, loop)],
    ["readline", { createInterface: () => linesOf(job, loop) }],
    ["path", { join, resolve: join }],
    ["process", process],
  ]);
  const [log, error] = [printer(".stdout"), printer(".stderr")];
  const require = (name: string): object =>
    only(name, modules.get(name.replace(/^node:/, "")) ?? loop.lacks(`require("${name}")`), loop);
  const module = { exports: {} };
  return {
    process,
    console: only("console", { log, info: log, error, warn: error }, loop),
    Buffer,
    global: globalThis,
    setTimeout: later,
    setImmediate: later,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: "/run",
    __filename: "/run/main.js",
  };
}

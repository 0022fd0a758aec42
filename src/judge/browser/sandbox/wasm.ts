// Runs a compiled C or C++ program. support.inc, in the folder above, is the other half of what it imports and exports.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { inputFiles, outputFiles } from "../../run-files.js";
import { type Job, TRACE_FILE } from "./protocol.js";
import { isStackOverflow, MAX_SLOTS, type Program, STOPPED, Watch } from "./watch.js";
import { WrittenFiles } from "./written-files.js";

/** The shim's own files are copied whole at each write, which a program that prints much would pay for. */
function sink(written: WrittenFiles, name: string): Inode {
  const stream = new ConsoleStdout((bytes) => written.append(name, bytes));
  return Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
}

function systemFor({ input, fileStem, env = {} }: Job, written: WrittenFiles): WASI {
  const inputFile = new File(new TextEncoder().encode(input));
  const devices = new Directory([
    ["stdin", inputFile],
    ["stdout", sink(written, ".stdout")],
  ]);
  const folder = new Map<string, Inode>([["dev", devices]]);
  for (const name of inputFiles(fileStem)) folder.set(name, inputFile);
  for (const name of [...outputFiles(fileStem), TRACE_FILE]) folder.set(name, sink(written, name));
  const streams = [".stdout", ".stderr"].map((name) => new ConsoleStdout((bytes) => written.append(name, bytes)));
  const settings = Object.entries(env).map((entry) => entry.join("="));
  return new WASI(["main"], settings, [new OpenFile(inputFile), ...streams, new PreopenDirectory("/", folder)], {
    debug: false,
  });
}

/** The name of the signal that would have ended it on Linux. */
function signalFor({ message }: Error): string {
  return /zero|overflow|unrepresentable/.test(message) ? "SIGFPE" : /unreachable/.test(message) ? "SIGABRT" : "SIGSEGV";
}

export async function wasmProgram(bytes: Uint8Array<ArrayBuffer>): Promise<Program> {
  // It is kept between runs, so that the browser optimises it as the small cases go by.
  const module = await WebAssembly.compile(bytes);
  return async (job) => {
    const written = new WrittenFiles();
    const system = systemFor(job, written);
    const gridglow = { look: (): void => watch.look(), step: (statement: number): void => watch.step(statement) };
    const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, gridglow });
    const { memory, _start, choices, __stack_pointer: stackPointer } = exports;
    if (
      !(
        memory instanceof WebAssembly.Memory &&
        typeof _start === "function" &&
        stackPointer instanceof WebAssembly.Global
      )
    )
      throw new TypeError("this is not a linked program");
    // What it starts with is its stack and its global arrays, of which the judge counted only the part that is used.
    const atStart = memory.buffer.byteLength;
    const watch = new Watch(job, written, () => memory.buffer.byteLength - atStart);
    if (typeof choices === "function") watch.choose(new Int32Array(memory.buffer, choices(), MAX_SLOTS));
    try {
      return watch.ending(system.start({ exports: { memory, _start: () => _start() } }));
    } catch (error) {
      // The stack lies at the bottom of the memory, and grows down.
      if (isStackOverflow(error)) watch.stop ??= "stack";
      else if (stackPointer.value < 0) watch.stop ??= "locals";
      else if (error instanceof WebAssembly.RuntimeError) return watch.ending(signalFor(error));
      else if (error !== STOPPED) watch.stop ??= "library";
      return watch.ending("SIGKILL", watch.stop === "library" ? String(error) : "");
    }
  };
}

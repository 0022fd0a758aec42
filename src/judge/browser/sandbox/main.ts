// The worker in which a learner's code is compiled and run. Its frame has no origin, and a policy that forbids every request.
import { expose } from "comlink";
import { startCompiler } from "./compiler.js";
import { javascriptProgram } from "./javascript.js";
import type { Code, SandboxApi } from "./protocol.js";
import { type PythonLoader, startPython } from "./python.js";
import { wasmProgram } from "./wasm.js";
import type { Program } from "./watch.js";

function notStarted(): never {
  throw new Error("that runtime has not been started");
}

let pythonProgram: PythonLoader = notStarted;
let compile: SandboxApi["compile"] = notStarted;
const programs = new Map<number, Program>();

function programOf(code: Code): Promise<Program> | Program | string {
  if (code.engine === "wasm") return wasmProgram(code.bytes);
  return (code.engine === "python" ? pythonProgram : javascriptProgram)(code.text, code.tracer);
}

const api: SandboxApi = {
  async start(runtime, files) {
    if (runtime === "python") pythonProgram = await startPython(files);
    else compile = await startCompiler(files);
  },
  compile: (args, files) => compile(args, files),
  async prepare(id, code) {
    const program = await programOf(code);
    if (typeof program === "string") return program;
    programs.set(id, program);
    return undefined;
  },
  run: async (id, job) => (programs.get(id) ?? notStarted)(job),
  forget: () => programs.clear(),
};

self.onmessage = ({ ports: [port] }: MessageEvent): void => expose(api, port);
// A program could keep its frame busy with messages, and some browsers draw the page in the frame's thread.
Reflect.set(self, "postMessage", undefined);

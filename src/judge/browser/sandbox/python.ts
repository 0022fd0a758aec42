// Runs Python programs, one after another in one Pyodide. python-host.py resets what a program can have changed.
import { inputFiles } from "../../run-files.js";
import { importFile, RUNTIME_URL, serveFiles } from "./modules.js";
import type { Files } from "./protocol.js";
import HOST from "./python-host.py";
import { type Folder, isStackOverflow, MAX_SLOTS, type Program, Watch } from "./watch.js";

type Pyodide = typeof import("pyodide");
type Factory = NonNullable<Parameters<Pyodide["loadPyodide"]>[0]>["createPyodideModule"];

/** Gives a program, or its syntax error. */
export type PythonLoader = (text: string, tracer: string | undefined) => Program | string;

const SIGINT = 2;
/** Python asks whether it is interrupted every few microseconds, and the clock is slower to read than that. */
const ASKS_BETWEEN_LOOKS = 32;

export async function startPython(files: Files): Promise<PythonLoader> {
  serveFiles(files);
  // Pyodide refuses a classic worker, which it knows by this function. A sandbox can have no other kind.
  Reflect.set(globalThis, "importScripts", undefined);
  const { loadPyodide } = await importFile<Pyodide>(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importFile<{ default: Factory }>(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: RUNTIME_URL,
    createPyodideModule,
    jsglobals: {},
    _loadSnapshot: files.snapshot.arrayBuffer(),
    stderr: () => {},
  });
  const { FS } = pyodide;
  const host = pyodide.toPy({});
  pyodide.runPython(HOST, { globals: host });
  const [compiled, run, emptyFolder] = ["compiled", "run", "empty_folder"].map((name) => host.get(name));

  const exists = (file: string): boolean => FS.analyzePath(`/run/${file}`, false).exists;
  const folder: Folder = {
    sizeOf: (file) => (exists(file) ? FS.stat(`/run/${file}`, false).size : 0),
    bytesOf: (file) => (exists(file) ? FS.readFile(`/run/${file}`) : new Uint8Array()),
  };
  const heapBytes = (): number => Reflect.get(pyodide, "_module").HEAP8.length;
  let watch: Watch | undefined;
  let asks = 0;
  // Pyodide reads its signal from a cell of shared memory, which needs special headers. A getter serves as well.
  const signals = Object.defineProperty(new Array<number>(1), 0, {
    get: () => (++asks % ASKS_BETWEEN_LOOKS === 0 && watch?.mustStop() ? SIGINT : 0),
    set: () => {},
  });
  Reflect.apply(pyodide.setInterruptBuffer, pyodide, [signals]);

  return (text, tracer) => {
    const code = compiled(text, tracer);
    if (typeof code === "string") return code;
    return (job) => {
      emptyFolder();
      FS.writeFile("/run/main.py", text);
      for (const file of inputFiles(job.fileStem)) FS.writeFile(`/run/${file}`, job.input);
      const own = new Watch(job, folder, heapBytes);
      watch = own;
      try {
        const ending: number | "stack" | "library" | "memory" = run(
          code,
          JSON.stringify([job.env ?? {}, job.steps?.choices ?? [], job.steps ? MAX_SLOTS : 0]),
          own.step,
        );
        if (typeof ending === "string") own.stop ??= ending;
        // The heap never shrinks, so one that has passed the limit would stop every later run.
        return {
          ...own.ending(typeof ending === "string" ? 1 : ending),
          isSpent: heapBytes() > job.megabytes * 2 ** 20,
        };
      } catch (error) {
        own.stop ??= isStackOverflow(error) ? "stack" : "library";
        return { ...own.ending(1, own.stop === "library" ? String(error) : ""), isSpent: true };
      } finally {
        watch = undefined;
      }
    };
  };
}

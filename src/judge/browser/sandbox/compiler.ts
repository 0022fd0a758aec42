// Clang, which is itself WebAssembly.
import { importFile, serveFiles } from "./modules.js";
import type { Compiled, Files, SandboxApi } from "./protocol.js";

/** The package's own types leave out its compiler driver. */
type Clang = typeof import("@yowasp/clang") & { readonly runClang: import("@yowasp/clang").Command };

/**
 * Its file system copies a whole file at each write of 4 kB. An object file holds a program's global arrays as zeros,
 * so one for a full lake would take minutes. This gives each file room that doubles.
 */
function withQuickWrites(bundle: string): string {
  const copying = /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, .*\n.*/;
  if (!copying.test(bundle)) throw new Error("this is not the compiler that the site was made for");
  return bundle.replace(
    copying,
    `const { file } = this, length = Math.max(file.data.length, offset + contents.length);
    if (file.room?.buffer !== file.data.buffer || file.room.length < length)
      (file.room = new Uint8Array(2 * length)).set(file.data);
    const newData = file.room.subarray(0, length);`,
  );
}

export async function startCompiler(files: Files): Promise<SandboxApi["compile"]> {
  serveFiles(files);
  const { runClang, Exit } = await importFile<Clang>(files["bundle.js"], withQuickWrites);
  await runClang(undefined, {}, { fetchProgress: () => {} });
  return async (args, sources): Promise<Compiled> => {
    const decoder = new TextDecoder();
    let messages = "";
    const say = (bytes: Uint8Array | null): void => {
      messages += bytes ? decoder.decode(bytes, { stream: true }) : "";
    };
    try {
      const made = await runClang([...args], sources, { stdout: say, stderr: say, decodeASCII: false });
      const program = made?.["a.out"];
      return { bytes: program instanceof Uint8Array ? program.slice() : undefined, messages };
    } catch (error) {
      return { bytes: undefined, messages: error instanceof Exit ? messages : `${messages}\n${error}` };
    }
  };
}

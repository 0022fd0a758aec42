// A sandbox can reach no address, so a runtime that expects to fetch its files is given them here.
import type { Files } from "./protocol.js";

/** No such host can exist, and no request is made to it. */
export const RUNTIME_URL = "https://runtime.invalid/";

export function serveFiles(files: Files): void {
  globalThis.fetch = async (address): Promise<Response> => {
    const name = String(address).slice(RUNTIME_URL.length);
    if (!Object.hasOwn(files, name)) throw new TypeError("there is no network here");
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
}

/** The caller knows the module's type, since the runtime's version is fixed. */
export async function importFile<Exports>(file: Blob, mend = (text: string): string => text): Promise<Exports> {
  const text = mend(await file.text()).replaceAll("import.meta.url", JSON.stringify(RUNTIME_URL));
  return import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

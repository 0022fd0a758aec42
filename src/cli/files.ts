import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "./system-error.js";

/** A name beside `path`, so that renaming it into place is atomic. */
export function draftPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
}

/** The file appears whole or not at all. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  attempt(`write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing !== undefined && !existing.isFile()) return writeFileSync(path, data);
    const draft = draftPath(path);
    try {
      writeFileSync(draft, data, { mode: existing?.mode });
      return renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

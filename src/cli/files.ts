import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../core/input-error.js";
import { type TestFiles, testsIn } from "../judge/test-folder.js";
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

/** Refuses early what `writeAtomically` would refuse after long work. */
export function checkWritable(path: string): void {
  attempt(`write ${path}`, () => accessSync(dirname(path), constants.W_OK));
}

const MOST_READ_BYTES = 2 ** 26;

export function readSmallFile(path: string): Uint8Array {
  return attempt(`read ${path}`, () => {
    if (statSync(path).size > MOST_READ_BYTES) throw new InputError(`${path} is larger than 64 MB, the limit here`);
    return readFileSync(path);
  });
}

export function listTests(folder: string): TestFiles[] {
  const tests = attempt(`read ${folder}`, () => testsIn(folder));
  if (tests.length === 0)
    throw new InputError(`${folder} holds no tests`, {
      hint: "a test is NAME.in, with NAME.out or NAME.ans beside it",
    });
  return tests;
}

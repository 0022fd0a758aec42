import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ByteSource } from "../core/input/source.js";
import { InputError } from "../core/input-error.js";
import { isTerminal, warn } from "./output.js";
import { attempt, errorCode, whenReady } from "./system-error.js";

function readSome(descriptor: number, into: Uint8Array): number {
  try {
    return whenReady(() => readSync(descriptor, into, 0, into.length, null));
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === "EOF") return 0;
    throw error;
  }
}

/** Lends `read` a file, or standard input for "-". A fault in its text is given the file's name. */
export function withInput<Result>(path: string, read: (source: ByteSource) => Result): Result {
  const name = path === "-" ? "standard input" : path;
  if (path === "-" && isTerminal(0)) {
    const keys = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    warn(`Reading the input from this terminal: paste it, then press ${keys} on a new line. Or name a file.\n`);
  }
  const descriptor = path === "-" ? 0 : attempt(`read ${name}`, () => openSync(path, "r"));
  try {
    const stats = fstatSync(descriptor);
    return read({
      size: stats.isFile() && stats.size > 0 ? stats.size : undefined,
      read: (into) => attempt(`read ${name}`, () => readSome(descriptor, into)),
    });
  } catch (error) {
    throw error instanceof InputError && error.line !== undefined ? new InputError(`${name}, ${error.message}`) : error;
  } finally {
    if (path !== "-") closeSync(descriptor);
  }
}

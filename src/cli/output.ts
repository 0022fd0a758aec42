// Output goes straight to the descriptors: `process.stdout` takes longer to set up than a small puzzle takes.
import { fstatSync, writeSync } from "node:fs";
import { mapped, type Text } from "../core/index.js";
import { say } from "./language.js";
import { errorCode, whenReady, writing } from "./system-error.js";

/** Once the reader has left, output is dropped. The command still runs to its end, so its exit status stays true. */
let hasReaderLeft = false;

/** A pipe, a socket and a pipe on Windows each have their own word for it. */
export function isClosedPipe(error: unknown): boolean {
  return ["EPIPE", "ECONNRESET", "EOF"].includes(errorCode(error) ?? "");
}

function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  try {
    for (let at = 0; at < bytes.length; ) at += whenReady(() => writeSync(descriptor, bytes, at));
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
    if (descriptor === 1) hasReaderLeft = true;
  }
}

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(descriptor);
}

function write(descriptor: 1 | 2, data: string | Uint8Array): void {
  // A Windows console shows Hangul only through Node's own stream.
  if (process.platform === "win32" && isTerminal(descriptor))
    (descriptor === 1 ? process.stdout : process.stderr).write(data);
  else writeAll(descriptor, data);
}

export function print(data: string | Uint8Array): void {
  if (!hasReaderLeft) writing({ en: "the output", ko: "출력" }, () => write(1, data));
}

export function warn(text: string): void {
  try {
    write(2, text);
  } catch {
    // There is nowhere left to say so, and the exit status must stay what it was.
  }
}

/** A line for the reader, on standard error. */
export function tell(text: Text): void {
  warn(`${say(text)}\n`);
}

export function printLines(lines: readonly string[]): void {
  print(`${lines.join("\n")}\n`);
}

const PIECE_LENGTH = 65_536;

/** Prints many small texts in few writes. */
export function printAll(texts: Iterable<string>): void {
  let piece = "";
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE_LENGTH) continue;
    print(piece);
    if (hasReaderLeft) return;
    piece = "";
  }
  print(piece);
}

export function printEachLine(lines: Iterable<string>): void {
  printAll(mapped(lines, (line) => `${line}\n`));
}

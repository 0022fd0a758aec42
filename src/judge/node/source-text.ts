// Reading a learner's source as it was saved.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { sourceEncoding } from "../../parse/index.js";

/** Node's own decoder misreads most of CP949's syllables. */
export function decodeFile(bytes: Uint8Array): string {
  return new TextDecoder(sourceEncoding(bytes)).decode(bytes);
}

/**
 * What works on the judge's Linux but not on Windows, replaced by what does the same there. The input is in input.txt
 * as well, and "pause" or "cls" is a missing command on Linux, which prints nothing to standard output.
 */
export function forWindows(text: string): string {
  return text
    .replace(/(["'`])\/dev\/stdin\1/g, "$1input.txt$1")
    .replace(/(["'`])\/dev\/stdout\1/g, "$1output.txt$1")
    .replace(/(\bsystem\s*\(\s*)(["'])(pause|cls)\b[^"'\n]*\2/gi, "$1$2rem$2");
}

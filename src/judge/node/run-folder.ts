// A run's files, in a folder on the disk.
import { closeSync, openSync, readdirSync, readSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inputFiles, outputOf } from "../run-files.js";

export function writeInput(folder: string, fileStem: string, input: string): void {
  for (const file of inputFiles(fileStem)) writeFileSync(join(folder, file), input);
}

/** The last `bytes` of a file, or nothing if there is none. */
export function tailOf(path: string, bytes: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return "";
  const descriptor = openSync(path, "r");
  const buffer = Buffer.alloc(Math.min(stats.size, bytes));
  readSync(descriptor, buffer, 0, buffer.length, stats.size - buffer.length);
  closeSync(descriptor);
  return buffer.toString();
}

export function readOutput(folder: string, fileStem: string): string {
  return outputOf(fileStem, (file, bytes) => tailOf(join(folder, file), bytes));
}

export function largestFileIn(folder: string): number {
  return Math.max(
    0,
    ...readdirSync(folder).map((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0),
  );
}

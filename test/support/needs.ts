import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function isOnPath(command: string): boolean {
  const endings = process.platform === "win32" ? [".exe", ".bat", ".cmd"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.some((folder) => endings.some((ending) => existsSync(join(folder, command + ending))));
}

/** For `it.runIf(needs("g++"))`. CI installs every tool, so there a missing one is a failure, not a skip. */
export function needs(...commands: string[]): boolean {
  const missing = commands.filter((command) => !isOnPath(command)).join(", ");
  if (missing === "") return true;
  if (process.env.CI) throw new Error(`CI may not skip tests, but the PATH lacks ${missing}`);
  process.stderr.write(`*** SKIPPING tests: the PATH lacks ${missing} ***\n`);
  return false;
}

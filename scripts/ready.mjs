// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => modified(join(folder, name))));

// Their output goes to standard error: standard output belongs to the command that follows.
const runNode = (...args) => execFileSync(process.execPath, args, { stdio: ["ignore", 2, 2] });

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  runNode(process.env.npm_execpath, "ci", "--ignore-scripts", "--include=dev");
}
if (modified("dist/gridglow.cjs") < Math.max(...["src", "kernels", "scripts"].map(newestIn))) {
  runNode("scripts/build.mjs");
}

// Builds dist/: the kernels, then the library and the commands, then the quick-starting entry.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { buildEntry } from "./build-entry.mjs";
import { buildFonts } from "./build-fonts.mjs";
import { buildKernels } from "./build-kernels.mjs";
import { buildPage } from "./build-page.mjs";

rmSync("dist", { recursive: true, force: true });
await buildKernels();
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await buildFonts();
await buildPage();
await buildEntry();
chmodSync("dist/gridglow.cjs", 0o755);

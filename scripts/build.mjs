// Builds dist/: the kernels, then the library and the commands, then the quick-starting entry.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { buildKernels } from "./build-kernels.mjs";

const ENTRY = "dist/gridglow.cjs";

/** The notices that bundled packages' licences ask to travel with their code. */
function notices(...packages) {
  const texts = packages.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  return `/*! Bundled packages:\n\n${texts.join("\n")}*/`;
}

rmSync("dist", { recursive: true, force: true });
await buildKernels();
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });

// One CommonJS file starts about 10 ms sooner than the same modules as ESM.
await build({
  entryPoints: ["src/cli/entry.ts"],
  outfile: ENTRY,
  bundle: true,
  minify: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  banner: { js: "#!/usr/bin/env node" },
  footer: { js: notices("pure-rand") },
  plugins: [
    {
      name: "leave-rare-paths-out",
      setup(bundler) {
        bundler.onResolve({ filter: /^\.\/main\.js$/ }, () => ({ path: "./cli/main.js", external: true }));
      },
    },
  ],
});
chmodSync(ENTRY, 0o755);

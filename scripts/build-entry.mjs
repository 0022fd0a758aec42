// A plain `solve` loads two CommonJS bundles, the entry and one puzzle. The same modules as ESM start 10 ms later.
import { readdirSync, writeFileSync } from "node:fs";
import { bundled } from "./bundle.mjs";

const redirectImports = {
  name: "redirect-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/main\.js$/ }, () => ({ path: "./cli/main.js", external: true }));
    bundler.onResolve({ filter: /^\.\/\w+\/\w+\/(judge-)?kit\.js$/ }, ({ path }) => ({
      path: `./puzzles${path.slice(1)}`,
      external: true,
    }));
    bundler.onResolve({ filter: /^\.\/\w+\/puzzle\.js$/ }, ({ path }) => ({
      path: path.split("/")[1],
      namespace: "bundle",
    }));
    // An `import()` would start the ESM loader.
    bundler.onLoad({ filter: /./, namespace: "bundle" }, ({ path }) => ({
      contents: `module.exports = require("./${path}.cjs")`,
    }));
    bundler.onResolve({ filter: /\.cjs$/, namespace: "bundle" }, () => ({ external: true }));
  },
};

async function bundle(source, name, head = "") {
  const text = await bundled(source, {
    platform: "node",
    format: "cjs",
    target: "node20",
    // As literals, these patterns cost a millisecond each to load, used or not.
    supported: { "regexp-unicode-property-escapes": false },
    plugins: [redirectImports],
  });
  writeFileSync(`dist/${name}.cjs`, head + text);
}

export async function buildEntry() {
  for (const folder of readdirSync("src/puzzles", { withFileTypes: true })) {
    if (folder.isDirectory()) await bundle(`src/puzzles/${folder.name}/puzzle.ts`, folder.name);
  }
  await bundle("src/cli/entry.ts", "gridglow", "#!/usr/bin/env node\n");
}

// Gives the tests the source as plain modules, which Node loads itself. Vitest's own loader makes each use of an
// import a call to a getter, which slows the lessons and the models that the tests run millions of times.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "rolldown";
import { textFiles } from "./bundle.mjs";

const [SOURCE, COMPILED] = [resolve("src"), resolve(".cache/tests/src")];

/** The files of the source that some test imports. */
function importedByTests() {
  const tests = readdirSync("test", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const text = tests.map((name) => readFileSync(join("test", name), "utf8")).join("");
  return [...new Set(Array.from(text.matchAll(/\.\.\/(src\/[\w/-]+)\.js"/g), ([, path]) => `${path}.ts`))];
}

/** Vitest calls this once, before any test. */
export async function setup() {
  rmSync(dirname(COMPILED), { recursive: true, force: true });
  await build({
    input: importedByTests().map((path) => resolve(path)),
    platform: "node",
    external: /^[^./]/,
    treeshake: false,
    plugins: [textFiles],
    output: { dir: COMPILED, preserveModules: true, preserveModulesRoot: SOURCE, sourcemap: true },
  });
}

export const compiledSource = {
  name: "compiled-source",
  enforce: "pre",
  resolveId(path, importer = "") {
    const inSource = relative(SOURCE, resolve(dirname(importer), path));
    return path.startsWith(".") && !inSource.startsWith("..") ? join(COMPILED, inSource) : undefined;
  },
};

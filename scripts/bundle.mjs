import { readdirSync, readFileSync } from "node:fs";

const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/** Statements, and programs in other languages, are real files, which the source imports as strings. */
export const textFiles = {
  name: "text-files",
  load: (path) =>
    /\.(c|cpp|inc|java|md|py|txt)$|node-(host|tracer)\.js$|handout\.css$/.test(path)
      ? { code: `export default ${JSON.stringify(readFileSync(path, "utf8"))}`, moduleType: "js" }
      : undefined,
};

/** Annotations such as `@__PURE__` are for a later bundler, and these bundles are final. */
export const COMMENTS = { legal: true, annotation: false, jsdoc: false };

/** A comment with the notices that bundled packages' licences ask to travel with their code. */
export function notices({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  // Most packages share their terms, which are given once, under the names and copyright lines of them all.
  const holdersByTerms = new Map();
  for (const folder of folders) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : license;
    const [head, ...terms] = text.split(/(?=Permission is hereby granted)/);
    const key = terms.join("").replace(/\s+/g, " ").trim();
    holdersByTerms.set(key, `${holdersByTerms.get(key) ?? ""}${name}\n\n${head.trim()}\n\n`);
  }
  const all = [...holdersByTerms].map(([terms, holders]) => `${holders}${terms}\n`).join("\n");
  return all && `/*! Bundled packages:\n\n${all.replaceAll("*/", "* /")}*/\n`;
}

/** Each file costs a start half a millisecond, so a plain `solve` gets its code in two: the shared, and the puzzle's. */
const SOLVE_GROUPS = [
  { name: "core", test: /src.(core.(?!random|polynomial)|parse|puzzles.mix-ups)/ },
  {
    debugName: "solvers",
    name: (path) => /puzzles.(\w+).solver.(?!wiring-text|all-solutions)/.exec(path)?.[1] ?? null,
  },
];

/**
 * The command, as CommonJS, which starts 10 ms sooner than ES modules. Each `import()` in the source becomes a file
 * of its own, so a command loads only what it uses. Development packages are bundled; dependencies are not.
 */
export function commandBuild(source, dir) {
  return {
    input: { gridglow: `${source}/cli/entry.ts` },
    platform: "node",
    external: Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => name !== "pure-rand"),
    plugins: [textFiles],
    // tree-sitter has an `eval` for grammars that carry JavaScript, which ours do not.
    checks: { eval: false },
    output: {
      dir,
      format: "cjs",
      // A source that is all ASCII parses faster.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      comments: COMMENTS,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      codeSplitting: { groups: SOLVE_GROUPS },
      postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
      postFooter: notices,
    },
  };
}

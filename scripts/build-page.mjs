// Each page as one file. Its policy forbids every request to another host, and every script but its own.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "rolldown";
import { COMMENTS, notices, textFiles } from "./bundle.mjs";

const STYLES = ["base.css", "controls.css", "board/board.css", "layout.css", "explain/code.css", "responsive.css"];

/** No listing holds this character, and a kernel's are all below 256. */
const SEPARATOR = "\u0100";
/** The kernel's bytes, in a module that build-kernels.mjs wrote. */
const KERNEL_CODE = /(?<=new Kernel\()".*"/;

/** The model solutions and the kernels are deflated together. As plain text, they would not fit the page's 400 kB. */
function packedTexts() {
  const ALL = "packed-texts";
  const kernels = readdirSync("src/generated").map((file) => resolve("src/generated", file));
  const listings = readdirSync("src/puzzles", { recursive: true })
    .filter((path) => /\.(txt|py|java|cpp)$/.test(path))
    .map((path) => resolve("src/puzzles", path))
    .sort();

  // Each file's module takes its text from one array, which the module ALL inflates.
  const texts = [];
  const modules = new Map();
  for (const path of [...listings, ...kernels]) {
    const source = readFileSync(path, "utf8");
    const own = `all[${texts.length}]`;
    const isKernel = kernels.includes(path);
    texts.push(isKernel ? JSON.parse(KERNEL_CODE.exec(source)[0]) : source);
    const code = isKernel ? source.replace(KERNEL_CODE, own) : `export default ${own};`;
    modules.set(path, { code: `import all from "${ALL}"; ${code}`, moduleType: "ts" });
  }
  const packed = deflateRawSync(Buffer.from(texts.join(SEPARATOR)), { level: 9 }).toString("base64");
  const all = `import { inflateSync, strFromU8, strToU8 } from "fflate";
    export default strFromU8(inflateSync(strToU8(atob("${packed}"), true))).split("${SEPARATOR}");`;
  return {
    name: ALL,
    resolveId: (id) => (id === ALL ? id : undefined),
    load: (id) => (id === ALL ? { code: all, moduleType: "js" } : modules.get(resolve(id))),
  };
}

async function bundled(input, { plugins = [], ...options } = {}) {
  const { output } = await build({
    input,
    plugins: [...plugins, textFiles],
    transform: { target: ["es2022", "safari16.4"], define: { "import.meta": "{}" } },
    // A sandbox runs code by `eval`, and tree-sitter has one for grammars that carry JavaScript.
    checks: { eval: false },
    write: false,
    output: { format: "iife", codeSplitting: false, minify: true, comments: COMMENTS, postFooter: notices },
    ...options,
  });
  return output[0].code;
}

function hashOf(script) {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

function filled(template, parts) {
  return readFileSync(`src/web/${template}`, "utf8").replace(/\/\*(\w+)\*\//g, (_, name) => parts[name] ?? "");
}

function writePage(file, script, styles, policy, data) {
  const style = styles
    .map((name) => readFileSync(`src/web/${name}`, "utf8"))
    .join("")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/(?<=[{};])\s+|\s+(?=\{)|(?<=:) /g, "");
  writeFileSync(`dist/${file}`, filled("page.html", { script, style, policy, data }));
}

async function buildPage(input, styles, file) {
  // The page never asks a puzzle for these parts.
  const external = [/\/solver\/index\.js$/, /\/problem\.js$/, /\/wiring-level\.js$/];
  const script = await bundled(input, { external, plugins: [packedTexts()] });
  writePage(file, script, styles, `script-src ${hashOf(script)} 'wasm-unsafe-eval'; worker-src blob:`);
}

/** The site's page holds its workers' scripts too, so that only the runtimes are fetched. */
async function buildSite() {
  const [script, judgeScript, sandboxScript, frameScript, offlineScript] = await Promise.all([
    bundled("src/web/solve/main.ts"),
    // tree-sitter asks for these only under Node.
    bundled("src/web/solve/judge-worker.ts", { external: ["fs/promises", "module"] }),
    bundled("src/judge/browser/sandbox/main.ts"),
    bundled("src/web/solve/frame.ts"),
    bundled("src/web/solve/offline.ts"),
  ]);
  const frameDocument = filled("solve/frame.html", { script: frameScript, hash: hashOf(frameScript) });
  const json = JSON.stringify({ judgeScript, sandboxScript, frameDocument }).replaceAll("<", "\\u003c");
  // A sandbox's frame is held to this policy as well as to its own, so this one must allow what it runs.
  const scripts = `${hashOf(script)} ${hashOf(frameScript)} blob: 'unsafe-eval'`;
  writePage(
    "site.html",
    script,
    [...STYLES, "report/report.css", "solve/solve.css"],
    `script-src ${scripts}; worker-src 'self' blob:; connect-src 'self'`,
    `<script type="application/json" id="scripts">${json}</script>\n`,
  );
  writeFileSync("dist/site-offline.js", offlineScript);
}

export async function buildPages() {
  await buildPage("src/web/main.ts", STYLES, "gridglow.html");
  await buildPage("src/web/report/main.tsx", [...STYLES, "report/report.css"], "report.html");
  await buildSite();
}

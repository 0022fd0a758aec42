// The files of each runtime that a site can have, and where they are on this computer.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import packageFile from "../../package.json" with { type: "json" };
import type { Runtime } from "../judge/browser/languages.js";
import { reading } from "./system-error.js";

const { devDependencies } = packageFile;

interface RuntimePackage {
  readonly name: keyof typeof devDependencies;
  readonly files: readonly string[];
  /** What a site that hands it on must say of it. */
  readonly notice: string;
  /** Files that are made from the package in that folder. */
  readonly made?: (folder: string) => RuntimeFile[];
}

export interface RuntimeFile {
  readonly name: string;
  content(): Uint8Array | Promise<Uint8Array>;
}

/** Python's memory once it has started. Starting compiles much of its library, which takes a browser three seconds. */
async function pythonSnapshot(folder: string): Promise<Uint8Array> {
  const { loadPyodide }: typeof import("pyodide") = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  return (await loadPyodide({ indexURL: folder, jsglobals: {}, _makeSnapshot: true })).makeMemorySnapshot();
}

export interface RuntimeSpec {
  readonly id: Runtime;
  readonly languages: string;
  readonly grammar: string;
  readonly package?: RuntimePackage;
}

export const RUNTIME_SPECS: readonly RuntimeSpec[] = [
  {
    id: "python",
    languages: "Python",
    grammar: "python",
    package: {
      name: "pyodide",
      files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
      made: (folder) => [{ name: "snapshot", content: () => pythonSnapshot(folder) }],
      notice:
        "Pyodide is under the Mozilla Public License 2.0, and the Python in it under the Python Software Foundation License. Source and licences: https://github.com/pyodide/pyodide",
    },
  },
  {
    id: "clang",
    languages: "C, C++",
    grammar: "cpp",
    package: {
      name: "@yowasp/clang",
      files: ["bundle.js", "llvm-resources.tar", ...["", 2, 3, 4].map((part) => `llvm.core${part}.wasm`)].map(
        (file) => `gen/${file}`,
      ),
      notice:
        "YoWASP's build of Clang, LLD and their libraries is under the Apache License 2.0. Source and licences: https://github.com/YoWASP/clang",
    },
  },
  { id: "javascript", languages: "JavaScript", grammar: "javascript" },
];

/** As npm takes it. The page is written for one version of each, since it reaches into their files. */
export function wantedVersion({ name }: RuntimePackage): string {
  return `${name}@${devDependencies[name]}`;
}

/** Its folder: in the project that the command is run in, or beside gridglow. */
function folderOf({ name }: RuntimePackage): string | undefined {
  return [join(process.cwd(), "_"), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .find((folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version === devDependencies[name]);
}

function parserFile(name: string): string {
  return fileURLToPath(new URL(`parsers/${name}`, import.meta.url));
}

function copyOf(path: string): RuntimeFile {
  return { name: basename(path), content: () => reading(path, () => readFileSync(path)) };
}

/** Undefined if its package is missing. */
export function filesOf({
  grammar,
  package: own,
}: RuntimeSpec): { files: RuntimeFile[]; notices: string[] } | undefined {
  const parsers = ["web-tree-sitter", `tree-sitter-${grammar}`];
  const files = parsers.map((name) => copyOf(parserFile(`${name}.wasm`)));
  const notices = parsers.map((name) => `${name}\n\n${readFileSync(parserFile(`${name}.LICENSE.txt`), "utf8")}`);
  if (own === undefined) return { files, notices };
  const folder = folderOf(own);
  if (folder === undefined) return undefined;
  return {
    files: [...files, ...own.files.map((file) => copyOf(join(folder, file))), ...(own.made?.(folder) ?? [])],
    notices: [`${wantedVersion(own)}\n\n${own.notice}\n`, ...notices],
  };
}

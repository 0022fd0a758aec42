// Compiles each kernels/NAME.ts to WebAssembly and embeds it, with its types, in src/generated/NAME.ts.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import asc from "assemblyscript/asc";

const FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--initialMemory", "1"];

async function compile(name) {
  let binary;
  const { error, stderr } = await asc.main([`kernels/${name}.ts`, "-o", `${name}.wasm`, ...FLAGS], {
    writeFile: (_path, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString("latin1");
}

/** The signatures of a file's exported functions, and of those that it passes on from other files. */
function signaturesIn(path) {
  const source = readFileSync(`${path}.ts`, "utf8");
  const own = Array.from(source.matchAll(/^export function (\w+\([^)]*\): \w+)/gm), ([, signature]) => signature);
  const passedOn = [...source.matchAll(/^export \{ (.*) \} from "(.*)"/gm)].flatMap(([, names, from]) =>
    signaturesIn(join(dirname(path), from)).filter((signature) => names.split(", ").includes(signature.split("(")[0])),
  );
  return [...own, ...passedOn];
}

/** The exported functions as members of a TypeScript interface. Every type but `bool` crosses over as a number. */
function membersOf(name) {
  const typeOf = (type) => ({ bool: "boolean", void: "void" })[type] ?? "number";
  return signaturesIn(`kernels/${name}`).map((signature) =>
    signature.replace(/: (\w+)/g, (_, type) => `: ${typeOf(type)}`),
  );
}

export async function buildKernels() {
  mkdirSync("src/generated", { recursive: true });
  for (const file of readdirSync("kernels").filter((name) => name.endsWith(".ts"))) {
    const bytes = await compile(basename(file, ".ts"));
    const lines = [
      `// Built from kernels/${file}.`,
      'import { Kernel } from "../core/kernel.js";',
      `export interface KernelApi {\n${membersOf(basename(file, ".ts")).join(";\n")};\n}`,
      `export const kernel: Kernel<KernelApi> = new Kernel(${JSON.stringify(bytes)});\n`,
    ];
    writeFileSync(`src/generated/${file}`, lines.join("\n"));
  }
}

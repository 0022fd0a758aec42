// Turns a source file or a command into something to run.
import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import { InputError } from "../core/input-error.js";
import { quoted } from "../core/words.js";
import { TOOLCHAINS, type Toolchain } from "./languages.js";
import { CompileError, decodeSource } from "./source-text.js";
import { endGroup, type Workspace } from "./workspace.js";

const COMPILE_SECONDS = 180;
const KEPT_MESSAGE_LENGTH = 8000;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function locate(command: string): string | undefined {
  const folders = basename(command) === command ? (process.env.PATH ?? "").split(delimiter) : ["."];
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, command + ending))).find(isExecutable);
}

export function toolchainFor(path: string): Toolchain {
  const toolchain = TOOLCHAINS.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
  if (toolchain !== undefined) return toolchain;
  const known = TOOLCHAINS.map(({ extensions }) => extensions[0]).join(" ");
  throw new InputError(`the language of ${quoted(basename(path))} is not known; these are: ${known}`, {
    hint: "run anything else as `gridglow check PUZZLE -- COMMAND...`",
  });
}

/** The program will run in another folder, so the files that its words name get full paths. */
export function ownCommand([command, ...args]: readonly string[]): string[] {
  const found = locate(command);
  if (found === undefined) throw new InputError(`cannot run ${quoted(command)}: there is no such program`);
  const isPath = (word: string): boolean =>
    existsSync(word) && (statSync(word).isFile() || word === "." || basename(word) !== word || word.startsWith("."));
  const isClassPath = (index: number): boolean => ["-cp", "-classpath"].includes(args[index - 1]);
  return [
    found,
    ...args.map((word, index) => (isPath(word) || (isClassPath(index) && existsSync(word)) ? resolve(word) : word)),
  ];
}

/** Compiles a copy of the source once, and returns the command that runs it. */
export async function buildSource(
  path: string,
  bytes: Uint8Array,
  toolchain: Toolchain,
  workspace: Workspace,
): Promise<string[]> {
  const folder = workspace.freshFolder();
  const source = { text: decodeSource(bytes), extension: extname(path).toLowerCase(), home: resolve(dirname(path)) };
  const { file, text, compile, run } = await toolchain.build(source, (name) => join(folder, name));
  const located = ([tool, ...args]: readonly string[]): string[] => {
    const found = tool.startsWith(folder) ? tool : locate(tool);
    if (found !== undefined) return [found, ...args];
    throw new InputError(`${toolchain.name} needs ${tool}, which is not on the PATH`, {
      hint: `install ${toolchain.install}`,
    });
  };
  const [compiler, runner] = [located(compile), located(run)];
  writeFileSync(join(folder, file), text);

  // The kotlinc of conda-forge finds its files through this variable.
  const env = compile[0] === "kotlinc" ? { CONDA_PREFIX: dirname(dirname(compiler[0])) } : {};
  const child = workspace.start(compiler, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] });
  let messages = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (piece: string) => {
      messages = (messages + piece).slice(0, KEPT_MESSAGE_LENGTH);
    });
  }
  const timer = setTimeout(() => {
    messages = `The compiler did not finish in ${COMPILE_SECONDS} s.`;
    endGroup(child);
  }, 1000 * COMPILE_SECONDS);
  const status = await new Promise((done) => child.on("close", done).on("error", done));
  clearTimeout(timer);
  if (status !== 0) throw new CompileError(workspace.withoutPaths(messages).replaceAll(file, () => basename(path)));
  return runner;
}

// Turns a source file into something to run.
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { InputError, type Text } from "../../core/index.js";
import { CompileError } from "../source.js";
import { DOTNET_SETTINGS } from "./languages/csharp.js";
import type { Recipe, Toolchain } from "./languages/toolchain.js";
import { locate } from "./own-command.js";
import { type Program, type RunSetup, renamed, runProgram } from "./run.js";
import { decodeFile, forWindows } from "./source-text.js";
import { IS_WINDOWS, type Workspace } from "./workspace.js";

const COMPILE_SECONDS = 180;
const PROBE_LIMITS = { seconds: 60, megabytes: 1024 };
const KEPT_MESSAGE_LENGTH = 8000;
/** A source full of edits can have hundreds of errors, and each one counts. */
const READ_MESSAGE_BYTES = 2 ** 23;

export interface ToolResult {
  readonly isGood: boolean;
  /** Its output and its error output together. */
  readonly messages: string;
}

/** Runs a compiler or another tool in a folder. One that cannot be started has failed. */
export async function runTool(workspace: Workspace, cwd: string, command: readonly string[]): Promise<ToolResult> {
  const log = join(workspace.freshFolder(), "messages");
  const descriptor = openSync(log, "w");
  // MinGW fails in a temporary folder whose path has Hangul, as under a Korean user name, so it gets the system's.
  const TMP = IS_WINDOWS && /[^ -~]/.test(cwd) ? join(process.env.SystemRoot ?? "", "Temp") : cwd;
  // The kotlinc of conda-forge finds its files through this variable.
  const conda = /kotlinc/.test(command[0]) && { CONDA_PREFIX: dirname(dirname(command[0])) };
  const env = { ...DOTNET_SETTINGS, TMP, TEMP: TMP, TMPDIR: TMP, ...conda };
  const running = workspace.start(command, { cwd, env, stdio: ["ignore", descriptor, descriptor] });
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    running.kill();
  }, 1000 * COMPILE_SECONDS);
  const isGood = await running.ended.then(
    ({ exit }) => exit === 0,
    () => false,
  );
  clearTimeout(timer);
  closeSync(descriptor);
  if (isLate) {
    const tool = basename(command[0]);
    throw new InputError({
      en: `${tool} did not finish in ${COMPILE_SECONDS} s`,
      ko: `${tool} 명령이 ${COMPILE_SECONDS}초 안에 끝나지 않았습니다`,
    });
  }
  return { isGood, messages: decodeFile(readFileSync(log).subarray(0, READ_MESSAGE_BYTES)) };
}

export function installHint({ install }: Toolchain, platform = process.platform): Text {
  const how = install[platform === "win32" || platform === "darwin" ? platform : "linux"];
  return { en: `to install it: ${how}`, ko: `설치 방법: ${how}` };
}

/** Changes a recipe. `at` gives the full path of a file in the build folder. */
export type Adapter = (recipe: Recipe, at: (file: string) => string) => Recipe;

/** Builds sources of one language, each in a folder of its own. */
export class Builder {
  readonly toolchain: Toolchain;
  readonly setup: RunSetup;
  /** The first recipe that built the learner's source. Other versions of it need not try those before. */
  #goodRecipe = 0;

  constructor(toolchain: Toolchain, setup: RunSetup) {
    this.toolchain = toolchain;
    this.setup = setup;
  }

  /** @throws {CompileError} only when the same compiler builds a working program from the probe. */
  async build(path: string, bytes: Uint8Array): Promise<Program> {
    const failures: CompileError[] = [];
    for await (const built of this.#compile(decodeFile(bytes), path)) {
      this.#goodRecipe = failures.length;
      if (!(built instanceof CompileError)) return built;
      failures.push(built);
    }
    // An old compiler refuses the first recipes' flags, and its messages about those would mislead.
    throw new CompileError(failures[await this.verify()].message.slice(0, KEPT_MESSAGE_LENGTH));
  }

  /** Builds another version of the source, by the recipe that built it. */
  async rebuild(path: string, text: string, adapt?: Adapter): Promise<Program | CompileError> {
    for await (const built of this.#compile(text, path, this.#goodRecipe, adapt)) return built;
    return new CompileError();
  }

  /** Refuses a toolchain that cannot build and run the probe. Otherwise returns the index of the recipe that could. */
  async verify(): Promise<number> {
    const { name, probe } = this.toolchain;
    let [index, said] = [0, ""];
    for await (const built of this.#compile(probe, join(this.setup.workspace.freshFolder(), "probe"))) {
      if (built instanceof CompileError) said = built.message;
      else {
        const { output, errors } = await runProgram({ ...built, limits: PROBE_LIMITS }, "");
        if (output.trim() === "1") return index;
        said = errors + output;
      }
      index++;
    }
    const quote = this.setup.workspace
      .withoutPaths(said)
      .trim()
      .split(/\r?\n/)
      .slice(0, 4)
      .map((line) => `\n  ${line}`)
      .join("");
    throw this.#unusable({
      en: `${name} does not work on this computer, even on a one-line program. This is not your code's fault.${quote}`,
      ko: `이 컴퓨터의 ${name} 환경에서는 한 줄짜리 프로그램도 실행되지 않습니다. 코드의 문제가 아닙니다.${quote}`,
    });
  }

  async *#compile(
    text: string,
    path: string,
    firstRecipe = 0,
    adapt: Adapter = (recipe) => recipe,
  ): AsyncGenerator<Program | CompileError> {
    const { workspace, limits } = this.setup;
    const { name } = this.toolchain;
    const folder = workspace.freshFolder();
    const at = (file: string): string => join(folder, file);
    const ask = async (command: readonly string[]): Promise<string | undefined> => {
      const { isGood, messages } = await runTool(workspace, folder, command);
      return isGood ? messages.trim().split("\n").at(-1)?.trim() : undefined;
    };
    const source = {
      text: IS_WINDOWS ? forWindows(text) : text,
      extension: extname(path).toLowerCase(),
      home: resolve(dirname(path)),
    };
    const recipes = await this.toolchain.recipes(source, { limits, at, ask });
    if (recipes.length === 0)
      throw this.#unusable({
        en: `no working ${name} was found`,
        ko: `제대로 동작하는 ${name} 실행 환경을 찾지 못했습니다`,
      });
    const located = ([tool, ...args]: readonly string[]): string[] => {
      const found = basename(tool) === tool ? locate(tool) : tool;
      if (found !== undefined) return [found, ...args];
      throw this.#unusable({
        en: `${name} needs ${tool}, which is not on the PATH`,
        ko: `${name} 채점에 필요한 ${tool} 명령이 PATH에 없습니다`,
      });
    };
    for (const recipe of recipes.slice(firstRecipe)) {
      const { files, compile, launch } = adapt(recipe, at);
      const [compiler, command] = [located(compile), located(launch.command)];
      for (const [file, content] of Object.entries(files)) {
        mkdirSync(dirname(at(file)), { recursive: true });
        writeFileSync(at(file), content);
      }
      const { isGood, messages } = await runTool(workspace, folder, compiler);
      const copy = { from: Object.keys(files)[0], to: basename(path) };
      yield isGood
        ? { ...this.setup, ...launch, command, copy }
        : new CompileError(renamed(workspace.withoutPaths(messages), copy));
    }
  }

  #unusable(reason: Text): InputError {
    return new InputError(reason, { hint: installHint(this.toolchain) });
  }
}

// A temporary folder and the processes started in it, all of which go however this process ends.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { Launcher } from "./process/launcher.js";
import { startOnPosix } from "./process/posix.js";
import type { MeasuredRun, Process, RunOptions, Started, StartOptions } from "./process/process.js";
import { runOnWindows, startOnWindows } from "./process/windows.js";

export const IS_WINDOWS = process.platform === "win32";

/** Not `rmSync`, which in Node 23 and early 24 aborts on Windows when the path has Hangul in it. */
function emptyFolder(folder: string): boolean {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      (entry.isDirectory() ? removeFolder : unlinkSync)(join(folder, entry.name));
    return readdirSync(folder).length === 0;
  } catch {
    // A file that Windows or a virus scanner still holds must not cost the verdict.
    return false;
  }
}

export function removeFolder(folder: string): void {
  try {
    if (emptyFolder(folder)) rmdirSync(folder);
  } catch {
    // The folder itself may be held too.
  }
}

/** A command may be Python too, so every process gets its settings: no cache files, and UTF-8 in a traceback. */
function withSettings<Options extends RunOptions>(options: Options): Options {
  const env = { ...process.env, TMPDIR: options.cwd, PYTHONDONTWRITEBYTECODE: "1", PYTHONUTF8: "1", ...options.env };
  return { ...options, env };
}

export class Workspace {
  /** With links resolved, since that is how programs print it. On a Mac, /var is a link. */
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "gridglow-")));
  readonly #running = new Set<Started>();
  /** By folder: the launcher that ran there last, and what it runs. */
  readonly #launchers = new Map<string, { job: string; launcher: Launcher }>();
  readonly #forget = onExit(() => this.close());
  readonly #emptied: string[] = [];
  #folders = 0;

  constructor() {
    // Node would otherwise heed a package.json further up, as in a home folder, that makes every script a module.
    writeFileSync(join(this.#root, "package.json"), "{}");
  }

  close(): void {
    this.#forget();
    for (const running of this.#running) running.kill();
    for (const { launcher } of this.#launchers.values()) launcher.kill();
    removeFolder(this.#root);
  }

  freshFolder(): string {
    const emptied = this.#emptied.pop();
    if (emptied !== undefined) return emptied;
    const folder = join(this.#root, String(++this.#folders));
    mkdirSync(folder);
    return folder;
  }

  /** Removing a folder can take as long as a small case, so it is emptied and used again. */
  giveBack(folder: string): void {
    if (emptyFolder(folder)) this.#emptied.push(folder);
  }

  /** Paths into its folders mean nothing to the learner, so only the file names are left. */
  withoutPaths(text: string): string {
    const [first, ...rest] = text.split(this.#root);
    return first + rest.map((piece) => piece.replace(/^[\\/]\d+[\\/]/, "")).join("");
  }

  start(command: readonly string[], options: StartOptions): Process {
    return this.#kept((IS_WINDOWS ? startOnWindows : startOnPosix)(command, withSettings(options)));
  }

  run(command: readonly string[], options: RunOptions): MeasuredRun {
    if (IS_WINDOWS) return this.#kept(runOnWindows(command, withSettings(options)));
    const [last, job] = [this.#launchers.get(options.cwd), JSON.stringify([command, options])];
    if (last?.job === job && !last.launcher.isSpent) return last.launcher.run();
    last?.launcher.kill();
    const launcher = new Launcher(command, withSettings(options));
    this.#launchers.set(options.cwd, { job, launcher });
    return launcher.run();
  }

  #kept<Kind extends Started>(started: Kind): Kind {
    const forget = (): boolean => this.#running.delete(started);
    this.#running.add(started);
    started.ended.then(forget, forget);
    return started;
  }
}

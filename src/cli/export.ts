import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Command, Option } from "commander";
import { InputError } from "../core/input-error.js";
import { onAnyEnd } from "../judge/ending.js";
import { FORMATS, type Format, packageFiles } from "../judge/packages.js";
import { removeFolder } from "../judge/workspace.js";
import { examples, findPuzzle, PUZZLE_HELP } from "./arguments.js";
import { EXIT } from "./exit.js";
import { draftPath } from "./files.js";
import { warn } from "./output.js";
import { ProgressBar } from "./progress.js";
import { attempt } from "./system-error.js";

/** The outermost of a missing folder and its missing parents. */
function outermostMissing(folder: string): string {
  const parent = dirname(folder);
  return parent === folder || existsSync(parent) ? folder : outermostMissing(parent);
}

export function defineExport(
  command: Command,
): (name: string, folder: string, flags: { format: Format }) => Promise<number> {
  command
    .description("write the whole suite as files")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument("<dir>", "a new or empty folder")
    .addOption(
      new Option("--format <FORMAT>", "NAME.in and NAME.out pairs, or a Kattis problem package")
        .choices(FORMATS)
        .default("pairs"),
    )
    .addHelpText("after", examples("gridglow export lake tests", "gridglow export bulbs bulbsout --format kattis"));

  return async (name, given, { format }) => {
    const kit = await findPuzzle(name).loadJudgeKit();
    const folder = resolve(given);
    const writing = <Result>(operation: () => Result): Result => attempt(`write ${given}`, operation);
    const exists = existsSync(folder);
    if (exists && writing(() => readdirSync(folder)).length > 0) throw new InputError(`${given} is not empty`);
    if (format === "kattis" && !/^[a-z0-9]+$/.test(basename(folder))) {
      throw new InputError(`a Kattis package's folder is named in a-z and 0-9 alone, which ${basename(folder)} is not`);
    }

    // A folder that exists may be someone's working directory, so it is filled rather than replaced.
    const top = exists ? folder : outermostMissing(folder);
    const draft = draftPath(exists ? join(folder, "export") : top);
    const inDraft = join(draft, relative(top, folder));
    const bar = new ProgressBar();
    const cleanUp = onAnyEnd(() => {
      bar.clear();
      if (existsSync(draft)) removeFolder(draft);
    });
    let tests = 0;
    try {
      for (const [path, text] of packageFiles(kit, format, (fraction, status) => bar.show(fraction, status))) {
        writing(() => {
          mkdirSync(dirname(join(inDraft, path)), { recursive: true });
          writeFileSync(join(inDraft, path), text);
        });
        if (path.endsWith(".in")) tests++;
        // Lets Ctrl-C in.
        await setImmediate();
      }
      writing(() => {
        if (!exists) renameSync(draft, top);
        else for (const entry of readdirSync(draft)) renameSync(join(draft, entry), join(folder, entry));
      });
    } finally {
      cleanUp();
    }
    warn(`Wrote ${tests} tests.\n`);
    return EXIT.done;
  };
}

import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { sourceOf } from "../core/input/source.js";
import { InputError } from "../core/input-error.js";
import { fitsPage } from "../core/kit/play.js";
import type { Language } from "../core/words.js";
import type { Shared } from "../web/shared.js";
import { addPuzzleOptions, examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { EXIT } from "./exit.js";
import { writeAtomically } from "./files.js";
import { withHost } from "./host.js";
import { withInput } from "./input.js";
import { print, warn } from "./output.js";
import { pageWith } from "./page.js";
import { attempt } from "./system-error.js";

interface Flags {
  readonly output?: string;
  readonly lang: Language;
}

function openInBrowser(path: string): void {
  const system = { darwin: "open", win32: "explorer.exe" }[process.platform as string] ?? "xdg-open";
  const opener = spawn(process.env.BROWSER || system, [path], { detached: true, stdio: "ignore" });
  opener.on("error", () => warn("No browser could be started; open that address yourself.\n")).unref();
}

export function definePlay(
  command: Command,
): (name: string | undefined, file: string | undefined, flags: Flags) => Promise<number> {
  command
    .description("open the web page, to play, edit and explain")
    .argument("[puzzle]", PUZZLE_HELP)
    .argument("[file]", 'an input to open it on; "-" is standard input')
    .option("-o, --output <OUT.html>", "write the page, and open no browser")
    .addOption(languageOption())
    .addHelpText("after", examples("gridglow play", "gridglow play lake input.txt", "gridglow play -o index.html"));
  const rulesFor = addPuzzleOptions(command, ({ isRule }) => isRule === true);

  const opening = async (name: string, file: string | undefined): Promise<Shared> => {
    const entry = findPuzzle(name);
    const [kit, rules] = [await entry.loadKit(), rulesFor(entry)];
    const input = withHost((host) =>
      file === undefined
        ? kit.read(sourceOf(kit.game.opening), rules, host)
        : withInput(file, (source) => kit.read(source, rules, host)),
    );
    if (!fitsPage(kit.editor, input))
      throw new InputError(`the page takes a side of ${kit.editor.largestSide} at most for ${entry.id}`);
    return { puzzle: entry.id, text: kit.write(input), rules: kit.rulesOf(input), mode: "play" };
  };

  return async (name, file, { output, lang }) => {
    // Unless asked, the page follows each reader's browser.
    const page = pageWith(
      await opening(name ?? "bulbs", file),
      command.getOptionValueSource("lang") === "cli" ? lang : undefined,
    );
    const path =
      output ??
      join(
        attempt("make a temporary folder", () => mkdtempSync(join(tmpdir(), "gridglow-"))),
        "gridglow.html",
      );
    writeAtomically(path, page);
    if (output === undefined) {
      print(`${pathToFileURL(path)}\n`);
      openInBrowser(path);
    }
    return EXIT.done;
  };
}

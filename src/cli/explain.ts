import { extname } from "node:path";
import type { Command } from "commander";
import { sourceOf } from "../core/input/source.js";
import { refuse } from "../core/input/values.js";
import { type Choice, exampleFor, explain, lessonNamed, optionsFor } from "../core/kit/explain.js";
import type { Course } from "../core/kit/lesson.js";
import { Slides } from "../core/kit/slides.js";
import type { Language } from "../core/words.js";
import { SHEET_FIT, sheetOf } from "../render/svg.js";
import { frameWidth, slideLines, terminalFit } from "../render/terminal.js";
import { addPuzzleOptions, examples, findPuzzle, languageOption, PUZZLE_HELP, terminalStyle } from "./arguments.js";
import { EXIT } from "./exit.js";
import { writeAtomically } from "./files.js";
import { withHost } from "./host.js";
import { withInput } from "./input.js";
import { isTerminal, print, warn } from "./output.js";
import { pageWith } from "./page.js";
import { openKeyboard, runStepper } from "./stepper.js";

interface Flags extends Choice {
  readonly list?: boolean;
  readonly example?: boolean;
  readonly output?: string;
  readonly step?: string;
  readonly lang: Language;
}

const FORMATS = [".svg", ".png", ".gif", ".html"];
const MOST_PRINTED = 200;
const MOST_ASKED_FOR = 30;

function listLessons({ lessons, mistakes }: Course<unknown>, language: Language): void {
  const headings = { en: ["Lessons", "Mistakes"], ko: ["풀이", "흔한 실수"] }[language];
  const sections = [lessons, mistakes].map(
    (list, index) =>
      `${headings[index]}:\n${list.map(({ id, title }) => `  ${id.padEnd(26)}${title[language]}\n`).join("")}`,
  );
  print(sections.join("\n"));
}

/** The first and last step, counted from 0. */
function stepRange(text: string | undefined, length: number): [from: number, to: number] {
  if (text === undefined) return [0, length - 1];
  const [, from, to = from] = /^(\d+|last)(?:-(\d+|last))?$/.exec(text) ?? [];
  const [first, last] = [from, to].map((step) => (step === "last" ? length : Number(step)));
  if (!(first >= 1 && first <= last && last <= length))
    refuse("--step", `a step from 1 to ${length}, "last", or a range such as 1-${length}`, text);
  return [first - 1, last - 1];
}

/** At most `most` steps of the range; it says so if that leaves some out. */
function stepsFor(slides: Slides, most: number, range: [number, number]): number[] {
  const steps = slides.choose(most, ...range);
  const asked = range[1] - range[0] + 1;
  if (steps.length < asked)
    warn(`Showing ${steps.length} of ${asked} steps, the key ones first; --step picks others.\n`);
  return steps;
}

async function pictureOf(slides: Slides, format: string, flags: Flags): Promise<string | Uint8Array> {
  const range = stepRange(flags.step, slides.length);
  const chosen = (most: number): ReturnType<Slides["at"]>[] =>
    stepsFor(slides, most, range).map((step) => slides.at(step, SHEET_FIT));
  if (format === ".gif") {
    const [{ gifOf, gifLength }, { pixelsOf }] = await Promise.all([import("../render/gif.js"), import("./raster.js")]);
    return gifOf(chosen(gifLength(slides.shape)), flags.lang, pixelsOf);
  }
  const sheet = sheetOf(chosen(flags.step === undefined ? slides.stripLength : MOST_ASKED_FOR / slides.trackCount), {
    language: flags.lang,
  });
  return format === ".svg" ? sheet.svg : (await import("./raster.js")).pngOf(sheet);
}

async function showInTerminal(slides: Slides, flags: Flags): Promise<void> {
  const range = stepRange(flags.step, slides.length);
  const keyboard =
    isTerminal(1) && flags.step === undefined && process.env.TERM !== "dumb" ? openKeyboard() : undefined;
  if (keyboard !== undefined) return runStepper(slides, flags.lang, keyboard);
  const style = terminalStyle(flags.lang);
  const fit = terminalFit(40, frameWidth(style.width, slides.trackCount));
  for (const step of stepsFor(slides, MOST_PRINTED, range))
    print(`${step > range[0] ? "\n" : ""}${slideLines(slides.at(step, fit), style).join("\n")}\n`);
}

export function defineExplain(
  command: Command,
): (name: string, file: string | undefined, flags: Flags) => Promise<number> {
  command
    .description("explain an input step by step, in the terminal or as pictures")
    .argument("<puzzle>", PUZZLE_HELP)
    .argument("[file]", "the input; if missing, standard input, or on a terminal a built-in example")
    .option("--method <ID>", "the lesson or mistake to run (default: the first lesson that fits the input)")
    .option("--against <ID>", "run this mistake beside it, and mark where they part")
    .option("--list", "name the lessons and mistakes")
    .option("--example", "use the built-in example, even off a terminal")
    .option("-o, --output <OUT>", `write a file: ${FORMATS.join(", ")}`)
    .option("--step <N[-M]>", 'only this step or range; "last" is the last step')
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "gridglow explain lake",
        "gridglow explain barn input.txt --against never-revisits",
        "gridglow explain bulbs --method b -o steps.svg",
      ),
    );
  const givenFor = addPuzzleOptions(command, ({ isRule }) => isRule === true);

  return async (name, file, flags) => {
    const entry = findPuzzle(name);
    const kit = await entry.loadKit();
    if (flags.list) {
      listLessons(kit, flags.lang);
      return EXIT.done;
    }
    const { output, method, against } = flags;
    const format = extname(output ?? "").toLowerCase();
    if (output !== undefined && !FORMATS.includes(format))
      refuse("-o", `a file that ends in ${FORMATS.join(", ")}`, output);
    if (against !== undefined) lessonNamed(kit, against);
    const options = optionsFor(kit, flags, givenFor(entry));
    const input = withHost((host) =>
      file === undefined && (flags.example || isTerminal(0))
        ? kit.read(sourceOf(exampleFor(kit, flags, options)), options, host)
        : withInput(file ?? "-", (source) => kit.read(source, options, host)),
    );
    const slides = new Slides(explain(kit, input, flags));
    if (output === undefined) {
      await showInTerminal(slides, flags);
    } else if (format === ".html") {
      const [step] = stepRange(flags.step, slides.length);
      const shared = {
        puzzle: entry.id,
        text: kit.write(input),
        rules: kit.rulesOf(input),
        mode: "explain",
        method,
        against,
        step,
      } as const;
      writeAtomically(output, pageWith(shared, flags.lang));
    } else {
      writeAtomically(output, await pictureOf(slides, format, flags));
    }
    return EXIT.done;
  };
}

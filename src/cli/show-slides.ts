// Shows a lesson or a replay in the terminal, or as a picture. `step` is the value of --step.
import { Option } from "commander";
import type { Slide } from "../draw/frame.js";
import { SHEET_FIT, sheetOf } from "../draw/svg.js";
import { frameWidth, slideLines, terminalFit } from "../draw/terminal.js";
import { chosenSteps, type Slides, withStepBeside } from "../lesson/slides.js";
import { refuse } from "../parse/index.js";
import { language, say } from "./language.js";
import { isTerminal, print, tell } from "./output.js";
import { type Controls, openKeyboard, runStepper } from "./stepper.js";
import { currentTerminal } from "./terminal.js";

export const SLIDE_FORMATS = [".svg", ".png", ".gif", ".html"];
const MAX_PRINTED = 200;
const MAX_ASKED_FOR = 30;

export function outputOption(): Option {
  return new Option(
    "-o, --output <OUT>",
    say({ en: `write a file: ${SLIDE_FORMATS.join(", ")}`, ko: `파일로 저장: ${SLIDE_FORMATS.join(", ")}` }),
  );
}

export function stepOption(): Option {
  return new Option(
    "--step <N[-M]>",
    say({
      en: "only this step or range, or steps side by side, as in 2,last",
      ko: "이 단계나 범위만 보기. 2,last처럼 적으면 여러 단계를 나란히 표시",
    }),
  );
}

/** The step that a page opens on, counted from 0. */
export function firstStep(step: string | undefined, length: number): number {
  return stepRange(step?.split(",")[0], length)[0];
}

/** The first and last step, counted from 0. */
function stepRange(text: string | undefined, length: number): [from: number, to: number] {
  if (text === undefined) return [0, length - 1];
  const [, from, to = from] = /^(\d+|last)(?:-(\d+|last))?$/.exec(text) ?? [];
  const [first, last] = [from, to].map((step) => (step === "last" ? length : Number(step)));
  if (!(first >= 1 && first <= last && last <= length))
    refuse(
      "--step",
      {
        en: `a step from 1 to ${length}, "last", or a range such as 1-${length}`,
        ko: `1부터 ${length}까지의 단계 번호, "last" 또는 1-${length} 같은 범위`,
      },
      text,
    );
  return [first - 1, last - 1];
}

/** The steps of a list, in its order; or else at most `max` steps of the range. It says so if that leaves some out. */
function stepsFor(slides: Slides, max: number, step: string | undefined): number[] {
  const ranges = (step?.split(",") ?? [undefined]).map((piece) => stepRange(piece?.trim(), slides.length));
  const asked = ranges.reduce((sum, [from, to]) => sum + to - from + 1, 0);
  const steps = ranges.flatMap((range) => chosenSteps(slides, max, ...range)).slice(0, max);
  if (steps.length < asked)
    tell({
      en: `Showing ${steps.length} of ${asked} steps, the key ones first; --step picks others.`,
      ko: `${asked}단계 중 핵심 장면 위주로 ${steps.length}개만 보여 줍니다. 나머지는 --step으로 고르세요.`,
    });
  return steps;
}

export async function pictureOf(
  slides: Slides,
  format: string,
  step: string | undefined,
  isBare = false,
): Promise<string | Uint8Array> {
  const options = { language: language(), isBare };
  const chosen = (max: number): Slide[] => stepsFor(slides, max, step).map((at) => slides.at(at, SHEET_FIT));
  if (format === ".gif") {
    const [{ gifOf, gifLength }, { pixelsOf }] = await Promise.all([import("../draw/gif.js"), import("./raster.js")]);
    return gifOf(chosen(gifLength(slides.shape)), options, pixelsOf);
  }
  const sheet = sheetOf(
    chosen(step === undefined ? slides.stripLength : Math.floor(MAX_ASKED_FOR / slides.trackCount)),
    options,
  );
  return format === ".svg" ? sheet.svg : (await import("./raster.js")).pngOf(sheet);
}

export async function showInTerminal(slides: Slides, step: string | undefined, controls?: Controls): Promise<void> {
  const keyboard = isTerminal(1) && step === undefined && process.env.TERM !== "dumb" ? openKeyboard() : undefined;
  if (keyboard !== undefined) return runStepper(slides, keyboard, controls);
  const terminal = currentTerminal();
  const steps = stepsFor(slides, MAX_PRINTED, step);
  const isPair =
    step?.includes(",") && steps.length === 2 && slides.trackCount === 1 && !slides.at(0, SHEET_FIT).program;
  const shown = isPair ? withStepBeside(slides, steps[0]) : slides;
  const fit = terminalFit(40, frameWidth(terminal.width, shown.trackCount));
  for (const [index, at] of steps.slice(isPair ? 1 : 0).entries())
    print(`${index > 0 ? "\n" : ""}${slideLines(shown.at(at, fit), terminal).join("\n")}\n`);
}

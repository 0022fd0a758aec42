// What a stepper, a player and a picture need of a lesson or a replay.

import { range, type Shape } from "../core/index.js";
import type { CellStyle, Slide } from "../draw/frame.js";
import { stepText } from "../draw/labels.js";
import type { View } from "../draw/view.js";

export interface Slides {
  readonly length: number;
  readonly shape: Shape;
  /** The first step at which two lessons differ. */
  readonly partsAt: number | undefined;
  /** Ascending, with the last step. */
  readonly keySteps: readonly number[];
  /** How many frames each slide has. */
  readonly trackCount: number;
  /** How many steps a printed strip should have. */
  readonly stripLength: number;
  /** Every style that any step uses. */
  readonly legend: readonly CellStyle[];
  /** A step, counted from 0, scaled to fit or in a view of the caller's own. */
  at(step: number, fit: Shape | View): Slide;
}

/** The next key step in a direction, or `step` itself if there is none. */
export function keyStepFrom({ keySteps }: Slides, step: number, direction: 1 | -1): number {
  return (direction > 0 ? keySteps.find((key) => key > step) : keySteps.findLast((key) => key < step)) ?? step;
}

/** At most `max` of the items, evenly spread. */
function spread(items: readonly number[], max: number): number[] {
  if (items.length <= max) return [...items];
  return Array.from({ length: max }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / max)]);
}

/** At most `max` of the steps `from` to `to`: the first, the last and where two lessons part; then key steps, then others. */
export function chosenSteps({ length, partsAt, keySteps }: Slides, max: number, from = 0, to = length - 1): number[] {
  const chosen = new Set([from, to, partsAt ?? from].filter((step) => step >= from && step <= to));
  for (const wanted of [keySteps.filter((step) => step >= from && step <= to), range(from, to)]) {
    const candidates = wanted.filter((step) => !chosen.has(step));
    for (const step of spread(candidates, max - chosen.size)) chosen.add(step);
  }
  return [...chosen].sort((a, b) => a - b);
}

/** One lesson, with its step `kept` standing to the left of every step. */
export function withStepBeside(slides: Slides, kept: number): Slides {
  const { length, shape, partsAt, keySteps, legend } = slides;
  const at: Slides["at"] = (step, fit) => {
    const pair = [kept, step].map((shown) => slides.at(shown, fit));
    const frames = pair.map((slide) => ({
      ...slide.frames[0],
      title: { en: stepText(slide, "en"), ko: stepText(slide, "ko") },
    }));
    return { ...pair[1], frames };
  };
  return { length, shape, partsAt, keySteps, legend, trackCount: 2, stripLength: 1, at };
}

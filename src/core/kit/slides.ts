// Turns an explanation's recordings into frames, at any step and in any view.
import { cellAt, type Shape } from "../cell.js";
import { type Arrow, drawnIndex, type LessonFrame, type Look, type Picture, Sketch, type Slide } from "../frame.js";
import { scaledView, type View } from "../view.js";
import type { Explanation, Track } from "./explain.js";
import type { Recording } from "./story.js";

const PART_HERE = { en: "the two methods part here", ko: "여기서 두 방법이 갈라집니다" };

/** A track's cells at one step. Moving costs the changes in between. */
class Cursor {
  readonly #track: Track;
  readonly #cells: Uint16Array;
  #applied = 0;

  constructor(track: Track) {
    this.#track = track;
    this.#cells = new Uint16Array(track.recording.scene.rows * track.recording.scene.columns);
  }

  frame(index: number, view: View): LessonFrame {
    const { title, recording } = this.#track;
    const { steps, changed, flips } = recording;
    const { caption, counters, queues, arrows, changes } = steps[Math.min(index, steps.length - 1)];
    const cells = this.#cells;
    for (let at = Math.min(changes, this.#applied), end = Math.max(changes, this.#applied); at < end; at++)
      cells[changed[at]] ^= flips[at];
    this.#applied = changes;
    return { title, caption, counters, queues, picture: this.#picture(view, arrows) };
  }

  #picture(view: View, arrows: readonly Arrow[]): Picture {
    const { scene } = this.#track.recording;
    const groundFlags = scene.grounds.map(([flag]) => flag);
    const sketch = new Sketch(
      view,
      scene.grounds.map(([, look]) => look),
      (row, column) => {
        const flags = this.#cells[row * scene.columns + column];
        let ground = 0;
        while (ground + 1 < groundFlags.length && !(flags & groundFlags[ground])) ground++;
        return ground;
      },
    );
    const merged = this.#mergedFlags(view);
    const present = merged.reduce((all, flags) => all | flags, 0);
    for (const [flag, look] of scene.marks) {
      const at: number[] = [];
      for (let index = 0; present & flag && index < merged.length; index++) if (merged[index] & flag) at.push(index);
      sketch.marks.push({ look, at: Uint32Array.from(at) });
    }
    for (const { look, from, to } of [...scene.arrows, ...arrows])
      sketch.arrow(look, cellAt(from, scene.columns), cellAt(to, scene.columns));
    return sketch;
  }

  /** For each drawn cell, the flags of all the cells that it stands for. */
  #mergedFlags(view: View): Uint16Array {
    const { region, whole, columnsPerCell } = view;
    const merged = new Uint16Array(view.rows * view.columns);
    const cells = this.#cells;
    for (let row = region.top; row < region.top + region.rows; row++) {
      const end = row * whole.columns + region.left + region.columns;
      for (let cell = end - region.columns, at = drawnIndex(view, row, region.left); cell < end; at++) {
        let flags = 0;
        for (const stop = Math.min(cell + columnsPerCell, end); cell < stop; cell++) flags |= cells[cell];
        merged[at] |= flags;
      }
    }
    return merged;
  }
}

function looksOf({ scene, flips, steps }: Recording): Look[] {
  let used = 0;
  for (let change = 0; change < flips.length; change++) used |= flips[change];
  const flagged = [...scene.grounds.toReversed(), ...scene.marks].filter(([flag]) => flag === 0 || used & flag);
  return [
    ...flagged.map(([, look]) => look),
    ...[scene, ...steps].flatMap(({ arrows }) => arrows.slice(0, 1).map(({ look }) => look)),
  ];
}

/** At most `most` of the items, evenly spread. */
function spread(items: readonly number[], most: number): number[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / most)]);
}

export class Slides {
  readonly length: number;
  readonly shape: Shape;
  readonly partsAt: number | undefined;
  /** Ascending, with the first step, the last, and where the two part. */
  readonly keySteps: readonly number[];
  readonly trackCount: number;
  /** Every look that any step uses. */
  readonly legend: readonly Look[];
  readonly #cursors: Cursor[];

  constructor({ tracks, partsAt }: Explanation) {
    this.length = Math.max(...tracks.map(({ recording }) => recording.steps.length));
    this.shape = tracks[0].recording.scene;
    this.partsAt = partsAt;
    this.trackCount = tracks.length;
    this.legend = [...new Set(tracks.flatMap(({ recording }) => looksOf(recording)))];
    this.#cursors = tracks.map((track) => new Cursor(track));
    const isKey = (step: number): boolean =>
      [0, partsAt, this.length - 1].includes(step) ||
      tracks.some(({ recording: { steps } }) => step < steps.length - 1 && steps[step].isKey);
    this.keySteps = Array.from({ length: this.length }, (_, step) => step).filter(isKey);
  }

  /** How many steps a printed strip should have: all of a short lesson, or else full rows of few. */
  get stripLength(): number {
    if (this.trackCount > 1) return 4;
    return this.length <= 12 ? this.length : this.keySteps.length > 6 ? 9 : 6;
  }

  /** A step, counted from 0, scaled to fit or in a view of the caller's own. */
  at(step: number, fit: Shape | View): Slide {
    const view = "region" in fit ? fit : scaledView(this.shape, fit);
    return {
      number: step + 1,
      total: this.length,
      isKey: this.keySteps.includes(step),
      note: step === this.partsAt ? PART_HERE : undefined,
      frames: this.#cursors.map((cursor) => cursor.frame(step, view)),
    };
  }

  /** The next key step in a direction, or the end. */
  keyStepFrom(step: number, direction: 1 | -1): number {
    return (
      (direction > 0 ? this.keySteps.find((key) => key > step) : this.keySteps.findLast((key) => key < step)) ?? step
    );
  }

  /** At most `most` of the steps `from` to `to`: the ends and the parting, then key steps, then others. */
  choose(most: number, from = 0, to = this.length - 1): number[] {
    const range = Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
    const chosen = new Set([from, to, this.partsAt ?? from].filter((step) => step >= from && step <= to));
    for (const wanted of [this.keySteps.filter((step) => step >= from && step <= to), range]) {
      const candidates = wanted.filter((step) => !chosen.has(step));
      for (const step of spread(candidates, most - chosen.size)) chosen.add(step);
    }
    return [...chosen].sort((a, b) => a - b);
  }
}

// Turns an explanation's recordings into frames, at any step and in any view.

import { cellAt, range, type Shape, type Text } from "../core/index.js";
import type { Arrow, CellStyle, LessonFrame, Picture, Slide } from "../draw/frame.js";
import { FrameBuilder } from "../draw/frame-builder.js";
import { drawnIndex, scaledView, type View } from "../draw/view.js";
import { listingOf } from "../listing/listing.js";
import { CODE_NAMES, type CodeChoice, sourceLines } from "../listing/solution.js";
import { type DiffLine, diffOf } from "../listing/wrong-lines.js";
import type { Explanation, Track } from "./compare.js";
import type { Recording } from "./recorder.js";
import type { Slides } from "./slides.js";

const PART_HERE = { en: "the two methods part here", ko: "여기서 두 방법이 갈라집니다" };

/** A track's cells at one step. Moving costs the changes in between. */
class Cursor {
  readonly #track: Track;
  readonly #cells: Uint16Array;
  readonly #code: { readonly name: Text; readonly lines: readonly DiffLine[] } | undefined;
  #applied = 0;

  constructor(track: Track, code: CodeChoice) {
    this.#track = track;
    this.#code =
      code === "none"
        ? undefined
        : {
            name: CODE_NAMES[code],
            lines: diffOf(sourceLines(track.solution[code]), track.wrongLines?.[code] ?? []),
          };
    this.#cells = new Uint16Array(track.recording.scene.rows * track.recording.scene.columns);
  }

  frame(index: number, fit: Shape | View): LessonFrame {
    const { title, recording, wrongLines } = this.#track;
    const { scene, steps, changed, flips } = recording;
    // A caller's view is of the first track's board, and a second board of another shape is shown whole.
    const isOwn = "region" in fit && fit.whole.rows === scene.rows && fit.whole.columns === scene.columns;
    const view = isOwn ? fit : scaledView(scene, "region" in fit ? scene : fit);
    const { caption, counters, queues, arrows, parts, changes } = steps[Math.min(index, steps.length - 1)];
    const cells = this.#cells;
    // A flip undoes itself, so the same loop moves forward and back.
    for (let at = Math.min(changes, this.#applied), end = Math.max(changes, this.#applied); at < end; at++)
      cells[changed[at]] ^= flips[at];
    this.#applied = changes;
    const listing = this.#code && listingOf(this.#code.name, this.#code.lines, parts);
    const isMistake = wrongLines !== undefined;
    return { title, caption, counters, queues, listing, isMistake, picture: this.#picture(view, arrows) };
  }

  #picture(view: View, arrows: readonly Arrow[]): Picture {
    const { scene } = this.#track.recording;
    const backgroundFlags = scene.backgrounds.map(([flag]) => flag);
    const builder = new FrameBuilder(
      view,
      scene.backgrounds.map(([, style]) => style),
      (row, column) => {
        const flags = this.#cells[row * scene.columns + column];
        let background = 0;
        while (background + 1 < backgroundFlags.length && !(flags & backgroundFlags[background])) background++;
        return background;
      },
    );
    const merged = this.#mergedFlags(view);
    const present = merged.reduce((all, flags) => all | flags, 0);
    for (const [flag, style] of scene.marks) {
      const at: number[] = [];
      if (present & flag) for (let index = 0; index < merged.length; index++) if (merged[index] & flag) at.push(index);
      builder.marks.push({ style, at: Uint32Array.from(at) });
    }
    for (const { style, from, to } of [...scene.arrows, ...arrows])
      builder.arrow(style, cellAt(from, scene.columns), cellAt(to, scene.columns));
    return builder;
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

/** The styles that some step of a recording uses. A flag of 0 is the default background. */
function stylesOf({ scene, flips, steps }: Recording): CellStyle[] {
  let used = 0;
  for (let change = 0; change < flips.length; change++) used |= flips[change];
  const flagged = [...scene.backgrounds.toReversed(), ...scene.marks].filter(([flag]) => flag === 0 || used & flag);
  return [
    ...flagged.map(([, style]) => style),
    ...[scene, ...steps].flatMap(({ arrows }) => arrows.slice(0, 1).map(({ style }) => style)),
  ];
}

export class Playback implements Slides {
  readonly length: number;
  readonly shape: Shape;
  readonly partsAt: number | undefined;
  readonly keySteps: readonly number[];
  readonly trackCount: number;
  readonly legend: readonly CellStyle[];
  readonly #cursors: Cursor[];
  readonly #note: Text | undefined;

  /** With `code`, each frame has a listing in that language. */
  constructor({ tracks, partsAt, note }: Explanation, code: CodeChoice = "none") {
    this.#note = note;
    this.length = Math.max(...tracks.map(({ recording }) => recording.steps.length));
    this.shape = tracks[0].recording.scene;
    this.partsAt = partsAt;
    this.trackCount = tracks.length;
    this.legend = [...new Set(tracks.flatMap(({ recording }) => stylesOf(recording)))];
    // A mistake's diff holds its method's lines too, so the method needs no listing of its own beside it.
    const isInDiff = (track: Track): boolean =>
      !track.wrongLines && tracks.some((other) => other.wrongLines && other.solution === track.solution);
    this.#cursors = tracks.map((track) => new Cursor(track, isInDiff(track) ? "none" : code));
    const isKey = (step: number): boolean =>
      [0, partsAt, this.length - 1].includes(step) ||
      tracks.some(({ recording: { steps } }) => step < steps.length - 1 && steps[step].isKey);
    this.keySteps = range(0, this.length - 1).filter(isKey);
  }

  /** Four pairs of two lessons. Of one lesson, all if it is short, or else two or three full rows of three. */
  get stripLength(): number {
    if (this.trackCount > 1) return 4;
    if (this.length <= 12) return this.length;
    return this.keySteps.length > 6 ? 9 : 6;
  }

  at(step: number, fit: Shape | View): Slide {
    return {
      number: step + 1,
      total: this.length,
      isKey: this.keySteps.includes(step),
      note: step === this.partsAt ? PART_HERE : this.#note,
      frames: this.#cursors.map((cursor) => cursor.frame(step, fit)),
    };
  }
}

// A lesson runs on a grid of flags and records steps. Only what changed between steps is kept, so any step of a
// judge-sized run can be drawn later, at any scale.

import { type Shape, sentences, type Text, withRoom } from "../core/index.js";
import type { Arrow, CellStyle, Counter, Queue } from "../draw/frame.js";
import { FlagGrid } from "./flag-grid.js";

/** A style, for the cells that have this flag. */
export type FlagStyle = readonly [flag: number, style: CellStyle];

interface Scene extends Shape {
  /** A cell has the background of the first flag that it has, or else the last background. */
  readonly backgrounds: readonly FlagStyle[];
  readonly marks: readonly FlagStyle[];
  /** Drawn at every step, between cells of the whole grid. */
  readonly arrows: readonly Arrow[];
}

export interface Step {
  readonly caption: Text;
  /** A moment that shows the insight. */
  readonly isKey: boolean;
  /** The parts of the model solution that do this step. */
  readonly parts: readonly string[];
  readonly counters: readonly Counter[];
  readonly queues: readonly Queue[];
  readonly arrows: readonly Arrow[];
}

export interface RecordedStep extends Step {
  /** How many changes came before it. */
  readonly changes: number;
  /** A hash of the flags that are drawn. */
  readonly fingerprint: number;
}

/** Plain data, so that a worker can send it. Change i flips the flags `flips[i]` of cell `changed[i]`. */
export interface Recording {
  readonly scene: Scene;
  readonly steps: RecordedStep[];
  readonly changed: Uint32Array;
  readonly flips: Uint16Array;
}

export const WORK: Text = { en: "work", ko: "연산" };
export const CALL_DEPTH: Text = { en: "call depth", ko: "호출 깊이" };

/** It only guides how the arrays grow: a run may have more. */
const EXPECTED_CHANGES = 2 ** 24;

/** The multipliers are the golden ratio and two from MurmurHash3: any that mix bits well would do. */
function hashOf(cell: number, flags: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(flags, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

export class Recorder {
  readonly scene: Scene;
  readonly grid: FlagGrid;
  readonly #drawnFlags: number;
  readonly #remarks = new Set<Text>();

  readonly #steps: RecordedStep[] = [];
  #changed = new Uint32Array(0);
  #flips = new Uint16Array(0);
  #changes = 0;
  #fingerprint = 0;

  constructor(scene: Scene, isRecorded: boolean) {
    this.scene = scene;
    this.grid = new FlagGrid(scene, isRecorded);
    this.#drawnFlags = [...scene.backgrounds, ...scene.marks].reduce((all, [flag]) => all | flag, 0);
  }

  /** Adds a sentence to the caption of the step under way. */
  remark(text: Text): void {
    if (this.grid.recorded !== undefined) this.#remarks.add(text);
  }

  /** Ends a step. `describe` is called only if the run is recorded. */
  record(describe: () => Step): void {
    const { cells, recorded, touched } = this.grid;
    if (recorded === undefined) return;
    const room = this.#changes + touched.length;
    const expected = Math.max(EXPECTED_CHANGES, 2 * room);
    this.#changed = withRoom(this.#changed, room, expected);
    this.#flips = withRoom(this.#flips, room, expected);
    for (const cell of touched) {
      if (recorded[cell] === cells[cell]) continue;
      this.#changed[this.#changes] = cell;
      this.#flips[this.#changes++] = recorded[cell] ^ cells[cell];
      this.#fingerprint ^=
        hashOf(cell, recorded[cell] & this.#drawnFlags) ^ hashOf(cell, cells[cell] & this.#drawnFlags);
      recorded[cell] = cells[cell];
    }
    this.grid.touched = [];
    const step = describe();
    const caption = sentences(step.caption, ...this.#remarks);
    this.#remarks.clear();
    this.#steps.push({ ...step, caption, changes: this.#changes, fingerprint: this.#fingerprint });
  }

  recording(): Recording {
    const [changed, flips] = [this.#changed.slice(0, this.#changes), this.#flips.slice(0, this.#changes)];
    return { scene: this.scene, steps: this.#steps, changed, flips };
  }
}

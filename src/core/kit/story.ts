// A lesson runs on a grid of flags and tells steps. Only what changed between steps is kept, so any step of a
// judge-sized run can be drawn later, at any scale.
import type { Shape } from "../cell.js";
import type { Arrow, Counter, Look, Queue } from "../frame.js";
import { withRoom } from "../grow.js";
import { sentences, type Text } from "../words.js";

/** A look, for the cells that have this flag. */
export type FlagLook = readonly [flag: number, look: Look];

export interface Scene extends Shape {
  /** A cell has the ground of the first flag that it has, or else the last ground. */
  readonly grounds: readonly FlagLook[];
  readonly marks: readonly FlagLook[];
  /** Drawn at every step, between cells of the whole grid. */
  readonly arrows: readonly Arrow[];
}

export interface Step {
  readonly caption: Text;
  /** A moment that shows the insight. */
  readonly isKey: boolean;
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

const MOST_CHANGES = 2 ** 24;

function hashOf(cell: number, flags: number): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(flags, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

export class Story {
  readonly scene: Scene;
  /** A mistake's captions say only what happens: the right method's reasons do not hold for it. */
  isMistaken = false;
  readonly #cells: Uint16Array;
  readonly #drawnFlags: number;
  readonly #remarks = new Set<Text>();
  /** The cells as last told; undefined when nobody is listening. */
  readonly #told: Uint16Array | undefined;
  #touched: number[] = [];
  readonly #steps: RecordedStep[] = [];
  #changed = new Uint32Array(0);
  #flips = new Uint16Array(0);
  #changes = 0;
  #fingerprint = 0;

  constructor(scene: Scene, isRecorded: boolean) {
    this.scene = scene;
    this.#cells = new Uint16Array(scene.rows * scene.columns);
    this.#drawnFlags = [...scene.grounds, ...scene.marks].reduce((all, [flag]) => all | flag, 0);
    this.#told = isRecorded ? this.#cells.slice() : undefined;
  }

  has(cell: number, flag: number): boolean {
    return (this.#cells[cell] & flag) !== 0;
  }

  set(cell: number, flag: number, isOn = true): void {
    const before = this.#cells[cell];
    this.#cells[cell] = isOn ? before | flag : before & ~flag;
    if (this.#told?.[cell] === before && this.#cells[cell] !== before) this.#touched.push(cell);
  }

  clear(cell: number, flag: number): void {
    this.set(cell, flag, false);
  }

  /** Adds a sentence to the caption of the step under way. */
  remark(text: Text): void {
    if (this.#told !== undefined) this.#remarks.add(text);
  }

  /** Ends a step. `describe` is called only if the story is recorded. */
  tell(describe: () => Step): void {
    const told = this.#told;
    if (told === undefined) return;
    const room = this.#changes + this.#touched.length;
    this.#changed = withRoom(this.#changed, room, Math.max(MOST_CHANGES, 2 * room));
    this.#flips = withRoom(this.#flips, room, Math.max(MOST_CHANGES, 2 * room));
    for (const cell of this.#touched) {
      if (told[cell] === this.#cells[cell]) continue;
      this.#changed[this.#changes] = cell;
      this.#flips[this.#changes++] = told[cell] ^ this.#cells[cell];
      this.#fingerprint ^=
        hashOf(cell, told[cell] & this.#drawnFlags) ^ hashOf(cell, this.#cells[cell] & this.#drawnFlags);
      told[cell] = this.#cells[cell];
    }
    this.#touched = [];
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

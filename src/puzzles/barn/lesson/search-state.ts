// The barn as a lesson sees it. The algorithm itself is in method.ts.

import { neighboursOf, type Shape } from "../../../core/index.js";
import type { FlagGrid } from "../../../lesson/flag-grid.js";
import { HEAT_STYLES, Heat } from "../../../lesson/heat.js";
import { Recorder } from "../../../lesson/recorder.js";
import { wireArrows } from "../draw.js";
import type { BarnInput } from "../input.js";
import { STYLES } from "../styles.js";

export const LIT = 1;
/** Beside a visited room. */
export const BORDERING = 2;
export const VISITED = 4;
export const QUEUED = 8;
const HERE = 16;

/** Why a room joins the queue. */
export type Reason = "just lit" | "just seen";

export class SearchState {
  readonly recorder: Recorder;
  readonly grid: FlagGrid;
  readonly heat: Heat;
  /** A mistake's captions say only what happens: the right method's reasons do not hold for it. */
  isMistaken = false;
  readonly shape: Shape;
  readonly start: number;
  /** For each room, the rooms that its switches light. */
  readonly switches: number[][];
  readonly queue: number[] = [];
  /** The rooms before this have left the queue. */
  head = 0;
  count = 0;
  visited = 0;
  work = 0;
  /** For each queued room, how deep a recursive search would nest to reach it. */
  readonly #depths: Uint32Array;
  showsDepth = false;
  /** The most rooms that were ever in the queue. While that is 1, every order of searching does the same. */
  maxWaiting = 0;
  deepest = 0;
  /** How many times each room would be in the queue of a search that marks late. */
  readonly copies = new Map<number, number>();
  /** The room being visited, or -1. */
  here = -1;
  /** Since the last step, the rooms whose switches were flipped. */
  flipped: number[] = [];
  /** Since the last step, the rooms that joined the queue, but for the late ones. */
  joined: number[] = [];
  /** Since the last step, the rooms that joined the queue as a switch lit them, after the search had passed by. */
  late: number[] = [];
  /** Since the last step, why rooms joined the queue. */
  readonly reasons = new Set<Reason>();

  /** A method that does not keep the bordering rooms has them drawn as dark. */
  constructor({ size, shape, wires, startRoom }: BarnInput, isRecorded: boolean, keepsBordering: boolean) {
    const backgrounds = [
      ...HEAT_STYLES,
      [VISITED, STYLES.visited],
      [LIT, STYLES.waiting],
      [BORDERING, keepsBordering ? STYLES.bordering : STYLES.dark],
      [0, STYLES.dark],
    ] as const;
    const marks = [
      [QUEUED, STYLES.queued],
      [HERE, STYLES.here],
    ] as const;
    this.recorder = new Recorder({ ...shape, backgrounds, marks, arrows: wireArrows(wires()) }, isRecorded);
    this.grid = this.recorder.grid;
    this.heat = new Heat(this.grid);
    this.shape = shape;
    this.start = startRoom;
    this.switches = Array.from({ length: size * size }, () => []);
    this.#depths = new Uint32Array(size * size);
    for (const [holder, target] of wires()) this.switches[holder].push(target);
  }

  get waiting(): number {
    return this.queue.length - this.head;
  }

  /** A room joins the queue once at most. */
  join(room: number, why: Reason): void {
    if (this.grid.has(room, QUEUED | VISITED)) return;
    // A room next door is about to be looked at anyway.
    const isLate =
      why === "just lit" && this.grid.has(room, BORDERING) && !neighboursOf(this.here, this.shape).includes(room);
    (isLate ? this.late : this.joined).push(room);
    this.reasons.add(why);
    this.grid.set(room, QUEUED);
    this.queue.push(room);
    this.#depths[room] = this.here < 0 ? 1 : this.#depths[this.here] + 1;
    this.deepest = Math.max(this.deepest, this.#depths[room]);
    this.maxWaiting = Math.max(this.maxWaiting, this.waiting);
  }

  leave(): void {
    if (this.here >= 0) this.grid.clear(this.here, HERE);
  }

  enter(room: number): void {
    this.leave();
    this.here = room;
    this.grid.clear(room, QUEUED);
    this.grid.set(room, VISITED | HERE);
    this.heat.reach(room);
    this.visited++;
  }

  noteFlip(target: number): void {
    this.work++;
    this.flipped.push(target);
  }
}

// The lake as bit planes in the kernel's memory: see kernels/lake/melt.ts for their layout.

import { bitAt, type Cell, cellAt, inPieces, Layout, transposed } from "../../../core/index.js";
import { type KernelApi, kernel } from "../../../generated/lake.js";
import type { Lake } from "./model.js";

/** A lake narrower than this would waste most of each word, so it is turned on its side. */
const NARROWEST = 32;
/** The kernel keeps its tile of ice and its tile of water at the start of its memory. */
const SHARED_BYTES = 1152;
/** The most tiles for one call of the kernel. */
const PIECE = 1024;
/** What the kernel's `swim` returns, unless it is still swimming. */
const [ENDED, MET] = [1, 2];

class Tiling {
  readonly isTurned: boolean;
  readonly rows: number;
  readonly columns: number;
  readonly across: number;
  readonly down: number;
  /** The rows are shared out evenly, so that the last tiles overhang little. */
  readonly height: number;

  constructor({ rows, columns }: Lake) {
    this.isTurned = columns < NARROWEST && rows > columns;
    [this.rows, this.columns] = this.isTurned ? [columns, rows] : [rows, columns];
    this.across = Math.ceil(this.columns / 64);
    this.down = Math.ceil(this.rows / 64);
    this.height = Math.ceil(this.rows / this.down);
  }

  get count(): number {
    return this.across * this.down;
  }
}

/** Addresses in the kernel's memory. */
interface Flood {
  readonly record: number;
  readonly reached: number;
  readonly stack: number;
}

/** Holds the water of two days: the kept one, on which the swans are still apart, and a later trial day. */
export class Thaw {
  readonly #kernel: KernelApi;
  readonly #memory: ArrayBuffer;
  readonly #lake: Lake;
  readonly #tiling: Tiling;
  readonly #diagonal: boolean;
  readonly #floods: readonly Flood[];
  #kept: number;
  #trial: number;
  /** When corners count: the kept water, moved only sideways. */
  readonly #widened: number;
  #keptEnd = 0;
  /** The swan that was last found cut off, which is the likeliest to be so again. */
  #straggler = 1;

  /** Day 0 is the first trial. Room is reserved for planes whose every tile is mixed, but only what is used costs memory. */
  static of<Result>(lake: Lake, diagonal: boolean, work: (thaw: Thaw) => Result): Result {
    const tiling = new Tiling(lake);
    const { count, height } = tiling;
    const layout = new Layout();
    layout.reserve(SHARED_BYTES);
    const planes = [0, 1, 2].map(() => layout.reserve(count * (4 + 8 * height)));
    const floods = [0, 1].map(() => ({
      record: layout.reserve(16),
      reached: layout.reserve(count * (12 + 8 * height)),
      stack: layout.reserve(4 * count),
    }));
    return kernel.use(layout.bytes, 0, (api, memory) =>
      work(new Thaw(api, memory, lake, tiling, diagonal, planes, floods)),
    );
  }

  private constructor(
    api: KernelApi,
    memory: ArrayBuffer,
    lake: Lake,
    tiling: Tiling,
    diagonal: boolean,
    planes: number[],
    floods: Flood[],
  ) {
    this.#kernel = api;
    this.#memory = memory;
    this.#lake = lake;
    this.#tiling = tiling;
    this.#diagonal = diagonal;
    this.#floods = floods;
    [this.#kept, this.#trial, this.#widened] = planes;
    const { rows, columns, across, down, height } = tiling;
    api.configure(across, down, height, diagonal);
    // Day 0 is its own source, so finishing it changes nothing.
    api.beginPlane(this.#trial, this.#trial, 0, 0);
    const water = tiling.isTurned ? transposed(lake.water, lake) : lake.water;
    // The kept plane is free for now, and takes one row of tiles at a time.
    const staged = new Uint32Array(memory, this.#kept);
    for (let y = 0; y < down; y++) {
      const [first, count] = [y * height * columns, Math.min(height, rows - y * height)];
      staged.set(water.subarray(first >>> 5, Math.ceil((first + count * columns) / 32)));
      inPieces(across, height, (from, to) => api.loadTiles(y, from, to, this.#kept, first & 31, count, columns));
    }
  }

  /** Makes the trial's water that of `days` after the kept day; see `longestLeap`. A tile melts when a swan nears it. */
  melt(days: number): void {
    if (this.#diagonal) {
      this.#kernel.beginPlane(this.#widened, this.#kept, days, 0);
      this.#finishPlane();
      this.#kernel.beginPlane(this.#trial, this.#widened, 0, days);
    } else {
      this.#kernel.beginPlane(this.#trial, this.#kept, days, days);
    }
  }

  keepTrial(): void {
    this.#finishPlane();
    [this.#kept, this.#trial] = [this.#trial, this.#kept];
    this.#keptEnd = this.#kernel.planeEnd();
  }

  /** The kept day's water, in a copy that outlives the kernel's memory. */
  keptWater(): (row: number, column: number) => boolean {
    const start = this.#kept;
    const plane = new Uint32Array(this.#memory.slice(start, this.#keptEnd));
    const { isTurned, across, height } = this.#tiling;
    return (row, column) => {
      const y = isTurned ? column : row;
      const x = isTurned ? row : column;
      const tileRow = (y / height) | 0;
      const tile = plane[tileRow * across + (x >>> 6)];
      // A tile is an address: 0 for the shared tile of ice, another low one for that of water, or else its own bits.
      if (tile < SHARED_BYTES) return tile !== 0;
      return bitAt(plane, 8 * (tile - start) + 64 * (y - tileRow * height) + (x & 63)) === 1;
    };
  }

  /** Are all swans together on the trial day? */
  areTogether(): boolean {
    if (!this.#floodsMeet()) return false;
    for (let swan = 1; swan < this.#lake.swans.length; swan++) {
      if (swan === this.#straggler || this.#firstFloodReaches(swan)) continue;
      this.#straggler = swan;
      return false;
    }
    return true;
  }

  /** Lets the first swan swim on, until it reaches this swan or has nowhere left to go. */
  #firstFloodReaches(swan: number): boolean {
    const { record, reached } = this.#floods[0];
    const [row, column] = this.#cellOf(swan);
    for (let hasEnded = false; !this.#kernel.isSet(reached, row, column); ) {
      if (hasEnded) return false;
      hasEnded = this.#kernel.swim(record, 0, row, column, PIECE) === ENDED;
    }
    return true;
  }

  /** The first swan and the straggler swim toward each other in turns. So a failure costs only the smaller of their waters. */
  #floodsMeet(): boolean {
    const cells = [this.#cellOf(0), this.#cellOf(this.#straggler)];
    this.#floods.forEach(({ record, reached, stack }, side) => {
      this.#kernel.beginFlood(record, reached, stack);
      this.#kernel.seed(record, ...cells[side]);
    });
    // The first turns are short, since a swan is often shut in a small pond.
    for (let turn = 0; ; turn++) {
      const [side, budget] = [turn & 1, Math.min(16 * (turn + 1), PIECE)];
      const goal = cells[1 - side];
      const state = this.#kernel.swim(
        this.#floods[side].record,
        this.#floods[1 - side].reached,
        goal[0],
        goal[1],
        budget,
      );
      if (state === ENDED || state === MET) return state === MET;
    }
  }

  #cellOf(swan: number): Cell {
    const [row, column] = cellAt(this.#lake.swans[swan], this.#lake.columns);
    return this.#tiling.isTurned ? [column, row] : [row, column];
  }

  #finishPlane(): void {
    const { count } = this.#tiling;
    for (let from = 0; from < count; from += PIECE) this.#kernel.finishTiles(from, Math.min(from + PIECE, count));
  }
}

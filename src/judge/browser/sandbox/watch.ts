// Keeps one run to its limits from inside. A browser lets a worker that is told to end spin on for seconds, and a new
// one must start its runtime again, so each program is made to call in here as it runs.
import { KEPT_ERROR_BYTES, MAX_FILE_BYTES, MAX_OUTPUT_BYTES, outputFiles, outputOf } from "../../run-files.js";
import { type Ending, type Job, type Stop, TRACE_FILE } from "./protocol.js";

/** The files of one run. A file that is missing is empty. */
export interface Folder {
  sizeOf(file: string): number;
  bytesOf(file: string): Uint8Array;
}

/** A prepared program. */
export type Program = (job: Job) => Ending | Promise<Ending>;

/** Thrown through the program, to end it. */
export const STOPPED = Symbol("stopped");

export const MAX_SLOTS = 2 ** 16;
const STEPS_BETWEEN_LOOKS = 256;
const FILE_LOOK_MS = 2;

/** Each browser has its own words for it. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

export class Watch {
  stop: Stop | undefined;
  readonly #job: Job;
  readonly #folder: Folder;
  readonly #heapBytes: () => number;
  readonly #started = performance.now();
  #filesSeenAt = this.#started;
  #steps = 0;
  #last = 0;
  #clock = this.#started;
  readonly #counts: { runs: number; latest: number; seconds: number }[];

  constructor(job: Job, folder: Folder, heapBytes = (): number => 0) {
    this.#job = job;
    this.#folder = folder;
    this.#heapBytes = heapBytes;
    this.#counts = Array.from({ length: job.steps?.statements ?? 0 }, () => ({ runs: 0, latest: 0, seconds: 0 }));
  }

  /** Sets the table in which an instrumented program looks up each slot's version. */
  choose(table: Int32Array): Int32Array {
    table.fill(0);
    for (const [slot, version] of this.#job.steps?.choices ?? []) table[slot] = version;
    return table;
  }

  mustStop(): boolean {
    const now = performance.now();
    if (now - this.#started > 1000 * this.#job.seconds) this.stop ??= "time";
    if (now - this.#filesSeenAt > FILE_LOOK_MS) {
      this.#filesSeenAt = now;
      this.#lookAtSizes();
    }
    return this.stop !== undefined;
  }

  /** For the program to call now and then. */
  readonly look = (): void => {
    if (this.mustStop()) throw STOPPED;
  };

  /** For an instrumented program to call before each statement. */
  readonly step = (statement: number): void => {
    const counts = this.#counts;
    if (++this.#steps > (this.#job.steps?.maxSteps ?? 0)) this.stop ??= "steps";
    if (counts.length > 0) {
      const now = performance.now();
      counts[this.#last].seconds += (now - this.#clock) / 1000;
      counts[statement].runs++;
      counts[statement].latest = this.#steps;
      this.#clock = now;
    }
    this.#last = statement;
    if (this.stop !== undefined || this.#steps % STEPS_BETWEEN_LOOKS === 0) this.look();
  };

  /** `said` is what the runtime has to add to the program's error output. */
  ending(exit: number | string, said = ""): Ending {
    const seconds = (performance.now() - this.#started) / 1000;
    if (seconds > this.#job.seconds) this.stop ??= "time";
    this.#lookAtSizes();
    const tailOf = (file: string, bytes: number): string =>
      new TextDecoder().decode(this.#folder.bytesOf(file).subarray(-bytes));
    return {
      stop: this.stop,
      exit,
      seconds,
      output: outputOf(this.#job.fileStem, tailOf),
      errors: tailOf(".stderr", KEPT_ERROR_BYTES) + said,
      trace: tailOf(TRACE_FILE, Infinity),
      steps: this.#steps,
      last: this.#last,
      counts: this.#counts,
    };
  }

  #lookAtSizes(): void {
    const exceeds = (files: string[], bytes: number): boolean =>
      files.some((file) => this.#folder.sizeOf(file) > bytes);
    if (exceeds(outputFiles(this.#job.fileStem), MAX_OUTPUT_BYTES) || exceeds([".stderr", TRACE_FILE], MAX_FILE_BYTES))
      this.stop ??= "output";
    if (this.#heapBytes() > this.#job.megabytes * 2 ** 20) this.stop ??= "memory";
  }
}

// Runs cases in order up to the first confirmed failure, and counts what passed.
import pMap from "p-map";
import type { TestCase } from "./cases.js";
import { type ConfirmedRun, confirm } from "./confirm.js";
import type { Judge, JudgedRun } from "./judge.js";
import { SHORT_INPUT } from "./report.js";
import { shrink } from "./shrink.js";

/** So many of the latest small runs are kept for the diagnosis. */
const KEPT_RUNS = 40;
/** On an input this short, the first run gets the short limit. The run that confirms a time-out gets the whole. */
export const TINY_INPUT = 100;

const HANG_SHRINK_SECONDS = 1.5;

export class Tally {
  readonly judge: Judge;
  passed = 0;
  slowest = { name: "", seconds: 0 };
  megabytes = 0;
  smallRuns: JudgedRun[] = [];
  failed: { item: TestCase; run: ConfirmedRun } | undefined;

  readonly #whileHanging: () => Promise<unknown>;
  /** A tiny input has run past the short limit and then ended, so that limit would only have each run made twice. */
  #isSlowOnTiny = false;
  /** A run near the time limit on a busy machine, or at a browser's limit. It stands only if no later case fails clearly. */
  #unsure: Tally["failed"];

  /** `whileHanging` is work to do while a tiny input is given the whole time limit, which no load could make it need. */
  constructor(judge: Judge, whileHanging = async (): Promise<unknown> => undefined) {
    this.judge = judge;
    this.#whileHanging = whileHanging;
  }

  /** Large cases come last and run alone, so that their times are true. */
  async run(cases: readonly TestCase[], onCase: (item: TestCase) => void): Promise<void> {
    for (const isLarge of [false, true]) {
      const waiting = cases.filter((item) => item.isLarge === isLarge);
      while (waiting.length > 0 && this.failed === undefined) {
        for (const run of await this.#runUntilFailure(waiting, onCase)) {
          const [item] = waiting.splice(0, 1);
          if (this.failed === undefined)
            this.#record(item, run.verdict === "accepted" ? run : await this.#confirmed(run));
        }
      }
    }
    this.failed ??= this.#unsure;
  }

  /** The runs of the first few cases, in order. */
  async #runUntilFailure(cases: readonly TestCase[], onCase: (item: TestCase) => void): Promise<JudgedRun[]> {
    const { judge } = this;
    let hasFailed = false;
    const runCase = async (item: TestCase): Promise<JudgedRun[]> => {
      if (hasFailed) return [];
      onCase(item);
      const input = item.text();
      const seconds = input.length <= TINY_INPUT && !this.#isSlowOnTiny ? judge.shortLimit : judge.limits.seconds;
      const isCheap = !item.isLarge && !judge.problem.samples.includes(input);
      const run = await (isCheap ? judge.runCheaply(input, seconds) : judge.run(input, seconds));
      hasFailed ||= run.verdict !== "accepted";
      return [run];
    };
    return (await pMap(cases, runCase, { concurrency: cases[0].isLarge ? 1 : judge.parallelism })).flat();
  }

  /** Confirming a time-out takes the whole limit. A tiny input is shrunk first, so that this is paid once. */
  async #confirmed(run: JudgedRun): Promise<ConfirmedRun> {
    const isTinyHang = run.verdict === "time-limit" && run.input.length <= TINY_INPUT && !run.wasWaiting;
    const shrunk = isTinyHang ? await shrink(this.judge, run, () => {}, HANG_SHRINK_SECONDS) : run;
    const [confirmed] = await Promise.all([
      confirm(this.judge, shrunk, isTinyHang),
      isTinyHang && this.#whileHanging(),
    ]);
    this.#isSlowOnTiny ||=
      isTinyHang && confirmed.verdict === "accepted" && confirmed.seconds > this.judge.shortLimit / 2;
    return shrunk === run || confirmed.verdict === "time-limit" ? confirmed : confirm(this.judge, run);
  }

  #record(item: TestCase, run: ConfirmedRun): void {
    if (run.seconds >= this.slowest.seconds) this.slowest = { name: item.name, seconds: run.seconds };
    this.megabytes = Math.max(this.megabytes, run.megabytes);
    if (run.verdict === "cannot-judge" || (run.verdict === "too-busy" && run.isBorderline))
      this.#unsure ??= { item, run };
    else if (run.verdict !== "accepted") this.failed = { item, run };
    else this.passed++;
    if (run.input.length <= SHORT_INPUT) this.smallRuns = [...this.smallRuns.slice(1 - KEPT_RUNS), run];
  }
}

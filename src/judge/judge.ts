// Judges one run of a program.

import type { Printed } from "./mistake.js";
import { type Problem, workOf } from "./problem.js";
import type { Fault, Limits, Run, Runner } from "./runner.js";
import type { Source } from "./source.js";

export type Verdict = "accepted" | "wrong-answer" | Fault;

/** The run says nothing about the program. */
export function isNoVerdict(verdict: Verdict): boolean {
  return verdict === "too-busy" || verdict === "cannot-judge";
}

export interface JudgedRun extends Run {
  readonly input: string;
  readonly expected: number;
  readonly verdict: Verdict;
  /** Undefined unless it ended well and printed one whole number. */
  readonly printed: Printed;
}

/** Blanks and line ends around the number do not matter. */
export function numberIn(output: string): Printed {
  const token = output.trim();
  return String(Number(token)) === token && Number.isInteger(Number(token)) ? Number(token) : undefined;
}

export interface JudgeSettings extends Partial<Limits> {
  /** The name of the language that the program runs as. */
  readonly language?: string;
  /** How many small cases may run at once. */
  readonly parallelism?: number;
  /** A cheaper way to run the program, such as inside a JVM that is already up. Only its passes are believed. */
  readonly shortcut?: Runner;
  readonly source?: Source;
  /** What it costs to start and watch a run, beyond the run's own time. One thread does it, however many cores there are. */
  readonly launchSeconds?: number;
  /** What a program is taken to need to start, until a run has ended by itself. Each hang costs several times this. */
  readonly assumedStartUp?: number;
}

/** Changes what a program is given, or how its output is read. */
export type Lens = (runner: Runner) => Runner;

const PROCESS_START_UP = 0.1;
const PROCESS_LAUNCH = 0.004;

/** Steps of the right method that even plain Python takes in a second. */
const WORK_A_SECOND = 5e5;

/** One program, and the problem that it is judged on. */
export class Judge {
  readonly problem: Problem;
  readonly limits: Limits;
  readonly language: string | undefined;
  readonly parallelism: number;
  readonly source: Source | undefined;
  readonly launchSeconds: number;
  readonly #assumedStartUp: number;
  #quickest: number | undefined;
  readonly runner: Runner;
  #shortcut: Runner | undefined;

  constructor(problem: Problem, runner: Runner, settings: JudgeSettings = {}) {
    const { seconds = problem.limits.seconds, megabytes = problem.limits.megabytes } = settings;
    this.problem = problem;
    this.limits = { seconds, megabytes };
    this.language = settings.language;
    this.parallelism = settings.parallelism ?? 1;
    this.source = settings.source;
    this.launchSeconds = settings.launchSeconds ?? PROCESS_LAUNCH;
    this.#assumedStartUp = settings.assumedStartUp ?? PROCESS_START_UP;
    this.runner = runner;
    this.#shortcut = settings.shortcut;
  }

  /** The quickest run so far: about what the program takes to start. */
  get startUp(): number {
    return this.#quickest ?? this.#assumedStartUp;
  }

  /** A limit that a small input never needs, so that an endless loop costs little. */
  get shortLimit(): number {
    return Math.min(this.limits.seconds, 0.5 + 10 * this.startUp);
  }

  /** A limit that a right run on this input keeps to on a quiet machine. What passes it is not yet a time-out. */
  briefLimit(input: string): number {
    return Math.min(this.limits.seconds, 0.05 + 3 * this.startUp + workOf(this.problem, input) / WORK_A_SECOND);
  }

  async run(input: string, seconds = this.limits.seconds): Promise<JudgedRun> {
    const run = this.judged(await this.runner(input, seconds), input);
    if (run.fault === undefined || run.fault === "runtime-error")
      this.#quickest = Math.min(this.#quickest ?? Infinity, run.seconds);
    return run;
  }

  /** As `run`, but by the shortcut if the program passes there. */
  async runCheaply(input: string, seconds: number): Promise<JudgedRun> {
    const cheap = this.#shortcut && this.judged(await this.#shortcut(input, seconds), input);
    if (cheap?.verdict === "accepted") return cheap;
    const run = await this.run(input, seconds);
    // The two disagree, so the shortcut does not suit this program.
    if (run.verdict === "accepted") this.#shortcut = undefined;
    return run;
  }

  /** The same program, seen through a lens. */
  through(lens: Lens, source: Source | undefined): Judge {
    const { problem, limits, language, parallelism, launchSeconds } = this;
    const shortcut = this.#shortcut && lens(this.#shortcut);
    const judge = new Judge(problem, lens(this.runner), {
      ...limits,
      language,
      parallelism,
      launchSeconds,
      assumedStartUp: this.#assumedStartUp,
      shortcut,
      source,
    });
    judge.startsLike(this);
    return judge;
  }

  /** A copy of a program starts about as quickly as the program. */
  startsLike(other: Judge): void {
    this.#quickest = other.#quickest;
  }

  /** A run of this program that has been made, with its verdict. */
  judged(run: Run, input: string): JudgedRun {
    const expected = this.problem.answer(input);
    const printed = run.fault === undefined ? numberIn(run.output) : undefined;
    return {
      ...run,
      input,
      expected,
      printed,
      verdict: run.fault ?? (printed === expected ? "accepted" : "wrong-answer"),
    };
  }
}

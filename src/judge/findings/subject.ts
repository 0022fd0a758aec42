// The program under study: the learner's own, or a copy with a plain cause taken out of the way.
import pMap from "p-map";
import { once, Random, range, type Text } from "../../core/index.js";
import type { Outline } from "../../syntax/outline.js";
import type { Judge, JudgedRun } from "../judge.js";
import { type Problem, workOf } from "../problem.js";
import type { Source } from "../source.js";
import type { Finding } from "./finding.js";
import { Workbench } from "./workbench.js";

/** A cause that can hide others, and the program without it. The premise reads as "With the prints removed". */
export interface PlainCause {
  readonly finding: Finding;
  readonly behind?: { readonly subject: Subject; readonly premise: Text };
}

export type Reading = (output: string, input: string) => string;

const SAMPLE_PROBES = 24;
/** Each hang costs a whole limit, and a few tell as much as many. */
const MAX_SAMPLE_HANGS = 10;

/** An input that needs more work than this is run seldom. */
const LIGHT_WORK = 2e4;

/** Where every input is as large as the samples, as in 14939, none is lighter, so those count as light too. */
export function lightWork(problem: Problem): number {
  return Math.max(LIGHT_WORK, 1.2 * Math.min(...problem.samples.map((sample) => workOf(problem, sample))));
}

export function isRight({ verdict }: JudgedRun): boolean {
  return verdict === "accepted";
}

const subjects = new WeakMap<Judge, Subject>();

export class Subject {
  readonly judge: Judge;
  readonly problem: Problem;
  readonly source: Source | undefined;
  /** How its output is read, if not as it stands. */
  readonly reading: Reading | undefined;
  readonly #runs = new Map<string, Promise<JudgedRun>>();
  #hasHung = false;

  constructor(judge: Judge, reading?: Reading) {
    this.judge = judge;
    this.problem = judge.problem;
    this.source = judge.source;
    this.reading = reading;
  }

  /** The one subject of a program, so that no run is made twice. */
  static of(judge: Judge): Subject {
    const subject = subjects.get(judge) ?? new Subject(judge);
    subjects.set(judge, subject);
    return subject;
  }

  /** A run on a small input, made once, under a limit that makes a hang cheap. It is evidence, and no verdict. */
  run(input: string): Promise<JudgedRun> {
    const run = this.#runs.get(input) ?? this.#runBriefly(input);
    this.#runs.set(input, run);
    return run;
  }

  runAll(inputs: readonly string[]): Promise<JudgedRun[]> {
    return pMap(inputs, (input) => this.run(input), { concurrency: this.judge.parallelism });
  }

  /** Its runs on the statement's samples and on a few light inputs, which are the same for every program. */
  readonly samples = once(async (): Promise<JudgedRun[]> => {
    const { problem, judge } = this;
    const random = new Random("samples");
    const probes = range(1, 2 * SAMPLE_PROBES).map(() => problem.probe(random));
    const maxWork = lightWork(problem);
    const light = probes.filter((input) => workOf(problem, input) <= maxWork).slice(0, SAMPLE_PROBES);
    let hangs = 0;
    const run = async (input: string): Promise<JudgedRun[]> => {
      if (hangs >= MAX_SAMPLE_HANGS) return [];
      const result = await this.run(input);
      if (result.verdict === "time-limit") hangs++;
      return [result];
    };
    return (await pMap(new Set([...problem.samples, ...light]), run, { concurrency: judge.parallelism })).flat();
  });

  /** Then it has no answers to learn from, and each further question would cost a whole limit. */
  async alwaysHangs(): Promise<boolean> {
    return (await this.samples()).every(({ verdict }) => verdict === "time-limit");
  }

  async outline(): Promise<Outline | undefined> {
    return this.source?.outline();
  }

  /** Its instrumented build, with no edits. */
  readonly workbench = once((): Promise<Workbench | undefined> => Workbench.open(this, []));

  /** The program with another source. Undefined if that does not compile. */
  async rewritten(text: string): Promise<Subject | undefined> {
    const judge = await this.source?.rebuilt(text);
    judge?.startsLike(this.judge);
    const plain = judge && new Subject(judge);
    return this.reading ? plain?.readAs(this.reading) : plain;
  }

  /** The program with its output read in another way. */
  readAs(read: Reading): Subject {
    const judge = this.judge.through(
      (runner) => async (input, seconds) => {
        const run = await runner(input, seconds);
        return { ...run, output: read(run.output, input) };
      },
      this.source,
    );
    const reread = new Subject(judge, (output, input) => read(this.reading?.(output, input) ?? output, input));
    for (const [input, made] of this.#runs)
      reread.#runs.set(
        input,
        made.then((run) => judge.judged({ ...run, output: read(run.output, input) }, input)),
      );
    return reread;
  }

  /** The program with each input rewritten for it. Its source would not explain those runs, so it has none. */
  fedWith(write: (input: string) => string): Subject {
    return new Subject(this.judge.through((runner) => (input, seconds) => runner(write(input), seconds), undefined));
  }

  async #runBriefly(input: string): Promise<JudgedRun> {
    const { judge } = this;
    const run = await judge.run(input, judge.briefLimit(input));
    if (run.verdict === "too-busy") return judge.run(input);
    if (run.verdict !== "time-limit" || this.#hasHung) return run;
    // A stall of the machine must not pass for a hang, and on the wall clock one can be of any length.
    const patience = run.isWallTime ? Infinity : 3 * judge.briefLimit(input);
    const again = await judge.run(input, Math.min(judge.limits.seconds, patience));
    this.#hasHung ||= again.verdict === "time-limit";
    return again;
  }
}

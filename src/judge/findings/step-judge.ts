// Judges small inputs on a workbench, hundreds a second, with a count of statements in place of a clock.
import type { Edit } from "../../syntax/edits/edit.js";
import { numberIn } from "../judge.js";
import { workOf } from "../problem.js";
import type { StepRequest, StepRun } from "../source.js";
import { isRight, type Subject } from "./subject.js";
import type { Workbench } from "./workbench.js";

const COMPARED_RUNS = 12;
/** A run may take a few times the statements of the program's longest sample, and this many for a step of the right method. */
const STEPS_FOR_WORK = 60;
const SPARE_STEPS = 3000;
const SECONDS = 1;
/** A patient run gets so many times the statements. Once a few of those have been stopped too, the program hangs. */
const PATIENCE = 100;
const MAX_PATIENT_HANGS = 3;

interface Facts {
  readonly answer: number;
  maxSteps: number;
}

export class StepJudge {
  readonly bench: Workbench;
  readonly #subject: Subject;
  readonly #known = new Map<string, Facts>();
  #patientHangs = 0;
  #usualSteps = 0;

  private constructor(subject: Subject, bench: Workbench) {
    this.#subject = subject;
    this.bench = bench;
  }

  /** Undefined unless the workbench passes and fails the same samples as the real build. Undefined behaviour can part them. */
  static async of(subject: Subject, bench: Workbench | undefined): Promise<StepJudge | undefined> {
    if (bench === undefined) return undefined;
    const judge = new StepJudge(subject, bench);
    const samples = (await subject.samples()).slice(0, COMPARED_RUNS);
    for (const real of samples) {
      const { input, verdict } = real;
      const run = await bench.run(input, { maxSteps: 1e9, seconds: verdict === "time-limit" ? 0.05 : SECONDS / 2 });
      // Counting slows a run. One that comes near the clock's limit here could be stopped later, and taken for a failure.
      if (run.end === "stopped" && real.fault === undefined) return undefined;
      if (judge.#isPass(run, input) !== isRight(real) || run.end === "lost") return undefined;
      if (run.end !== "stopped") judge.#usualSteps = Math.max(judge.#usualSteps, run.steps);
    }
    return judge;
  }

  limitsFor(input: string, patience = 1): StepRequest {
    return { maxSteps: patience * (2 * this.#usualSteps + this.#factsOf(input).maxSteps), seconds: SECONDS };
  }

  /** Most edits that fail do so by hanging, so a run is stopped early. */
  async passes(input: string, on: readonly Edit[] = []): Promise<boolean> {
    const run = await this.bench.run(input, this.limitsFor(input), on);
    if (run.end !== "stopped" || on.length > 0 || this.#patientHangs >= MAX_PATIENT_HANGS)
      return this.#isPass(run, input);
    const patient = await this.bench.run(input, this.limitsFor(input, PATIENCE));
    if (patient.end === "stopped") this.#patientHangs++;
    else this.#factsOf(input).maxSteps = 2 * patient.steps;
    return this.#isPass(patient, input);
  }

  async passesPatiently(input: string, on: readonly Edit[]): Promise<boolean> {
    return this.#isPass(await this.bench.run(input, this.limitsFor(input, PATIENCE), on), input);
  }

  #isPass({ end, output }: StepRun, input: string): boolean {
    return end === "ended" && this.#isAnswer(output, input);
  }

  #isAnswer(output: string, input: string): boolean {
    return numberIn(this.#subject.reading?.(output, input) ?? output) === this.#factsOf(input).answer;
  }

  #factsOf(input: string): Facts {
    const { problem } = this.#subject;
    const facts = this.#known.get(input) ?? {
      answer: problem.answer(input),
      maxSteps: STEPS_FOR_WORK * workOf(problem, input) + SPARE_STEPS,
    };
    this.#known.set(input, facts);
    return facts;
  }
}

// What the judge can do with a program when it has the source, and not only a way to run it.
import type { Choice } from "../syntax/instrument.js";
import type { Outline } from "../syntax/outline.js";
import type { Judge } from "./judge.js";
import type { Run, Runner } from "./runner.js";

export class CompileError extends Error {}

export interface StepRequest {
  /** The run is stopped after so many statements, or so many seconds on the wall clock. */
  readonly maxSteps: number;
  readonly seconds: number;
  readonly choices?: readonly Choice[];
  /** How many statements the source has, to ask for counts of each. Counting slows the run. */
  readonly statements?: number;
}

export interface StatementCounts {
  readonly runs: number;
  /** The step at which it last began. */
  readonly latest: number;
  /** Spent in the statement itself, and not in those that it holds or calls. */
  readonly seconds: number;
}

export interface StepRun {
  /** A run is "lost" when its host died, or never answered. */
  readonly end: "ended" | "crashed" | "stopped" | "lost";
  readonly output: string;
  readonly steps: number;
  /** The number of the last statement that began. */
  readonly last: number;
  readonly counts: readonly StatementCounts[];
}

/** Runs an instrumented program many times in processes that stay up. It gives evidence, but never a verdict. */
export interface Host {
  run(input: string, request: StepRequest): Promise<StepRun>;
  close(): void;
}

/** How much a tracer records. */
export interface TraceLimits {
  /** It stops recording after so many steps, or once it has written more than so many characters. */
  readonly maxSteps: number;
  readonly maxCharacters: number;
  /** After so many steps that change no container, the same lines are passed over until another one is reached. */
  readonly maxQuietSteps: number;
  /** The most rows and columns of a grid, and the most items of any other container. */
  readonly side: number;
  readonly length: number;
}

/** The environment that tells a tracer where to write, and how much. */
export function tracerSettings(file: string, limits: TraceLimits): Record<string, string> {
  const { maxSteps, maxQuietSteps, side, length, maxCharacters } = limits;
  return {
    GRIDGLOW_TRACE: file,
    GRIDGLOW_TRACE_LIMITS: [maxSteps, maxQuietSteps, side, length, maxCharacters].join(" "),
  };
}

/** A run, with the lines that its tracer wrote. */
export type Tracer = (input: string, limits: TraceLimits, seconds: number) => Promise<{ run: Run; records: string }>;

export interface Source {
  /** The name of the learner's file. */
  readonly name: string;
  readonly text: string;
  /** Undefined for a language that has no parser here. */
  outline(): Promise<Outline | undefined>;
  /** Another text as the same language. Undefined if it does not compile. */
  rebuilt(text: string): Promise<Judge | undefined>;
  /** Builds an instrumented text, or gives the lines of its compile errors. */
  hosted(text: string): Promise<Host | number[]>;
  /** A build that reports undefined behaviour in its error output, where the language needs one and has one. */
  sanitized(): Promise<Runner | undefined>;
  /** A build that records its variables. Undefined where there is no parser, or the hooks break the build. */
  traced(): Promise<Tracer | undefined>;
}

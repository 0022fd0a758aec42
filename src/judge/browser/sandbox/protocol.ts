// What the judge may ask of a sandbox. A learner's program can forge any reply, so replies are only ever shown as text.
import type { StepRequest, StepRun } from "../../source.js";

/** A runtime's files, by name. */
export type Files = Readonly<Record<string, Blob>>;

export type Code =
  | {
      readonly engine: "python" | "javascript";
      readonly text: string;
      /** A script that runs before the text. */
      readonly tracer?: string;
    }
  | { readonly engine: "wasm"; readonly bytes: Uint8Array<ArrayBuffer> };

export interface Job {
  readonly input: string;
  readonly fileStem: string;
  /** On the browser's own clock. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly env?: Readonly<Record<string, string>>;
  /** For an instrumented program. */
  readonly steps?: Omit<StepRequest, "seconds">;
}

/** Why a run was cut short. `stack` is the browser's own stack, `locals` the one for C's arrays, and `library` something that it lacks. */
export type Stop = "time" | "memory" | "output" | "steps" | "stack" | "locals" | "library";

/** Where a tracer writes. */
export const TRACE_FILE = ".trace";

export interface Ending extends Pick<StepRun, "output" | "steps" | "last" | "counts"> {
  readonly stop?: Stop;
  readonly exit: number | string;
  readonly errors: string;
  readonly trace: string;
  readonly seconds: number;
  /** The runtime is damaged or bloated, and must not be used again. */
  readonly isSpent?: boolean;
}

/** Texts by file name, in folders. */
export type SourceTree = { [name: string]: string | SourceTree };

export interface Compiled {
  /** Undefined if it failed. */
  readonly bytes: Uint8Array<ArrayBuffer> | undefined;
  readonly messages: string;
}

export interface SandboxApi {
  start(runtime: "python" | "clang", files: Files): Promise<void>;
  compile(args: readonly string[], files: SourceTree): Promise<Compiled>;
  /** Keeps a program under a number. Gives its syntax error, if it has one. */
  prepare(id: number, code: Code): Promise<string | undefined>;
  run(id: number, job: Job): Promise<Ending>;
  /** Drops every program that is kept. */
  forget(): void;
}

// What the judge must know of a language.

import type { Dialect } from "../../../syntax/tree.js";
import type { Limits } from "../../runner.js";
import type { Launch } from "../run.js";

/** The learner's source, decoded. */
export interface SourceFile {
  readonly text: string;
  readonly extension: string;
  /** The folder that it came from. */
  readonly home: string;
}

/** One way to build a source. */
export interface Recipe {
  /** What to write into the build folder, by name. The source comes first. */
  readonly files: Readonly<Record<string, string>>;
  /** Run in the build folder. */
  readonly compile: readonly string[];
  readonly launch: Launch;
}

export interface BuildSetup {
  readonly limits: Limits;
  /** The full path of a file in the build folder. */
  at(file: string): string;
  /** The last line that a command prints, which is past any warning; undefined if it is missing or fails. */
  ask(command: readonly string[]): Promise<string | undefined>;
}

export interface Toolchain {
  readonly name: string;
  /** What `--as` takes. A command that runs a program of one of these names gets this allowance too. */
  readonly ids: readonly string[];
  /** The files that are taken for this language with no `--as`. */
  readonly extensions: readonly string[];
  /** The grammar that reads its sources, if there is one here. */
  readonly dialect?: Dialect;
  /** A command, or a place, from which to install it. */
  readonly install: Readonly<Record<"win32" | "darwin" | "linux", string>>;
  /** The judge's allowance, from the problem's own limits. */
  limits(base: Limits): Limits;
  /** A program that prints 1. If it does not, the toolchain is broken, and the learner is not to blame. */
  readonly probe: string;
  /** In the order to try them; none if the toolchain is missing. */
  recipes(source: SourceFile, setup: BuildSetup): Promise<Recipe[]> | Recipe[];
}

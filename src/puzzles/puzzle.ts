import type { Shape, Text } from "../core/index.js";
import type { Frame } from "../draw/frame.js";
import type { Pattern } from "../draw/pattern.js";
import type { InputGenerator } from "../generate/generator.js";
import type { Problem } from "../judge/problem.js";
import type { Lessons } from "../lesson/lessons.js";
import type { ByteSource, OpenFile, OptionSpec, Options } from "../parse/index.js";
import type { Play } from "../play/play.js";

/** A JSON value whose arrays may be any iterables, so that a long proof is written without being held. */
export type Json = null | boolean | number | string | Iterable<Json> | { readonly [key: string]: Json };

export interface Solved {
  readonly answer: number;
  /** Set when time ran out before the answer was proven: what is known, and what to do. */
  readonly unprovenWarning?: Text;
  /** What the options asked to be told beside the answer. */
  readonly remarks?: readonly Text[];
  /** More lines to print after the answer, which may be too many to hold. */
  readonly lines?: Iterable<string>;
  /** The JSON fields beside `puzzle` and `answer`. */
  proof(): Record<string, Json>;
  /** The input with its proof, in at most `fit` cells. */
  draw?(fit: Shape): Promise<Frame>;
  /** The proof alone, where it is too large for `draw` to show. */
  pattern?(): Promise<Pattern | undefined>;
}

/** What the program around a solver does for it. */
export interface Host {
  readonly openFile: OpenFile;
  progress(fraction: number, status: Text): void;
}

export type Solver = (source: ByteSource, options: Options, host: Host) => Solved | Promise<Solved>;

/** A puzzle's parts, made to fit a problem with a format and a rule of its own. */
export interface ProblemParts {
  readonly solver: Solver;
  readonly lessons: Lessons;
  readonly play: Play;
  readonly generator: InputGenerator;
}

export interface ProblemRecord {
  /** Its number at the judge. */
  readonly id: string;
  /** As its statement has it. The Korean one names it in a command too. */
  readonly title: Text;
  /** Its place among all problems, in the order to learn them. */
  readonly order: number;
  readonly teaches: Text;
  load(): Promise<Problem>;
  /** Only for a problem whose format is not the puzzle's own. */
  ownParts?(): Promise<ProblemParts>;
}

/** Everything about one puzzle. Each part loads when it is called, and all but the solver may be left out. */
export interface Puzzle {
  readonly id: string;
  /** Its place in lists. */
  readonly order: number;
  readonly name: Text;
  readonly aliases: readonly string[];
  readonly question: Text;
  readonly options: readonly OptionSpec[];
  solver(): Promise<Solver>;
  lessons?(): Promise<Lessons>;
  play?(): Promise<Play>;
  generator?(): Promise<InputGenerator>;
  /** The puzzle's name stands for the first, whose format is the puzzle's own. */
  readonly problems?: readonly ProblemRecord[];
}

import type { Shape } from "../cell.js";
import type { Frame } from "../frame.js";
import type { Options } from "../input/options.js";
import type { ByteSource } from "../input/source.js";
import type { Host } from "../puzzle.js";
import type { Text } from "../words.js";
import type { Story } from "./story.js";

export interface Ending {
  /** Undefined when the method would hang, or would not end in any useful time. */
  readonly answer: number | undefined;
  /** Basic steps done, such as looks at a cell. */
  readonly work: number;
  /** The deepest nesting of calls, had the method recursed. */
  readonly depth: number;
  readonly story: Story;
}

export interface Lesson<Input> {
  readonly id: string;
  readonly title: Text;
  /** An input that shows the lesson's point. */
  readonly example: string;
  /** The rule options that the lesson takes for granted. */
  readonly assumes: Options;
  /** Why the lesson cannot take an input, if it cannot. */
  objection(input: Input): string | undefined;
  run(input: Input, isRecorded: boolean): Ending;
}

/** A lesson that goes wrong. */
export interface Mistake<Input> extends Lesson<Input> {
  /** The cause and the cure. */
  readonly advice: Text;
}

/** What teaching a puzzle takes. `Input` is plain data, and holds the rules too. */
export interface Course<Input> {
  read(source: ByteSource, options: Options, host: Host): Input;
  /** In the judge's strict format, without the rules. */
  write(input: Input): string;
  /** The rules as `read` takes them, but with a file's own text in place of its name. */
  rulesOf(input: Input): Options;
  /** The solver's. */
  answer(input: Input): number;
  /** The input with the solver's proof. */
  draw(input: Input, fit: Shape): Frame;
  /** The first is the method for the judge's rule, which the mistakes get wrong. */
  readonly lessons: readonly Lesson<Input>[];
  readonly mistakes: readonly Mistake<Input>[];
}

/** A place in a text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/**
 * Input, a plain value or an option that cannot be used. `message` is whole: place, cause and hint.
 * `line` and `column` count from 1, and are undefined when the fault is not in a text.
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** The likely way out, where there is one. */
  readonly hint: string | undefined;
  /** The cause alone, without place or hint. */
  readonly reason: string;

  /** By name, since each of the command's bundles has a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): value is InputError {
    return value instanceof Error && value.name === "InputError";
  }

  constructor(reason: string, details: { line?: number; column?: number; hint?: string } = {}) {
    const { line, column, hint } = details;
    const place = line === undefined ? "" : `line ${line}, column ${column}: `;
    super(`${place}${reason}${hint === undefined ? "" : `\nHint: ${hint}`}`);
    this.line = line;
    this.column = column;
    this.hint = hint;
    this.reason = reason;
  }
}

// What is wrong with a test, and which known mistakes it catches.
import { InputError } from "../core/input-error.js";
import { type JudgeKit, readText } from "../core/kit/kit.js";
import type { Mistake } from "../core/kit/lesson.js";
import { quoted } from "../core/words.js";
import { numberIn } from "./attempt.js";
import { decodeSource } from "./source-text.js";

/** About a second of a compiled program. */
const TOO_MUCH_WORK = 1e8;
/** Past Python's default limit, and about where a default Java stack ends. */
const TOO_DEEP = 5000;

export interface Audited {
  readonly faults: string[];
  /** Mistake ids. A test outside the judge's limits, or without its right answer, catches none. */
  readonly catches: string[];
}

export function catches(kit: JudgeKit<unknown>, mistake: Mistake<unknown>, input: unknown, right: number): boolean {
  const { answer, work, depth } = mistake.run(input, false);
  const { kind } = kit.symptoms[mistake.id];
  return kind === "wrong" ? answer !== right : kind === "slow" ? work > TOO_MUCH_WORK : depth > TOO_DEEP;
}

/** Where a readable input first differs from the strict format, and how. */
function formatFault(bytes: Uint8Array, strict: string): string | undefined {
  const text = Buffer.from(bytes).toString("latin1");
  if (text === strict) return undefined;
  let at = 0;
  while (text[at] === strict[at]) at++;
  const place = `line ${text.slice(0, at).split("\n").length}, column ${at - text.lastIndexOf("\n", at - 1)}`;
  if (at === text.length) return `${place}: the last line has no line end`;
  if (text[at] === "\r") return `${place}: lines must end in LF alone, with no CR`;
  if (text.charCodeAt(at) > 127 || text[at] === "\0") return `${place}: only ASCII is allowed, with no byte order mark`;
  return `${place}: the strict format has ${at < strict.length ? quoted(strict[at]) : "the end"} here, not ${quoted(text[at])}`;
}

export function auditTest(
  kit: JudgeKit<unknown>,
  inputBytes: Uint8Array,
  answerBytes: Uint8Array | undefined,
  mistakes = kit.mistakes,
): Audited {
  let input: unknown;
  try {
    input = readText(kit, inputBytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { faults: [error.message.replaceAll("\n", ". ")], catches: [] };
  }
  const format = formatFault(inputBytes, kit.write(input));
  const faults = format === undefined ? [] : [format];
  const breach = kit.breach(input);
  if (breach !== undefined) return { faults: [...faults, `outside the judge's limits: ${breach}`], catches: [] };

  const right = kit.answer(input);
  if (answerBytes === undefined)
    return { faults: [...faults, `it has no .out or .ans file; the answer is ${right}`], catches: [] };
  const given = decodeSource(answerBytes).trim();
  if (numberIn(given) !== right)
    return { faults: [...faults, `its answer is ${quoted(given)}, but the right one is ${right}`], catches: [] };
  return { faults, catches: mistakes.filter((mistake) => catches(kit, mistake, input, right)).map(({ id }) => id) };
}

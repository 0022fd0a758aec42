// What a link holds, and its format. Links once shared must open in every later release.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { hash, InputError } from "../../core/index.js";
import { CODE_CHOICES, type CodeChoice } from "../../listing/solution.js";
import { checkInteger, checkRecord, type Options, type PuzzleInput, refuse } from "../../parse/index.js";
import { puzzles } from "../../puzzles/index.js";
import type { Puzzle } from "../../puzzles/puzzle.js";
import { checkAmong, checkRules, checkText, optionalText } from "../checks.js";

export const MODES = ["play", "edit", "explain"] as const;
export type Mode = (typeof MODES)[number];

export interface Shared {
  readonly puzzle: string;
  /** The input, in the judge's format. */
  readonly text: string;
  /** The rule options as they are typed, but with a target's own text in place of its file. */
  readonly rules: Options;
  readonly mode: Mode;
  readonly method?: string;
  readonly against?: string;
  /** Counted from 0. */
  readonly step?: number;
  /** A step that stands beside the present one. */
  readonly kept?: number;
  readonly code?: CodeChoice;
}

export type SharedInput = Pick<Shared, "puzzle" | "text" | "rules">;

export function sharedInput({ id }: Puzzle, input: PuzzleInput): SharedInput {
  return { puzzle: id, text: input.text(), rules: input.options };
}

const VERSION = "1";
/** What chat programs and blog editors keep whole. */
export const LONGEST_LINK = 8000;
/** In characters. Inflating stops here, so that a short link cannot fill the memory. */
const MAX_INFLATED = 2 ** 23;
/** More than any lesson has. A step past a lesson's end shows its last. */
export const MAX_STEP = 1e9;

function checksum(json: string): string {
  return (hash(json) >>> 0).toString(36);
}

/** The fragment, without its "#": the version, the deflated JSON in URL-safe base 64, and its checksum, with dots between. */
export function encodeLink(shared: Shared): string {
  const json = JSON.stringify(shared);
  const base64 = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  return [VERSION, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), checksum(json)].join(".");
}

function inflated(base64: string): string {
  const bytes = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  const inflater = new Inflate((piece, isLast) => {
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length && text.length < MAX_INFLATED; at += 1024) {
    inflater.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  }
  return text;
}

function checkShared(value: unknown): Shared {
  const known = ["puzzle", "text", "rules", "mode", "method", "against", "step", "kept", "code"];
  const { puzzle, text, rules, mode, method, against, step, kept, code } = checkRecord(value, "link", known);
  const entry =
    puzzles.find(({ id, play }) => id === puzzle && play) ??
    refuse("puzzle", puzzles.map(({ id }) => id).join(", "), puzzle);
  return {
    puzzle: entry.id,
    text: checkText(text, "text"),
    rules: checkRules(entry, rules),
    mode: checkAmong(mode, "mode", MODES),
    method: optionalText(method, "method"),
    against: optionalText(against, "against"),
    step: step === undefined ? undefined : checkInteger(step, "step", 0, MAX_STEP),
    kept: kept === undefined ? undefined : checkInteger(kept, "kept", 0, MAX_STEP),
    code: code === undefined ? undefined : checkAmong(code, "code", CODE_CHOICES),
  };
}

/** @throws {InputError} for a fragment that is cut short, altered, or from a later release. */
export function decodeLink(fragment: string): Shared {
  const [version, base64, sum] = fragment.split(".");
  if (/^\d{1,3}$/.test(version) && base64 && version !== VERSION) {
    throw new InputError({
      en: `it is of format ${version}, from a newer gridglow`,
      ko: `더 새로운 gridglow에서 만든 링크입니다(형식 ${version})`,
    });
  }
  let value: unknown;
  try {
    const json = inflated(base64);
    if (version === VERSION && checksum(json) === sum) value = JSON.parse(json);
  } catch {
    // Reported below, as a wrong checksum is.
  }
  if (value === undefined)
    throw new InputError({ en: "it was cut short or altered", ko: "링크가 중간에 잘렸거나 바뀌었습니다" });
  return checkShared(value);
}

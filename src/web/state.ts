// The page's state.

import { batch, computed, signal } from "@preact/signals";
import type { Options } from "../core/input/options.js";
import type { TextInput } from "../core/input/source.js";
import { InputError } from "../core/input-error.js";
import { type Kit, readText } from "../core/kit/kit.js";
import { fitsPage } from "../core/kit/play.js";
import { grouped, type Language, type Text } from "../core/words.js";
import { type PuzzleId, puzzles } from "../puzzles/index.js";
import type { Mode, Shared } from "./shared.js";

/** An input is the kit's own plain data. */
export interface Opened {
  readonly puzzle: PuzzleId;
  readonly input: unknown;
}

export const isEmbedded = new URLSearchParams(location.search).has("embed");
export const language = signal<Language>(navigator.language.startsWith("ko") ? "ko" : "en");
export const notice = signal<Text | undefined>(undefined);

export const opened = signal<Opened>({ puzzle: "bulbs", input: undefined });
export const mode = signal<Mode>("play");
export const method = signal<string | undefined>(undefined);
export const against = signal<string | undefined>(undefined);
export const step = signal(0);

const kits = new Map<PuzzleId, Kit<unknown>>();

export async function loadKits(): Promise<void> {
  for (const entry of puzzles) kits.set(entry.id, await entry.loadKit());
}

export function kitOf(puzzle: PuzzleId): Kit<unknown> {
  return kits.get(puzzle) as Kit<unknown>;
}

export const kit = computed(() => kitOf(opened.value.puzzle));

export function say(text: Text): string {
  return text[language.value];
}

export function readInput(puzzle: PuzzleId, text: TextInput, rules: Options): unknown {
  const { editor } = kitOf(puzzle);
  const input = readText(kitOf(puzzle), text, rules);
  if (fitsPage(editor, input)) return input;
  throw new InputError(
    `the page takes a side of ${grouped(editor.largestSide)} at most; the command solves larger ones`,
  );
}

/** The puzzle that a visitor meets first shows where to click. */
export function isInvitation(input: unknown): boolean {
  const { editor, write, game } = kit.value;
  return editor.shapeOf(input).rows < 10 && write(input) === game.opening;
}

/** Runs an action; if it refuses its input, tells the reader why, after `lead`. Returns whether it went well. */
export function attempt(lead: Text, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notice.value = { en: `${lead.en} ${error.message}`, ko: `${lead.ko} ${error.message}` };
    return false;
  }
}

/** Shows another input from its first step. The lessons chosen go if the puzzle changes. */
export function show(next: Opened): void {
  batch(() => {
    if (next.puzzle !== opened.value.puzzle) method.value = against.value = undefined;
    [opened.value, notice.value, step.value] = [next, undefined, 0];
  });
}

export function open(shared: Shared): void {
  const input = readInput(shared.puzzle, shared.text, shared.rules);
  batch(() => {
    opened.value = { puzzle: shared.puzzle, input };
    mode.value = shared.mode;
    method.value = shared.method;
    against.value = shared.against;
    step.value = shared.step ?? 0;
  });
}

export function current(): Shared {
  const { puzzle, input } = opened.value;
  const shared = { puzzle, text: kit.value.write(input), rules: kit.value.rulesOf(input), mode: mode.value };
  return mode.value === "explain"
    ? { ...shared, method: method.value, against: against.value, step: step.value }
    : shared;
}

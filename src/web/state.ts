// The page's state: a document for each puzzle, the settings, and what the reader is being told.
import { batch, computed, signal } from "@preact/signals";
import { InputError, orRefusal, sentences, type Text } from "../core/index.js";
import { readText } from "../parse/index.js";
import { type Action, act } from "./model/actions.js";
import { newDocument, type PuzzleDocument, presentOf } from "./model/document.js";
import { remarkOn } from "./model/remarks.js";
import { type Settings, settingsFrom } from "./model/settings.js";
import { type Loaded, loadedAs, playable } from "./playable.js";
import { isEmbedded } from "./reader.js";
import { type Shared, sharedInput } from "./share/link-format.js";

export const settings = signal(settingsFrom({}));
/** By puzzle id. Only `dispatch` changes one, and only the store puts another in its place. */
export const documents = signal(Object.fromEntries(playable.map((of) => [of.puzzle.id, newDocument(of)])));

/** It is about the reader's last action, so their next one clears it. */
export const notice = signal<{ readonly text: Text; readonly isError: boolean } | undefined>(undefined);
/** The step of the lesson that is on show, counted from 0. */
export const step = signal(0);
/** The step of the lesson that stands beside the present one. */
export const kept = signal<number | undefined>(undefined);

/** Solve is on show, over whichever mode is chosen. Only a site has it. */
export const isSolving = signal(false);

export const loaded = computed(() => loadedAs(settings.value.puzzle));
export const shownDocument = computed((): PuzzleDocument => documents.value[loaded.value.puzzle.id]);
export const present = computed(() => presentOf(shownDocument.value));
export const opened = computed(() => present.value.open);
export const written = computed(() => sharedInput(loaded.value.puzzle, opened.value.input));

/** What a link to this moment holds. */
export const current = computed((): Shared => {
  const { mode, code } = settings.value;
  if (mode !== "explain") return { ...written.value, mode };
  const { method, against } = present.value.lesson;
  const shown = { step: step.value, kept: kept.value, code: code === "pseudo" ? undefined : code };
  return { ...written.value, mode, method, against, ...shown };
});

export function complain(text: Text): void {
  notice.value = { text, isError: true };
}

/** Runs an action; if it refuses its input, tells the reader why, after `lead`. */
export function orComplain(lead: Text, action: () => void): void {
  const refusal = orRefusal(action);
  if (refusal instanceof InputError) complain(sentences(lead, refusal.text));
}

export function replaceDocument({ puzzle }: Loaded, next: PuzzleDocument): void {
  const [before, after] = [documents.value[puzzle.id], next].map(presentOf);
  batch(() => {
    documents.value = { ...documents.value, [puzzle.id]: next };
    if (before.open !== after.open || before.lesson !== after.lesson) [step.value, kept.value] = [0, undefined];
  });
}

/** Where each puzzle's lesson was left. */
const leftAt = new Map<string, [step: number, kept: number | undefined]>();

export function choose(change: Partial<Settings>): void {
  const { puzzle, mode } = settings.value;
  const next = { ...settings.value, ...change };
  batch(() => {
    if (next.puzzle !== puzzle || next.mode !== mode) dispatch({ name: "cancelStroke" });
    leftAt.set(puzzle, [step.value, kept.value]);
    [step.value, kept.value] = leftAt.get(next.puzzle) ?? [0, undefined];
    settings.value = next;
  });
}

/**
 * Acts on a puzzle's document, and shows that puzzle.
 * @throws {InputError} if the action is refused.
 */
export function dispatch(action: Action, of = loaded.value): void {
  const before = documents.value[of.puzzle.id];
  const after = act(of, before, action);
  batch(() => {
    if (of !== loaded.value) choose({ puzzle: of.puzzle.id });
    replaceDocument(of, after);
    const text = remarkOn(action, presentOf(before), presentOf(after), settings.value.mode);
    notice.value = text && { text, isError: false };
  });
}

export function openShared({ puzzle, text, rules, mode, method, against, ...shown }: Shared): void {
  const of = loadedAs(puzzle);
  const open = readText(of.read, text, rules);
  const isLesson = mode === "explain";
  batch(() => {
    choose(isLesson ? { mode, code: shown.code ?? "pseudo" } : { mode });
    dispatch({ name: "link", open, lesson: isLesson ? { method, against } : undefined, isEmbedded }, of);
    [step.value, kept.value] = [shown.step ?? 0, shown.kept];
  });
}

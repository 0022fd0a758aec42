// Whether Solve is on show, which problem and language it is on, and their draft.
import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../../judge/problem.js";
import { allProblems, type ProblemEntry } from "../../puzzles/index.js";
import { say } from "../reader.js";
import { choose, isSolving, notice, settings } from "../state.js";
import { type EditorLanguage, LANGUAGES, STARTER_COMMENT } from "./languages.js";
import { draftKey, keep, work } from "./work.js";

export interface Posting {
  readonly entry: ProblemEntry;
  readonly problem: Problem;
}

/** In the order to learn them. It is filled once, before Solve shows. */
export const postings: Posting[] = [];

export async function loadPostings(): Promise<void> {
  for (const entry of allProblems()) postings.push({ entry, problem: await entry.load() });
}

/** Each tab has its own choices. The stored ones are only where a new tab starts. */
const problemId = signal(work.value.problem);
const languageId = signal(work.value.language);

export const posting = computed(() => postings.find(({ entry }) => entry.id === problemId.value) ?? postings[0]);
export const editorLanguage = computed(() => LANGUAGES.find(({ id }) => id === languageId.value) ?? LANGUAGES[0]);
export const key = computed(() => draftKey(posting.value.entry.id, editorLanguage.value.id));
export const starter = computed(() => editorLanguage.value.starter(say(STARTER_COMMENT)));
export const draft = computed(() => work.value[key.value] ?? starter.value);

export function chooseProblem(id: string): void {
  batch(() => {
    problemId.value = id;
    keep("problem", id);
    choose({ puzzle: posting.value.entry.puzzle.id });
  });
}

export function chooseLanguage(id: EditorLanguage["id"]): void {
  languageId.value = id;
  keep("language", id);
}

/** The chosen problem if it is of the puzzle on show, and otherwise that puzzle's first. */
function postingForPuzzle(): Posting {
  const isOfPuzzle = ({ entry }: Posting): boolean => entry.puzzle.id === settings.value.puzzle;
  if (isOfPuzzle(posting.value)) return posting.value;
  return postings.find((one) => isOfPuzzle(one) && one.entry.posed === one.entry.puzzle) ?? posting.value;
}

export function showSolve(isOn: boolean): void {
  if (isOn === isSolving.value) return;
  batch(() => {
    if (isOn) chooseProblem(postingForPuzzle().entry.id);
    isSolving.value = isOn;
    notice.value = undefined;
  });
}

// Which problem and language Solve is on, and their draft.
import { batch, computed, signal } from "@preact/signals";
import type { Problem } from "../../judge/problem.js";
import { allProblems, type ProblemEntry } from "../../puzzles/index.js";
import { say, step } from "../reader.js";
import { choose, isSolving } from "../state.js";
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

/** Each tab has its own, and the stored ones are where a new tab starts. */
const problemId = signal(work.value.problem);
const languageId = signal(work.value.language);

export const posting = computed(() => postings.find(({ entry }) => entry.id === problemId.value) ?? postings[0]);
export const editorLanguage = computed(() => LANGUAGES.find(({ id }) => id === languageId.value) ?? LANGUAGES[0]);
export const key = computed(() => draftKey(posting.value.entry.id, editorLanguage.value.id));
export const starter = computed(() => editorLanguage.value.starter(say(STARTER_COMMENT)));
export const draft = computed(() => work.value[key.value] ?? starter.value);

/** A lesson and a replay count their steps in one signal, so during Solve the lesson's waits here. */
export const lessonStep = signal(0);

export function chooseProblem(id: string): void {
  batch(() => {
    problemId.value = id;
    keep("problem", id);
    // Each puzzle remembers its lesson's step, and must not be left with a replay's.
    if (isSolving.value) step.value = lessonStep.value;
    choose({ puzzle: posting.value.entry.puzzle.id });
    lessonStep.value = step.value;
  });
}

export function chooseLanguage(id: EditorLanguage["id"]): void {
  languageId.value = id;
  keep("language", id);
}

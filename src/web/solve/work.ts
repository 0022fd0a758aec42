// What Solve keeps in the browser: an item for each draft and each choice, so that a tab writes only what it changed.
// Writes to localStorage are done at once, so a reload straight after a keystroke loses nothing.
import { signal } from "@preact/signals";

/** The 1 is the format. */
const PREFIX = "gridglow-solve-1/";

export const isUnsaved = signal(false);

function stored(): Record<string, string | undefined> {
  try {
    const own = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    isUnsaved.value = true;
    return {};
  }
}

export const work = signal(stored());
/** The keys of items that the browser refused. They are tried again with each change. */
const unwritten = new Set<string>();

export function keep(key: string, value: string): void {
  work.value = { ...work.value, [key]: value };
  // The change goes first, since a shorter draft may make room for the items that wait.
  for (const waiting of new Set([key, ...unwritten])) {
    try {
      localStorage.setItem(PREFIX + waiting, work.value[waiting] ?? "");
      unwritten.delete(waiting);
    } catch {
      unwritten.add(waiting);
    }
  }
  isUnsaved.value = unwritten.size > 0;
}

/** Another tab's edits show here too, so that neither writes an old text over a newer one. */
export function followOtherTabs(): void {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null)
      work.value = { ...work.value, [key.slice(PREFIX.length)]: newValue };
  });
}

export function draftKey(problem: string, language: string): string {
  return `draft/${problem}/${language}`;
}

export function markSolved(problem: string): void {
  keep(`solved/${problem}`, "true");
}

export function isSolved(problem: string): boolean {
  return work.value[`solved/${problem}`] === "true";
}

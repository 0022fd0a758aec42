import { distance } from "fastest-levenshtein";

/** A hint that names the choice nearest to a mistyped one, if any is near. */
export function didYouMean(typed: string, choices: readonly string[]): string | undefined {
  const gap = (choice: string): number => (choice.startsWith(typed) ? 0 : distance(typed.toLowerCase(), choice));
  const [nearest] = choices.toSorted((a, b) => gap(a) - gap(b));
  return typed !== "" && gap(nearest) <= Math.max(2, nearest.length / 3) ? `did you mean ${nearest}?` : undefined;
}

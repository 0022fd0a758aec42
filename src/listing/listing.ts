// A solution as it stands beside a board: numbered, with the lines of one step marked.
import { sentences, type Text } from "../core/index.js";
import type { DiffLine } from "./wrong-lines.js";

export interface ListedLine extends DiffLine {
  /** Its number in the model solution, from 1. A line that a mistake adds has none. */
  readonly number: number | undefined;
  readonly isMarked: boolean;
}

export interface Listing {
  readonly name: Text;
  readonly lines: readonly ListedLine[];
}

const DIFF_KEY = { en: "(+ wrong, - right)", ko: "(+ 틀린 줄, - 올바른 줄)" };

/** A line that a mistake has removed does not run, so it is never marked. */
export function listingOf(name: Text, lines: readonly DiffLine[], parts: readonly string[]): Listing {
  let count = 0;
  return {
    name: sentences(name, lines.some(({ change }) => change !== " ") && DIFF_KEY),
    lines: lines.map((line) => ({
      ...line,
      number: line.change === "+" ? undefined : ++count,
      isMarked: parts.includes(line.part) && !line.isComment && line.change !== "-",
    })),
  };
}

/**
 * The changed and the marked lines, and then their nearest neighbours, until there are `wanted`, but `max` at most.
 * An `undefined` stands where lines are left out between two that are shown. The indent that all share is removed.
 */
export function excerpt({ lines }: Listing, wanted: number, max = Infinity): (ListedLine | undefined)[] {
  const needed = lines.flatMap(({ isMarked, change }, at) => (isMarked || change !== " " ? [at] : []));
  const rank = (at: number): number =>
    lines[at].change !== " " ? -1 : Math.min(lines.length, ...needed.map((other) => Math.abs(other - at)));
  const best = [...lines.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, Math.min(max, Math.max(wanted, needed.length)));
  // One line takes no more room than the dots that would stand for it.
  const chosen = [...lines.keys()].filter(
    (at) => best.includes(at) || (best.includes(at - 1) && best.includes(at + 1)),
  );
  const indents = chosen.map((at) => lines[at].text.en.search(/\S/)).filter((indent) => indent >= 0);
  const shared = Math.min(...indents);
  return chosen.flatMap((at, index) => {
    const { en, ko } = lines[at].text;
    const line = { ...lines[at], text: { en: en.slice(shared), ko: ko.slice(shared) } };
    return index > 0 && at > chosen[index - 1] + 1 ? [undefined, line] : [line];
  });
}

import { InputError, once } from "../core/index.js";
import * as list from "./list.js";
import type { ProblemParts, ProblemRecord, Puzzle } from "./puzzle.js";

export const puzzles: readonly Puzzle[] = Object.values(list).sort((a, b) => a.order - b.order);

/** The one that the page opens on. */
export const FIRST_SHOWN: Puzzle = list.bulbs;

export interface ProblemEntry extends ProblemRecord {
  readonly puzzle: Puzzle;
  /** What to call it in a command: the puzzle's name if that means this problem, and otherwise its number. */
  readonly name: string;
  /** The puzzle in this problem's format and under its rule. It is `puzzle` itself unless the problem has its own parts. */
  readonly posed: Puzzle;
}

/** The problem's own rule stands, so the options that would change it are gone. */
function withParts(puzzle: Puzzle, load: () => Promise<ProblemParts>): Puzzle {
  return {
    ...puzzle,
    options: puzzle.options.filter(({ isRule }) => !isRule),
    solver: async () => (await load()).solver,
    lessons: async () => (await load()).lessons,
    play: async () => (await load()).play,
    generator: async () => (await load()).generator,
  };
}

function entriesOf(puzzle: Puzzle): ProblemEntry[] {
  return (puzzle.problems ?? []).map((record, index) => ({
    ...record,
    puzzle,
    name: index === 0 ? puzzle.id : record.id,
    posed: record.ownParts ? withParts(puzzle, record.ownParts) : puzzle,
  }));
}

/** In the order to learn them. */
export const allProblems = once(() => puzzles.flatMap(entriesOf).sort((a, b) => a.order - b.order));

/** Every name of a puzzle but its id. A problem's number names its puzzle too, in that problem's format. */
export function otherNames({ problems = [], aliases }: Puzzle): string[] {
  return [...problems.map(({ id }) => id), ...aliases];
}

/** A title may be typed with or without its spaces, and a Mac may give its Hangul as separate letters. */
function plainName(name: string): string {
  return name.normalize().toLowerCase().replace(/\s/g, "");
}

/** The problem of this number or title, or the first of the puzzle of this name. */
export function problemNamed(name: string): ProblemEntry | undefined {
  const namesOf = ({ id, title, puzzle, posed }: ProblemEntry): string[] => [
    id,
    title.ko,
    title.en,
    ...(posed === puzzle ? [puzzle.id, ...puzzle.aliases] : []),
  ];
  return allProblems().find((entry) => namesOf(entry).some((known) => plainName(known) === plainName(name)));
}

export function puzzleNamed(name: string): Puzzle | undefined {
  return puzzles.find(({ id, aliases }) => [id, ...aliases].includes(name.toLowerCase())) ?? problemNamed(name)?.posed;
}

/** Refuses a part that the puzzle was written without. */
export function lacks({ id }: Puzzle): never {
  throw new InputError({
    en: `${id} does not support this; it can be solved`,
    ko: `${id} 퍼즐은 이 기능을 지원하지 않습니다. solve는 쓸 수 있습니다`,
  });
}

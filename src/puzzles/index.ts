// The one list of puzzles. Their code loads only when asked for.
import type { OptionSpec } from "../core/options.js";
import type { Puzzle } from "../core/puzzle.js";

export type PuzzleId = "barn" | "lake" | "bulbs";

export interface PuzzleEntry {
  readonly id: PuzzleId;
  readonly aliases: readonly string[];
  readonly question: string;
  readonly options: readonly OptionSpec[];
  load(): Promise<Puzzle>;
}

export const puzzles: readonly PuzzleEntry[] = [
  {
    id: "barn",
    aliases: ["11967", "lightson"],
    question: "how many rooms can you light, walking only through lit ones?",
    options: [],
    load: async () => (await import("./barn/puzzle.js")).barn,
  },
  {
    id: "lake",
    aliases: ["3197"],
    question: "after how many days of melting can the swans meet?",
    options: [],
    load: async () => (await import("./lake/puzzle.js")).lake,
  },
  {
    id: "bulbs",
    aliases: ["14927", "lights-out"],
    question: "Lights Out, in the fewest presses",
    options: [
      { flag: "any", help: "take any solution, without looking for the fewest" },
      { flag: "time-limit", value: "SECONDS", help: "how long to look for the fewest (default: 10)" },
    ],
    load: async () => (await import("./bulbs/puzzle.js")).bulbs,
  },
];

export function puzzleNamed(name: string): PuzzleEntry | undefined {
  return puzzles.find(({ id, aliases }) => [id, ...aliases].includes(name.toLowerCase()));
}

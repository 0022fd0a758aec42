// The one list of puzzles. Their code loads only when asked for.
import type { OptionSpec } from "../core/input/options.js";
import type { JudgeKit, Kit } from "../core/kit/kit.js";
import type { Puzzle } from "../core/puzzle.js";
import type { Text } from "../core/words.js";

export type PuzzleId = "barn" | "lake" | "bulbs";

export interface PuzzleEntry {
  readonly id: PuzzleId;
  readonly name: Text;
  readonly aliases: readonly string[];
  readonly question: string;
  readonly options: readonly OptionSpec[];
  load(): Promise<Puzzle>;
  loadKit(): Promise<Kit<unknown>>;
  loadJudgeKit(): Promise<JudgeKit<unknown>>;
}

export const puzzles: readonly PuzzleEntry[] = [
  {
    id: "barn",
    name: { en: "Barn", ko: "불켜기" },
    aliases: ["11967", "lightson"],
    question: "how many rooms can you light, walking only through lit ones?",
    options: [
      { flag: "start", value: "ROW,COLUMN", isRule: true, help: "the room to start in (default: 1,1)" },
      { flag: "why", value: "ROW,COLUMN", help: "say how this room gets lit, or why it does not" },
    ],
    load: async () => (await import("./barn/puzzle.js")).barn,
    loadKit: async () => (await import("./barn/kit/kit.js")).kit,
    loadJudgeKit: async () => (await import("./barn/trials/judge-kit.js")).judgeKit,
  },
  {
    id: "lake",
    name: { en: "Lake", ko: "백조의 호수" },
    aliases: ["3197"],
    question: "after how many days of melting can the swans meet?",
    options: [{ flag: "diagonal", isRule: true, help: "corners count, for melting and for swimming" }],
    load: async () => (await import("./lake/puzzle.js")).lake,
    loadKit: async () => (await import("./lake/kit/kit.js")).kit,
    loadJudgeKit: async () => (await import("./lake/trials/judge-kit.js")).judgeKit,
  },
  {
    id: "bulbs",
    name: { en: "Bulbs", ko: "전구 끄기" },
    aliases: ["14927", "lights-out"],
    question: "Lights Out, in the fewest presses",
    options: [
      {
        flag: "stencil",
        value: "SHAPE",
        shapesLevels: true,
        isRule: true,
        help: "what a press changes: plus (default), row, block, cross, or rows such as 010/111/010",
      },
      {
        flag: "edges",
        value: "KIND",
        shapesLevels: true,
        isRule: true,
        help: "clip (default) drops what hangs over, fit forbids it, wrap makes a torus",
      },
      { flag: "target", value: "on|FILE", shapesLevels: true, isRule: true, help: "the board to reach (default: off)" },
      {
        flag: "states",
        value: "K",
        shapesLevels: true,
        isRule: true,
        help: "a press adds 1 modulo K, from 2 (default) to 10",
      },
      { flag: "any", help: "take any solution, without looking for the fewest" },
      { flag: "time-limit", value: "SECONDS", shapesLevels: true, help: "how long to search (default: 10)" },
    ],
    load: async () => (await import("./bulbs/puzzle.js")).bulbs,
    loadKit: async () => (await import("./bulbs/kit/kit.js")).kit,
    loadJudgeKit: async () => (await import("./bulbs/trials/judge-kit.js")).judgeKit,
  },
];

export function puzzleNamed(name: string): PuzzleEntry | undefined {
  return puzzles.find(({ id, aliases }) => [id, ...aliases].includes(name.toLowerCase()));
}

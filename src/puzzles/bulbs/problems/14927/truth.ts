// What a replay knows of a board of bulbs: how it starts, and the fewest presses.
import { plural, type Random, range } from "../../../../core/index.js";
import type { Truth } from "../../../../draw/truth.js";
import { BulbsInput } from "../../input.js";
import { STYLES } from "../../styles.js";
import { litCells } from "../rows.js";

export function truth(input: BulbsInput): Truth {
  const background = Array.from(input.rows.join(""), Number);
  const { answer, presses } = input.outcome();
  const pressed = range(0, background.length - 1).filter((cell) => presses?.at(cell));
  const caption =
    answer < 0
      ? { en: "The board at the start. No presses turn it off.", ko: "처음의 판입니다. 모두 끄는 방법이 없습니다." }
      : {
          en: `The board at the start, and a shortest solution: ${plural(answer, "press", "presses")}.`,
          ko: `처음의 판과 가장 적게 누르는 방법(${answer}번)입니다.`,
        };
  return {
    shape: input.shape,
    sets: [
      { kind: "start", cells: litCells(input.rows) },
      {
        kind: "presses",
        cells: pressed,
        shown: { name: { en: "the fewest presses", ko: "최소로 누르는 방법" }, scene: 0 },
      },
    ],
    starts: [],
    scenes: [{ caption, background }],
    styles: [STYLES.off, STYLES.on],
    landmarks: { style: { ...STYLES.press, glyph: "p" }, cells: pressed },
    arrows: [],
    symbols: [],
  };
}

/** A side of 3 has eight first rows, which a reader can follow. A side of 4 can have several solutions, or none. */
export function roomy(random: Random): BulbsInput {
  const places = range(0, random.pick([2, 2, 3]));
  for (;;) {
    const rows = places.map(() => places.map(() => random.below(2)).join(""));
    const isMirrored = rows.every((row) => row === [...row].reverse().join(""));
    if (!isMirrored && rows.some((row, y) => places.some((x) => row[x] !== rows[x][y]))) return new BulbsInput(rows);
  }
}

// What a replay knows of a start and a target.
import { clamp, type Random } from "../../../../core/index.js";
import type { Truth } from "../../../../draw/truth.js";
import { truth as truthOfBoard } from "../14927/truth.js";
import { litCells } from "../rows.js";
import type { Format, SiblingInput } from "./format.js";
import { inputOfKind, ONE_ASTRAY, SCRAMBLED } from "./inputs.js";

export function truth(input: SiblingInput): Truth {
  const board = truthOfBoard(input.board());
  const symbols = board.styles.map((style, state) => ({ ...style, glyph: input.format.symbols[state] }));
  if (!input.format.hasTarget) return { ...board, symbols };
  const { en, ko } = board.scenes[0].caption;
  const caption = {
    en: `Lit where the start differs from the target. ${en}`,
    ko: `처음과 목표가 다른 칸을 켜서 그렸습니다. ${ko}`,
  };
  return {
    ...board,
    sets: [
      { kind: "target", cells: litCells(input.target), shown: { name: { en: "the target", ko: "목표" }, scene: 0 } },
      { kind: "given", cells: litCells(input.start) },
      ...board.sets.map((set) => ({ ...set, shown: set.shown && { ...set.shown, scene: 1 } })),
    ],
    scenes: [
      {
        caption: {
          en: "The target, and a shortest way to it, if there is one.",
          ko: "목표 상태입니다. 풀 수 있으면 가장 적게 누르는 방법도 표시합니다.",
        },
        background: Array.from(input.target.join(""), Number),
      },
      { ...board.scenes[0], caption },
    ],
  };
}

export function roomy(format: Format, random: Random): SiblingInput {
  const { rows, columns } = format;
  const shape = {
    rows: clamp(4, rows.min, rows.max),
    columns: clamp(random.between(5, rows.max === 1 ? 9 : 6), columns.min, columns.max),
  };
  return inputOfKind(format, random.pick([SCRAMBLED, SCRAMBLED, ONE_ASTRAY]), shape, random);
}

// Which inputs the lessons can take.

import { formatNumber, type Text } from "../../../core/index.js";
import type { BulbsInput } from "../input.js";
import { type Edges, hasStencil } from "../solver/rule.js";

export const MAX_LESSON_CELLS = 1024;
/** A sweep costs only a step a cell. */
export const MAX_SWEPT_CELLS = 100_000;

/** Why a lesson of two states cannot take an input, if it cannot. */
export function unsupportedSize({ rows, rules }: BulbsInput, max = MAX_LESSON_CELLS): Text | undefined {
  if ((rules.states ?? 2) > 2)
    return { en: "lessons know bulbs of two states only", ko: "상태가 두 가지인 전구만 설명할 수 있습니다" };
  return rows.length * rows[0].length > max
    ? { en: `it takes ${formatNumber(max)} cells at most`, ko: `${formatNumber(max)}칸까지만 설명할 수 있습니다` }
    : undefined;
}

/** Why a lesson for one rule cannot take an input, if it cannot. */
export function unsupportedRule(input: BulbsInput, stencil: string, edges: Edges, maxCells?: number): Text | undefined {
  const { rule, target, board } = input.instance;
  if (!hasStencil(rule, stencil) || rule.edges !== edges)
    return {
      en: `it is for the stencil ${stencil} with edges that ${edges}`,
      ko: `누르는 모양이 ${stencil}, 가장자리가 ${edges}인 규칙에 쓰는 풀이입니다`,
    };
  if (stencil === "row" && board.rows > 1)
    return { en: "it is for a single row", ko: "한 줄짜리 판에 쓰는 풀이입니다" };
  return (
    unsupportedSize(input, maxCells) ??
    (target !== "off" || board.codes.hasRareCells
      ? { en: "it knows no holes and no target", ko: "빈자리나 목표 상태가 있는 판은 다루지 않습니다" }
      : undefined)
  );
}

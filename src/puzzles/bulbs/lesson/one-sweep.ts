// Steps A and C, and the sweep of blocks: a press must fit inside, so one sweep settles the board.
import { formatNumber, type Text } from "../../../core/index.js";
import type { Lesson, LessonResult } from "../../../lesson/lesson.js";
import type { BulbsInput } from "../input.js";
import { solution as blocksSolution } from "../problems/1080/solution.js";
import { SearchState } from "./search-state.js";
import { solution as solutionA } from "./solutions/a.js";
import { solution as solutionC } from "./solutions/c.js";
import { MAX_SWEPT_CELLS, unsupportedRule } from "./support.js";
import { buttonAt, sweep } from "./sweep.js";

/** The method in its parts, so that a mistake can get one of them wrong. These are for blocks. */
export const method = {
  lastChance: buttonAt(1, 1),
  works: (leftOn: number): boolean => leftOn === 0,
  answer: (count: number, _board: SearchState): number => count,
};

export type Changes = Partial<typeof method>;

function sweepOnce(board: SearchState, plan: Text, { lastChance, works, answer }: typeof method): LessonResult {
  board.say(plan, ["start"]);
  return board.result(answer(works(sweep(board, lastChance)) ? board.presses : -1, board));
}

const PLANS = {
  row: {
    en: "A press flips three in a line and must fit inside. Order does not matter, and no press is worth making twice: sweep from the left.",
    ko: "한 번 누르면 나란한 세 개가 바뀌고, 줄 밖으로 나갈 수는 없습니다. 순서는 상관없고 두 번 누를 필요도 없으니 왼쪽부터 훑습니다.",
  },
  plus: {
    en: "A press flips a plus that must fit inside. Sweep from the top: a bulb's last chance is the plus whose top cell it is.",
    ko: "한 번 누르면 십자 모양이 바뀌고, 판 밖으로 나갈 수는 없습니다. 위에서부터 훑으면, 각 전구를 끌 마지막 기회는 바로 아래 버튼입니다.",
  },
  block: {
    en: "A press flips a block of 3 x 3 that must fit inside. Sweep from the top left: a bulb's last chance is the block whose first cell it is.",
    ko: "한 번 누르면 3 x 3 블록이 바뀌고, 판 밖으로 나갈 수는 없습니다. 왼쪽 위부터 훑으면, 각 전구를 끌 마지막 기회는 그 칸에서 시작하는 블록입니다.",
  },
} satisfies Record<string, Text>;

export const stepA: Lesson<BulbsInput> = {
  id: "a",
  title: { en: "Step A: one row, presses must fit", ko: "A단계: 한 줄, 밖으로 나갈 수 없을 때" },
  example: "1 8\n1 0 0 1 0 1 1 1\n",
  assumes: { stencil: "row", edges: "fit" },
  solution: solutionA,
  unsupportedReason: (input) => unsupportedRule(input, "row", "fit", MAX_SWEPT_CELLS),
  run: (input, isRecorded) =>
    sweepOnce(new SearchState(input, isRecorded), PLANS.row, { ...method, lastChance: buttonAt(0, 1) }),
};

export const stepC: Lesson<BulbsInput> = {
  id: "c",
  title: { en: "Step C: a board, the plus must fit", ko: "C단계: 격자, 밖으로 나갈 수 없을 때" },
  example: "5\n0 1 0 0 0\n1 1 0 0 0\n0 0 1 0 0\n0 0 0 1 1\n0 0 0 1 0\n",
  assumes: { edges: "fit" },
  solution: solutionC,
  unsupportedReason: (input) => unsupportedRule(input, "plus", "fit", MAX_SWEPT_CELLS),
  run: (input, isRecorded) =>
    sweepOnce(new SearchState(input, isRecorded), PLANS.plus, { ...method, lastChance: buttonAt(1, 0) }),
};

export function sweepBlocks(input: BulbsInput, changes: Changes, isRecorded = false): LessonResult {
  const board = new SearchState(input, isRecorded, changes);
  const result = sweepOnce(board, PLANS.block, { ...method, ...changes });
  const answer = formatNumber(result.answer ?? -1);
  board.counters = [{ name: { en: "answer", ko: "답" }, value: answer }];
  board.say({ en: `It answers ${answer}.`, ko: `이 방법의 답은 ${answer}입니다.` }, ["answer"], true);
  return result;
}

export const blocks: Lesson<BulbsInput> = {
  id: "blocks",
  title: { en: "Step C with blocks of 3 x 3", ko: "C단계: 3 x 3 블록을 뒤집을 때" },
  example: "4 5\n1 1 1 0 0\n1 0 1 0 1\n1 0 1 0 1\n0 1 0 0 1\n",
  assumes: { stencil: "block", edges: "fit" },
  solution: blocksSolution,
  unsupportedReason: (input) => unsupportedRule(input, "block", "fit", MAX_SWEPT_CELLS),
  run: (input, isRecorded) => sweepBlocks(input, {}, isRecorded),
};

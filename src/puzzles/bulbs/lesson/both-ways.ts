// Step B: a press may hang over the end of the row, so the first button is tried both ways.
import { formatNumber, type Text } from "../../../core/index.js";
import type { Lesson, LessonResult } from "../../../lesson/lesson.js";
import type { BulbsInput } from "../input.js";
import { solution } from "../problems/2138/solution.js";
import { PRESSED, SearchState } from "./search-state.js";
import { MAX_SWEPT_CELLS, unsupportedRule } from "./support.js";
import { buttonAt, sweep } from "./sweep.js";

/** The method in its parts, so that a mistake can get one of them wrong. A sweep that fails counts as Infinity. */
export const method = {
  triesFirst: true,
  startsAfresh: true,
  firstCounts: 1,
  lastChance: buttonAt(0, 1),
  works: (leftOn: number): boolean => leftOn === 0,
  better: (without: number, withFirst: number): number => Math.min(without, withFirst),
  answer: (best: number): number => (best === Infinity ? -1 : best),
};

export type Changes = Partial<typeof method>;

function conclusion(answer: number, isMistaken: boolean): Text {
  const count = formatNumber(answer);
  if (isMistaken) return { en: `It settles on ${count}.`, ko: `이 방법이 고른 값은 ${count}입니다.` };
  if (answer < 0) return { en: "Both ways fail, so the answer is -1.", ko: "두 경우 모두 실패했으므로 답은 -1입니다." };
  return {
    en: `No other start exists, so the better of the two is the answer: ${count}.`,
    ko: `다른 시작은 없으므로 답은 둘 중 나은 쪽인 ${count}입니다.`,
  };
}

const PLAN = {
  en: "Now two buttons reach the first bulb, so nothing is forced yet. Try both ways. First, leave the first button alone, and sweep.",
  ko: "이제 첫 전구에 닿는 버튼이 두 개라서 바로 정할 수 없습니다. 두 경우를 모두 해 봅니다. 먼저 첫 버튼을 누르지 않고 훑습니다.",
};
const ONE_WAY = { en: "Leave the first button alone, and sweep.", ko: "첫 버튼은 누르지 않고 훑습니다." };
const AGAIN = {
  en: "Start again, and this time press the first button before the sweep. It hangs over the end, and flips only two.",
  ko: "처음으로 돌아가, 이번에는 첫 버튼을 누른 뒤에 훑습니다. 첫 버튼은 줄 밖으로 걸쳐서 두 개만 뒤집습니다.",
};
const GOES_ON = {
  en: "Now press the first button, on the row as the first sweep left it.",
  ko: "앞에서 바꿔 놓은 상태 그대로, 이번에는 첫 버튼을 누릅니다.",
};

export function sweepBothWays(input: BulbsInput, changes: Changes, isRecorded = false): LessonResult {
  const parts = { ...method, ...changes };
  const board = new SearchState(input, isRecorded, changes);
  const count = (): number => (parts.works(sweep(board, parts.lastChance)) ? board.presses : Infinity);
  board.say(parts.triesFirst ? PLAN : ONE_WAY, ["start", "both"]);
  const without = count();
  const pressedWithout = board.cells.filter((cell) => board.grid.has(cell, PRESSED));
  let withFirst = Infinity;
  if (parts.triesFirst) {
    if (parts.startsAfresh) board.reset();
    else board.clearMarks();
    const flips = board.flippedBy(0) ?? [];
    board.press(0, flips);
    board.presses = parts.firstCounts;
    board.outline(0, flips);
    board.say(parts.startsAfresh ? AGAIN : GOES_ON, ["fresh", "first"], true);
    withFirst = count();
  }
  const answer = parts.answer(parts.better(without, withFirst));
  if (isRecorded && answer === without) {
    board.reset();
    for (const button of pressedWithout) board.press(button);
  }
  board.say(conclusion(answer, board.isMistaken), ["best", "answer"], true);
  return board.result(answer);
}

export const stepB: Lesson<BulbsInput> = {
  id: "b",
  title: { en: "Step B: one row, presses may hang over", ko: "B단계: 한 줄, 밖으로 나가도 될 때" },
  // Step A's sweep takes four presses here, where the two that hang over do.
  example: "1 8\n1 1 0 0 0 0 1 1\n",
  assumes: { stencil: "row" },
  solution,
  unsupportedReason: (input) => unsupportedRule(input, "row", "clip", MAX_SWEPT_CELLS),
  run: (input, isRecorded) => sweepBothWays(input, {}, isRecorded),
};

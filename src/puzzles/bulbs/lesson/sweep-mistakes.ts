// Step B and the sweep of blocks, each with one part got wrong.
import { cellAt, range } from "../../../core/index.js";
import { combined, exactly, type Hypothesis, type KnownMistake, wrong } from "../../../judge/mistake.js";
import type { Lesson, LessonResult, WrongLesson } from "../../../lesson/lesson.js";
import type { BulbsInput } from "../input.js";
import { method as bothWays, stepB, sweepBothWays } from "./both-ways.js";
import { blocks, method as oneSweep, sweepBlocks } from "./one-sweep.js";
import type { SearchState } from "./search-state.js";
import * as lines from "./wrong-lines.js";

type Mistake<Changes> = WrongLesson<BulbsInput> & KnownMistake<BulbsInput> & { readonly changes: Changes };
type About<Changes> = Pick<Mistake<Changes>, "id" | "title" | "advice" | "example" | "wrongLines" | "changes">;

/** A method's mistakes, and how several show in one program. */
export interface Mistakes<Changes> {
  readonly mistakes: readonly Mistake<Changes>[];
  together(some: readonly Mistake<Changes>[]): Hypothesis<BulbsInput>[];
}

function mistakesOf<Changes extends object>(
  lesson: Lesson<BulbsInput>,
  runWith: (input: BulbsInput, changes: Changes, isRecorded?: boolean) => LessonResult,
  abouts: readonly About<NoInfer<Changes>>[],
): Mistakes<Changes> {
  return {
    mistakes: abouts.map((about) => {
      const run = (input: BulbsInput, isRecorded?: boolean): LessonResult => runWith(input, about.changes, isRecorded);
      return { ...lesson, ...about, run, signature: wrong(exactly(run)) };
    }),
    together: (some) =>
      combined(some.map(({ changes }) => [changes])).map((changes) => exactly((input) => runWith(input, changes))),
  };
}

export const ofStepB = mistakesOf(stepB, sweepBothWays, [
  {
    id: "never-presses-first",
    title: { en: "Never presses the first button", ko: "첫 버튼을 누르는 경우를 빠뜨림" },
    advice: {
      en: "No bulb forces the first button, and some rows need it. Sweep twice: once without it, and once after pressing it.",
      ko: "첫 버튼을 누를지는 어느 전구도 정해 주지 않는데, 눌러야만 풀리는 입력이 있습니다. 누르지 않고 한 번, 누르고 한 번, 모두 두 번 훑으세요.",
    },
    example: "1 6\n1 1 0 1 1 1\n",
    wrongLines: lines.neverPressesFirst,
    changes: { triesFirst: false },
  },
  {
    id: "first-press-not-counted",
    title: { en: "Leaves out the first press", ko: "첫 버튼을 누른 횟수를 빠뜨림" },
    advice: {
      en: "The press that opens the second sweep is a press too. Start that sweep's count at 1.",
      ko: "두 번째로 훑기 전에 누른 첫 버튼도 횟수에 들어갑니다. 그 경우에는 1부터 세세요.",
    },
    example: "1 6\n1 1 0 1 1 1\n",
    wrongLines: lines.firstPressNotCounted,
    changes: { firstCounts: 0 },
  },
  {
    id: "keeps-first-sweep",
    title: { en: "Takes the first sweep that works", ko: "먼저 성공한 경우를 답으로 삼음" },
    advice: {
      en: "When N is 2, 5, 8 and so on, both sweeps can work, with different counts. Make both, and take the lesser.",
      ko: "N이 2, 5, 8, ...이면 두 경우가 모두 성공하면서 횟수가 다를 수 있습니다. 둘 다 해 보고 작은 쪽을 고르세요.",
    },
    example: stepB.example,
    wrongLines: lines.keepsFirstSweep,
    changes: { better: (without, withFirst) => (without < Infinity ? without : withFirst) },
  },
  {
    id: "no-last-bulb-check",
    title: { en: "Accepts a wrong last bulb", ko: "마지막 전구를 확인하지 않음" },
    advice: {
      en: "A sweep puts every bulb right but the last. Count it as a solution only if that one is right too.",
      ko: "훑고 나면 마지막 전구만은 목표와 다를 수 있습니다. 그것까지 맞을 때만 해로 인정하세요.",
    },
    example: "1 5\n1 1 1 0 1\n",
    wrongLines: lines.noFinalCheck,
    changes: { works: () => true },
  },
  {
    id: "never-presses-last",
    title: { en: "Never presses the last button", ko: "마지막 버튼을 누르지 않음" },
    advice: {
      en: "The last button hangs over the end, but it may still be pressed, and flips two bulbs. Let the sweep go on to it.",
      ko: "마지막 버튼은 줄 밖으로 걸치지만 누를 수 있고, 전구 두 개를 뒤집습니다. 마지막 버튼까지 훑으세요.",
    },
    example: "1 6\n1 1 1 0 1 1\n",
    wrongLines: lines.neverPressesLast,
    changes: { lastChance: (board, bulb) => (bulb < board.columns - 2 ? bothWays.lastChance(board, bulb) : undefined) },
  },
  {
    id: "reuses-the-row",
    title: { en: "Sweeps the same row twice", ko: "바꿔 놓은 배열을 그대로 다시 씀" },
    advice: {
      en: "The second sweep starts from what the first has left. Give each a copy of the input: in Python and Java, assigning a list or an array copies nothing.",
      ko: "두 번째 경우가 첫 번째 경우에서 바뀐 배열로 시작합니다. 경우마다 입력을 복사해서 쓰세요. 파이썬과 자바에서는 대입만으로는 복사되지 않습니다.",
    },
    example: "1 6\n1 1 0 1 1 1\n",
    wrongLines: lines.reusesTheRow,
    changes: { startsAfresh: false },
  },
  {
    id: "failure-wins",
    title: { en: "Lets -1 win the minimum", ko: "실패한 경우의 -1이 최솟값이 됨" },
    advice: {
      en: "A sweep that fails gives -1, which is less than any count, so it hides the sweep that worked. Let a failure count as a huge number until you print.",
      ko: "실패한 경우의 -1이 어떤 횟수보다도 작아서 성공한 경우를 가려 버립니다. 출력하기 전까지는 실패를 아주 큰 수로 나타내세요.",
    },
    example: "1 6\n1 1 1 0 1 1\n",
    wrongLines: lines.failureWins,
    changes: { better: (...counts) => (counts.includes(Infinity) ? Infinity : Math.min(...counts)) },
  },
]);

const isSmall = ({ rows, columns }: SearchState): boolean => Math.min(rows, columns) < 3;

export const ofBlocks = mistakesOf(blocks, sweepBlocks, [
  {
    id: "no-final-check",
    title: { en: "Never checks what the sweep left", ko: "훑고 남은 칸을 확인하지 않음" },
    advice: {
      en: "No block starts in the last two rows or columns, so cells there may stay wrong. After the sweep, compare every cell, and print -1 if one differs.",
      ko: "마지막 두 행과 두 열에서는 블록이 시작할 수 없어서 틀린 칸이 남을 수 있습니다. 다 훑은 뒤 모든 칸을 비교하고, 다르면 -1을 출력하세요.",
    },
    example: "3 4\n1 1 1 0\n1 1 1 0\n1 1 1 1\n",
    wrongLines: lines.noFinalCheck,
    changes: { works: () => true },
  },
  {
    id: "small-is-impossible",
    title: { en: "Gives up on a board under 3 x 3", ko: "3 x 3보다 작으면 무조건 -1을 출력함" },
    advice: {
      en: "No block fits such a board, but if it equals its target already, the answer is 0. It needs no special case: the last comparison settles it.",
      ko: "블록이 들어가지 않는 판이라도 처음부터 목표와 같으면 답은 0입니다. 따로 처리하지 않아도 마지막 비교에서 판별됩니다.",
    },
    example: "2 4\n0 0 0 0\n0 0 0 0\n",
    wrongLines: lines.smallIsImpossible,
    changes: { answer: (count, board) => (isSmall(board) ? -1 : count) },
  },
  {
    id: "small-is-zero",
    title: { en: "Answers 0 for any board under 3 x 3", ko: "3 x 3보다 작으면 무조건 0을 출력함" },
    advice: {
      en: "No block fits such a board, so if it differs from its target, the answer is -1. Compare all the cells, however small the board is.",
      ko: "블록이 들어가지 않는 판이 목표와 다르면 답은 -1입니다. 판이 작아도 모든 칸을 비교하세요.",
    },
    example: "2 4\n0 1 0 0\n0 0 0 0\n",
    wrongLines: lines.smallIsZero,
    changes: { answer: (count, board) => (isSmall(board) ? 0 : count) },
  },
  {
    id: "stops-one-short",
    title: { en: "Leaves out the blocks at the far edges", ko: "끝에 닿는 블록을 빠뜨림" },
    advice: {
      en: "The loops end one early, so no block touches the last row or column. Counted from 0, a block starts in rows 0 to N - 3, both included, so the loop has N - 2 turns.",
      ko: "반복이 하나 일찍 끝나서 마지막 행이나 열에 닿는 블록을 뒤집지 못합니다. 0부터 셀 때 블록은 0행부터 N - 3행까지에서 시작하므로, N - 2번 반복해야 합니다.",
    },
    example: blocks.example,
    wrongLines: lines.stopsOneShort,
    changes: {
      lastChance(board, bulb) {
        const [row, column] = cellAt(bulb, board.columns);
        return row + 3 < board.rows && column + 3 < board.columns ? oneSweep.lastChance(board, bulb) : undefined;
      },
    },
  },
  {
    id: "blocks-hang-over",
    title: { en: "Lets a block hang over the edge", ko: "판 밖으로 나가는 블록도 뒤집음" },
    advice: {
      en: "A block must lie wholly inside, or every board could be solved. Start blocks only where three rows and three columns remain.",
      ko: "블록은 판 안에 온전히 들어가야 합니다. 그렇지 않으면 어떤 판이든 풀려 버립니다. 행과 열이 세 개씩 남은 곳에서만 뒤집으세요.",
    },
    example: "3 4\n1 1 1 0\n1 1 1 0\n1 1 1 1\n",
    wrongLines: lines.blocksHangOver,
    changes: {
      lastChance({ rows, columns }, bulb) {
        const [top, left] = cellAt(bulb, columns);
        const across = range(left, Math.min(left + 2, columns - 1));
        const flips = range(top, Math.min(top + 2, rows - 1)).flatMap((row) =>
          across.map((column) => row * columns + column),
        );
        return { button: top + 1 < rows && left + 1 < columns ? bulb + columns + 1 : undefined, flips };
      },
    },
  },
  {
    id: "misses-equal-start",
    title: { en: "Misses a board that needs no flip", ko: "처음부터 같은 경우를 놓침" },
    advice: {
      en: "A board that equals its target needs 0 flips, and that is a real answer. Compare once after the whole sweep, and not only after a flip.",
      ko: "처음부터 목표와 같으면 답은 0이고, 이것도 엄연한 답입니다. 뒤집은 직후에만 비교하지 말고, 다 훑은 뒤에 한 번 비교하세요.",
    },
    example: "3 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
    wrongLines: lines.missesEqualStart,
    changes: { answer: (count) => count || -1 },
  },
]);

import { type Cell, cellAt, cellName, formatNumber, plural, range, type Text } from "../../../core/index.js";
import type { Game } from "../../../play/game.js";
import { boardPicture } from "../draw.js";
import type { BulbsInput } from "../input.js";
import { pressEffect } from "../solver/general/grid.js";
import { targetState } from "../solver/instance.js";
import { HOLE } from "../solver/model.js";
import { STYLES } from "../styles.js";
import { answerFor } from "./difficulty.js";
import { ruleText } from "./rule-text.js";

const JUST_CHANGED = { ...STYLES.flipped, name: { en: "changed by the last press", ko: "방금 바뀐 전구" } };

function goal({ rules: { target } }: BulbsInput, best: number | undefined): Text {
  if (best === -1)
    return {
      en: "No presses solve this board. Edit shows why.",
      ko: "풀 수 없는 판입니다. 편집 화면에서 이유를 볼 수 있습니다.",
    };
  if (target === undefined) return { en: "Turn every bulb off.", ko: "전구를 모두 끄세요." };
  if (target === "on") return { en: "Bring every bulb to 1, or on.", ko: "모든 전구를 켜진 상태(1)로 만드세요." };
  return { en: "Make the board look like the goal.", ko: "판을 목표와 똑같이 만드세요." };
}

function praise(presses: number, best: number | undefined): Text {
  const count = plural(presses, "press", "presses");
  return presses === best
    ? {
        en: `Solved in ${count}, and it cannot be done in fewer.`,
        ko: `${formatNumber(presses)}번 만에 풀었습니다. 이보다 적게는 풀 수 없습니다.`,
      }
    : { en: `Solved in ${count}.`, ko: `${formatNumber(presses)}번 만에 풀었습니다.` };
}

export const game: Game<BulbsInput> = {
  opening: "5\n0 1 0 0 0\n1 1 1 1 0\n0 1 1 1 1\n1 0 0 1 0\n1 1 0 0 0\n",
  scoreName: { en: "Presses", ko: "누른 횟수" },

  sizes: [5, 3, 4, 6, 7, 9],
  answerFor,
  rule: ({ rules }) => ruleText(rules),

  position(input, moves, best) {
    const { board, rule, target } = input.afterPresses(moves).instance;
    const press = pressEffect(board, rule);
    const isWon = range(0, board.rows * board.columns - 1).every((cell) =>
      [HOLE, targetState(target, cell)].includes(board.codes.at(cell)),
    );
    const flipped: Cell[] = [];
    if (moves.length > 0 && !isWon) press(moves[moves.length - 1], (cell) => flipped.push(cellAt(cell, board.columns)));
    return {
      pictureIn: (view) => boardPicture(board, view).mark(JUST_CHANGED, flipped),
      score: moves.length,
      isWon,
      message: isWon ? praise(moves.length, best) : goal(input, best),
      refusal(button) {
        if (press(button, () => {})) return undefined;
        const name = cellName(cellAt(button, board.columns));
        return board.codes.at(button) === HOLE
          ? { en: `${name} is a hole, with no button.`, ko: `${name} 칸은 빈자리라서 누를 수 없습니다.` }
          : {
              en: `A press at ${name} would hang over the edge, which this rule forbids.`,
              ko: `${name} 칸을 누르면 모양이 판 밖으로 나갑니다. 이 규칙에서는 누를 수 없습니다.`,
            };
      },
    };
  },

  hint(input, moves) {
    const { answer, lowerBound, presses } = input.afterPresses(moves).outcome();
    if (presses === undefined || answer === 0) return undefined;
    let move = 0;
    while (presses.at(move) === 0) move++;
    const [cell, left] = [cellName(cellAt(move, presses.columns)), formatNumber(answer)];
    const proven = {
      en: `Press ${cell}. The fewest from here is ${left}.`,
      ko: `${cell} 칸을 누르세요. 여기서부터 최소 ${left}번입니다.`,
    };
    const unproven = {
      en: `Press ${cell}. The best found from here is ${left}, not proven the fewest.`,
      ko: `${cell} 칸을 누르세요. 찾은 해는 ${left}번이지만 최소인지는 증명하지 못했습니다.`,
    };
    return { move, message: answer === lowerBound ? proven : unproven };
  },
};

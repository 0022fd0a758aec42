import type { Cell, Shape } from "../../core/cell.js";
import { type Frame, Sketch } from "../../core/frame.js";
import { croppedView, type View } from "../../core/view.js";
import { counted, grouped, type Text } from "../../core/words.js";
import { LOOKS } from "./looks.js";
import type { Board } from "./model.js";
import type { Digits, Outcome } from "./solve.js";

function* cellsWith(digit: number, digits: Digits | undefined, view: View): Generator<Cell> {
  for (let row = 0; digits && row < view.rows; row++) {
    for (let column = 0; column < view.columns; column++) {
      if (digits.at(row * digits.columns + column) === digit) yield [row, column];
    }
  }
}

function captionOf({ answer, lowerBound }: Outcome): Text {
  if (answer < 0) {
    return {
      en: "No presses solve this board: an odd number of the marked bulbs are on, and every press flips an even number of them.",
      ko: "이 판은 풀 수 없습니다. 표시한 전구 중 홀수 개가 켜져 있는데, 어느 버튼을 눌러도 그중 짝수 개가 바뀌기 때문입니다.",
    };
  }
  const presses = counted(answer, "press", "presses");
  if (answer === lowerBound) {
    return {
      en: `The fewest is ${presses}, in any order.`,
      ko: `최소 ${grouped(answer)}번 누르면 됩니다. 순서는 상관없습니다.`,
    };
  }
  return {
    en: `This takes ${presses}, which is not proven the fewest; at least ${grouped(lowerBound)} are needed.`,
    ko: `${grouped(answer)}번 누르는 해입니다. 최소인지는 증명하지 못했고, 적어도 ${grouped(lowerBound)}번은 필요합니다.`,
  };
}

export function drawBoard(board: Board, outcome: Outcome, fit: Shape): Frame {
  const view = croppedView(board, fit);
  const picture = new Sketch(view, [LOOKS.off, LOOKS.on], (row, column) => board.codes.at(row * board.columns + column))
    .mark(LOOKS.press, cellsWith(1, outcome.presses, view))
    .mark(LOOKS.obstruction, cellsWith(1, outcome.obstruction, view));
  return { picture, caption: captionOf(outcome) };
}

import type { Cell, Shape } from "../../core/cell.js";
import { type Frame, type Look, Sketch } from "../../core/frame.js";
import { croppedView, type View } from "../../core/view.js";
import { counted, grouped, type Text } from "../../core/words.js";
import { groundLooks, obstructionLook, pressLook } from "./looks.js";
import type { Board } from "./model.js";
import type { Problem } from "./problem.js";
import type { Digits, Outcome } from "./solve.js";

const MOST_LISTED = 40;

/** Scaled presses would mean nothing, so a large board is cropped; more so where counts make its cells wider. */
function boardView(board: Shape, states: number, { rows, columns }: Shape): View {
  return croppedView(board, { rows, columns: states === 2 ? columns : Math.floor((2 * columns) / 3) });
}

function* cellsWith(digit: number, digits: Digits | undefined, view: View): Generator<Cell> {
  for (let row = 0; digits && row < view.rows; row++) {
    for (let column = 0; column < view.columns; column++) {
      if (digits.at(row * digits.columns + column) === digit) yield [row, column];
    }
  }
}

export function obstructionCaption(states: number): Text {
  if (states === 2) {
    return {
      en: "No presses solve this: an odd number of the marked bulbs must flip, but every press flips an even number of them.",
      ko: "풀 수 없습니다. 표시한 전구 중 홀수 개를 뒤집어야 하는데, 어느 버튼을 눌러도 그중 짝수 개가 뒤집힙니다.",
    };
  }
  return {
    en: `No presses solve this: the sum of the marked bulbs must change modulo ${states}, but no press changes it.`,
    ko: `풀 수 없습니다. 표시한 전구의 합(mod ${states})이 바뀌어야 하는데, 어느 버튼을 눌러도 그대로입니다.`,
  };
}

function captionOf({ answer, lowerBound }: Outcome, states: number): Text {
  if (answer < 0) return obstructionCaption(states);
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

export function sketchBoard({ codes, columns, states }: Board, view: View): Sketch {
  return new Sketch(view, groundLooks(states), (row, column) => codes.at(row * columns + column));
}

/** Marks each cell by its digit, unless that is 0. */
function markDigits(
  sketch: Sketch,
  digits: Digits | undefined,
  states: number,
  lookOf: (digit: number) => Look,
): Sketch {
  for (let digit = 1; digit < states; digit++) sketch.mark(lookOf(digit), cellsWith(digit, digits, sketch.view));
  return sketch;
}

/** A wiring's buttons have no place in a picture, so they are listed, numbered as in its JSON. */
function pressList(presses: Digits): string {
  const listed: string[] = [];
  for (let button = 0; button < presses.columns && listed.length <= MOST_LISTED; button++) {
    const times = presses.at(button);
    if (times > 0)
      listed.push(listed.length === MOST_LISTED ? "..." : `buttons[${button}]${times > 1 ? ` x${times}` : ""}`);
  }
  return listed.join(", ");
}

export function drawProblem(problem: Problem, outcome: Outcome, fit: Shape): Frame {
  const { presses, obstruction } = outcome;
  if ("wiring" in problem) {
    const { lights, states } = problem.wiring;
    const view = boardView({ rows: 1, columns: lights.length }, states, fit);
    const picture = markDigits(
      new Sketch(view, groundLooks(states), (_, bulb) => lights[bulb]),
      obstruction,
      states,
      obstructionLook,
    );
    const { en, ko } = captionOf(outcome, states);
    const list = presses && outcome.answer > 0 ? ` (${pressList(presses)})` : "";
    return { picture, caption: { en: en + list, ko: ko + list } };
  }
  const { states } = problem.board;
  const picture = sketchBoard(problem.board, boardView(problem.board, states, fit));
  markDigits(picture, presses, states, pressLook);
  markDigits(picture, obstruction, states, obstructionLook);
  return { picture, caption: captionOf(outcome, states) };
}

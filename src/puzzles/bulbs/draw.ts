import { type Cell, formatNumber, plural, type Shape, type Text } from "../../core/index.js";
import type { CellStyle, Frame } from "../../draw/frame.js";
import { FrameBuilder } from "../../draw/frame-builder.js";
import type { Pattern } from "../../draw/pattern.js";
import { croppedView, type View } from "../../draw/view.js";
import type { Instance } from "./solver/instance.js";
import type { Board } from "./solver/model.js";
import type { Digits, Outcome } from "./solver/solve.js";
import { backgroundStyles, obstructionStyle, pressStyle } from "./styles.js";

const MAX_LISTED = 40;
/** On a longer side, a picture's bulbs and presses are too small to tell apart. */
const MAX_DETAILED_SIDE = 24;

/** Scaled presses would mean nothing, so a large board is cropped. With more than two states a cell is half as wide again. */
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
  const presses = plural(answer, "press", "presses");
  if (answer === lowerBound) {
    return {
      en: `The fewest is ${presses}, in any order.`,
      ko:
        answer === 0
          ? "이미 목표 상태라서 누를 필요가 없습니다."
          : `최소 횟수는 ${formatNumber(answer)}번입니다. 누르는 순서는 상관없습니다.`,
    };
  }
  return {
    en: `This takes ${presses}, which is not proven the fewest; at least ${formatNumber(lowerBound)} are needed.`,
    ko: `${formatNumber(answer)}번 누르는 해입니다. 최소인지는 증명하지 못했고, 적어도 ${formatNumber(lowerBound)}번은 필요합니다.`,
  };
}

export function boardPicture({ codes, columns, states }: Board, view: View): FrameBuilder {
  return new FrameBuilder(view, backgroundStyles(states), (row, column) => codes.at(row * columns + column));
}

/** Marks each cell by its digit, unless that is 0. */
function markDigits(
  builder: FrameBuilder,
  digits: Digits | undefined,
  states: number,
  styleOf: (digit: number) => CellStyle,
): FrameBuilder {
  for (let digit = 1; digit < states; digit++) builder.mark(styleOf(digit), cellsWith(digit, digits, builder.view));
  return builder;
}

/** A wiring's buttons have no place in a picture, so they are listed, numbered as in its JSON. */
function pressList(presses: Digits): string {
  const listed: string[] = [];
  for (let button = 0; button < presses.columns && listed.length <= MAX_LISTED; button++) {
    const times = presses.at(button);
    if (times > 0)
      listed.push(listed.length === MAX_LISTED ? "..." : `buttons[${button}]${times > 1 ? ` x${times}` : ""}`);
  }
  return listed.join(", ");
}

export function drawInstance(instance: Instance, outcome: Outcome, fit: Shape): Frame {
  const { presses, obstruction } = outcome;
  if ("wiring" in instance) {
    const { lights, states } = instance.wiring;
    const view = boardView({ rows: 1, columns: lights.length }, states, fit);
    const picture = markDigits(
      new FrameBuilder(view, backgroundStyles(states), (_, bulb) => lights[bulb]),
      obstruction,
      states,
      obstructionStyle,
    );
    const { en, ko } = captionOf(outcome, states);
    const list = presses && outcome.answer > 0 ? ` (${pressList(presses)})` : "";
    return { picture, caption: { en: en + list, ko: ko + list } };
  }
  const { states } = instance.board;
  const picture = boardPicture(instance.board, boardView(instance.board, states, fit));
  markDigits(picture, presses, states, pressStyle);
  markDigits(picture, obstruction, states, obstructionStyle);
  return { picture, caption: captionOf(outcome, states) };
}

export function patternOf(instance: Instance, outcome: Outcome): Pattern | undefined {
  const digits = outcome.presses ?? outcome.obstruction;
  if ("wiring" in instance || digits === undefined || Math.max(digits.rows, digits.columns) <= MAX_DETAILED_SIDE)
    return undefined;
  const { states } = instance.board;
  return { ...digits, darkest: states - 1, caption: captionOf(outcome, states) };
}

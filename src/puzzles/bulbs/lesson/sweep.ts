// A sweep in which every press is forced, as steps A, B and C all make it.
import { formatNumber, plural, sentences, type Text } from "../../../core/index.js";
import { ON, type SearchState } from "./search-state.js";
import { MAX_LESSON_CELLS } from "./support.js";

/** On a board larger than a lesson usually takes, only about so many presses get a step. */
const SHOWN_ON_LARGE = 40;

interface ForcedPress {
  /** Undefined for a block that hangs so far over that its middle is off the board. */
  readonly button: number | undefined;
  readonly flips: readonly number[];
}

/** The last press that can reach a bulb, if any can. */
type LastChance = (board: SearchState, bulb: number) => ForcedPress | undefined;

/** For a shape whose button lies so far down and across from its first bulb. */
export function buttonAt(down: number, across: number): LastChance {
  return (board, bulb) => {
    const button = bulb + down * board.columns + across;
    const flips = button < board.cells.length ? board.flippedBy(button) : undefined;
    return flips?.includes(bulb) ? { button, flips } : undefined;
  };
}

function forced(board: SearchState, bulb: number, { button }: ForcedPress): Text {
  const lit = board.nameOf(bulb);
  if (button === undefined || board.isMistaken)
    return {
      en: `${lit} was on, so it is flipped with the bulbs after it.`,
      ko: `${lit} 전구가 켜져 있어서 그 뒤의 전구와 함께 뒤집습니다.`,
    };
  const pressed = board.nameOf(button);
  return {
    en: `${lit} was on, and the button at ${pressed} is the last that can reach it. So that press is forced.`,
    ko: `${lit} 전구가 켜져 있었고, 이를 끌 수 있는 마지막 버튼은 ${pressed}입니다. 그러니 반드시 눌러야 합니다.`,
  };
}

/** Goes through the bulbs in order, and gives how many are left on. */
export function sweep(board: SearchState, lastChance: LastChance): number {
  const stride = board.cells.length > MAX_LESSON_CELLS ? Math.ceil(board.cells.length / 2 / SHOWN_ON_LARGE) : 1;
  let made = 0;
  for (const bulb of board.cells) {
    board.work++;
    const press = board.grid.has(bulb, ON) ? lastChance(board, bulb) : undefined;
    if (press === undefined) continue;
    board.press(press.button, press.flips);
    if (made++ % stride !== 0 || !board.isRecorded) continue;
    board.outline(press.button, press.flips, bulb);
    const skipped = stride > 1 &&
      made > 1 && {
        en: `(${plural(stride - 1, "press", "presses")} not shown.)`,
        ko: `(${formatNumber(stride - 1)}번 생략)`,
      };
    board.say(sentences(skipped, forced(board, bulb, press)), ["sweep"], board.presses === 1);
  }
  const leftOn = board.markLeftOn();
  const left = {
    en: `The sweep leaves ${plural(leftOn, "bulb")} on.`,
    ko: `끝까지 훑었지만 전구 ${formatNumber(leftOn)}개가 남았습니다.`,
  };
  const hopeless = !board.isMistaken && {
    en: "Each of its presses was forced, so no other sweep does better.",
    ko: "훑는 동안에는 선택의 여지가 없었으므로 이대로는 끌 수 없습니다.",
  };
  const done = {
    en: `All are off after ${plural(board.presses, "press", "presses")}.`,
    ko:
      board.presses === 0
        ? "누르지 않아도 모두 꺼져 있습니다."
        : `${formatNumber(board.presses)}번 눌러서 모두 껐습니다.`,
  };
  board.say(leftOn > 0 ? sentences(left, hopeless) : done, ["check"], true);
  return leftOn;
}

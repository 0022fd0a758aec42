// Records step D: the first chase row by row, and then each first row. Of very many, only the best and an even sample.

import { formatNumber, onesInWord, plural, sentences, type Text } from "../../../core/index.js";
import type { Chase } from "./first-rows.js";
import { FOCUS, type SearchState } from "./search-state.js";

const MAX_TRIALS_SHOWN = 16;
const MAX_ROWS_SHOWN = 6;
/** A mistake can find a new best thousands of times; only so many are shown. */
const MAX_BESTS_SHOWN = 24;

export class FirstRowsCaptions {
  readonly #board: SearchState;
  readonly #total: number;
  #tried = 0;
  #shown = 0;
  #bests = 0;
  #solutions = 0;
  #best: number;
  #bestChase: Chase | undefined;

  constructor(board: SearchState, firstBest: number) {
    this.#board = board;
    this.#total = 2 ** board.columns;
    this.#best = firstBest;
    const total = formatNumber(this.#total);
    const forced = {
      en: "Nothing forces the first row's presses, but once they are chosen, all the rest is forced.",
      ko: "첫 줄을 어떻게 누를지는 알 수 없지만, 첫 줄만 정하면 나머지는 모두 정해집니다.",
    };
    const plan = { en: `So try all ${total} first rows.`, ko: `그래서 첫 줄 ${total}가지를 전부 해 봅니다.` };
    this.#say(sentences(forced, !board.isMistaken && plan), ["start", "rows"]);
  }

  /** `best` is this chase's count, if that is a new best. */
  recordTry(chased: Chase, best: number | undefined): void {
    if (!this.#board.isRecorded) return;
    if (this.#tried === 0) this.#recordChase(chased);
    this.#tried++;
    if (best !== undefined) [this.#best, this.#bestChase] = [best, chased];
    const isShownBest = best !== undefined && ++this.#bests <= MAX_BESTS_SHOWN;
    const isFirstSolution = chased.leftover === 0 && ++this.#solutions === 1;
    const isKey = isShownBest || isFirstSolution || this.#tried === 1;
    if (!isKey && this.#tried % Math.ceil(this.#total / MAX_TRIALS_SHOWN) !== 0) return;
    const skipped = this.#tried - this.#shown - 1;
    this.#shown = this.#tried;
    this.#press(chased.presses);
    const leftOn = this.#board.markLeftOn();
    const row = Array.from({ length: this.#board.columns }, (_, column) => (chased.presses[0] >> column) & 1).join("");
    const caption = sentences(
      skipped > 0 && {
        en: `(${plural(skipped, "trial")} not shown.)`,
        ko: `(${formatNumber(skipped)}가지 생략)`,
      },
      leftOn > 0
        ? {
            en: `Pressing ${row} in the first row and chasing leaves ${plural(leftOn, "bulb")} on in the last row, with no button below.`,
            ko: `첫 줄을 [${Array.from(row).join(" ")}] 모양으로 누르고 내려가면 마지막 줄에 전구 ${leftOn}개가 남고, 그 아래에는 누를 버튼이 없습니다.`,
          }
        : {
            en: `Pressing ${row} in the first row and chasing leaves the last row dark: a solution.`,
            ko: `첫 줄을 [${Array.from(row).join(" ")}] 모양으로 누르고 내려가면 마지막 줄까지 모두 꺼집니다.`,
          },
      best !== undefined && {
        en: `It is kept as the best so far, ${best}.`,
        ko: `지금까지의 최솟값(${best})으로 기록합니다.`,
      },
      best === undefined &&
        leftOn === 0 && {
          en: `It does not beat ${this.#best}, so it is not kept.`,
          ko: `최솟값(${this.#best})보다 적지 않아서 기록하지 않습니다.`,
        },
    );
    this.#say(caption, ["first", "chase", "last", ...(best === undefined ? [] : ["keep"])], isKey);
  }

  recordEnd(answer: number): void {
    this.#board.reset();
    for (const button of this.#buttonsOf(this.#bestChase?.presses ?? [])) this.#board.mark(button);
    this.#best = answer < 0 ? Infinity : answer;
    const tried = formatNumber(this.#tried);
    const found = {
      en: `After trying ${plural(this.#tried, "first row")}, the answer is the best kept: ${answer}. Its presses are drawn on the starting board.`,
      ko: `첫 줄 ${tried}가지를 해 보았습니다. 답은 기록해 둔 최솟값인 ${answer}입니다. 누를 버튼을 처음 판 위에 표시했습니다.`,
    };
    const none = {
      en: `After trying ${plural(this.#tried, "first row")}, no solution is accepted, so the answer is -1.`,
      ko: `첫 줄 ${tried}가지를 해 보았지만 인정된 해가 없어서 답은 -1입니다.`,
    };
    this.#say(answer < 0 ? none : found, ["answer"], true);
  }

  #recordChase({ presses }: Chase): void {
    const board = this.#board;
    const opening =
      presses[0] === 0
        ? { en: "First, press nothing in row 1.", ko: "먼저 1행을 하나도 누르지 않는 경우입니다." }
        : { en: "The very first try already presses in row 1.", ko: "맨 처음 시도부터 1행의 버튼을 누릅니다." };
    for (let row = 1; row < Math.min(board.rows, MAX_ROWS_SHOWN); row++) {
      this.#press(presses.slice(0, row + 1));
      board.markOnly(
        FOCUS,
        (cell) => Math.floor(cell / board.columns) === row - 1 && ((presses[row] >> (cell % board.columns)) & 1) === 1,
      );
      const count = onesInWord(presses[row]);
      const caption = sentences(
        row === 1 && opening,
        count === 0
          ? {
              en: `Row ${row} is dark already, so nothing below it is pressed.`,
              ko: `${row}행은 이미 모두 꺼져 있으니 바로 아래 줄은 누르지 않습니다.`,
            }
          : {
              en: `Row ${row} had ${plural(count, "bulb")} on. Only the button below can still reach such a bulb, so chase: press there.`,
              ko: `${row}행에 켜진 전구가 ${count}개였습니다. 이제 바로 아래 버튼으로만 끌 수 있으니 그 버튼을 누릅니다.`,
            },
      );
      this.#say(caption, row === 1 ? ["first", "chase"] : ["chase"], row === 1);
    }
  }

  #buttonsOf(rows: readonly number[]): number[] {
    const { cells, columns } = this.#board;
    return cells.filter((cell) => ((rows[Math.floor(cell / columns)] ?? 0) >> (cell % columns)) & 1);
  }

  #press(rows: readonly number[]): void {
    this.#board.reset();
    for (const button of this.#buttonsOf(rows)) this.#board.press(button);
  }

  #say(caption: Text, parts: string[], isKey = false): void {
    this.#board.counters = [
      { name: { en: "tried", ko: "시도" }, value: formatNumber(this.#tried) },
      { name: { en: "best", ko: "최솟값" }, value: this.#best === Infinity ? "?" : String(this.#best) },
    ];
    this.#board.say(caption, parts, isKey);
  }
}

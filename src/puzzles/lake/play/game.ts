import { formatNumber, once, plural, sentences, type Text } from "../../../core/index.js";
import type { CellStyle } from "../../../draw/frame.js";
import type { Game } from "../../../play/game.js";
import { lakePicture, routeCells, swanCells } from "../draw.js";
import type { LakeInput } from "../input.js";
import { barrier } from "../solver/proof.js";
import { waterOn } from "../solver/solve.js";
import { STYLES } from "../styles.js";

const PARTING: CellStyle = { ...STYLES.barrier, name: { en: "ice that parts them", ko: "가로막는 얼음" } };

/** From the first swan to the farthest, were there no ice. */
function stepsApart({ lake, diagonal }: LakeInput): number {
  const swans = [...swanCells(lake)];
  return swans.reduce((most, [row, column]) => {
    const [down, across] = [Math.abs(row - swans[0][0]), Math.abs(column - swans[0][1])];
    return Math.max(most, diagonal ? Math.max(down, across) : down + across);
  }, 0);
}

function verdict(guess: number | undefined, best: number | undefined): Text {
  if (guess === undefined || best === undefined) {
    return { en: "On which day can the swans first meet?", ko: "백조들은 며칠째에 처음 만날 수 있을까요?" };
  }
  const day = formatNumber(guess);
  if (guess < best)
    return {
      en: `Too early: on day ${day}, the marked ice still parts them.`,
      ko: `아직 이릅니다. ${day}일째에는 표시한 얼음이 가로막고 있습니다.`,
    };
  if (guess > best)
    return {
      en: `They can meet on day ${day}, but sooner too.`,
      ko: `${day}일째에도 만날 수 있지만, 더 일찍 만날 수 있습니다.`,
    };
  return { en: `Right: the swans first meet on day ${day}.`, ko: `정답입니다. 백조들은 ${day}일째에 처음 만납니다.` };
}

export const game: Game<LakeInput> = {
  opening:
    "8 12\n..XXXXXXXXXX\n.L.XXXXXXXX.\n..XXXXXXXXXX\nXXXXXXXXXXXX\nXXXXXX.XXXXX\nXXXXXXXXXXXX\nXXXXXXXXXXL.\n.XXXXXXXX...\n",
  scoreName: { en: "Your day", ko: "내 답" },
  guessName: { en: "Day", ko: "만나는 날" },
  rule: ({ diagonal }) =>
    sentences(
      {
        en: "Each day, all ice beside water melts. Swans swim only through water.",
        ko: "날마다 물과 맞닿은 얼음이 모두 녹습니다. 백조는 물로만 다닐 수 있습니다.",
      },
      diagonal
        ? { en: "Corners count, for both.", ko: "녹을 때도 헤엄칠 때도 대각선을 포함합니다." }
        : { en: "Corners do not count.", ko: "대각선은 맞닿은 것으로 치지 않습니다." },
    ),
  sizes: [10, 14, 20, 30],
  answerFor: (size, difficulty) => Math.round(size * [0.15, 0.27, 0.4][difficulty]),

  position({ lake, diagonal }, guesses, best) {
    const guess = guesses.at(-1);
    // By this day all the ice is gone.
    const day = Math.min(guess ?? 0, lake.rows + lake.columns);
    const isWater = waterOn(lake, diagonal, day);
    const isJudged = guess !== undefined && best !== undefined;
    const route = once(() => (isJudged && guess >= best ? [...routeCells(lake, diagonal, day)] : []));
    const parting = once(() => (isJudged && guess < best ? [...barrier(lake, diagonal, day + 1)] : []));
    return {
      pictureIn: (view) =>
        lakePicture(lake, view, isWater)
          .mark(STYLES.route, route())
          .mark(PARTING, parting())
          .mark(STYLES.swan, swanCells(lake)),
      score: guess ?? 0,
      isWon: isJudged && guess === best,
      message: verdict(guess, best),
      refusal: (wanted) =>
        Number.isSafeInteger(wanted) && wanted >= 0
          ? undefined
          : { en: "A day is a whole number, 0 or more.", ko: "날짜는 0 이상의 정수로 적으세요." },
    };
  },

  // It halves the days that the player's own guesses leave open, so it gives nothing away.
  hint(input, guesses) {
    const [answer, steps] = [input.answer(), stepsApart(input)];
    // The cells between two swans melt from both ends, so they take half as many days at most.
    const latest = Math.floor(steps / 2);
    const low = Math.max(0, ...guesses.filter((day) => day < answer).map((day) => day + 1));
    const high = Math.min(latest, ...guesses.filter((day) => day > answer).map((day) => day - 1));
    const move = Math.floor((low + high) / 2);
    const [from, to, middle] = [low, high, move].map(formatNumber);
    const bound = {
      en: `The swans are ${plural(steps, "step")} apart, and ice melts from both ends, so they meet by day ${to}.`,
      ko: `백조 사이의 거리는 ${formatNumber(steps)}칸이고 얼음은 양쪽에서 녹으니, 늦어도 ${to}일째에는 만납니다.`,
    };
    const left = { en: `The day is from ${from} to ${to}.`, ko: `답은 ${from}일째부터 ${to}일째까지 중 하나입니다.` };
    const advice = { en: `Try the middle, day ${middle}.`, ko: `가운데인 ${middle}일째를 확인해 보세요.` };
    const only = { en: `Only day ${middle} is left.`, ko: `${middle}일째만 남았습니다.` };
    const isSettled = low >= high;
    const known = guesses.length === 0 ? bound : !isSettled && left;
    return { move, message: sentences(known, isSettled ? only : advice) };
  },
};

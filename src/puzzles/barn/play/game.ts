import { cellAt, cellName, formatNumber, neighboursOf, plural, type Text } from "../../../core/index.js";
import { FrameBuilder } from "../../../draw/frame-builder.js";
import type { Game } from "../../../play/game.js";
import type { BarnInput } from "../input.js";
import { STYLES } from "../styles.js";
import { withWires } from "./wires.js";

interface Walk {
  readonly entered: Set<number>;
  readonly lit: Set<number>;
  /** Lit, and beside an entered room. */
  readonly open: number[];
}

/** Entering a room flips all its switches. */
function walked({ shape, wires, startRoom }: BarnInput, moves: readonly number[]): Walk {
  const entered = new Set([startRoom, ...moves]);
  const lit = new Set([startRoom]);
  for (const [holder, target] of wires()) if (entered.has(holder)) lit.add(target);
  const isOpen = (room: number): boolean =>
    !entered.has(room) && neighboursOf(room, shape).some((beside) => entered.has(beside));
  return { entered, lit, open: [...lit].filter(isOpen) };
}

/** What the last step did, or before any, what to do. */
function progress(input: BarnInput, moves: readonly number[], lit: Set<number>): Text {
  if (moves.length === 0)
    return {
      en: "Step into a lit room beside one that you have visited.",
      ko: "방문한 방과 맞닿은, 불 켜진 방으로 들어가세요.",
    };
  const room = cellName(cellAt(moves[moves.length - 1], input.size));
  const gained = lit.size - walked(input, moves.slice(0, -1)).lit.size;
  return gained === 0
    ? { en: `Entering ${room} lit no new room.`, ko: `${room} 방에 들어갔지만 새로 켜진 방은 없습니다.` }
    : {
        en: `Entering ${room} lit ${plural(gained, "more room")}.`,
        ko: `${room} 방에 들어가서 방 ${formatNumber(gained)}개에 불을 더 켰습니다.`,
      };
}

function refusal({ entered, lit, open }: Walk, room: number, size: number): Text | undefined {
  if (open.includes(room)) return undefined;
  const name = cellName(cellAt(room, size));
  if (entered.has(room)) return { en: `You have been in ${name} already.`, ko: `${name} 방은 이미 방문했습니다.` };
  return lit.has(room)
    ? {
        en: `${name} is lit, but you have visited no room beside it.`,
        ko: `${name} 방은 불이 켜져 있지만, 방문한 방과 맞닿아 있지 않습니다.`,
      }
    : { en: `${name} is dark, so you cannot enter it.`, ko: `${name} 방은 어두워서 들어갈 수 없습니다.` };
}

export const game: Game<BarnInput> = {
  opening: "4 9\n1 1 1 2\n1 2 1 3\n1 3 2 3\n2 3 2 1\n2 3 3 4\n2 1 3 1\n3 1 3 2\n3 2 4 2\n3 4 4 4\n",
  scoreName: { en: "Lit", ko: "켠 방" },
  rule: () => ({
    en: "Light all the rooms that you can. You may enter only lit rooms, and entering one turns its switches on.",
    ko: "방의 불을 최대한 많이 켜세요. 방에 들어가면 그 방의 스위치가 모두 켜지고, 불 켜진 방에만 들어갈 수 있습니다.",
  }),

  sizes: [4, 5, 6, 8, 10],
  answerFor: (size, difficulty) => Math.round(size * size * [0.35, 0.55, 0.75][difficulty]),

  position(input, moves, best) {
    const { size, switches, start } = input;
    const walk = walked(input, moves);
    const { entered, lit } = walk;
    const here = moves.length > 0 ? cellAt(moves[moves.length - 1], size) : start;
    const isWon = lit.size === best;
    return {
      pictureIn(view, pointed) {
        const backgroundAt = (row: number, column: number): number =>
          Number(lit.has(row * size + column)) + Number(entered.has(row * size + column));
        const picture = new FrameBuilder(view, [STYLES.dark, STYLES.waiting, STYLES.visited], backgroundAt).mark(
          STYLES.here,
          [here],
        );
        withWires(
          picture,
          switches.filter(([row, column]) => !entered.has(row * size + column)),
          pointed,
        );
        for (const [row, column, y, x] of switches)
          if (row === here[0] && column === here[1]) picture.arrow(STYLES.flipped, here, [y, x]);
        return picture;
      },
      score: lit.size,
      isWon,
      message: isWon
        ? { en: "You lit every room that can be lit.", ko: "켤 수 있는 방을 모두 켰습니다." }
        : progress(input, moves, lit),
      refusal: (room) => refusal(walk, room, size),
    };
  },

  // No step can do harm, so every open room is optimal; one that lights something is the more useful.
  hint(input, moves) {
    const { lit, open } = walked(input, moves);
    const useful = new Set(input.wires().flatMap(([holder, target]) => (lit.has(target) ? [] : [holder])));
    const move = open.find((room) => useful.has(room)) ?? open[0];
    if (move === undefined) return undefined;
    const room = cellName(cellAt(move, input.size));
    return { move, message: { en: `Step into ${room}.`, ko: `${room} 방으로 들어가세요.` } };
  },
};

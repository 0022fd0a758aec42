// Records each step of a search, with the words for it.

import { type Cell, formatNumber, plural, sentences, type Text } from "../../../core/index.js";
import { queueOf } from "../../../draw/frame.js";
import { CALL_DEPTH, WORK } from "../../../lesson/recorder.js";
import { routeCells } from "../draw.js";
import type { LakeInput } from "../input.js";
import { barrier } from "../solver/proof.js";
import { BARRIER, ROUTE, type SearchState } from "./search-state.js";

export const DAY: Text = { en: "day", ko: "경과 일수" };

/** On a large lake, a day is one step in place of three. */
function isBrief({ shape }: SearchState): boolean {
  return shape.rows * shape.columns > 2500;
}

export function recordStart(lake: SearchState): void {
  const cells = lake.waterToday.cells.length;
  const fact = {
    en: `Day 0. The swan's queue holds one swan, and the water's queue ${plural(cells, "cell")}.`,
    ko: `0일째입니다. 백조 큐에 백조 한 마리를 넣고, ${cells === 0 ? "물 큐는 비어 있습니다" : `물 큐에는 ${formatNumber(cells)}칸을 넣습니다`}.`,
  };
  sayWhy(lake, true, ["start"], fact, {
    en: "That is all the water that touches ice: only there can anything melt.",
    ko: "얼음은 물 옆에서만 녹으므로, 얼음과 맞닿은 물만 모두 넣은 것입니다.",
  });
}

export function recordSwim(lake: SearchState, cells: number): void {
  const [day, stopped] = [formatNumber(lake.day), lake.swanTomorrow.cells.length];
  const includesNight = isBrief(lake) && lake.day > 0;
  const when = includesNight
    ? { en: `Day ${day}: after the night's thaw,`, ko: `${day}일째: 밤사이 얼음이 녹은 뒤,` }
    : { en: `Day ${day}:`, ko: `${day}일째:` };
  const parts = [...(includesNight ? ["melt", "morning"] : []), "swim", ...(lake.haveMet ? ["answer"] : [])];
  const kept = lake.restart
    ? { en: "Nothing remembers where the ice stopped it.", ko: "어디서 막혔는지는 기억해 두지 않습니다." }
    : {
        en: `The ice that stops it, ${plural(stopped, "cell")}, goes into tomorrow's queue.`,
        ko: `앞을 막은 얼음 ${formatNumber(stopped)}칸은 내일 큐에 넣어 둡니다.`,
      };
  say(lake, lake.haveMet || (lake.day === 0 && !isBrief(lake)), parts, () =>
    sentences(
      when,
      lake.haveMet
        ? {
            en: `the swan swims through ${plural(cells, "new cell")}, and the swans meet.`,
            ko: `백조가 새로 ${formatNumber(cells)}칸을 헤엄쳐 가서 다른 백조를 만납니다.`,
          }
        : {
            en: `the swan swims through ${plural(cells, "new cell")}.`,
            ko: `백조가 ${cells === 0 ? "더 나아가지 못합니다" : `새로 ${formatNumber(cells)}칸을 헤엄칩니다`}.`,
          },
      !lake.haveMet && kept,
    ),
  );
}

export function recordMelt(lake: SearchState): void {
  if (isBrief(lake)) return;
  const cells = lake.waterTomorrow.cells.length;
  const fact = {
    en: `Overnight, ${plural(cells, "cell of ice melts", "cells of ice melt")}.`,
    ko: cells === 0 ? "밤사이 녹는 얼음이 없습니다." : `밤사이 얼음 ${formatNumber(cells)}칸이 녹습니다.`,
  };
  sayWhy(lake, lake.day === 0, ["melt"], fact, {
    en: "The new water waits in tomorrow's queue, so that it melts nothing more tonight.",
    ko: "새로 생긴 물은 오늘 밤에 또 얼음을 녹이지 않도록 내일 큐에 넣습니다.",
  });
}

export function recordMorning(lake: SearchState): void {
  if (isBrief(lake)) return;
  const day = formatNumber(lake.day);
  const fact = lake.restart
    ? {
        en: `Day ${day}: the swan goes back to where it began, and both queues are filled anew.`,
        ko: `${day}일째: 백조가 처음 자리로 돌아가고, 두 큐를 새로 채웁니다.`,
      }
    : { en: `Day ${day}: tomorrow's queues become today's.`, ko: `${day}일째: 내일 큐가 오늘 큐가 됩니다.` };
  sayWhy(lake, lake.day === 1, ["morning"], fact, {
    en: "The swan starts from the very ice that stopped it, so no cell is searched twice.",
    ko: "어제 막혔던 바로 그 칸에서 탐색을 이어 가므로 같은 칸을 두 번 탐색하지 않습니다.",
  });
}

export function recordStuck(lake: SearchState): void {
  say(lake, true, ["melt"], () => ({
    en: "Nothing melts any more and the swans are still apart, so this loop would never end. The lesson stops here.",
    ko: "더 녹는 얼음이 없는데 백조는 아직 떨어져 있어서 반복이 끝나지 않습니다. 여기서 멈춥니다.",
  }));
}

/** Ends on the solver's proof for the lesson's answer. */
export function recordProof(lake: SearchState, { lake: packed, diagonal }: LakeInput): void {
  const { day, shape } = lake;
  const mark = (cells: Iterable<Cell>, flag: number): void => {
    for (const [row, column] of cells) lake.grid.set(row * shape.columns + column, flag);
  };
  for (const queue of lake.queues) queue.clear();
  mark(routeCells(packed, diagonal, day), ROUTE);
  say(lake, true, ["answer"], () =>
    day === 0
      ? {
          en: "This route is all water from the start, so the answer is 0.",
          ko: "이 경로는 처음부터 모두 물이므로 답은 0입니다.",
        }
      : {
          en: `On day ${formatNumber(day)} every cell of this route is water, so that day is enough.`,
          ko: `${formatNumber(day)}일째에는 이 경로가 모두 물입니다. 그러니 ${formatNumber(day)}일이면 충분합니다.`,
        },
  );
  if (day === 0) return;
  mark(barrier(packed, diagonal, day), BARRIER);
  say(lake, true, ["answer"], () => ({
    en: `A day earlier this barrier was still ice, and no route avoids it. So the answer is ${formatNumber(day)}.`,
    ko: `하루 전에는 이 장벽이 아직 얼음이었고, 어떤 경로도 이를 피해 갈 수 없습니다. 그래서 답은 ${formatNumber(day)}입니다.`,
  }));
}

/** The reason is the right method's, so a mistake gets the fact alone. */
function sayWhy(lake: SearchState, isKey: boolean, parts: string[], fact: Text, reason: Text): void {
  say(lake, isKey, parts, () => sentences(fact, !lake.isMistaken && reason));
}

function say(lake: SearchState, isKey: boolean, parts: string[], caption: () => Text): void {
  lake.recorder.record(() => ({
    caption: caption(),
    isKey,
    parts,
    counters: [
      { name: DAY, value: formatNumber(lake.day) },
      { name: WORK, value: formatNumber(lake.work) },
      ...(lake.depth > 0 ? [{ name: CALL_DEPTH, value: formatNumber(lake.depth) }] : []),
    ],
    // The proof, once it is drawn, has no queues.
    queues: (lake.grid.has(lake.swans[0], ROUTE) ? [] : lake.queues).map(({ style, cells }) =>
      queueOf(style, cells, lake.shape.columns),
    ),
    arrows: [],
  }));
}

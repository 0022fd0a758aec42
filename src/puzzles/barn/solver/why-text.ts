import { type Cell, cellName, formatNumber, plural, type Text } from "../../../core/index.js";
import type { Switch } from "./model.js";
import type { Cause, LazyWhy } from "./why.js";

const MAX_LINES = 12;
const MAX_CELLS = 40;

function cellList(cells: Iterable<Cell>): string {
  const names: string[] = [];
  for (const cell of cells) {
    if (names.length === MAX_CELLS) return `${names.join(" ")} ...`;
    names.push(cellName(cell));
  }
  return names.join(" ");
}

function shortened<Item>(items: readonly Item[], line: (item: Item) => Text, whereAll: Text | undefined): Text[] {
  const more = items.length - MAX_LINES;
  const rest = {
    en: `... and ${formatNumber(more)} more${whereAll ? `; ${whereAll.en}` : ""}.`,
    ko: `... 외 ${formatNumber(more)}개${whereAll ? `. ${whereAll.ko}` : ""}.`,
  };
  return [...items.slice(0, MAX_LINES).map(line), ...(more > 0 ? [rest] : [])];
}

function switchLine([row, column, targetRow, targetColumn]: Switch): Text {
  const [from, to] = [cellName([row, column]), cellName([targetRow, targetColumn])];
  return { en: `The switch in ${from} lights ${to}.`, ko: `${from}의 스위치가 ${to} 방의 불을 켭니다.` };
}

function causeLine({ room, reason, switchRooms }: Cause): Text {
  const name = cellName(room);
  switch (reason) {
    case "no-switch":
      return {
        en: `${name} stays dark: there is no switch for it.`,
        ko: `${name} 방은 불을 켜는 스위치가 없어서 계속 어둡습니다.`,
      };
    case "cut-off":
      return {
        en: `${name} is lit but out of reach: no room beside it is ever entered.`,
        ko: `${name} 방은 불이 켜지지만, 이웃한 방 어디에도 들어갈 수 없어서 닿지 못합니다.`,
      };
    case "switches-out-of-reach":
      return {
        en: `${name} stays dark: its switches are only in rooms never entered: ${cellList(switchRooms)}.`,
        ko: `${name} 방은 계속 어둡습니다. 이 방의 스위치는 모두 갈 수 없는 방에 있습니다: ${cellList(switchRooms)}.`,
      };
  }
}

/** The explanation in sentences, cut to a screenful. `whereAll` tells where to find what was cut. */
export function whyText({ room, state, chain, switches, walk, causes }: LazyWhy, whereAll?: Text): Text[] {
  const name = cellName(room);
  const reasons = shortened(causes, causeLine, whereAll);
  if (state === "dark") return reasons;
  if (chain.length === 0)
    return [
      {
        en: `${name} is the start, so it is lit from the first.`,
        ko: `${name} 방은 출발점이라 처음부터 켜져 있습니다.`,
      },
    ];
  const others = switches.length - chain.length;
  const detour = {
    en: others === 0 ? "" : `, with ${plural(others, "more switch", "more switches")} to light the way`,
    ko: others === 0 ? "" : `(길을 밝히려고 스위치 ${formatNumber(others)}개를 더 켭니다)`,
  };
  return [
    { en: `${name} is lit by this chain:`, ko: `${name} 방은 다음 순서로 켜집니다.` },
    ...shortened(chain, switchLine, whereAll),
    { en: `The walk${detour.en}: ${cellList(walk)}`, ko: `걸어가는 길${detour.ko}: ${cellList(walk)}` },
    ...reasons,
  ];
}

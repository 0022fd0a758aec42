// Each mistake is the taught method with one part got wrong.

import { neighboursOf, SIDES_AND_CORNERS, type Text } from "../../../core/index.js";
import type { KnownMistake } from "../../../judge/mistake.js";
import { MAX_COPIES } from "../../../lesson/heat.js";
import type { LessonResult, WrongLesson } from "../../../lesson/lesson.js";
import type { LakeInput } from "../input.js";
import { gapInWall, pondBesideRoute, swansAgainstIce } from "./experiments.js";
import { type Changes, fourQueues, method, waitForThaw } from "./method.js";
import { ICE, NOTED, SEEN, type SearchState, SWAN, SWUM } from "./search-state.js";
import {
  asModelled,
  deepOnWater,
  explodesOnWater,
  FORGETS_OTHER_SWAN,
  type Forms,
  meltsLateBySwans,
  neverZero,
  SCANS_THE_WATER,
  slowOnIce,
} from "./signatures.js";
import * as lines from "./wrong-lines.js";

type Mistake = WrongLesson<LakeInput> & KnownMistake<LakeInput> & Forms;

function mistake(
  id: string,
  about: Pick<Mistake, "title" | "advice" | "example" | "wrongLines" | "experiment">,
  changes: Changes,
  signatureOf = asModelled,
  otherForms: Changes[] = [],
): Mistake {
  const run = (input: LakeInput, isRecorded?: boolean): LessonResult => waitForThaw(input, changes, isRecorded);
  const forms = [changes, ...otherForms];
  return { ...fourQueues, ...about, id, run, forms, signature: signatureOf(forms) };
}

function withCorners(lake: SearchState, cell: number): number[] {
  lake.recorder.remark(REMARKS.corners);
  return neighboursOf(cell, lake.shape, SIDES_AND_CORNERS);
}

/** Adds to today's water the open water that its cells lead to. */
function spreadThroughPonds(lake: SearchState): void {
  const { cells } = lake.waterToday;
  for (const cell of cells) lake.grid.set(cell, NOTED);
  for (let head = 0; head < cells.length; head++) {
    for (const beside of method.swimsTo(lake, cells[head])) {
      if (lake.grid.has(beside, ICE | NOTED)) continue;
      lake.grid.set(beside, NOTED);
      lake.waterToday.push(beside);
    }
  }
}

/** Depth first, on a stack of our own that stands for the nested calls. */
function swimByRecursion(lake: SearchState, from: number): void {
  lake.swimTo(from);
  lake.recorder.remark(REMARKS.nested);
  const calls = [from];
  while (calls.length > 0) {
    lake.work++;
    lake.depth = Math.max(lake.depth, calls.length);
    const next = method.swimsTo(lake, calls[calls.length - 1]).find((beside) => !lake.grid.has(beside, SEEN));
    if (next === undefined) {
      calls.pop();
      continue;
    }
    lake.grid.set(next, SEEN);
    if (lake.grid.has(next, ICE)) {
      lake.swanTomorrow.push(next);
    } else {
      lake.swimTo(next);
      calls.push(next);
    }
  }
}

const REMARKS = {
  unlooked: { en: "The swan has not yet looked for a way.", ko: "백조는 아직 길을 찾아보지도 않았습니다." },
  swansLeftOut: { en: "The swans' own cells are left out.", ko: "백조가 있는 칸은 물 큐에서 빠졌습니다." },
  inPlace: { en: "A cell that has just melted counts as water at once.", ko: "방금 녹은 칸도 곧바로 물로 칩니다." },
  swansOnly: { en: "Only the swans' own ponds will melt ice.", ko: "백조가 있는 물에서만 얼음을 녹입니다." },
  crossed: { en: "Only the ice in the swan's way is removed.", ko: "백조 앞을 막은 얼음만 없앱니다." },
  corners: { en: "Corners count as neighbours here.", ko: "대각선 칸까지 이웃으로 칩니다." },
  swumAgain: {
    en: "It swam all its old water again, too.",
    ko: "이미 다녀간 물도 전부 다시 헤엄쳤습니다.",
  },
  scanned: {
    en: "Finding the ice to melt took a scan of the whole lake.",
    ko: "녹일 얼음을 찾느라 호수 전체를 훑었습니다.",
  },
  copied: {
    en: "Cells that are still waiting, unmarked, are queued again.",
    ko: "표시 없이 기다리던 칸이 큐에 또 들어갑니다.",
  },
  nested: {
    en: "Each cell on the way is one more nested call.",
    ko: "한 칸 나아갈 때마다 재귀 호출이 한 겹씩 쌓입니다.",
  },
} satisfies Record<string, Text>;

export const mistakes: readonly Mistake[] = [
  mistake(
    "no-day-zero",
    {
      title: { en: "Misses swans that meet on day 0", ko: "처음부터 만날 수 있는 경우를 놓침" },
      advice: {
        en: "The swans may be able to meet before any ice melts, and then the answer is 0. Let the very first search look for the other swan, and melt only if it fails.",
        ko: "얼음이 녹기 전에 이미 만날 수 있으면 답은 0입니다. 맨 처음 탐색에서도 다른 백조를 만났는지 확인하고, 만나지 못했을 때만 얼음을 녹이세요.",
      },
      example: "3 5\nL..XX\nXX.XX\nXX..L\n",
      wrongLines: lines.noDayZero,
      experiment: gapInWall,
    },
    {
      looksToday(lake) {
        if (lake.day === 0) lake.recorder.remark(REMARKS.unlooked);
        return lake.day > 0;
      },
    },
    neverZero,
  ),
  mistake(
    "swan-not-water",
    {
      title: { en: "Lets no ice melt beside a swan", ko: "백조가 있는 칸을 물로 치지 않음" },
      advice: {
        en: "A swan sits on water, so the ice beside it melts too. Put the cells marked L into the water's queue along with those marked with a dot.",
        ko: "백조가 있는 칸도 물이어서 그 옆의 얼음도 녹습니다. '.' 칸뿐 아니라 'L' 칸도 물 큐에 넣으세요.",
      },
      example: "3 7\nXXXXXXX\nLXXXX.L\nXXXXXXX\n",
      wrongLines: lines.swanNotWater,
      experiment: swansAgainstIce,
    },
    {
      meltsIce(lake, cell) {
        if (lake.grid.has(cell, SWAN)) lake.recorder.remark(REMARKS.swansLeftOut);
        return !lake.grid.has(cell, ICE | SWAN);
      },
    },
    meltsLateBySwans,
    [FORGETS_OTHER_SWAN],
  ),
  mistake(
    "melts-in-place",
    {
      title: { en: "Lets today's meltwater melt more today", ko: "오늘 녹은 물이 오늘 또 얼음을 녹임" },
      advice: {
        en: "Ice that has just melted is taken for water at once, so a whole stretch melts in one day. Collect what melts in a separate queue, and use it only tomorrow.",
        ko: "방금 녹은 칸을 곧바로 물로 취급해서 하루 만에 얼음이 줄줄이 녹습니다. 녹은 칸은 별도의 큐에 모아 두었다가 다음 날에 쓰세요.",
      },
      example: "3 7\nXXXXXXX\nLXXXXXL\nXXXXXXX\n",
      wrongLines: lines.meltsInPlace,
    },
    {
      melt(lake) {
        lake.waterToday.clear();
        lake.recorder.remark(REMARKS.inPlace);
        for (let cell = 0; cell < lake.shape.rows * lake.shape.columns; cell++) {
          lake.work++;
          if (!lake.grid.has(cell, ICE) || !this.meltsTo(lake, cell).some((beside) => this.meltsIce(lake, beside)))
            continue;
          lake.thaw(cell);
          lake.waterTomorrow.push(cell);
        }
      },
    },
    asModelled,
    [SCANS_THE_WATER],
  ),
  mistake(
    "only-swan-ponds-melt",
    {
      title: { en: "Melts only around the swans' ponds", ko: "백조가 닿은 물에서만 얼음을 녹임" },
      advice: {
        en: "All water melts the ice beside it, whether or not a swan has been there. Start the water's queue with every water cell of the lake.",
        ko: "백조가 닿지 않은 물도 옆의 얼음을 녹입니다. 처음에 호수의 모든 물 칸을 물 큐에 넣으세요.",
      },
      example: "3 9\nXXXXXXXXX\nLXXX.XXXL\nXXXXXXXXX\n",
      wrongLines: lines.onlySwanPondsMelt,
      experiment: pondBesideRoute,
    },
    {
      begin(lake) {
        method.begin.call(this, lake);
        lake.waterToday.clear();
        for (const swan of lake.swans) lake.waterToday.push(swan);
        lake.recorder.remark(REMARKS.swansOnly);
      },
      melt(lake) {
        spreadThroughPonds(lake);
        method.melt.call(this, lake);
      },
    },
  ),
  mistake(
    "counts-ice-crossed",
    {
      title: { en: "Counts the ice on a route", ko: "지나는 얼음의 개수를 셈" },
      advice: {
        en: "This finds the route through the fewest ice cells, but ice melts everywhere at once, from every side. A route opens on the day its last cell melts: take the largest melt day on it, not a sum.",
        ko: "얼음을 가장 적게 지나는 경로를 찾고 있지만, 얼음은 모든 곳에서 동시에 녹습니다. 경로는 가장 늦게 녹는 칸이 녹는 날에 열리므로, 합이 아니라 녹는 날의 최댓값을 보세요.",
      },
      example: "3 6\nXXXXXX\nLXXXXL\nXXXXXX\n",
      wrongLines: lines.countsIceCrossed,
    },
    {
      melt(lake) {
        lake.waterToday.clear();
        lake.recorder.remark(REMARKS.crossed);
        for (const cell of lake.swanTomorrow.cells) {
          lake.thaw(cell);
          lake.waterTomorrow.push(cell);
        }
      },
    },
  ),
  mistake(
    "diagonal-swim",
    {
      title: { en: "Swims across corners", ko: "대각선으로 헤엄침" },
      advice: {
        en: "A swan moves only between cells that share a side. Give its search four directions, not eight.",
        ko: "백조는 변을 맞댄 칸으로만 움직입니다. 백조의 탐색은 여덟 방향이 아니라 네 방향이어야 합니다.",
      },
      example: "4 4\nL.XX\n..XX\nXX..\nXX.L\n",
      wrongLines: lines.diagonalSwim,
    },
    { swimsTo: withCorners },
  ),
  mistake(
    "diagonal-melt",
    {
      title: { en: "Melts across corners", ko: "대각선의 얼음도 녹임" },
      advice: {
        en: "Water melts only the ice that shares a side with it. Melt in four directions, not eight.",
        ko: "물은 변을 맞댄 얼음만 녹입니다. 여덟 방향이 아니라 네 방향으로만 녹이세요.",
      },
      example: "4 6\nLXXXXX\nXXXXXX\nXXXXXX\nXXXXXL\n",
      wrongLines: lines.diagonalMelt,
    },
    { meltsTo: withCorners },
  ),
  mistake(
    "searches-afresh",
    {
      title: { en: "Starts over every day", ko: "날마다 처음부터 다시 탐색함" },
      advice: {
        en: "Going over the whole lake again each day costs days x cells: billions of steps at 1,500 x 1,500. Keep the ice that stopped the swan and the ice that just melted, and go on from those tomorrow.",
        ko: "날마다 호수를 처음부터 다시 훑으면 (날수 x 칸 수)만큼, 1,500 x 1,500에서는 수십억 번 연산합니다. 백조를 막은 얼음과 방금 녹은 칸을 저장해 두고 다음 날 거기서 이어 가세요.",
      },
      example: "5 9\nLXXXXXXXX\nXXXXXXXXX\nXXXXXXXXX\nXXXXXXXXX\nXXXXXXXXL\n",
      wrongLines: lines.searchesAfresh,
    },
    {
      // The repeated work is counted, not done: at the judge's size it would take minutes.
      begin(lake) {
        lake.showTwoQueues();
        method.begin.call(this, lake);
        lake.restart?.push(this.swimmer(lake));
      },
      wake(lake) {
        method.wake(lake);
        lake.restart?.push(this.swimmer(lake));
      },
      swim(lake) {
        lake.restart?.clear();
        if (lake.day > 0) lake.heat.searchAgain();
        lake.work += lake.steps.length * lake.swum;
        if (lake.swum > 0) lake.recorder.remark(REMARKS.swumAgain);
        method.swim.call(this, lake);
      },
      melt(lake) {
        lake.work += lake.shape.rows * lake.shape.columns;
        lake.recorder.remark(REMARKS.scanned);
        method.melt.call(this, lake);
      },
    },
    slowOnIce,
  ),
  mistake(
    "deep-recursion",
    {
      title: { en: "Recurses once a cell", ko: "칸마다 재귀 호출함" },
      advice: {
        en: "Each cell is one more nested call, and open water nests up to 2,250,000 of them, which overflows the stack. Use a queue and a loop in place of recursion.",
        ko: "칸마다 호출이 한 겹씩 쌓여서, 넓은 물에서는 깊이가 최대 2,250,000에 이르고 스택이 넘칩니다. 재귀 대신 큐와 반복문을 쓰세요.",
      },
      example: "5 9\nL......XX\n.......XX\n.......XX\n.......XX\n.......XL\n",
      wrongLines: lines.deepRecursion,
    },
    { swimOnFrom: swimByRecursion },
    deepOnWater,
  ),
  mistake(
    "marks-when-popped",
    {
      title: { en: "Marks a cell only when it leaves the queue", ko: "큐에서 꺼낼 때에야 방문 표시를 함" },
      advice: {
        en: "While a cell waits unmarked, each neighbour queues it again, and every copy queues copies of its own, so time and memory explode. Mark a cell at the moment when you put it in the queue.",
        ko: "표시되지 않은 채 큐에서 기다리는 칸을 이웃 칸들이 또 넣고, 그 복사본들이 다시 복사본을 넣어서 시간과 메모리가 폭발적으로 늘어납니다. 방문 표시는 큐에 넣는 순간에 하세요.",
      },
      example: "5 7\nL.....X\n......X\n......X\n......X\n.....XL\n",
      wrongLines: lines.marksWhenPopped,
    },
    {
      // The copies are counted, not queued: on a large lake no memory could hold them.
      swimOnFrom(lake, cell) {
        const copies = lake.copies.get(cell) ?? 1;
        lake.heat.setTimes(cell, copies);
        for (const beside of this.swimsTo(lake, cell).filter((other) => !lake.grid.has(other, SWUM))) {
          if (lake.copies.has(beside)) lake.recorder.remark(REMARKS.copied);
          lake.copies.set(beside, Math.min((lake.copies.get(beside) ?? 0) + copies, MAX_COPIES));
        }
        lake.copies.delete(cell);
        lake.work += lake.steps.length * (copies - 1);
        method.swimOnFrom.call(this, lake, cell);
      },
    },
    explodesOnWater,
  ),
];

// Each mistake is the taught method with one part got wrong.

import { cellAt, neighboursOf, type Text } from "../../../core/index.js";
import { familyText } from "../../../generate/generator.js";
import type { KnownMistake } from "../../../judge/mistake.js";
import { MAX_COPIES } from "../../../lesson/heat.js";
import type { LessonResult, WrongLesson } from "../../../lesson/lesson.js";
import { snake, star } from "../generate/families.js";
import type { BarnInput } from "../input.js";
import * as experiments from "./experiments.js";
import { bordering, type Changes, method, newestFirst, search } from "./method.js";
import { BORDERING, LIT, QUEUED, VISITED } from "./search-state.js";
import {
  asModelled,
  countsFromZeroOrOne,
  darkensRooms,
  deepOnSnake,
  explodesWhenAllLit,
  type Forms,
  keepsFirstOrLast,
  losesRooms,
  missesEarlyLights,
  slowOnLateLights,
  stopsWalking,
  trustsLitNeighbours,
} from "./signatures.js";
import * as lines from "./wrong-lines.js";

type Mistake = WrongLesson<BarnInput> & KnownMistake<BarnInput> & Forms;

function mistake(
  id: string,
  about: Pick<Mistake, "title" | "advice" | "example" | "wrongLines" | "experiment">,
  changes: Changes,
  recognise = asModelled,
): Mistake {
  const run = (input: BarnInput, isRecorded?: boolean): LessonResult => search(input, changes, isRecorded);
  return { ...bordering, ...about, ...recognise(changes), id, run };
}

const REMARKS = {
  countedAgain: { en: "A room that was lit already is counted again.", ko: "이미 켜져 있던 방을 한 번 더 셉니다." },
  unmarked: { en: "It is counted, but not marked as lit.", ko: "이 방을 세기만 하고 켜졌다고 표시하지는 않습니다." },
  darkened: { en: "A room that was lit goes dark.", ko: "켜져 있던 방의 불이 꺼집니다." },
  overwritten: {
    en: "The room's other switches were overwritten.",
    ko: "이 방의 나머지 스위치는 덮어써서 사라졌습니다.",
  },
  stopped: {
    en: "With no switch to flip, it skips the neighbours too.",
    ko: "누를 스위치가 없으면 이웃 방도 살피지 않습니다.",
  },
  restarted: {
    en: "The new light starts the whole search again.",
    ko: "불이 새로 켜졌으므로 처음부터 다시 탐색합니다.",
  },
  outside: {
    en: "A room in the last row or column is taken to be outside the barn.",
    ko: "마지막 행이나 열의 방을 헛간 밖으로 여깁니다.",
  },
  copied: {
    en: "A room that is still waiting, unmarked, is queued again.",
    ko: "표시 없이 기다리던 방이 큐에 또 들어갑니다.",
  },
  passedBy: {
    en: "A neighbour is lit already, but nothing looks at it.",
    ko: "이미 켜져 있는 이웃 방이 있지만 살펴보지 않습니다.",
  },
  nested: {
    en: "Each room entered will be one more nested call.",
    ko: "방에 들어갈 때마다 재귀 호출이 한 겹씩 쌓입니다.",
  },
} satisfies Record<string, Text>;

export const mistakes: readonly Mistake[] = [
  mistake(
    "never-revisits",
    {
      title: { en: "Loses a room that is lit late", ko: "뒤늦게 켜진 방을 놓침" },
      advice: {
        en: "A room that is still dark when its neighbour is searched is never looked at again. Remember every room that borders a visited one, and put it in the queue the moment a switch lights it.",
        ko: "이웃 방을 탐색할 때 어두웠던 방을 다시는 보지 않습니다. 방문한 방과 맞닿은 방을 모두 기억해 두었다가, 불이 켜지는 순간 큐에 넣으세요.",
      },
      example: "3 5\n1 1 1 2\n1 2 1 3\n1 3 2 1\n2 1 3 1\n3 1 3 2\n",
      wrongLines: lines.neverRevisits,
      experiment: experiments.litLate,
    },
    { canBeReached: () => false },
    losesRooms,
  ),
  mistake(
    "teleports",
    {
      title: { en: "Enters any lit room", ko: "불만 켜지면 어디든 들어감" },
      advice: {
        en: "A room is entered as soon as it is lit, even when no lit path leads there. Queue it only if it also borders a visited room.",
        ko: "걸어갈 길이 없는데도 불이 켜진 방에 곧바로 들어갑니다. 방문한 방과 맞닿아 있을 때만 큐에 넣으세요.",
      },
      example: "3 3\n1 1 1 2\n1 2 3 3\n3 3 3 1\n",
      wrongLines: lines.teleports,
      experiment: experiments.switchOutOfReach,
    },
    { canBeReached: () => true },
  ),
  mistake(
    "counts-visited",
    {
      title: { en: "Counts the rooms entered", ko: "켜진 방이 아니라 방문한 방의 수를 출력함" },
      advice: {
        en: "The question asks for lit rooms, and a room can be lit yet out of reach. Count a room when its light goes on, not when you enter it.",
        ko: "구하는 것은 불 켜진 방의 수이고, 불은 켜졌지만 갈 수 없는 방도 있습니다. 들어갈 때가 아니라 불이 켜질 때 세세요.",
      },
      example: "3 2\n1 1 1 2\n1 2 3 3\n",
      wrongLines: lines.countsVisited,
      experiment: experiments.lightOutOfReach,
    },
    { answer: (barn) => barn.visited },
  ),
  mistake(
    "counts-twice",
    {
      title: { en: "Counts a lit room again", ko: "이미 켜진 방을 또 셈" },
      advice: {
        en: "Several switches may light the same room, and each is being counted. Count a room only if it was dark before the switch.",
        ko: "여러 스위치가 같은 방을 켤 수 있는데 그때마다 세고 있습니다. 꺼져 있던 방을 켤 때만 세세요.",
      },
      example: "2 3\n1 1 1 2\n1 1 2 2\n1 2 2 2\n",
      wrongLines: lines.countsTwice,
      experiment: experiments.litTwice,
    },
    {
      light(barn, room) {
        if (barn.grid.has(room, LIT)) barn.recorder.remark(REMARKS.countedAgain);
        barn.count++;
        barn.grid.set(room, LIT);
      },
    },
  ),
  mistake(
    "start-not-lit",
    {
      title: { en: "Never marks the start as lit", ko: "출발 방을 켜진 방으로 표시하지 않음" },
      advice: {
        en: "The start is not marked as lit, so a switch for that room changes the count. Before the search begins, mark it lit and count it.",
        ko: "출발 방을 켜진 방으로 표시하지 않아서, 그 방을 켜는 스위치가 있느냐에 따라 개수가 달라집니다. 탐색을 시작하기 전에 켜진 방으로 표시하고 개수에도 넣으세요.",
      },
      example: "2 2\n1 1 1 2\n1 2 1 1\n",
      wrongLines: lines.startNotLit,
      experiment: experiments.switchForStart,
    },
    {
      begin(barn) {
        barn.count = 1;
        barn.recorder.remark(REMARKS.unmarked);
      },
    },
    countsFromZeroOrOne,
  ),
  mistake(
    "toggles",
    {
      title: { en: "Lets a second switch darken a room", ko: "두 번째 스위치가 불을 끔" },
      advice: {
        en: "A switch is flipped even when its room is lit, which turns the light off. You never have to do that: only ever turn lights on.",
        ko: "이미 켜진 방의 스위치까지 눌러서 불을 꺼 버립니다. 불을 끌 이유는 없으니 켜기만 하세요.",
      },
      example: "2 3\n1 1 1 2\n1 1 2 2\n1 2 2 2\n",
      wrongLines: lines.toggles,
    },
    {
      light(barn, room) {
        if (barn.grid.has(room, LIT)) barn.recorder.remark(REMARKS.darkened);
        barn.count += barn.grid.has(room, LIT) ? -1 : 1;
        barn.grid.set(room, LIT, !barn.grid.has(room, LIT));
      },
    },
    darkensRooms,
  ),
  mistake(
    "one-switch-per-room",
    {
      title: { en: "Keeps one switch for each room", ko: "방마다 스위치를 하나만 저장함" },
      advice: {
        en: "A room may hold many switches, and each new one overwrites the one before. Keep a list of switches for every room.",
        ko: "한 방에 스위치가 여러 개일 수 있는데, 나중 것이 앞의 것을 덮어씁니다. 방마다 스위치 목록을 두세요.",
      },
      example: "2 3\n1 1 1 2\n1 1 2 1\n1 2 2 2\n",
      wrongLines: lines.oneSwitchPerRoom,
    },
    {
      switchesIn(barn, room) {
        if (barn.switches[room].length > 1) barn.recorder.remark(REMARKS.overwritten);
        return barn.switches[room].slice(-1);
      },
    },
    keepsFirstOrLast,
  ),
  mistake(
    "stops-at-switchless-room",
    {
      title: { en: "Stops in a room with no switch", ko: "스위치 없는 방에서 멈춤" },
      advice: {
        en: "When a room has no switch, the search also skips its neighbours. Such a room is still a passage: look around from every room that you enter.",
        ko: "스위치가 없는 방에서는 이웃 방 탐색까지 건너뜁니다. 그런 방도 통로이므로, 들어간 모든 방에서 네 방향을 살피세요.",
      },
      example: "3 3\n1 1 1 2\n1 1 1 3\n1 3 3 3\n",
      wrongLines: lines.stopsAtSwitchlessRoom,
      experiment: experiments.emptyPassage,
    },
    {
      visit(barn, room) {
        if (barn.switches[room].length > 0) method.visit.call(this, barn, room);
        else barn.recorder.remark(REMARKS.stopped);
      },
    },
    stopsWalking,
  ),
  mistake(
    "lit-neighbour-suffices",
    {
      title: { en: "Takes a lit neighbour for a visited one", ko: "켜진 이웃을 방문한 이웃으로 착각함" },
      advice: {
        en: "A newly lit room is queued when any neighbour is lit, but that neighbour may itself be out of reach. Ask whether a neighbour was visited.",
        ko: "이웃 방이 켜져 있기만 하면 큐에 넣는데, 그 이웃도 갈 수 없는 방일 수 있습니다. 이웃을 방문했는지 확인하세요.",
      },
      example: "3 3\n1 1 3 3\n1 1 3 2\n3 2 1 3\n",
      wrongLines: lines.litNeighbourSuffices,
      experiment: experiments.litPairOutOfReach,
    },
    { canBeReached: (barn, room) => neighboursOf(room, barn.shape).some((neighbour) => barn.grid.has(neighbour, LIT)) },
    trustsLitNeighbours,
  ),
  mistake(
    "restarts-search",
    {
      title: { en: "Searches again after each new light", ko: "불이 켜질 때마다 처음부터 다시 탐색함" },
      advice: {
        en: "Every new light sends the search back through all the rooms seen so far, up to N^4 steps in all. Keep one search going, and let a newly lit room join its queue if it borders a visited one.",
        ko: "불이 하나 켜질 때마다 지나온 방을 전부 다시 훑어서 최대 N^4번 연산합니다. 탐색은 한 번만 하고, 새로 켜진 방이 방문한 방과 맞닿아 있으면 큐에 넣으세요.",
      },
      example: familyText(snake, 4, ""),
      wrongLines: lines.restartsSearch,
    },
    {
      visit(barn, room) {
        const before = barn.count;
        method.visit.call(this, barn, room);
        if (barn.count === before) return;
        // The search from the start is counted, not repeated: four looks from each room visited so far.
        barn.work += 4 * barn.visited;
        barn.heat.searchAgain();
        barn.recorder.remark(REMARKS.restarted);
      },
    },
    slowOnLateLights,
  ),
  mistake(
    "deep-recursion",
    {
      title: { en: "Recurses once a room", ko: "방마다 재귀 호출함" },
      advice: {
        en: "Each room is one more nested call, and a winding barn nests 10,000 of them, which overflows a small stack. Use a queue and a loop in place of recursion.",
        ko: "방마다 호출이 한 겹씩 쌓여서, 구불구불한 헛간에서는 깊이가 10,000에 이르고 작은 스택은 넘칩니다. 재귀 대신 큐와 반복문을 쓰세요.",
      },
      example: familyText(snake, 4, ""),
      wrongLines: lines.deepRecursion,
    },
    {
      begin(barn) {
        method.begin(barn);
        barn.showsDepth = true;
        barn.recorder.remark(REMARKS.nested);
      },
      next: newestFirst,
    },
    deepOnSnake,
  ),
  mistake(
    "skips-last-row",
    {
      title: { en: "Takes the last row or column for outside", ko: "마지막 행이나 열을 범위 밖으로 봄" },
      advice: {
        en: "Rooms are numbered from 1 to N, but the bounds check lets through only those below N. Allow N itself, or subtract 1 from every number as you read it.",
        ko: "방 번호는 1부터 N까지인데, 범위 검사가 N보다 작은 번호만 통과시킵니다. N도 허용하거나, 입력을 읽을 때 모든 번호에서 1을 빼세요.",
      },
      example: "3 4\n1 1 1 2\n1 2 1 3\n1 3 2 3\n2 3 3 1\n",
      wrongLines: lines.skipsLastRow,
      experiment: experiments.walkAlongWall,
    },
    {
      join(barn, room, why) {
        if (cellAt(room, barn.shape.columns).includes(barn.shape.rows - 1)) barn.recorder.remark(REMARKS.outside);
        else barn.join(room, why);
      },
    },
  ),
  mistake(
    "marks-when-popped",
    {
      title: { en: "Marks a room only when it leaves the queue", ko: "큐에서 꺼낼 때에야 방문 표시를 함" },
      advice: {
        en: "While a room waits unmarked, each neighbour queues it again, and every copy queues copies of its own, so time and memory explode. Mark a room at the moment when you put it in the queue.",
        ko: "표시되지 않은 채 큐에서 기다리는 방을 이웃 방들이 또 넣고, 그 복사본들이 다시 복사본을 넣어서 시간과 메모리가 폭발적으로 늘어납니다. 방문 표시는 큐에 넣는 순간에 하세요.",
      },
      example: familyText(star, 4, ""),
      wrongLines: lines.marksWhenPopped,
    },
    {
      // The copies are counted, not queued: in a large barn no memory could hold them.
      lookAround(barn, room) {
        const copies = barn.copies.get(room) ?? 1;
        barn.heat.setTimes(room, copies);
        for (const beside of neighboursOf(room, barn.shape)) {
          if (!barn.grid.has(beside, LIT) || barn.grid.has(beside, VISITED)) continue;
          if (barn.copies.has(beside)) barn.recorder.remark(REMARKS.copied);
          barn.copies.set(beside, Math.min((barn.copies.get(beside) ?? 0) + copies, MAX_COPIES));
        }
        barn.work += (4 + barn.switches[room].length) * (copies - 1);
        method.lookAround.call(this, barn, room);
      },
    },
    explodesWhenAllLit,
  ),
  mistake(
    "never-walks-on",
    {
      title: { en: "Loses a room that is lit early", ko: "미리 켜져 있던 방을 놓침" },
      advice: {
        en: "A room can join the queue only at the moment when its light goes on, so one that is lit before you get beside it is never entered. From every room that you enter, also look for lit neighbours that you have not visited.",
        ko: "불이 켜지는 순간에만 방을 큐에 넣기 때문에, 곁에 가기 전에 미리 켜진 방에는 끝내 들어가지 못합니다. 방에 들어갈 때마다, 켜져 있는데 아직 방문하지 않은 이웃 방도 찾아서 큐에 넣으세요.",
      },
      example: "3 4\n1 1 1 3\n1 1 1 2\n1 2 3 1\n1 3 2 3\n",
      wrongLines: lines.neverWalksOn,
      experiment: experiments.litEarly,
    },
    {
      visit(barn, room) {
        for (const beside of neighboursOf(room, barn.shape)) {
          barn.work++;
          barn.grid.set(beside, BORDERING);
          const isPassed = barn.grid.has(beside, LIT) && !barn.grid.has(beside, QUEUED | VISITED);
          if (isPassed) barn.recorder.remark(REMARKS.passedBy);
        }
        this.flipSwitches(barn, room);
      },
    },
    missesEarlyLights,
  ),
];

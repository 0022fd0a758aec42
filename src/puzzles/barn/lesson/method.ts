// The taught method: search breadth first, and remember every room that borders a visited one.

import { formatNumber, neighboursOf, once } from "../../../core/index.js";
import type { Lesson, LessonResult } from "../../../lesson/lesson.js";
import type { BarnInput } from "../input.js";
import { solution } from "../problems/11967/solution.js";
import { Captions } from "./captions.js";
import { BORDERING, LIT, type Reason, SearchState, VISITED } from "./search-state.js";

/** The method in its parts, so that a mistake can get one of them wrong. */
export const method = {
  begin(barn: SearchState): void {
    barn.grid.set(barn.start, LIT);
    barn.count = 1;
  },

  next(barn: SearchState): number {
    return barn.queue[barn.head++];
  },

  visit(barn: SearchState, room: number): void {
    this.flipSwitches(barn, room);
    this.lookAround(barn, room);
  },

  switchesIn(barn: SearchState, room: number): number[] {
    return barn.switches[room];
  },

  flipSwitches(barn: SearchState, room: number): void {
    for (const target of this.switchesIn(barn, room)) {
      barn.noteFlip(target);
      this.light(barn, target);
      // This is the key step. The search may have passed this room long ago, while it was still dark.
      if (barn.grid.has(target, LIT) && this.canBeReached(barn, target)) this.join(barn, target, "just lit");
    }
  },

  light(barn: SearchState, room: number): void {
    if (!barn.grid.has(room, LIT)) barn.count++;
    barn.grid.set(room, LIT);
  },

  canBeReached(barn: SearchState, room: number): boolean {
    return barn.grid.has(room, BORDERING);
  },

  lookAround(barn: SearchState, room: number): void {
    for (const neighbour of neighboursOf(room, barn.shape)) {
      barn.work++;
      barn.grid.set(neighbour, BORDERING);
      if (barn.grid.has(neighbour, LIT)) this.join(barn, neighbour, "just seen");
    }
  },

  join(barn: SearchState, room: number, why: Reason): void {
    barn.join(room, why);
  },

  answer(barn: SearchState): number {
    return barn.count;
  },
};

type Method = typeof method;
/** The parts that differ from the right method. */
export type Changes = Partial<Method> & ThisType<Method>;

export function search(
  input: BarnInput,
  changes: Changes,
  isRecorded = false,
): LessonResult & { readonly answer: number; readonly maxWaiting: number } {
  const parts = { ...method, ...changes };
  const barn = new SearchState(input, isRecorded, !("canBeReached" in changes));
  barn.isMistaken = Object.keys(changes).length > 0;
  // A plain search, which forgets the bordering rooms, is run only if a caption asks what it would lose.
  const plain = once(() => search(input, { canBeReached: () => false }).recorder.grid);
  const captions = new Captions(barn, input.switches.length, (room) => !plain().has(room, VISITED));
  parts.begin(barn);
  barn.join(barn.start, "just seen");
  captions.recordStart();
  while (barn.waiting > 0) {
    const room = parts.next(barn);
    barn.enter(room);
    parts.visit(barn, room);
    captions.recordVisit();
  }
  barn.leave();
  barn.count = parts.answer(barn);
  captions.recordEnd();
  const { count: answer, work, deepest: depth, recorder, maxWaiting } = barn;
  return { answer, work, depth, recorder, maxWaiting };
}

const MAX_SIDE = 150;
const MAX_SWITCHES = 100_000;

export const bordering: Lesson<BarnInput> = {
  id: "bordering",
  title: { en: "Remember the bordering rooms", ko: "맞닿은 방을 기억하는 탐색" },
  example: "4 7\n1 1 1 2\n1 2 1 3\n1 3 2 1\n1 3 3 4\n2 1 3 1\n3 1 3 2\n3 4 4 4\n",
  assumes: {},
  solution,
  unsupportedReason: ({ size, switches }) =>
    size > MAX_SIDE || switches.length > MAX_SWITCHES
      ? {
          en: `lessons take a side of ${MAX_SIDE} and ${formatNumber(MAX_SWITCHES)} switches at most`,
          ko: `한 변 ${MAX_SIDE}, 스위치 ${formatNumber(MAX_SWITCHES)}개까지만 설명할 수 있습니다`,
        }
      : undefined,
  run: (input, isRecorded) => search(input, {}, isRecorded),
};

/** Takes from the queue as from a stack, which makes the search depth first. */
export function newestFirst(barn: SearchState): number {
  return barn.queue.pop() ?? barn.start;
}

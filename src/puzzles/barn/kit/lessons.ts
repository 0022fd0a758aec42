// The taught method: search breadth first, and remember every room that borders a visited one.
import { neighboursOf } from "../../../core/cell.js";
import type { Ending, Lesson } from "../../../core/kit/lesson.js";
import type { BarnInput } from "./input.js";
import { BORDERING, LIT, Stage } from "./stage.js";

/** The method in its parts, so that a mistake can get one of them wrong. */
export const method = {
  begin(barn: Stage): void {
    barn.set(barn.start, LIT);
    barn.count = 1;
  },

  next(barn: Stage): number {
    return barn.queue[barn.head++];
  },

  visit(barn: Stage, room: number): void {
    this.flipSwitches(barn, room);
    this.lookAround(barn, room);
  },

  switchesIn(barn: Stage, room: number): number[] {
    return barn.switches[room];
  },

  flipSwitches(barn: Stage, room: number): void {
    for (const target of this.switchesIn(barn, room)) {
      barn.noteFlip(target);
      this.light(barn, target);
      // The heart of it: the search may have passed this room long ago, while it was dark.
      if (barn.has(target, LIT) && this.canBeReached(barn, target)) barn.join(target, "just lit");
    }
  },

  light(barn: Stage, room: number): void {
    if (!barn.has(room, LIT)) barn.count++;
    barn.set(room, LIT);
  },

  canBeReached(barn: Stage, room: number): boolean {
    return barn.has(room, BORDERING);
  },

  lookAround(barn: Stage, room: number): void {
    for (const neighbour of neighboursOf(room, barn.shape)) {
      barn.work++;
      barn.set(neighbour, BORDERING);
      if (barn.has(neighbour, LIT)) barn.join(neighbour, "just seen");
    }
  },

  answer(barn: Stage): number {
    return barn.count;
  },
};

export type Method = typeof method;
/** The parts that differ from the right method. */
export type Changes = Partial<Method> & ThisType<Method>;

export function search(input: BarnInput, changes: Changes, isRecorded: boolean): Ending & { readonly story: Stage } {
  const parts = { ...method, ...changes };
  const barn = new Stage(input, isRecorded);
  barn.isMistaken = Object.keys(changes).length > 0;
  parts.begin(barn);
  barn.join(barn.start, "just seen");
  barn.tellStart();
  while (barn.waiting > 0) {
    const room = parts.next(barn);
    barn.enter(room);
    parts.visit(barn, room);
    barn.tellVisit();
  }
  const answer = parts.answer(barn);
  barn.tellEnd(answer);
  return { answer, work: barn.work, depth: barn.deepest, story: barn };
}

const LARGEST_SIDE = 150;
const MOST_SWITCHES = 100_000;

export const bordering: Lesson<BarnInput> = {
  id: "bordering",
  title: { en: "Remember the bordering rooms", ko: "맞닿은 방을 기억하는 탐색" },
  example: "4 7\n1 1 1 2\n1 2 1 3\n1 3 2 1\n1 3 3 4\n2 1 3 1\n3 1 3 2\n3 4 4 4\n",
  assumes: {},
  objection: ({ size, switches }) =>
    size > LARGEST_SIDE || switches.length > MOST_SWITCHES
      ? `lessons take a side of ${LARGEST_SIDE} and 100,000 switches at most`
      : undefined,
  run: (input, isRecorded) => search(input, {}, isRecorded),
};

// The barn as a lesson sees it, and the telling of each step. The algorithm itself is in lessons.ts.
import { cellAt, cellName, type Shape } from "../../core/cell.js";
import { type Arrow, queueOf } from "../../core/frame.js";
import { Story } from "../../core/teach/story.js";
import { counted, grouped, sentences, type Text } from "../../core/words.js";
import type { BarnInput } from "./input.js";
import { LOOKS } from "./looks.js";

export const LIT = 1;
/** Beside a visited room. */
export const BORDERING = 2;
export const VISITED = 4;
const QUEUED = 8;
const HERE = 16;

/** With more switches than this, a step is a whole round of the queue, and arrows are left out. */
const MOST_IN_DETAIL = 60;
const MOST_WIRES_DRAWN = 24;

export class Stage extends Story {
  readonly shape: Shape;
  readonly start: number;
  /** For each room, the rooms that its switches light. */
  readonly switches: number[][];
  readonly queue: number[] = [];
  /** The rooms before this have left the queue. */
  head = 0;
  count = 0;
  visited = 0;
  work = 0;
  /** For each room that joined the queue, how many rooms lead to it, each adding the next. */
  readonly depths: Uint32Array;
  showsDepth = false;
  /** The most rooms that were ever in the queue. While that is 1, every order of searching does the same. */
  mostWaiting = 0;
  deepest = 0;
  readonly #isBrief: boolean;
  #here = -1;
  #flipped: number[] = [];
  #joined: number[] = [];
  #late: number[] = [];
  #round = 0;
  #roundEnd = 1;
  #hadLate = false;

  constructor({ size, switches, start }: BarnInput, isRecorded: boolean) {
    const wires = switches.map(
      ([row, column, y, x]): Arrow => ({ look: LOOKS.wire, from: row * size + column, to: y * size + x }),
    );
    const grounds = [
      [VISITED, LOOKS.visited],
      [LIT, LOOKS.waiting],
      [BORDERING, LOOKS.bordering],
      [0, LOOKS.dark],
    ] as const;
    const marks = [
      [QUEUED, LOOKS.queued],
      [HERE, LOOKS.here],
    ] as const;
    super(
      { rows: size, columns: size, grounds, marks, arrows: wires.length <= MOST_WIRES_DRAWN ? wires : [] },
      isRecorded,
    );
    this.shape = this.scene;
    this.start = start[0] * size + start[1];
    this.switches = Array.from({ length: size * size }, () => []);
    this.depths = new Uint32Array(size * size);
    for (const { from, to } of wires) this.switches[from].push(to);
    this.#isBrief = wires.length > MOST_IN_DETAIL;
  }

  get waiting(): number {
    return this.queue.length - this.head;
  }

  /** A room joins the queue once at most. */
  join(room: number, why: "just lit" | "just seen"): void {
    if (this.has(room, QUEUED | VISITED)) return;
    const isLate = why === "just lit" && this.has(room, BORDERING);
    (isLate ? this.#late : this.#joined).push(room);
    this.set(room, QUEUED);
    this.queue.push(room);
    this.depths[room] = this.#here < 0 ? 1 : this.depths[this.#here] + 1;
    this.deepest = Math.max(this.deepest, this.depths[room]);
    this.mostWaiting = Math.max(this.mostWaiting, this.waiting);
  }

  enter(room: number): void {
    if (this.#here >= 0) this.clear(this.#here, HERE);
    this.#here = room;
    this.clear(room, QUEUED);
    this.set(room, VISITED | HERE);
    this.visited++;
  }

  noteFlip(target: number): void {
    this.work++;
    this.#flipped.push(target);
  }

  tellStart(): void {
    const start = this.#names([this.start]);
    this.#say(true, () => ({
      en: `Start in ${start}. A room joins the queue once it is both lit and bordering a visited room, whichever comes last.`,
      ko: `${start}에서 출발합니다. 불이 켜져 있고 방문한 방과 맞닿아 있다는 두 조건을 모두 갖춘 방이 큐에 들어갑니다.`,
    }));
  }

  tellVisit(): void {
    if (!this.#isBrief) this.#say(this.#late.length > 0, () => this.#visitCaption());
    else if (this.visited >= this.#roundEnd) this.#tellRound();
  }

  tellEnd(answer: number): void {
    this.clear(this.#here, HERE);
    this.count = answer;
    this.#say(true, () => ({
      en: `The queue is empty after ${counted(this.visited, "room")}, so nothing more can change. The count of lit rooms is ${grouped(answer)}.`,
      ko: `방 ${grouped(this.visited)}개를 방문하고 큐가 비었으니 더 바뀔 것이 없습니다. 불 켜진 방을 센 값은 ${grouped(answer)}입니다.`,
    }));
  }

  #tellRound(): void {
    const [round, flipped, late] = [grouped(++this.#round), this.#flipped.length, this.#late.length];
    const joined = grouped(this.#joined.length + late);
    this.#roundEnd = this.visited + this.waiting;
    this.#say(late > 0 && !this.#hadLate, () => ({
      en: `Round ${round}: the rooms in the queue flip ${counted(flipped, "switch", "switches")}. Joining it: ${joined}; of those, lit late: ${grouped(late)}.`,
      ko: `${round}라운드: 큐에 있던 방에서 스위치 ${grouped(flipped)}개를 켭니다. 새로 큐에 들어온 방은 ${joined}개, 그중 뒤늦게 켜진 방은 ${grouped(late)}개입니다.`,
    }));
    this.#hadLate ||= late > 0;
  }

  #visitCaption(): Text {
    const [here, flipped, joined, late] = [[this.#here], this.#flipped, this.#joined, this.#late].map((rooms) =>
      this.#names(rooms),
    );
    const isLost = (room: number): boolean =>
      this.has(room, LIT) && this.has(room, BORDERING) && !this.has(room, QUEUED | VISITED);
    const lost = this.#names(this.#flipped.filter(isLost));
    return sentences(
      flipped === ""
        ? { en: `Enter ${here}, which has no switch.`, ko: `${here}에 들어갑니다. 스위치가 없는 방입니다.` }
        : {
            en: `Enter ${here} and flip the switch for ${flipped}.`,
            ko: `${here}에 들어가 ${flipped}의 스위치를 켭니다.`,
          },
      late !== "" && {
        en: `Lit late: ${late}. Its neighbour left the queue earlier, but we remembered that it borders, so it joins now.`,
        ko: `${late} 방이 뒤늦게 켜졌습니다. 이웃 방은 이미 큐를 떠났지만 맞닿은 방임을 기억해 두었기에 지금 큐에 넣을 수 있습니다.`,
      },
      lost !== "" && {
        en: `Lit and bordering, yet left out of the queue: ${lost}.`,
        ko: `${lost} 방은 불이 켜졌고 맞닿아 있는데도 큐에 들어가지 못합니다.`,
      },
      joined !== "" && { en: `Joining the queue: ${joined}.`, ko: `${joined} 방이 큐에 들어갑니다.` },
    );
  }

  #names(rooms: readonly number[]): string {
    const names = [...new Set(rooms)].map((room) => cellName(cellAt(room, this.shape.columns)));
    return names.length > 5 ? `${names.slice(0, 5).join(", ")}, ...` : names.join(", ");
  }

  #say(isKey: boolean, caption: () => Text): void {
    this.tell(() => ({
      caption: caption(),
      isKey,
      counters: [
        { name: { en: "count", ko: "센 방" }, value: grouped(this.count) },
        { name: { en: "work", ko: "연산" }, value: grouped(this.work) },
        ...(this.showsDepth ? [{ name: { en: "call depth", ko: "호출 깊이" }, value: grouped(this.deepest) }] : []),
      ],
      queues: [queueOf(LOOKS.queued, this.queue, this.shape.columns, this.head)],
      arrows: this.#isBrief ? [] : this.#flipped.map((to) => ({ look: LOOKS.flipped, from: this.#here, to })),
    }));
    [this.#flipped, this.#joined, this.#late] = [[], [], []];
  }
}

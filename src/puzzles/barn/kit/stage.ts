// The barn as a lesson sees it, and the telling of each step. The algorithm itself is in lessons.ts.
import { cellAt, cellName, type Shape } from "../../../core/cell.js";
import { type Arrow, queueOf } from "../../../core/frame.js";
import { Story, WORK } from "../../../core/kit/story.js";
import { counted, grouped, sentences, type Text } from "../../../core/words.js";
import { LOOKS } from "../looks.js";
import type { BarnInput } from "./input.js";

export const LIT = 1;
/** Beside a visited room. */
export const BORDERING = 2;
const VISITED = 4;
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
    this.#say(true, () =>
      sentences(
        { en: `Start in ${start}.`, ko: `${start}에서 출발합니다.` },
        !this.isMistaken && {
          en: "A room joins the queue once it is both lit and bordering a visited room, whichever comes last.",
          ko: "방은 불이 켜져 있고 방문한 방과 맞닿아 있을 때, 두 조건이 모두 갖춰지는 순간 큐에 들어갑니다.",
        },
      ),
    );
  }

  tellVisit(): void {
    if (!this.#isBrief) this.#say(this.#late.length > 0, () => this.#visitCaption());
    else if (this.visited >= this.#roundEnd) this.#tellRound();
  }

  tellEnd(answer: number): void {
    this.clear(this.#here, HERE);
    this.count = answer;
    const empty = {
      en: `The queue is empty after visiting ${counted(this.visited, "room")}.`,
      ko: `방 ${grouped(this.visited)}개를 방문하고 큐가 비었습니다.`,
    };
    const stops = {
      en: `The search stops and answers ${grouped(answer)}.`,
      ko: `탐색을 끝냅니다. 이 방법의 답은 ${grouped(answer)}입니다.`,
    };
    const done = {
      en: `Nothing more can change, and the answer counts every lit room, visited or not: ${grouped(answer)}.`,
      ko: `더 바뀔 것이 없습니다. 답은 방문 여부와 상관없이 불이 켜진 방의 수인 ${grouped(answer)}입니다.`,
    };
    this.#say(true, () => sentences(empty, this.isMistaken ? stops : done));
  }

  #tellRound(): void {
    const [round, flipped, late] = [grouped(++this.#round), this.#flipped.length, this.#late.length];
    const joined = this.#joined.length + late;
    this.#roundEnd = this.visited + this.waiting;
    this.#say(late > 0 && !this.#hadLate, () => ({
      en: `Round ${round}: enter the rooms in the queue and flip ${counted(flipped, "switch", "switches")}. The queue gains ${counted(joined, "room")}, ${grouped(late)} of them lit late.`,
      ko: `${round}라운드: 큐에 있던 방에서 스위치 ${grouped(flipped)}개를 누릅니다. 새로 큐에 들어온 방은 ${grouped(joined)}개, 그중 뒤늦게 켜진 방은 ${grouped(late)}개입니다.`,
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
            en: `Enter ${here} and flip the ${this.#flipped.length > 1 ? "switches" : "switch"} for ${flipped}.`,
            ko: `${here}에 들어가 ${flipped} 방에 연결된 스위치를 누릅니다.`,
          },
      late !== "" && {
        en: `Lit late, and joining the queue now: ${late}.`,
        ko: `${late} 방이 뒤늦게 켜져서 지금 큐에 들어갑니다.`,
      },
      late !== "" &&
        !this.isMistaken && {
          en: "The search had already passed by, but it remembered every bordering room.",
          ko: "탐색은 이미 그 옆을 지나갔지만, 맞닿은 방을 기억해 둔 덕분에 놓치지 않습니다.",
        },
      lost !== "" && {
        en: `Lit and bordering, yet left out of the queue: ${lost}.`,
        ko: `${lost} 방은 불이 켜졌고 맞닿아 있는데도 큐에 들어가지 못합니다.`,
      },
      joined !== "" && { en: `Joining the queue: ${joined}.`, ko: `${joined} 방이 큐에 들어갑니다.` },
      this.#joined.some((room) => !this.has(room, BORDERING)) && {
        en: "That takes in a room which borders no visited one.",
        ko: "방문한 방과 맞닿지 않은 방까지 넣었습니다.",
      },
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
        { name: { en: "count", ko: "센 방의 수" }, value: grouped(this.count) },
        { name: WORK, value: grouped(this.work) },
        ...(this.showsDepth ? [{ name: { en: "call depth", ko: "호출 깊이" }, value: grouped(this.deepest) }] : []),
      ],
      queues: [queueOf(LOOKS.queued, this.queue, this.shape.columns, this.head)],
      arrows: this.#isBrief ? [] : this.#flipped.map((to) => ({ look: LOOKS.flipped, from: this.#here, to })),
    }));
    [this.#flipped, this.#joined, this.#late] = [[], [], []];
  }
}

// The lake as a lesson sees it, and the telling of each step. The algorithm itself is in lessons.ts.
import { type Cell, type Shape, SIDES, SIDES_AND_CORNERS } from "../../../core/cell.js";
import { type Look, queueOf } from "../../../core/frame.js";
import { Story, WORK } from "../../../core/kit/story.js";
import { counted, grouped, sentences, type Text } from "../../../core/words.js";
import { routeCells } from "../draw.js";
import { LOOKS } from "../looks.js";
import { toLake } from "../model.js";
import { barrier } from "../proof.js";
import type { LakeInput } from "./input.js";

export const ICE = 1;
const MELTED = 2;
const SWUM = 4;
/** The swan has looked at it: it is swum, or in one of the swan's queues. */
export const SEEN = 8;
export const SWAN = 16;
const [ROUTE, BARRIER, SWAN_TODAY, SWAN_TOMORROW, WATER_TODAY, WATER_TOMORROW] = [5, 6, 7, 8, 9, 10].map(
  (bit) => 1 << bit,
);
/** Free for a mistake's own use. */
export const NOTED = 1 << 11;

/** With more cells than this, a day is one step in place of three. */
const MOST_IN_DETAIL = 2500;

/** A queue whose cells are flagged while they wait. */
class CellQueue {
  readonly look: Look;
  readonly flag: number;
  cells: number[] = [];
  readonly #story: Story;

  constructor(story: Story, flag: number, look: Look) {
    this.#story = story;
    this.flag = flag;
    this.look = look;
  }

  push(cell: number): void {
    this.cells.push(cell);
    this.#story.set(cell, this.flag);
  }

  /** Takes each cell in turn, those pushed meanwhile too. */
  drain(take: (cell: number) => void): void {
    for (let head = 0; head < this.cells.length; head++) {
      this.#story.clear(this.cells[head], this.flag);
      take(this.cells[head]);
    }
    this.cells = [];
  }
}

export class Stage extends Story {
  readonly shape: Shape;
  readonly steps: typeof SIDES;
  readonly swans: number[] = [];
  readonly swanToday = new CellQueue(this, SWAN_TODAY, LOOKS.swanToday);
  readonly swanTomorrow = new CellQueue(this, SWAN_TOMORROW, LOOKS.swanTomorrow);
  readonly waterToday = new CellQueue(this, WATER_TODAY, LOOKS.waterToday);
  readonly waterTomorrow = new CellQueue(this, WATER_TOMORROW, LOOKS.waterTomorrow);
  day = 0;
  work = 0;
  swum = 0;
  swansMet = 0;
  /** The deepest nesting of calls; 0 for a method that does not recurse. */
  depth = 0;
  #isOver = false;
  readonly #input: LakeInput;
  readonly #isBrief: boolean;
  readonly #queues = [this.swanToday, this.swanTomorrow, this.waterToday, this.waterTomorrow];

  constructor(input: LakeInput, isRecorded: boolean) {
    const [rows, columns] = [input.rows.length, input.rows[0].length];
    const grounds = [
      [SWUM, LOOKS.swum],
      [ICE, LOOKS.ice],
      [MELTED, LOOKS.melted],
      [0, LOOKS.water],
    ] as const;
    const marks = [
      [WATER_TODAY, LOOKS.waterToday],
      [WATER_TOMORROW, LOOKS.waterTomorrow],
      [SWAN_TOMORROW, LOOKS.swanTomorrow],
      [SWAN_TODAY, LOOKS.swanToday],
      [ROUTE, LOOKS.route],
      [BARRIER, LOOKS.barrier],
      [SWAN, LOOKS.swan],
    ] as const;
    super({ rows, columns, grounds, marks, arrows: [] }, isRecorded);
    this.shape = this.scene;
    this.steps = input.diagonal ? SIDES_AND_CORNERS : SIDES;
    this.#input = input;
    this.#isBrief = rows * columns > MOST_IN_DETAIL;
    const symbols = input.rows.join("");
    for (let cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] !== ".") this.set(cell, symbols[cell] === "X" ? ICE : SWAN);
      if (symbols[cell] === "L") this.swans.push(cell);
    }
  }

  get haveMet(): boolean {
    return this.swansMet === this.swans.length;
  }

  swimTo(cell: number): void {
    this.set(cell, SWUM);
    this.swum++;
    if (this.has(cell, SWAN)) this.swansMet++;
  }

  thaw(cell: number): void {
    this.clear(cell, ICE);
    this.set(cell, MELTED);
  }

  tellStart(): void {
    const cells = this.waterToday.cells.length;
    const fact = {
      en: `Day 0. The swan's queue holds one swan, and the water's queue ${counted(cells, "cell")}.`,
      ko: `0일째입니다. 백조 큐에는 백조 한 마리를, 물 큐에는 ${grouped(cells)}칸을 넣습니다.`,
    };
    this.#sayWhy(true, fact, {
      en: "That is all the water that touches ice: only there can anything melt.",
      ko: "얼음은 물 옆에서만 녹으므로, 얼음과 맞닿은 물만 모두 넣은 것입니다.",
    });
  }

  tellSwim(cells: number): void {
    const [day, stopped] = [grouped(this.day), this.swanTomorrow.cells.length];
    const when =
      this.#isBrief && this.day > 0
        ? { en: `Day ${day}: after the night's thaw,`, ko: `${day}일째: 밤사이 얼음이 녹은 뒤,` }
        : { en: `Day ${day}:`, ko: `${day}일째:` };
    this.#say(this.haveMet || (this.day === 0 && !this.#isBrief), () =>
      sentences(
        when,
        this.haveMet
          ? {
              en: `the swan swims through ${counted(cells, "new cell")}, and the swans meet.`,
              ko: `백조가 새로 ${grouped(cells)}칸을 헤엄쳐 가서 다른 백조를 만납니다.`,
            }
          : {
              en: `the swan swims through ${counted(cells, "new cell")}. The ice that stops it, ${counted(stopped, "cell")}, goes into tomorrow's queue.`,
              ko: `백조가 ${cells === 0 ? "더 나아가지 못합니다" : `새로 ${grouped(cells)}칸을 헤엄칩니다`}. 앞을 막은 얼음 ${grouped(stopped)}칸은 내일 큐에 넣어 둡니다.`,
            },
      ),
    );
  }

  tellMelt(): void {
    if (this.#isBrief) return;
    const cells = this.waterTomorrow.cells.length;
    const fact = {
      en: `Overnight, ${counted(cells, "cell of ice melts", "cells of ice melt")}.`,
      ko: cells === 0 ? "밤사이 녹는 얼음이 없습니다." : `밤사이 얼음 ${grouped(cells)}칸이 녹습니다.`,
    };
    this.#sayWhy(this.day === 0, fact, {
      en: "The new water waits in tomorrow's queue, so that it melts nothing more tonight.",
      ko: "새로 생긴 물은 오늘 밤에 또 얼음을 녹이지 않도록 내일 큐에 넣습니다.",
    });
  }

  tellMorning(): void {
    if (this.#isBrief) return;
    const fact = {
      en: `Day ${grouped(this.day)}: tomorrow's queues become today's.`,
      ko: `${grouped(this.day)}일째: 내일 큐가 오늘 큐가 됩니다.`,
    };
    this.#sayWhy(this.day === 1, fact, {
      en: "The swan starts from the very ice that stopped it, so no cell is searched twice.",
      ko: "어제 막혔던 바로 그 칸에서 탐색을 이어 가므로 같은 칸을 두 번 탐색하지 않습니다.",
    });
  }

  tellStuck(): void {
    this.#say(true, () => ({
      en: "Nothing melts any more and the swans are still apart, so this loop would never end. The lesson stops here.",
      ko: "더 녹는 얼음이 없는데 백조는 아직 떨어져 있어서 반복이 끝나지 않습니다. 여기서 멈춥니다.",
    }));
  }

  /** Ends on the solver's proof for the lesson's answer. */
  tellProof(): void {
    const [lake, { diagonal }, day] = [toLake(this.#input.rows), this.#input, this.day];
    const mark = (cells: Iterable<Cell>, flag: number): void => {
      for (const [row, column] of cells) this.set(row * lake.columns + column, flag);
    };
    this.#isOver = true;
    for (const queue of this.#queues) queue.drain(() => {});
    mark(routeCells(lake, diagonal, day), ROUTE);
    this.#say(true, () =>
      day === 0
        ? {
            en: "This route is all water from the start, so the answer is 0.",
            ko: "이 경로는 처음부터 모두 물이므로 답은 0입니다.",
          }
        : {
            en: `On day ${grouped(day)} every cell of this route is water, so that day is enough.`,
            ko: `${grouped(day)}일째에는 이 경로가 모두 물입니다. 그러니 ${grouped(day)}일이면 충분합니다.`,
          },
    );
    if (day === 0) return;
    mark(barrier(lake, diagonal, day), BARRIER);
    this.#say(true, () => ({
      en: `A day earlier this barrier was still ice, and no route avoids it. So the answer is ${grouped(day)}.`,
      ko: `하루 전에는 이 장벽이 아직 얼음이었고, 어떤 경로도 이를 피해 갈 수 없습니다. 그래서 답은 ${grouped(day)}입니다.`,
    }));
  }

  #sayWhy(isKey: boolean, fact: Text, reason: Text): void {
    this.#say(isKey, () => sentences(fact, !this.isMistaken && reason));
  }

  #say(isKey: boolean, caption: () => Text): void {
    this.tell(() => ({
      caption: caption(),
      isKey,
      counters: [
        { name: { en: "day", ko: "경과 일수" }, value: grouped(this.day) },
        { name: WORK, value: grouped(this.work) },
        ...(this.depth > 0 ? [{ name: { en: "call depth", ko: "호출 깊이" }, value: grouped(this.depth) }] : []),
      ],
      queues: (this.#isOver ? [] : this.#queues).map(({ look, cells }) => queueOf(look, cells, this.shape.columns)),
      arrows: [],
    }));
  }
}

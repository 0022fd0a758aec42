import { cellAt, clamp, type Random, type Text } from "../../../core/index.js";
import type { Family } from "../../../generate/generator.js";
import { switchOf, type Wire } from "../input.js";

type Plan = (size: number, random: Random) => { count: number; wireAt(index: number): Wire };

/** No family has more than two switches a room, which at side 100 is the judge's limit. */
function family(id: string, about: Text, plan: Plan): Family {
  return {
    id,
    about,
    *write(size, random) {
      const { count, wireAt } = plan(size, random);
      yield `${size} ${count}\n`;
      for (let index = 0; index < count; index++) {
        const [row, column, y, x] = switchOf(wireAt(index), size);
        yield `${row + 1} ${column + 1} ${y + 1} ${x + 1}\n`;
      }
    },
  };
}

/** The row-major room at a place along a path that runs to and fro along the rows. */
function snakeRoom(index: number, size: number): number {
  const [row, column] = cellAt(index, size);
  return row % 2 === 0 ? index : row * size + size - 1 - column;
}

/** The top row from the left, and then each row from both ends in turn. */
function zigzagRoom(index: number, size: number): number {
  const [row, turn] = cellAt(index, size);
  return row === 0 ? index : row * size + (turn % 2 === 0 ? turn / 2 : size - (turn + 1) / 2);
}

export const snake = family(
  "snake",
  {
    en: "Each room lights the next, along one path through them all.",
    ko: "모든 방을 지나는 한 줄의 길에서 각 방이 다음 방을 켭니다.",
  },
  (size) => ({
    count: size * size - 1,
    wireAt: (index) => [snakeRoom(index, size), snakeRoom(index + 1, size)],
  }),
);

export const lateLights = family(
  "late-lights",
  {
    en: "Each room is lit from far away, long after its neighbour was searched.",
    ko: "이웃 방을 지나간 지 한참 뒤에야 먼 방의 스위치로 불이 켜집니다.",
  },
  (size) => ({
    count: size * size - 1,
    wireAt: (index) => [zigzagRoom(index, size), zigzagRoom(index + 1, size)],
  }),
);

export const star = family(
  "star",
  { en: "The first room holds a switch for every room.", ko: "첫 방에 모든 방의 스위치가 있습니다." },
  (size) => ({
    count: size * size,
    wireAt: (index) => [0, index],
  }),
);

export const locked = family(
  "locked",
  {
    en: "The most switches, but none that lights a way out of the first room.",
    ko: "스위치는 최대로 많지만 첫 방에서 나갈 길을 켜는 것은 없습니다.",
  },
  (size, random) => ({
    count: 2 * size * size,
    wireAt: (index) =>
      index === 0 ? [0, size * size - 1] : [random.between(1, size * size - 1), random.below(size * size)],
  }),
);

export const families: readonly Family[] = [
  family(
    "random",
    {
      en: "Random switches, thicker toward the start and mostly for rooms nearby.",
      ko: "무작위 스위치입니다. 출발점 쪽에 더 많고 대개 가까운 방을 켭니다.",
    },
    (size, random) => ({
      count: random.between(size * size, 2 * size * size),
      wireAt(index) {
        if (index < 2) return [0, index === 0 ? 1 : size];
        const [row, column] = [0, 1].map(() => random.below(random.between(1, size)));
        const near = (at: number): number => clamp(at + random.between(-2, 3), 0, size - 1);
        return [
          row * size + column,
          random.below(5) === 0 ? random.below(size * size) : near(row) * size + near(column),
        ];
      },
    }),
  ),
  snake,
  lateLights,
  family(
    "repeated",
    {
      en: "Switches that repeat, light their own room, or light the first.",
      ko: "중복된 스위치, 자기 방의 스위치, 첫 방의 스위치가 섞여 있습니다.",
    },
    (size, random) => ({
      count: 4 * Math.floor((size * size) / 2),
      wireAt(index) {
        const [room, next] = [snakeRoom(index >> 2, size), snakeRoom((index >> 2) + 1, size)];
        return [room, index % 4 < 2 ? next : random.pick([0, room, next])];
      },
    }),
  ),
  family(
    "tangle",
    {
      en: "Every room can be reached, lit from a random earlier one; as many switches again are noise.",
      ko: "각 방의 스위치가 먼저 들르는 방 중 하나에 있어 모든 방에 갈 수 있고, 같은 수의 무작위 스위치가 더 있습니다.",
    },
    (size, random) => ({
      count: 2 * size * size,
      wireAt(index) {
        const room = size * size - 1 - (index >> 1);
        return index % 2 === 0
          ? [random.below(Math.max(room, 1)), room]
          : [random.below(size * size), random.below(size * size)];
      },
    }),
  ),
  family(
    "islands",
    {
      en: "The top row lights rooms beyond a dark wall, and those hold switches too.",
      ko: "윗줄이 어두운 벽 너머의 방들을 켜고, 그 방들에도 스위치가 있습니다.",
    },
    (size, random) => {
      const beyond = (): number => random.between(Math.min(2 * size, size * size - 1), size * size - 1);
      return {
        count: size * size + 1,
        wireAt: (index) =>
          index < size - 1 ? [index, index + 1] : [index % 2 === 0 ? random.below(size) : beyond(), beyond()],
      };
    },
  ),
  star,
  locked,
];

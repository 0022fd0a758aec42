import { type Cell, neighboursOf, type Random, range, SIDES_VERTICAL_FIRST } from "../../../../core/index.js";
import { familyCase, seededCase, seededCases, type TestCase } from "../../../../judge/cases.js";
import { families } from "../../generate/families.js";
import { barnWithAnswer } from "../../generate/with-answer.js";
import { BarnInput, switchOf } from "../../input.js";
import type { Switch } from "../../solver/model.js";

/** Most switches are in a room that the one before lit, so that the search gets somewhere. */
export function chainedBarn(size: number, count: number, random: Random): BarnInput {
  const switches: Switch[] = [];
  while (switches.length < count) {
    const earlier = random.below(3) > 0 ? switches.at(-1) : switches[random.below(switches.length + 1)];
    const [row, column] = earlier?.slice(2) ?? [0, 0];
    const beside = random.pick([
      [row, column + 1],
      [row + 1, column],
      [row, column - 1],
      [row - 1, column],
    ]);
    const [y, x] =
      random.below(2) === 0 && beside.every((part) => part >= 0 && part < size)
        ? beside
        : [random.below(size), random.below(size)];
    switches.push([row, column, y, x]);
  }
  return new BarnInput(size, switches);
}

function roomsBeside(room: number, size: number): number[] {
  return neighboursOf(room, { rows: size, columns: size }, SIDES_VERTICAL_FIRST);
}

/** Branching corridors from the first room, in the order dug. There is only one way to each of their rooms. */
function corridors(size: number, length: number, random: Random): Set<number> {
  const dug = new Set([0]);
  const isDiggable = (room: number): boolean =>
    !dug.has(room) && roomsBeside(room, size).filter((other) => dug.has(other)).length === 1;
  const ends = [0];
  while (ends.length > 0 && dug.size < length) {
    const end = random.below(4) > 0 ? ends.length - 1 : random.below(ends.length);
    const choices = roomsBeside(ends[end], size).filter(isDiggable);
    if (choices.length === 0) ends.splice(end, 1);
    else {
      const room = random.pick(choices);
      dug.add(room);
      ends.push(room);
    }
  }
  return dug;
}

/**
 * A barn in which one wrong step changes the answer. Each room has one switch for it, so a room that is missed leaves
 * others dark. Beyond the corridors' dark walls are lit rooms, and whoever enters one of those lights a wall.
 */
function fragileBarn(size: number, share: number, random: Random): BarnInput {
  const dug = corridors(size, random.between(size, Math.ceil(share * size * size)), random);
  const path = [...dug];
  const others = range(0, size * size - 1).filter((room) => !dug.has(room));
  const walls = others.filter((room) => roomsBeside(room, size).some((other) => dug.has(other)));
  const islands = others.filter((room) => !walls.includes(room));
  // The further back a room's switch may be, the sooner it is lit before the search comes beside it.
  const reach = random.pick([1, 2, 4, path.length]);
  const wires = [
    ...path.slice(1).map((room, index) => [path[Math.max(0, index - random.below(reach))], room]),
    ...islands.map((room) => [random.pick(path), room]),
    ...others.map((room) => [room, random.pick(walls)]),
  ];
  return new BarnInput(
    size,
    random.shuffle(wires).map(([holder, target]) => switchOf([holder, target], size)),
  );
}

/** The first room lights a corridor from its far end back. A switch at that end lights one more room. */
function backwardBarn(size: number, roomAt: (step: number) => Cell): BarnInput {
  const corridor = range(1, size - 1).map(roomAt);
  return new BarnInput(size, [
    ...corridor.toReversed().map((room): Switch => [0, 0, ...room]),
    [...roomAt(size - 1), size - 1, size - 1],
  ]);
}

/** Fewer switches than the side, so that a program cannot take one number for the other. */
function sparseBarn(random: Random): BarnInput {
  const size = random.between(3, 9);
  return chainedBarn(size, random.between(1, size - 1), random);
}

export function probe(random: Random): BarnInput {
  const size = random.between(2, 4);
  return chainedBarn(size, random.between(2, 3 * size), random);
}

export function cases(): TestCase[] {
  const single = range(0, 15).map((bits) =>
    seededCase(
      `one-switch-${bits}`,
      { en: "A 2 x 2 barn with one switch.", ko: "스위치가 하나인 2 x 2 헛간입니다." },
      () => new BarnInput(2, [[bits >> 3, (bits >> 2) & 1, (bits >> 1) & 1, bits & 1]]).text(),
    ),
  );
  const late = ["2 3\n1 1 2 1\n2 1 1 2\n1 2 2 2\n", "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n"].map((text, index) =>
    seededCase(
      `smallest-late-light-${index + 1}`,
      { en: "The smallest barn in which a room is lit late.", ko: "방이 뒤늦게 켜지는 가장 작은 헛간입니다." },
      () => text,
    ),
  );
  const tiny = range(2, 5).flatMap((size) =>
    range(2, 17).map((count) =>
      seededCase(
        `tiny-${size}-${count}`,
        {
          en: `A random barn of side ${size} with ${count} switches.`,
          ko: `한 변이 ${size}이고 스위치가 ${count}개인 무작위 헛간입니다.`,
        },
        (random) => chainedBarn(size, count, random).text(),
      ),
    ),
  );
  const byAnswer = [1, 2, 5, 10, 26, 64, 100, 128, 256, 700, 1025, 4100, 9999].map((answer) =>
    seededCase(
      `answer-${answer}`,
      { en: `Exactly ${answer} rooms can be lit.`, ko: `정확히 ${answer}개의 방에 불을 켤 수 있습니다.` },
      (random) => barnWithAnswer({ answer }, random).text(),
      answer > 1000,
    ),
  );
  const byFamily = families.flatMap((family) =>
    [3, 6, 11, 35, 100].map((size) => familyCase(family, size, size === 100)),
  );
  const fragile = range(3, 10).flatMap((size) =>
    seededCases(
      `corridors-${size}`,
      size <= 6 ? 28 : 10,
      {
        en: `Corridors in a barn of side ${size}, with lit rooms out of reach. One wrong step changes the answer.`,
        ko: `한 변이 ${size}인 헛간에 좁은 복도와, 불은 켜져도 갈 수 없는 방들이 있습니다. 한 칸만 잘못 가도 답이 달라집니다.`,
      },
      (random) => fragileBarn(size, random.pick([0.35, 0.6]), random).text(),
    ),
  );
  const ways: Record<string, (step: number) => Cell> = {
    down: (step) => [step, 0],
    across: (step) => [0, step],
    stairs: (step) => [step >> 1, (step + 1) >> 1],
  };
  const backward = Object.entries(ways).flatMap(([way, roomAt]) =>
    [4, 7].map((size) =>
      seededCase(
        `far-end-first-${way}-${size}`,
        { en: "A corridor is lit from its far end back.", ko: "복도의 불이 먼 쪽 끝에서부터 거꾸로 켜집니다." },
        () => backwardBarn(size, roomAt).text(),
      ),
    ),
  );
  const sparse = seededCases(
    "few-switches",
    16,
    {
      en: "A random barn with fewer switches than its side.",
      ko: "스위치 수가 한 변의 길이보다 적은 무작위 헛간입니다.",
    },
    (random) => sparseBarn(random).text(),
  );
  const crowded = seededCases(
    "crowded",
    60,
    {
      en: "A random barn with one or two switches a room.",
      ko: "방마다 스위치가 평균 한두 개 있는 무작위 헛간입니다.",
    },
    (random) => {
      const size = random.between(3, 7);
      return chainedBarn(size, random.between(size * size, 2 * size * size), random).text();
    },
  );
  return [...single, ...late, ...tiny, ...byAnswer, ...byFamily, ...fragile, ...backward, ...sparse, ...crowded];
}

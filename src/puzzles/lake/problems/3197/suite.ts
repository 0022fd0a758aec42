import { neighboursOf, type Random, range, SIDES_VERTICAL_FIRST } from "../../../../core/index.js";
import { familyCase, seededCase, seededCases, type TestCase } from "../../../../judge/cases.js";
import { families } from "../../generate/families.js";
import { lakeWithAnswer } from "../../generate/with-answer.js";
import { LakeInput } from "../../input.js";

function lakeFrom(symbols: readonly string[], columns: number): LakeInput {
  return new LakeInput(
    range(0, symbols.length / columns - 1).map((row) => symbols.slice(row * columns, (row + 1) * columns).join("")),
  );
}

/** About one cell in `iceRatio` + 1 is water. */
export function randomLake(rows: number, columns: number, iceRatio: number, random: Random): LakeInput {
  const symbols = range(1, rows * columns).map((cell) =>
    cell <= 2 ? "L" : random.below(iceRatio + 1) === 0 ? "." : "X",
  );
  return lakeFrom(random.shuffle(symbols), columns);
}

/** A random walk of cells, row-major, that never touches itself. It ends where it is stuck. */
function windingPath(rows: number, columns: number, random: Random): number[] {
  const beside = (cell: number): number[] => neighboursOf(cell, { rows, columns }, SIDES_VERTICAL_FIRST);
  const path = [random.below(rows * columns)];
  for (;;) {
    const choices = beside(path[path.length - 1]).filter(
      (cell) => !path.includes(cell) && beside(cell).filter((other) => path.includes(other)).length === 1,
    );
    if (choices.length === 0) return path;
    path.push(random.pick(choices));
  }
}

/** A stream one cell wide from swan to swan, `frozen` cells of it ice in a row. A swan needs every turn of it. */
function streamLake(frozen: number, random: Random): LakeInput {
  const [rows, columns] = [random.between(3, 8), random.between(3, 8)];
  const [path] = range(1, 4)
    .map(() => windingPath(rows, columns, random))
    .sort((a, b) => b.length - a.length);
  const symbols = range(1, rows * columns).map(() => "X");
  for (const cell of path.toSpliced(random.between(1, path.length - 2), frozen)) symbols[cell] = ".";
  for (const cell of [path[0], path[path.length - 1]]) symbols[cell] = "L";
  return lakeFrom(symbols, columns);
}

/** Swans on opposite shores, and a few holes in the ice. The answer hangs on how each hole grows. */
function shoreLake(random: Random): LakeInput {
  const [width, length] = [random.between(1, 6), random.between(5, 14)];
  const isTall = random.below(2) === 0;
  const symbols = range(1, width * length).map(() => "X");
  for (let holes = random.between(0, width + 1); holes > 0; holes--) symbols[random.below(symbols.length)] = ".";
  for (const along of [random.below(2), length - 1 - random.below(2)]) {
    const across = random.below(width);
    symbols[isTall ? along * width + across : across * length + along] = "L";
  }
  return lakeFrom(symbols, isTall ? width : length);
}

/** Every string of so many cells with two swans. */
function everyLake(cells: number): string[][] {
  const all = range(0, 3 ** cells - 1).map((code) =>
    Array.from(code.toString(3).padStart(cells, "0"), (digit) => ".XL"[Number(digit)]),
  );
  return all.filter((symbols) => symbols.filter((symbol) => symbol === "L").length === 2);
}

export function probe(random: Random): LakeInput {
  return randomLake(random.between(1, 8), random.between(2, 9), random.pick([1, 2, 4, 8]), random);
}

function everyCase(rows: number, columns: number): TestCase[] {
  return everyLake(rows * columns).map((symbols, index) =>
    seededCase(
      `every-${rows}x${columns}-${index + 1}`,
      {
        en: `One of all the ${rows} x ${columns} lakes.`,
        ko: `가능한 모든 ${rows} x ${columns} 호수 중 하나입니다.`,
      },
      () => lakeFrom(symbols, columns).text(),
    ),
  );
}

export function cases(): TestCase[] {
  const shapes = [
    [1, 2],
    [2, 1],
    [1, 3],
    [3, 1],
    [1, 4],
    [2, 2],
  ];
  const every = shapes.flatMap(([rows, columns]) => everyCase(rows, columns));
  const randomCase = (rows: number, columns: number, iceRatio: number): TestCase =>
    seededCase(
      `random-${rows}x${columns}-${iceRatio}`,
      {
        en: `A random ${rows} x ${columns} lake, with ${iceRatio} of ice to 1 of water.`,
        ko: `얼음과 물의 비율이 ${iceRatio}:1인 ${rows} x ${columns} 무작위 호수입니다.`,
      },
      (random) => randomLake(rows, columns, iceRatio, random).text(),
      rows * columns > 10_000,
    );
  const tiny = range(1, 6).flatMap((rows) =>
    range(1, 6).flatMap((columns) =>
      rows * columns > 3 ? [2, 9].map((ratio) => randomCase(rows, columns, ratio)) : [],
    ),
  );
  const oblong = [randomCase(7, 40, 20), randomCase(40, 7, 20), randomCase(1500, 40, 3000), randomCase(40, 1500, 3000)];
  const byAnswer = [0, 3, 4, 5, 9, 17, 33, 64, 128, 257, 1001].map((answer) => {
    const size = answer > 100 ? Math.ceil(1.2 * answer) : undefined;
    return seededCase(
      `answer-${answer}`,
      { en: `The swans meet after exactly ${answer} days.`, ko: `백조들이 정확히 ${answer}일 뒤에 만납니다.` },
      (random) => lakeWithAnswer({ answer, size }, random).text(),
      answer > 100,
    );
  });
  const byFamily = families.flatMap((family) =>
    [7, 16, 60, 1500].map((size) => familyCase(family, size, size === 1500)),
  );
  // These are the smallest lakes with a way round the ice. They follow the random ones, as a repeat keeps its first name.
  const sixCells = [...everyCase(2, 3), ...everyCase(3, 2)];
  const streams = seededCases(
    "stream",
    50,
    { en: "One winding stream joins the swans.", ko: "구불구불한 물길 하나가 두 백조를 잇습니다." },
    (random) => streamLake(0, random).text(),
  );
  const frozenStreams = seededCases(
    "frozen-stream",
    30,
    {
      en: "One winding stream between the swans is frozen in one place.",
      ko: "두 백조 사이의 구불구불한 물길이 한 군데 얼어 있습니다.",
    },
    (random) => streamLake(random.between(1, 5), random).text(),
  );
  const shores = seededCases(
    "far-shores",
    70,
    {
      en: "The swans are at opposite ends of a lake that is nearly all ice.",
      ko: "거의 다 얼어붙은 호수의 양쪽 끝에 백조가 있습니다.",
    },
    (random) => shoreLake(random).text(),
  );
  return [...every, ...tiny, ...oblong, ...byAnswer, ...byFamily, ...sixCells, ...streams, ...frozenStreams, ...shores];
}

import { bitsWhere, InputError, type Random, type Text } from "../../../core/index.js";
import type { Family } from "../../../generate/generator.js";
import { hasQuietPatterns, solveRectangle } from "../solver/rectangle.js";

type Rows = Iterable<Uint8Array>;

function family(id: string, about: Text, rowsOf: (size: number, random: Random) => Rows): Family {
  return {
    id,
    about,
    *write(size, random) {
      const rows = rowsOf(size, random);
      yield `${size}\n`;
      for (const row of rows) yield `${row.join(" ")}\n`;
    },
  };
}

function* painted(size: number, isOn: (row: number, column: number) => boolean): Rows {
  for (let row = 0; row < size; row++) yield new Uint8Array(size).map((_, column) => Number(isOn(row, column)));
}

/** What the presses leave on a dark board, three rows at a time. */
function* afterPresses(size: number, isPressed: (row: number, column: number) => boolean): Rows {
  const presses = painted(size, isPressed)[Symbol.iterator]();
  const nextRow = (): Uint8Array => presses.next().value ?? new Uint8Array(size);
  for (let row = 0, above: Uint8Array = new Uint8Array(size), here = nextRow(); row < size; row++) {
    const below = nextRow();
    yield here.map(
      (pressed, column) => pressed ^ above[column] ^ below[column] ^ (here[column - 1] ?? 0) ^ (here[column + 1] ?? 0),
    );
    [above, here] = [here, below];
  }
}

function requireQuietPatterns(size: number): void {
  if (hasQuietPatterns(size)) return;
  throw new InputError(
    {
      en: `every board of side ${size} has exactly one solution, so this family has none of that size`,
      ko: `한 변이 ${size}인 판은 해가 항상 하나뿐이라서 이 유형을 만들 수 없습니다`,
    },
    {
      hint: {
        en: "sides that do include 4, 5, 9, 11, 14, 16, 17 and 19",
        ko: "4, 5, 9, 11, 14, 16, 17, 19 같은 크기에서 만들 수 있습니다",
      },
    },
  );
}

function unsolvable(size: number, random: Random): Rows {
  requireQuietPatterns(size);
  const isFatal = (column: number): boolean =>
    "obstruction" in
    solveRectangle(
      bitsWhere(size * size, (cell) => cell === column),
      { rows: size, columns: size },
    );
  let column = 0;
  while (!isFatal(column)) column++;
  return (function* (): Rows {
    let isFirst = true;
    for (const row of afterPresses(size, () => random.below(2) === 0)) {
      if (isFirst) row[column] ^= 1;
      isFirst = false;
      yield row;
    }
  })();
}

export const lit = family("lit", { en: "Every bulb is on.", ko: "모든 전구가 켜져 있습니다." }, (size) =>
  painted(size, () => true),
);

export const scrambled = family(
  "scrambled",
  {
    en: "What random presses leave on a dark board, so always solvable.",
    ko: "꺼진 판을 무작위로 누른 것이라 항상 풀립니다.",
  },
  (size, random) => afterPresses(size, () => random.below(2) === 0),
);

export const everyButton = family(
  "every-button",
  {
    en: "Made by pressing every button: the most presses, where the solution is unique.",
    ko: "모든 버튼을 눌러 만든 판으로, 해가 하나뿐인 크기에서는 답이 가장 큽니다.",
  },
  (size) => afterPresses(size, () => true),
);

export const anySize: readonly Family[] = [
  scrambled,
  family(
    "random",
    { en: "Each bulb is on or off at random.", ko: "전구마다 무작위로 켜거나 끕니다." },
    (size, random) => painted(size, () => random.below(2) === 0),
  ),
  lit,
  family("dark", { en: "Every bulb is off already.", ko: "처음부터 모두 꺼져 있습니다." }, (size) =>
    painted(size, () => false),
  ),
  family(
    "full-first-row",
    { en: "Solved by pressing the whole first row.", ko: "첫 줄을 모두 누르면 풀립니다." },
    (size) => afterPresses(size, (row) => row === 0),
  ),
  everyButton,
];

/** For the sides whose boards have no solution or several. */
export const someSizes: readonly Family[] = [
  family(
    "many-solutions",
    {
      en: "A short solution among several long ones. Only for some sides.",
      ko: "여러 해 중 하나만 누르는 횟수가 적습니다. 일부 크기에만 있습니다.",
    },
    (size, random) => {
      requireQuietPatterns(size);
      return afterPresses(size, (row) => random.below(row === 0 ? 2 : size) === 0);
    },
  ),
  family(
    "unsolvable",
    {
      en: "One bulb away from a solvable board. Only for some sides.",
      ko: "풀리는 판에서 전구 하나만 바꿔 풀 수 없게 한 판입니다. 일부 크기에만 있습니다.",
    },
    unsolvable,
  ),
];

export const families: readonly Family[] = [...anySize, ...someSizes];

// Makes inputs of a sibling problem: by pressing, by family, and with a given answer.
import { clamp, type Random, range, type Shape, shapeOfRows, type Text } from "../../../../core/index.js";
import type { Family, InputGenerator } from "../../../../generate/generator.js";
import { boardWithAnswer } from "../../generate/with-answer.js";
import { BulbsInput } from "../../input.js";
import { pressEffect } from "../../solver/general/grid.js";
import { timeLimitOption } from "../../solver/options.js";
import { differing, litAt, painted } from "../rows.js";
import { type Format, headerAxes, SiblingInput } from "./format.js";

/** A size is the length of each side that may vary. */
function shapeOfSize({ rows, columns }: Format, size: number): Shape {
  return { rows: clamp(size, rows.min, rows.max), columns: clamp(size, columns.min, columns.max) };
}

export function buttonsOf({ rules }: Format, shape: Shape): number[] {
  const { board, rule } = new BulbsInput(litAt(shape, []), rules).instance;
  const press = pressEffect(board, rule);
  return range(0, shape.rows * shape.columns - 1).filter((cell) => press(cell, () => {}));
}

/** The bulbs that these presses flip, and then those of `stray`. A cell with no button does nothing. */
export function flippedBy(
  { rules }: Format,
  shape: Shape,
  buttons: readonly number[],
  stray: readonly number[] = [],
): readonly string[] {
  return new BulbsInput(litAt(shape, stray), rules).afterPresses(buttons).rows;
}

/** An input whose start and target differ in these bulbs. The target is random, so that a program cannot ignore it. */
export function withDifference(format: Format, rows: readonly string[], random: Random): SiblingInput {
  if (!format.hasTarget) return new SiblingInput(format, rows);
  const target = painted(shapeOfRows(rows), () => random.below(2) === 0);
  return new SiblingInput(format, differing(rows, target), target);
}

/** A kind of input, as the bulbs that must flip. */
interface Kind {
  readonly id: string;
  readonly about: Text;
  rows(format: Format, shape: Shape, random: Random): readonly string[];
}

const someButtons = (format: Format, shape: Shape, random: Random): number[] =>
  buttonsOf(format, shape).filter(() => random.below(2) === 0);

export const SCRAMBLED: Kind = {
  id: "scrambled",
  about: { en: "Made by random presses, so always solvable.", ko: "무작위로 눌러 만든 것이라 항상 풀립니다." },
  rows: (format, shape, random) => flippedBy(format, shape, someButtons(format, shape, random)),
};

export const RANDOM: Kind = {
  id: "random",
  about: { en: "Each bulb must flip or not, at random.", ko: "전구마다 바뀌어야 하는지를 무작위로 정합니다." },
  rows: (_, shape, random) => painted(shape, () => random.below(2) === 0),
};

export const ONE_ASTRAY: Kind = {
  id: "one-astray",
  about: {
    en: "Made by random presses, and then one bulb flipped alone.",
    ko: "무작위로 누른 뒤에 전구 하나만 따로 뒤집습니다.",
  },
  rows: (format, shape, random) =>
    flippedBy(format, shape, someButtons(format, shape, random), [random.below(shape.rows * shape.columns)]),
};

export const SOLVED: Kind = {
  id: "solved",
  about: { en: "The start is the target already.", ko: "처음부터 목표와 같습니다." },
  rows: (_, shape) => painted(shape, () => false),
};

export const KINDS: readonly Kind[] = [
  SCRAMBLED,
  RANDOM,
  ONE_ASTRAY,
  SOLVED,
  {
    id: "all-differ",
    about: { en: "Every bulb must flip.", ko: "모든 전구가 바뀌어야 합니다." },
    rows: (_, shape) => painted(shape, () => true),
  },
  {
    id: "every-button",
    about: { en: "Made by pressing every button.", ko: "모든 버튼을 눌러 만듭니다." },
    rows: (format, shape) => flippedBy(format, shape, buttonsOf(format, shape)),
  },
];

export function inputOfKind(format: Format, kind: Kind, shape: Shape, random: Random): SiblingInput {
  return withDifference(format, kind.rows(format, shape, random), random);
}

/** Rows of this length can have no solution, or two. */
const USUAL_SIZE = 8;

export function generatorOf(format: Format): InputGenerator {
  const { min, max } = format[headerAxes(format)[0] ?? "rows"];
  const families = KINDS.map(
    (kind): Family => ({
      ...kind,
      write: (size, random) => [inputOfKind(format, kind, shapeOfSize(format, size), random).text()],
    }),
  );
  const roomFor = (answer: number): Shape => {
    let size = USUAL_SIZE;
    while (size < max && buttonsOf(format, shapeOfSize(format, size)).length < 3 * answer)
      size = Math.ceil(size * 1.25);
    return shapeOfSize(format, size);
  };
  return {
    families,
    sizes: [min, max],
    withAnswer({ answer, size, options = {} }, random) {
      const shape = size === undefined ? roomFor(answer) : shapeOfSize(format, size);
      // Most sizes have one solution at most, and then any presses are the fewest. Only the rest needs a search.
      const buttons = random.shuffle(buttonsOf(format, shape)).slice(0, Math.max(answer, 0));
      const pressed = withDifference(format, flippedBy(format, shape, buttons, answer < 0 ? [0] : []), random);
      if (pressed.answer() === answer) return pressed;
      const seconds = timeLimitOption(options);
      return withDifference(format, boardWithAnswer(shape, format.rules, answer, random, seconds).rows, random);
    },
  };
}

import { familyCase, range, seededCase } from "../../../core/kit/cases.js";
import type { TestCase } from "../../../core/kit/trials.js";
import type { Random } from "../../../core/random.js";
import { barnWithAnswer } from "../kit/generate.js";
import { type BarnInput, barnOf, writeBarn } from "../kit/input.js";
import type { Switch } from "../model.js";
import { families } from "./families.js";

/** Most switches are in a room that the one before lit, so that the search gets somewhere. */
function chainedBarn(size: number, count: number, random: Random): BarnInput {
  const switches: Switch[] = [];
  while (switches.length < count) {
    const [, , row, column] = (random.below(3) > 0 ? switches.at(-1) : switches[random.below(switches.length + 1)]) ?? [
      0, 0, 0, 0,
    ];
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
  return barnOf(size, switches);
}

export function probe(random: Random): BarnInput {
  const size = random.between(2, 4);
  return chainedBarn(size, random.between(2, 3 * size), random);
}

export function cases(): TestCase[] {
  const single = range(0, 15).map((bits) =>
    seededCase(`one-switch-${bits}`, "A 2 x 2 barn with one switch.", () =>
      writeBarn(barnOf(2, [[bits >> 3, (bits >> 2) & 1, (bits >> 1) & 1, bits & 1]])),
    ),
  );
  const late = ["2 3\n1 1 2 1\n2 1 1 2\n1 2 2 2\n", "2 3\n1 1 1 2\n1 2 2 1\n2 1 2 2\n"].map((text, index) =>
    seededCase(`smallest-late-light-${index + 1}`, "The smallest barn in which a room is lit late.", () => text),
  );
  const tiny = range(2, 5).flatMap((size) =>
    range(2, 17).map((count) =>
      seededCase(`tiny-${size}-${count}`, `A random barn of side ${size} with ${count} switches.`, (random) =>
        writeBarn(chainedBarn(size, count, random)),
      ),
    ),
  );
  const byAnswer = [1, 2, 5, 10, 26, 64, 100, 128, 256, 700, 1025, 4100, 9999].map((answer) =>
    seededCase(
      `answer-${answer}`,
      `Exactly ${answer} rooms can be lit.`,
      (random) => writeBarn(barnWithAnswer({ answer, size: undefined, rules: {} }, random)),
      answer > 1000,
    ),
  );
  const byFamily = families.flatMap((family) =>
    [3, 6, 11, 35, 100].map((size) => familyCase(family, size, size === 100)),
  );
  return [...single, ...late, ...tiny, ...byAnswer, ...byFamily];
}

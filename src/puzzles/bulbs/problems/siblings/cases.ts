// Kinds of test case that the sibling problems share.
import { type Shape, sentences, type Text } from "../../../../core/index.js";
import { seededCase, type TestCase } from "../../../../judge/cases.js";
import type { Format } from "./format.js";
import { flippedBy, inputOfKind, KINDS, withDifference } from "./inputs.js";

const nameOf = ({ rows, columns }: Shape): string => `${rows}x${columns}`;

/** One case of each kind of input, in this shape. */
export function kindCases(format: Format, shape: Shape, isLarge = false): TestCase[] {
  const size = { en: `Size ${shape.rows} x ${shape.columns}.`, ko: `크기는 ${shape.rows} x ${shape.columns}입니다.` };
  return KINDS.map((kind) =>
    seededCase(
      `${kind.id}-${nameOf(shape)}`,
      sentences(kind.about, size),
      (random) => inputOfKind(format, kind, shape, random).text(),
      isLarge,
    ),
  );
}

/** The input that these presses solve, but for the `stray` bulbs. */
export function pressedCase(
  format: Format,
  name: string,
  about: Text,
  shape: Shape,
  buttons: readonly number[],
  stray: readonly number[] = [],
): TestCase {
  return seededCase(name, about, (random) =>
    withDifference(format, flippedBy(format, shape, buttons, stray), random).text(),
  );
}

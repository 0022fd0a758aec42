// What each mistake implies about a program's output, in whatever order it tries first rows.
import { exactly, familyText, range } from "../../../core/kit/cases.js";
import type { Hypothesis, Symptom } from "../../../core/kit/trials.js";
import type { BulbsInput } from "../kit/input.js";
import { chase, method, rowsAsNumbers } from "../kit/lessons/first-rows.js";
import { mistakes } from "../kit/mistakes.js";
import { lit } from "./families.js";

function asModelled(id: string): [string, Symptom<BulbsInput>] {
  return [id, { kind: "wrong", hypotheses: mistakes.filter((mistake) => mistake.id === id).map(exactly) }];
}

/** The count of some solution, and -1 only if there is none. */
const anySolution: Hypothesis<BulbsInput> = (input, right) => {
  const [lights, columns] = [rowsAsNumbers(input), input.rows[0].length];
  const counts = [right];
  for (let firstRow = 0; firstRow < 2 ** columns; firstRow++) {
    const trial = chase(lights, columns, firstRow);
    if (method.works(trial)) counts.push(method.count(trial));
  }
  return (printed) => printed !== undefined && counts.includes(printed);
};

/** Right below the start value; from there on, "none found". One that prints the start value does so for -1 too. */
const startsAt =
  (start: number): Hypothesis<BulbsInput> =>
  (_input, right) =>
  (printed) =>
    right >= 0 && right < start ? printed === right : printed === -1 || printed === start;

export const symptoms: Record<string, Symptom<BulbsInput>> = {
  ...Object.fromEntries(
    [
      "no-first-row-search",
      "no-last-row-check",
      "first-row-not-counted",
      "skips-full-first-row",
      "zero-is-failure",
    ].map(asModelled),
  ),
  "first-not-fewest": { kind: "wrong", hypotheses: [anySolution] },
  "small-infinity": { kind: "wrong", hypotheses: range(97, 103).map(startsAt) },
  "tries-every-cell": { kind: "slow", heavy: () => familyText(lit, 5, ""), light: () => familyText(lit, 3, "") },
};

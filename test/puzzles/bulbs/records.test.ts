// The lit squares past the published table. These values are our own, and docs/performance.md says how to repeat them.
import { expect, test } from "vitest";
import { solveBulbs } from "../../../src/index.js";
import { replayBulbs } from "../../oracles/bulbs.js";
import { gridOf } from "../../support/inputs.js";

/** The side, the fewest presses, and the first row of those presses in hexadecimal. */
const RECORDS: [number, number, string][] = [
  [79, 2629, "19714a8422a290a9474c"],
  [95, 4095, "68a644c93ce6d328b2068b70"],
  [119, 6409, "45f18a45510845f18a45d1a8c7d108"],
  [125, 7311, "54b286b1150f4c1d2172a5f7a4233c2"],
  [126, 7364, "2ef01d7e10957eabe63e98917e1c10bd"],
  [128, 7632, "d6914b4562c955c81daa62c8a2a2876b"],
  [129, 7643, "25e04f1fe44f3b4805b3644dd964a7ca"],
  [135, 8357, "551194045844c51d805c51110d10944455"],
];

/** Each row presses under the bulbs that the rows above have left lit. */
function chased(side: number, firstRow: string): string[] {
  const rows = [Array.from(BigInt(`0x${firstRow}`).toString(2).padStart(side, "0"), Number)];
  while (rows.length < side) {
    const [last, before] = [rows[rows.length - 1], rows[rows.length - 2] ?? []];
    rows.push(
      last.map((own, column) => 1 ^ own ^ (last[column - 1] ?? 0) ^ (last[column + 1] ?? 0) ^ (before[column] ?? 0)),
    );
  }
  return rows.map((row) => row.join(""));
}

test.each(RECORDS)("the lit square of side %i is darkened by %i presses", (side, answer, firstRow) => {
  const lit = gridOf(side, side, () => 1);
  expect(() => replayBulbs(lit, { answer, presses: chased(side, firstRow), obstruction: null })).not.toThrow();
});

test.each(RECORDS.filter(([side]) => [119, 125, 126].includes(side)))(
  "side %i is proven to need %i",
  (side, answer) => {
    expect(
      solveBulbs(
        gridOf(side, side, () => 1),
        { timeLimit: Infinity },
      ),
    ).toMatchObject({ answer, optimal: true });
  },
);

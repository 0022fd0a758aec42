// What each mistake implies about a program's output, whichever swan it moves.

import { combined, contrast, exactly, type Hypothesis, type Signature, wrong } from "../../../judge/mistake.js";
import { frozen, open, slush } from "../generate/families.js";
import type { LakeInput } from "../input.js";
import { type Changes, waitForThaw } from "./method.js";
import { ICE, SWAN } from "./search-state.js";

/** The ways of making a mistake. The first is the lesson's. */
export interface Forms {
  readonly forms: readonly Changes[];
}

const SECOND_SWAN: Changes = { swimmer: (lake) => lake.swans[1] };

/** Most programs take it on trust that the ice which stopped the swan has melted by the morning. */
const TRUSTS_QUEUE: Changes = {
  swim(lake) {
    lake.swanToday.drain((cell) => this.swimOnFrom(lake, cell));
  },
};

/** Many turn the moving swan's cell into water, and forget only the other's. */
export const FORGETS_OTHER_SWAN: Changes = {
  meltsIce(lake, cell) {
    return cell === this.swimmer(lake) || !lake.grid.has(cell, ICE | SWAN);
  },
};

/** The scan may look from each cell of water at the ice, where the lesson's looks from the ice at the water. */
export const SCANS_THE_WATER: Changes = {
  melt(lake) {
    lake.waterToday.clear();
    for (let cell = 0; cell < lake.shape.rows * lake.shape.columns; cell++)
      if (this.meltsIce(lake, cell)) this.meltAround(lake, cell);
  },
};

function models(changes: Changes): Hypothesis<LakeInput>[] {
  return [{}, SECOND_SWAN, TRUSTS_QUEUE, { ...SECOND_SWAN, ...TRUSTS_QUEUE }].map((habit) =>
    exactly((input: LakeInput) => waitForThaw(input, { ...changes, ...habit })),
  );
}

type SignatureOf = (forms: readonly Changes[]) => Signature<LakeInput>;

export const asModelled: SignatureOf = (forms) => wrong(...forms.flatMap(models));

function holds({ rows }: LakeInput, symbol: string): boolean {
  return rows.some((row) => row.includes(symbol));
}

const noDayZero: Hypothesis<LakeInput> = (_input, right) => (printed) =>
  right === 0 ? printed !== 0 : printed === right;

/** A loop that runs while there is ice to melt is never entered without any, and leaves the count at 0. */
const noDayZeroWithIce: Hypothesis<LakeInput> = (input, right) =>
  holds(input, "X") ? noDayZero(input, right) : (printed) => printed === 0;

/**
 * With both swans moving, how late they meet, if ever, depends on the details. But it is right wherever the
 * swans' own melting does not matter, and wrong where two days must pass with nothing else to melt the ice.
 */
function bothSwansMeltNothing(changes: Changes): Hypothesis<LakeInput> {
  return (input, right) => {
    const latest = waitForThaw(input, changes).answer ?? Infinity;
    if (latest === right) return (printed) => printed === right;
    const earliest = right >= 2 && !holds(input, ".") ? right + 1 : right;
    return (printed) => printed === undefined || (printed >= earliest && printed <= latest);
  };
}

export const neverZero: SignatureOf = () => wrong(noDayZero, noDayZeroWithIce);

export const meltsLateBySwans: SignatureOf = (forms) => wrong(...forms.flatMap(models), bothSwansMeltNothing(forms[0]));

function rowOfIce(length: number): string {
  return `1 ${length}\nL${"X".repeat(length - 2)}L\n`;
}

export const slowOnIce: SignatureOf = () => ({
  ...contrast("slow", [[frozen, 500]], [[slush, 500]]),
  // In one row each cell has one route, so a search that only revisits cells by other routes stays linear.
  doubling: [rowOfIce(75), rowOfIce(150), rowOfIce(300)],
});

export const deepOnWater: SignatureOf = () => contrast("deep", [[open, 1500]], [[frozen, 500]]);

/** Copies multiply along the many shortest routes of a square. A small square has few, and an endless loop needs none. */
export const explodesOnWater: SignatureOf = () =>
  contrast(
    "explosive",
    [
      [frozen, 24],
      [open, 24],
    ],
    [
      [frozen, 7],
      [open, 7],
    ],
  );

export function together(mistakes: readonly Forms[]): Hypothesis<LakeInput>[] {
  return combined(mistakes.map(({ forms }) => forms)).flatMap((changes) =>
    // A program that misses day 0 may print anything there, or hang.
    models(changes).map(
      (model): Hypothesis<LakeInput> =>
        (input, right) =>
          (right === 0 && changes.looksToday ? noDayZero : model)(input, right),
    ),
  );
}

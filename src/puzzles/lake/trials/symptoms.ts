// What each mistake implies about a program's output, whichever swan it moves.
import { exactly, familyText } from "../../../core/kit/cases.js";
import type { Hypothesis, Symptom } from "../../../core/kit/trials.js";
import type { LakeInput } from "../kit/input.js";
import { type Changes, waitForThaw } from "../kit/lessons.js";
import { mistakes } from "../kit/mistakes.js";
import { ICE, SWAN } from "../kit/stage.js";
import { frozen, open, slush } from "./families.js";

const SECOND_SWAN: Changes = { swimmer: (lake) => lake.swans[1] };

/** Most programs take it on trust that the ice which stopped the swan has melted by the morning. */
const TRUSTS_QUEUE: Changes = {
  swim(lake) {
    lake.swanToday.drain((cell) => this.swimOnFrom(lake, cell));
  },
};

/** Many turn the moving swan's cell into water, and forget only the other's. */
const FORGETS_OTHER_SWAN: Changes = {
  meltsIce(lake, cell) {
    return cell === this.swimmer(lake) || !lake.has(cell, ICE | SWAN);
  },
};

function changesOf(id: string): Changes {
  return mistakes.find((mistake) => mistake.id === id)?.changes ?? {};
}

function wrong(...hypotheses: Hypothesis<LakeInput>[]): Symptom<LakeInput> {
  return { kind: "wrong", hypotheses };
}

function models(changes: Changes): Hypothesis<LakeInput>[] {
  return [{}, SECOND_SWAN, TRUSTS_QUEUE, { ...SECOND_SWAN, ...TRUSTS_QUEUE }].map((habit) =>
    exactly<LakeInput>({ run: (input) => waitForThaw(input, { ...changes, ...habit }, false) }),
  );
}

function asModelled(id: string): [string, Symptom<LakeInput>] {
  return [id, wrong(...models(changesOf(id)))];
}

function holds({ rows }: LakeInput, symbol: string): boolean {
  return rows.some((row) => row.includes(symbol));
}

const noDayZero: Hypothesis<LakeInput> = (_input, right) => (printed) =>
  right === 0 ? printed === 1 || printed === undefined : printed === right;

/** A loop that runs while there is ice to melt is never entered without any, and leaves the count at 0. */
const noDayZeroWithIce: Hypothesis<LakeInput> = (input, right) =>
  holds(input, "X") ? noDayZero(input, right) : (printed) => printed === 0;

/**
 * With both swans moving, how late they meet, if ever, depends on the details. But it is right wherever the
 * swans' own melting does not matter, and wrong where two days must pass with nothing else to melt the ice.
 */
const bothSwansMeltNothing: Hypothesis<LakeInput> = (input, right) => {
  const latest = waitForThaw(input, changesOf("swan-not-water"), false).answer ?? Infinity;
  if (latest === right) return (printed) => printed === right;
  const earliest = right >= 2 && !holds(input, ".") ? right + 1 : right;
  return (printed) => printed === undefined || (printed >= earliest && printed <= latest);
};

const CONTRAST_SIDE = 500;

export const symptoms: Record<string, Symptom<LakeInput>> = {
  "no-day-zero": wrong(noDayZero, noDayZeroWithIce),
  "swan-not-water": wrong(...[changesOf("swan-not-water"), FORGETS_OTHER_SWAN].flatMap(models), bothSwansMeltNothing),
  ...Object.fromEntries(
    ["melts-in-place", "only-swan-ponds-melt", "counts-ice-crossed", "diagonal-swim", "diagonal-melt"].map(asModelled),
  ),
  "searches-afresh": {
    kind: "slow",
    heavy: () => familyText(frozen, CONTRAST_SIDE, ""),
    light: () => familyText(slush, CONTRAST_SIDE, ""),
  },
  "deep-recursion": {
    kind: "deep",
    heavy: () => familyText(open, 1500, ""),
    light: () => familyText(frozen, CONTRAST_SIDE, ""),
  },
};

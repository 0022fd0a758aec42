// What each mistake implies about a program's output, whichever swan it moves.
import { exactly, familyText } from "../../core/teach/cases.js";
import type { Hypothesis, Symptom } from "../../core/teach/trials.js";
import { frozen, open, slush } from "./families.js";
import type { LakeInput } from "./input.js";
import { type Changes, waitForThaw } from "./lessons.js";
import { mistakes } from "./mistakes.js";
import { ICE, SWAN } from "./stage.js";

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

function symptom(id: string, ...otherForms: Changes[]): [string, Symptom<LakeInput>] {
  const forms = [...mistakes.filter((mistake) => mistake.id === id).map(({ changes }) => changes), ...otherForms];
  const habits = [{}, SECOND_SWAN, TRUSTS_QUEUE, { ...SECOND_SWAN, ...TRUSTS_QUEUE }];
  const hypotheses = forms.flatMap((form) =>
    habits.map((habit) => exactly<LakeInput>({ run: (input) => waitForThaw(input, { ...form, ...habit }, false) })),
  );
  return [id, { kind: "wrong", hypotheses }];
}

const noDayZero: Hypothesis<LakeInput> = (_input, right) => (printed) =>
  right === 0 ? printed === 1 || printed === undefined : printed === right;

const CONTRAST_SIDE = 600;

export const symptoms: Record<string, Symptom<LakeInput>> = {
  "no-day-zero": { kind: "wrong", hypotheses: [noDayZero] },
  ...Object.fromEntries([
    symptom("swan-not-water", FORGETS_OTHER_SWAN),
    symptom("melts-in-place"),
    symptom("only-swan-ponds-melt"),
    symptom("counts-ice-crossed"),
    symptom("diagonal-swim"),
    symptom("diagonal-melt"),
  ]),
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

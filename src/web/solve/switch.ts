// Going between Solve and the page's other modes.
import { batch } from "@preact/signals";
import { step } from "../reader.js";
import { isSolving, notice, settings } from "../state.js";
import { chooseProblem, posting, postings } from "./choice.js";

/** A lesson and a replay count their steps in one signal, so the hidden one's waits here. */
let otherStep = 0;

function chooseByPuzzle(): void {
  const same = [posting.value, ...postings.filter(({ entry }) => entry.posed === entry.puzzle)].find(
    ({ entry }) => entry.puzzle.id === settings.value.puzzle,
  );
  chooseProblem((same ?? posting.value).entry.id);
}

export function showSolve(isOn: boolean): void {
  if (isOn === isSolving.value) return;
  batch(() => {
    if (isOn) chooseByPuzzle();
    [step.value, otherStep, isSolving.value, notice.value] = [otherStep, step.value, isOn, undefined];
  });
}

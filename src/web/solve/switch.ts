// Going between Solve and the page's other modes.
import { batch } from "@preact/signals";
import { step } from "../reader.js";
import { isSolving, notice, settings } from "../state.js";
import { chooseProblem, lessonStep, posting, postings } from "./choice.js";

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
    else step.value = lessonStep.value;
    [isSolving.value, notice.value] = [isOn, undefined];
  });
}

// Puts Solve into the page, and keeps the address in step: `?problem=3197` means Solve, on that problem.
import { effect } from "@preact/signals";
import { problemNamed } from "../../puzzles/index.js";
import type { SolveMode } from "../app.js";
import { isSolving, notice } from "../state.js";
import { wasReloaded } from "../store/tab.js";
import { chooseProblem, loadPostings, posting, showSolve } from "./choice.js";
import { acceptFiles } from "./files.js";
import { prepareOffline } from "./runtimes.js";
import { Picker, Screen } from "./solve.js";
import { SOLVE_WORDS } from "./words.js";
import { followOtherTabs } from "./work.js";

function start(): void {
  const named = new URLSearchParams(location.search).get("problem");
  const isFresh = location.hash === "" && !wasReloaded();
  if (named !== null || isFresh) {
    chooseProblem(problemNamed(named ?? "")?.id ?? posting.value.entry.id);
    const trouble = notice.value;
    showSolve(true);
    notice.value = trouble;
  }
  effect(() => {
    const query = isSolving.value ? `?problem=${posting.value.entry.id}` : "";
    history.replaceState(null, "", location.pathname + query + location.hash);
  });
  // Before the page's own listener, which opens the link in one of its modes.
  window.addEventListener("hashchange", () => showSolve(false), true);
  followOtherTabs();
  acceptFiles();
  void prepareOffline();
}

export async function solveMode(): Promise<SolveMode> {
  await loadPostings();
  return { name: SOLVE_WORDS.solve, Picker, Screen, start, show: showSolve };
}

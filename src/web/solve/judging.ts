// The page's end of the judge: what is under way, and what each problem and language last gave.
import { batch, signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import { InputError, once, type Text, toText } from "../../core/index.js";
import { BROWSER_LANGUAGES, type Runtime } from "../../judge/browser/languages.js";
import type { ReplayPreset } from "../report/preset.js";
import { WORDS } from "../words.js";
import { frames } from "./frames.js";
import type { Attempt, JudgeApi, News, Task } from "./judge-worker.js";
import type { Result } from "./result.js";
import { filesOf } from "./runtimes.js";
import { judgeScript } from "./site-data.js";
import { SOLVE_WORDS } from "./words.js";
import { draftKey, markSolved } from "./work.js";

export interface Shown {
  readonly result?: Result;
  readonly replay?: ReplayPreset;
  readonly trouble?: Text;
}

export const underWay = signal<
  { readonly attempt: Attempt; readonly task: Task; readonly status: Text; readonly fraction?: number } | undefined
>(undefined);
/** By the key of a draft. */
export const shown = signal<Readonly<Record<string, Shown | undefined>>>({});
/** Why a runtime is not ready. */
export const runtimeTroubles = signal<Partial<Record<Runtime, Text>>>({});

const judge = once(() =>
  wrap<JudgeApi>(new Worker(URL.createObjectURL(new Blob([judgeScript], { type: "text/javascript" })))),
);
const warm = new Set<Runtime>();
/** Counts tasks, so that news of one that was cancelled is dropped. */
let turn = 0;

function troubleOf(error: unknown): News {
  return { trouble: error instanceof InputError ? error.text : toText(String(error)) };
}

function show({ problem, dialect }: Attempt, change: Shown): void {
  const key = draftKey(problem, dialect);
  shown.value = { ...shown.value, [key]: { ...shown.value[key], ...change } };
}

export async function warmUp(runtime: Runtime): Promise<void> {
  if (warm.has(runtime)) return;
  warm.add(runtime);
  runtimeTroubles.value = { ...runtimeTroubles.value, [runtime]: undefined };
  // If the start fails, the first run tries again and says why.
  const { trouble } = await filesOf(runtime).then((files): News => {
    void judge().warmUp(runtime, files, proxy(frames));
    return {};
  }, troubleOf);
  if (trouble) warm.delete(runtime);
  runtimeTroubles.value = { ...runtimeTroubles.value, [runtime]: trouble };
}

function stop(): void {
  turn++;
  if (underWay.value) void judge().cancel();
  underWay.value = undefined;
}

/** A verdict that has come stays. */
export function cancel(): void {
  const { attempt } = underWay.value ?? {};
  stop();
  if (attempt && !shown.value[draftKey(attempt.problem, attempt.dialect)]?.result)
    show(attempt, { trouble: WORDS.cancelled });
}

/** Takes the place of whatever is under way. */
export async function perform(task: Task, attempt: Attempt): Promise<void> {
  stop();
  const own = turn;
  const hear = ({ status, fraction, result, replay, trouble }: News): void => {
    if (own !== turn) return;
    batch(() => {
      underWay.value = status && { attempt, task, status, fraction };
      if (result || replay || trouble) show(attempt, { trouble, ...(result && { result }), ...(replay && { replay }) });
      if (result?.isSolved) markSolved(attempt.problem);
    });
  };
  show(attempt, { trouble: undefined, replay: undefined, ...(task.kind !== "replay" && { result: undefined }) });
  hear({ status: SOLVE_WORDS.starting });
  const { runtime } = BROWSER_LANGUAGES[attempt.dialect];
  runtimeTroubles.value = { ...runtimeTroubles.value, [runtime]: undefined };
  const last = await filesOf(runtime)
    .then((files): Promise<News> | News =>
      own === turn ? judge().perform(task, attempt, files, proxy(frames), proxy(hear)) : {},
    )
    .catch(troubleOf);
  hear(last);
  // Progress comes by another channel, and may arrive after the end.
  if (own === turn) turn++;
}

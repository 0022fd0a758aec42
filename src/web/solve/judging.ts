// The page's end of the judge: what is under way, and what each problem and language last gave.
import { batch, signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import { once, type Text } from "../../core/index.js";
import { BROWSER_LANGUAGES, type Runtime } from "../../judge/browser/languages.js";
import { errorText } from "../error-text.js";
import type { ReplayPreset } from "../report/preset.js";
import { WORDS } from "../words.js";
import { frames } from "./frames.js";
import type { JudgeApi } from "./judge-worker.js";
import type { Result } from "./result.js";
import { filesOf } from "./runtimes.js";
import { judgeScript } from "./site-data.js";
import type { Attempt, News, Task } from "./task.js";
import { SOLVE_WORDS } from "./words.js";
import { draftKey, markSolved } from "./work.js";

export interface Shown {
  readonly result?: Result;
  readonly replay?: ReplayPreset;
  readonly trouble?: Text;
}

interface Work {
  readonly attempt: Attempt;
  readonly task: Task;
  readonly status: Text;
  readonly fraction?: number;
}

/** One task, or a submission and a replay of it. News of a task that is no longer here is dropped. */
export const underWay = signal<readonly Work[]>([]);
/** By the key of a draft. */
export const shown = signal<Readonly<Record<string, Shown | undefined>>>({});
/** Why a runtime is not ready. */
export const runtimeTroubles = signal<Partial<Record<Runtime, Text>>>({});

const judge = once(() =>
  wrap<JudgeApi>(new Worker(URL.createObjectURL(new Blob([judgeScript], { type: "text/javascript" })))),
);

function show({ problem, dialect }: Attempt, change: Shown): void {
  const key = draftKey(problem, dialect);
  shown.value = { ...shown.value, [key]: { ...shown.value[key], ...change } };
}

const starts = new Map<Runtime, Promise<void>>();

/** Hands a runtime to the judge once. A start that fails is forgotten, so that it can be tried again. */
function start(runtime: Runtime): Promise<void> {
  runtimeTroubles.value = { ...runtimeTroubles.value, [runtime]: undefined };
  const started = starts.get(runtime) ?? filesOf(runtime).then((files) => judge().start(runtime, files, proxy(frames)));
  starts.set(runtime, started);
  started.catch(() => starts.delete(runtime));
  return started;
}

export function warmUp(runtime: Runtime): void {
  start(runtime).catch((error: unknown) => {
    runtimeTroubles.value = { ...runtimeTroubles.value, [runtime]: errorText(error) };
  });
}

/** Ends all that is under way. A verdict that has come already stays on show. */
export function cancel(): void {
  for (const { attempt } of underWay.value)
    if (!shown.value[draftKey(attempt.problem, attempt.dialect)]?.result) show(attempt, { trouble: WORDS.cancelled });
  if (underWay.value.length > 0) void judge().cancel();
  underWay.value = [];
}

/** Takes the place of whatever is under way, except that the search for causes goes on beside a replay. */
export async function perform(given: Task, attempt: Attempt): Promise<void> {
  const isSearch = (work: Work): boolean =>
    work.task.kind === "submit" && JSON.stringify(work.attempt) === JSON.stringify(attempt);
  const isBesideSearch = given.kind === "replay" && underWay.value.some(isSearch);
  const task = isBesideSearch ? { ...given, isBesideSearch } : given;
  if (!isBesideSearch) cancel();
  underWay.value = [...underWay.value.filter(isSearch), { attempt, task, status: SOLVE_WORDS.starting }];
  show(attempt, { trouble: undefined, replay: undefined, ...(task.kind !== "replay" && { result: undefined }) });

  const isWanted = (): boolean => underWay.value.some((work) => work.task === task);
  const hear = ({ status, fraction, ...news }: News): void => {
    if (!isWanted()) return;
    batch(() => {
      underWay.value = status
        ? underWay.value.map((work) => (work.task === task ? { ...work, status, fraction } : work))
        : underWay.value.filter((work) => work.task !== task);
      if (news.result || news.replay || news.trouble) show(attempt, news);
      if (news.result?.isSolved) markSolved(attempt.problem);
    });
  };
  try {
    await start(BROWSER_LANGUAGES[attempt.dialect].runtime);
    if (isWanted()) hear(await judge().perform(task, attempt, proxy(hear)));
  } catch (error) {
    hear({ trouble: errorText(error) });
  }
}

// The worker that judges: it runs `check`, and asks sandboxes to run the program. No learner's code runs here.
import { expose } from "comlink";
import { InputError, sentences, type Text, toText } from "../../core/index.js";
import { BROWSER_LANGUAGES, type BrowserDialect, type Runtime } from "../../judge/browser/languages.js";
import { CannotCompileHere } from "../../judge/browser/limits.js";
import type { Files } from "../../judge/browser/sandbox/protocol.js";
import type { Frames } from "../../judge/browser/sandbox.js";
import { judgeFor } from "../../judge/browser/submission.js";
import { Toolchain } from "../../judge/browser/toolchain.js";
import { check } from "../../judge/check.js";
import type { Judge } from "../../judge/judge.js";
import type { Problem } from "../../judge/problem.js";
import type { Report } from "../../judge/report.js";
import { CompileError } from "../../judge/source.js";
import { problemNamed } from "../../puzzles/index.js";
import { otherProblems } from "../../puzzles/other-problems.js";
import { failingInput } from "../../trace/failing-input.js";
import { UNTRACEABLE } from "../../trace/record.js";
import { replayOn } from "../report/present.js";
import type { ReplayPreset } from "../report/preset.js";
import { type Result, resultOfCheck, resultOfRun, resultOfUnbuilt } from "./result.js";
import { SOLVE_WORDS } from "./words.js";

export interface Attempt {
  readonly problem: string;
  readonly dialect: BrowserDialect;
  readonly text: string;
}

export type Task =
  | { readonly kind: "submit" }
  | { readonly kind: "run"; readonly input: string }
  /** With no input, it looks for a roomy one that the program fails. */
  | { readonly kind: "replay"; readonly input?: string };

/** What a task has to tell, as it goes. */
export interface News {
  readonly status?: Text;
  readonly fraction?: number;
  readonly result?: Result;
  readonly replay?: ReplayPreset;
  readonly trouble?: Text;
}

type Tell = (news: News) => void;

const PROGRESS_EVERY_MS = 50;

const toolchains = new Map<Runtime, Toolchain>();
/** The latest build, which a run, a submission and a replay of one text share. */
let latest: { key: string; judge: Judge } | undefined;
let canceller = new AbortController();
let queue: Promise<unknown> = Promise.resolve();

async function started(runtime: Runtime, files: Files, frames: Frames, signal: AbortSignal): Promise<Toolchain> {
  const toolchain = toolchains.get(runtime) ?? (await Toolchain.open(runtime, files, frames));
  toolchains.set(runtime, toolchain);
  await toolchain.ready(signal);
  return toolchain;
}

async function submit(judge: Judge, attempt: Attempt, { slowness }: Toolchain, tell: Tell): Promise<News> {
  let current: (() => Report) | undefined;
  let toldAt = 0;
  const shown = (report: Report, isFinal: boolean): Result =>
    resultOfCheck(judge.problem, attempt, report, slowness, isFinal);
  const report = await check(judge, {
    otherProblems: () => otherProblems(judge.problem),
    progress(fraction, status) {
      if (fraction < 1 && Date.now() - toldAt < PROGRESS_EVERY_MS) return;
      toldAt = Date.now();
      tell({ status, fraction: fraction < 1 ? fraction : undefined, result: current && shown(current(), false) });
    },
    onReport(latestReport) {
      current = latestReport;
    },
    onVerdict: (first) => tell({ status: SOLVE_WORDS.searching, result: shown(first, false) }),
  });
  return { result: shown(report, true) };
}

async function replay(judge: Judge, given: string | undefined): Promise<News> {
  const input = given ?? (await failingInput(judge));
  if (input === undefined) return { trouble: SOLVE_WORDS.noRoomier };
  const preset = await replayOn(judge, input);
  return preset ? { replay: preset } : { trouble: UNTRACEABLE };
}

async function perform(
  task: Task,
  attempt: Attempt,
  problem: Problem,
  toolchain: Toolchain,
  tell: Tell,
): Promise<News> {
  const key = JSON.stringify(attempt);
  if (latest?.key !== key) {
    tell({ status: SOLVE_WORDS.compiling });
    latest = { key, judge: await judgeFor(problem, attempt.dialect, attempt.text, toolchain) };
  }
  const { judge } = latest;
  tell({ status: task.kind === "replay" ? SOLVE_WORDS.recording : SOLVE_WORDS.running });
  if (task.kind === "submit") return submit(judge, attempt, toolchain, tell);
  if (task.kind === "replay") return replay(judge, task.input);
  return { result: resultOfRun(judge, attempt, await judge.run(task.input)) };
}

/** One piece of work at a time. It gives its last news. */
function inTurn(work: (signal: AbortSignal) => Promise<News>): Promise<News> {
  const { signal } = canceller;
  const news = queue
    .then(() => work(signal))
    .catch((error: unknown): News => {
      // A build that was cut short has left its failure in the judge's caches.
      latest = undefined;
      return { trouble: error instanceof InputError ? error.text : sentences(SOLVE_WORDS.bug, toText(`(${error})`)) };
    });
  queue = news;
  return news;
}

const api = {
  /** Starts a runtime while the learner is still typing. */
  warmUp: (runtime: Runtime, files: Files, frames: Frames): Promise<News> =>
    inTurn((signal) => started(runtime, files, frames, signal).then(() => ({}))),

  perform: (task: Task, attempt: Attempt, files: Files, frames: Frames, tell: Tell): Promise<News> =>
    inTurn(async (signal) => {
      const problem = await problemNamed(attempt.problem)?.load();
      if (problem === undefined) throw new RangeError(attempt.problem);
      const toolchain = await started(BROWSER_LANGUAGES[attempt.dialect].runtime, files, frames, signal);
      try {
        return await perform(task, attempt, problem, toolchain, tell);
      } catch (error) {
        if (!(error instanceof CompileError || error instanceof CannotCompileHere)) throw error;
        return { result: resultOfUnbuilt(attempt, error) };
      }
    }),

  cancel(): void {
    canceller.abort();
    canceller = new AbortController();
  },
};

export type JudgeApi = typeof api;

expose(api);

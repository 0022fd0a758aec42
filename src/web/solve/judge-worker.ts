// The worker that judges: it runs `check`, and asks sandboxes to run the program. No learner's code runs here.
import { expose } from "comlink";
import { InputError, once, sentences, toText } from "../../core/index.js";
import { BROWSER_LANGUAGES, type Runtime } from "../../judge/browser/languages.js";
import { CannotCompileHere } from "../../judge/browser/limits.js";
import type { Files } from "../../judge/browser/sandbox/protocol.js";
import type { Frames } from "../../judge/browser/sandbox.js";
import { judgeFor } from "../../judge/browser/submission.js";
import { Toolchain } from "../../judge/browser/toolchain.js";
import { check } from "../../judge/check.js";
import type { Judge } from "../../judge/judge.js";
import type { Report } from "../../judge/report.js";
import { CompileError } from "../../judge/source.js";
import { problemNamed } from "../../puzzles/index.js";
import { otherProblems } from "../../puzzles/other-problems.js";
import { failingInput } from "../../trace/failing-input.js";
import { UNTRACEABLE } from "../../trace/record.js";
import { replayOn } from "../report/present.js";
import { type Result, resultOfCheck, resultOfRun, resultOfUnbuilt } from "./result.js";
import type { Attempt, News, Task } from "./task.js";
import { SOLVE_WORDS } from "./words.js";

type Tell = (news: News) => void;

const PROGRESS_EVERY_MS = 50;
/** Three times the command's, since building and running take about that much longer here. Findings show as they come. */
const SEARCH_SECONDS = 50;

async function submit(judge: Judge, attempt: Attempt, { reference }: Toolchain, tell: Tell): Promise<News> {
  let current: (() => Report) | undefined;
  let toldAt = 0;
  const shown = (report: Report, isFinal: boolean): Result =>
    resultOfCheck(judge.problem, attempt, report, reference.isMeasured ? reference.slowness : 1, isFinal);
  const report = await check(judge, {
    searchSeconds: SEARCH_SECONDS,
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

async function replay(judge: Judge, given: string | undefined, tell: Tell): Promise<News> {
  tell({ status: SOLVE_WORDS.recording });
  const input = given ?? (await failingInput(judge));
  if (input === undefined) return { trouble: SOLVE_WORDS.noRoomier };
  const preset = await replayOn(judge, input);
  return preset ? { replay: preset } : { trouble: UNTRACEABLE };
}

/** The work of one runtime, a piece at a time. */
class Worklist {
  readonly #toolchain: () => Promise<Toolchain>;
  #queue: Promise<unknown> = Promise.resolve();
  #hasHadTask = false;
  /** The latest build, which a run, a submission and a replay of one text share. */
  #latest: { key: string; judge: Judge } | undefined;

  constructor(runtime: Runtime, files: Files, frames: Frames) {
    this.#toolchain = once(() => Toolchain.open(runtime, files, frames));
    // The runtime starts while the learner is still typing. If that fails, the first task tries again and says why.
    this.#queue = this.#warmUp().catch(() => {});
  }

  /** Gives the task's last news. */
  add(task: Task, attempt: Attempt, signal: AbortSignal, tell: Tell): Promise<News> {
    this.#hasHadTask = true;
    const latest = this.#latest;
    const isBeside = task.kind === "replay" && task.isBesideSearch && latest !== undefined;
    const work = isBeside
      ? replay(latest.judge, task.input, tell)
      : this.#queue.then(() => this.#perform(task, attempt, signal, tell));
    const news = work.catch((error: unknown): News => {
      // A build that was cut short has left its failure in the judge's caches.
      this.#latest = undefined;
      if (error instanceof CompileError || error instanceof CannotCompileHere)
        return { result: resultOfUnbuilt(attempt, error) };
      return { trouble: error instanceof InputError ? error.text : sentences(SOLVE_WORDS.bug, toText(`(${error})`)) };
    });
    this.#queue = Promise.all([this.#queue, news]).then(() => {});
    return news;
  }

  async #warmUp(): Promise<void> {
    const toolchain = await this.#ready(new AbortController().signal);
    // Building the reference warms the compiler up too, but a task should not wait for that.
    if (!this.#hasHadTask) await toolchain.measure();
  }

  async #ready(signal: AbortSignal): Promise<Toolchain> {
    const toolchain = await this.#toolchain();
    await toolchain.ready(signal);
    return toolchain;
  }

  async #perform(task: Task, attempt: Attempt, signal: AbortSignal, tell: Tell): Promise<News> {
    const problem = await problemNamed(attempt.problem)?.load();
    if (problem === undefined) throw new RangeError(attempt.problem);
    const toolchain = await this.#ready(signal);
    const key = JSON.stringify(attempt);
    if (this.#latest?.key !== key) {
      tell({ status: SOLVE_WORDS.compiling });
      this.#latest = { key, judge: await judgeFor(problem, attempt.dialect, attempt.text, toolchain) };
    }
    const { judge } = this.#latest;
    if (task.kind === "replay") return replay(judge, task.input, tell);
    tell({ status: SOLVE_WORDS.running });
    if (task.kind === "run") return { result: resultOfRun(judge, attempt, await judge.run(task.input)) };
    return submit(judge, attempt, toolchain, tell);
  }
}

const worklists = new Map<Runtime, Worklist>();
let canceller = new AbortController();

const api = {
  start(runtime: Runtime, files: Files, frames: Frames): void {
    worklists.set(runtime, new Worklist(runtime, files, frames));
  },
  /** Its runtime must have been started. */
  perform: (task: Task, attempt: Attempt, tell: Tell): Promise<News> | News =>
    worklists.get(BROWSER_LANGUAGES[attempt.dialect].runtime)?.add(task, attempt, canceller.signal, tell) ?? {},
  cancel(): void {
    canceller.abort();
    canceller = new AbortController();
  },
};

export type JudgeApi = typeof api;

expose(api);

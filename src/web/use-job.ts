// Runs jobs off the main thread. Cancelling one ends its worker, since a search does not stop to listen.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { OpenPuzzle } from "../play/play.js";
import { sharedInput } from "./share/link-format.js";
import { loaded, opened, written } from "./state.js";
import { WORDS } from "./words.js";
import type { JobRequest, Jobs, Reply } from "./worker.js";

/** The page's own script, which is its last. */
const scriptUrl = URL.createObjectURL(
  new Blob([document.scripts[document.scripts.length - 1].text], { type: "text/javascript" }),
);
const idle: Worker[] = [];

/** Returns the function that cancels the job. */
function startJob<Name extends keyof Jobs>(
  name: Name,
  open: OpenPuzzle,
  given: Jobs[Name]["given"],
  onReply: (reply: Reply<Jobs[Name]["value"]>) => void,
): () => void {
  const worker = idle.pop() ?? new Worker(scriptUrl);
  let isRunning = true;
  worker.onmessage = ({ data }) => {
    isRunning = false;
    idle.push(worker);
    onReply(data);
  };
  worker.onerror = () => onReply({ error: WORDS.workerFailed });
  const input = open === opened.value ? written.value : sharedInput(loaded.value.puzzle, open.input);
  worker.postMessage({ name, input, given } satisfies JobRequest<Name>);
  return () => {
    if (isRunning) worker.terminate();
    isRunning = false;
  };
}

export interface Job<Value> {
  /** Undefined while the job runs. */
  readonly reply: Reply<Value> | undefined;
  cancel(): void;
  /** Set when the job was stopped, and so may yet succeed. */
  readonly retry: (() => void) | undefined;
}

/** Runs a job on an input, and again whenever that or what it is given changes. With `given` undefined it runs none. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  open: OpenPuzzle,
  given: Jobs[Name]["given"] | undefined,
  onValue?: (value: Jobs[Name]["value"]) => void,
): Job<Jobs[Name]["value"]> {
  const attempt = useSignal(0);
  // A new object for each run, so that an earlier run's reply is never shown as this one's.
  const run = useMemo(() => ({ stop: (): void => {} }), [open, JSON.stringify(given), attempt.value]);
  const latest = useSignal<{ run: object; reply: Reply<Jobs[Name]["value"]> } | undefined>(undefined);
  useLayoutEffect(() => {
    if (given === undefined) return undefined;
    run.stop = startJob(name, open, given, (reply) => {
      latest.value = { run, reply };
      if (reply.value !== undefined) onValue?.(reply.value);
    });
    return run.stop;
  }, [run]);
  const reply = latest.value?.run === run ? latest.value.reply : undefined;
  const wasStopped = reply?.error === WORDS.cancelled || reply?.error === WORDS.workerFailed;
  return {
    reply,
    cancel() {
      run.stop();
      latest.value = { run, reply: { error: WORDS.cancelled } };
    },
    retry: wasStopped ? () => attempt.value++ : undefined,
  };
}

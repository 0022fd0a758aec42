// Runs jobs off the main thread. Cancelling one ends its worker, since a search does not stop to listen.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { JobArguments, Jobs, Reply, Request } from "./jobs.js";
import { opened, say } from "./state.js";
import { WORDS } from "./words.js";

const scriptUrl = URL.createObjectURL(
  new Blob([document.scripts[document.scripts.length - 1].text], { type: "text/javascript" }),
);
const idle: Worker[] = [];

/** Returns the function that cancels the job. */
function startJob<Name extends keyof Jobs>(
  name: Name,
  given: JobArguments<Name>,
  onReply: (reply: Reply<ReturnType<Jobs[Name]>>) => void,
): () => void {
  const worker = idle.pop() ?? new Worker(scriptUrl);
  let isRunning = true;
  worker.onmessage = ({ data }) => {
    isRunning = false;
    idle.push(worker);
    onReply(data);
  };
  worker.onerror = ({ message }) => onReply({ error: message ?? say(WORDS.workerFailed) });
  worker.postMessage({ puzzle: opened.peek().puzzle, name, given } satisfies Request);
  return () => {
    if (isRunning) worker.terminate();
    isRunning = false;
  };
}

export interface Job<Value> {
  /** Undefined while the job runs. */
  readonly reply: Reply<Value> | undefined;
  cancel(): void;
}

/** Runs a job, if it is `given` anything, again whenever one of `keys` changes. It never gives the reply to an older one. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  given: JobArguments<Name> | undefined,
  keys: readonly unknown[] = given ?? [],
  onValue?: (value: ReturnType<Jobs[Name]>) => void,
): Job<ReturnType<Jobs[Name]>> {
  const run = useMemo(() => ({ stop: (): void => {} }), [...keys]);
  const latest = useSignal<{ run: object; reply: Reply<ReturnType<Jobs[Name]>> } | undefined>(undefined);
  useLayoutEffect(() => {
    if (given === undefined) return undefined;
    run.stop = startJob(name, given, (reply) => {
      latest.value = { run, reply };
      if (reply.value !== undefined) onValue?.(reply.value);
    });
    return run.stop;
  }, [run]);
  return {
    reply: latest.value?.run === run ? latest.value.reply : undefined,
    cancel() {
      run.stop();
      latest.value = { run, reply: { error: say(WORDS.cancelled) } };
    },
  };
}

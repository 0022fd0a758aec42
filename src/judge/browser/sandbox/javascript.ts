// Runs a JavaScript program as Node would, on the browser's own engine.
import { Events, type Loop, nodeNames } from "./node-library.js";
import type { Ending, Job } from "./protocol.js";
import { isStackOverflow, MAX_SLOTS, type Program, STOPPED, Watch } from "./watch.js";
import { WrittenFiles } from "./written-files.js";

const TICKS_BETWEEN_LOOKS = 1024;
const choices = new Int32Array(MAX_SLOTS);

/** Hears of an error that no code catches, as in an async function. */
let onUncaught = (_error: unknown): void => {};
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

/** What a program may add to: by assigning to an undeclared name, or by giving arrays a method. */
const SHARED = [
  globalThis,
  Math,
  ...[Object, Array, String, Number, Set, Map].map(({ prototype }): object => prototype),
].map((object): [object, Set<string | symbol>] => [object, new Set(Reflect.ownKeys(object))]);

/** False if something could not be removed. */
function removeAdditions(): boolean {
  const added = SHARED.flatMap(([object, own]) =>
    Reflect.ownKeys(object).flatMap((key) => (own.has(key) ? [] : [{ object, key }])),
  );
  return added.map(({ object, key }) => Reflect.deleteProperty(object, key)).every(Boolean);
}

type Script = (names: object) => void;

/** Its lines keep their numbers. The inner function lets it declare any of the names again. */
function scriptOf(text: string, file: string, names: readonly string[]): Script {
  // biome-ignore lint/security/noGlobalEval: running the learner's code is what a sandbox is for.
  const evaluate = globalThis.eval;
  return evaluate(`({${names}}) => (function () {${text}\n})()\n//# sourceURL=${file}`);
}

/** The message, and the learner's lines. Only Chromium's trace begins with the message. */
function described(error: unknown): string {
  const places = error instanceof Error ? (error.stack?.match(/\bmain\.js:\d+/g) ?? []) : [];
  return [String(error), ...places.slice(0, -1).map((place) => `    at ${place}`), ""].join("\n");
}

/** Lets every promise that can settle do so. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

async function runScripts(job: Job, scriptsFor: (names: string[]) => Script[], isAsync: boolean): Promise<Ending> {
  const [written, events] = [new WrittenFiles(), new Events()];
  const watch = new Watch(job, written);
  const tasks: (() => unknown)[] = [];
  let end: { exit: number; said?: string } | undefined;
  let isInExitListeners = false;
  onUncaught = (error): void => {
    if (isStackOverflow(error)) watch.stop ??= "stack";
    else if (error instanceof Error && /allocation fail|out of memory/i.test(error.message)) watch.stop ??= "memory";
    end ??= { exit: 1, said: error === STOPPED ? "" : described(error) };
  };
  const attempt = (task: () => unknown): void => {
    try {
      task();
    } catch (error) {
      onUncaught(error);
    }
  };
  const leave = (exit: number, said?: string): never => {
    end ??= { exit, said };
    throw STOPPED;
  };
  const loop: Loop = {
    later: (task) => tasks.push(task),
    write(file, data) {
      if (end === undefined || isInExitListeners) written.append(file, data);
    },
    exit: (status) => leave(status),
    lacks(name) {
      watch.stop ??= "library";
      return leave(1, `${name} is not available\n`);
    },
  };
  let ticks = 0;
  const tick = (): void => {
    if (--ticks > 0) return;
    // A program that catches the error is thrown another at its next tick.
    if (end !== undefined && !isInExitListeners) throw STOPPED;
    watch.look();
    ticks = TICKS_BETWEEN_LOOKS;
  };
  const hooks = { gridglow_tick: tick, gridglow_step: watch.step, gridglow_choice: job.steps && watch.choose(choices) };
  const names = { ...nodeNames(job, events, loop), ...hooks };
  for (const script of scriptsFor(Object.keys(names))) tasks.push(() => script(names));
  for (let task = tasks.shift(); task && end === undefined && !watch.mustStop(); task = tasks.shift()) {
    attempt(task);
    if (isAsync) await nextTurn();
  }
  // A rejection is reported in a task of its own.
  if (isAsync) await nextTurn();
  isInExitListeners = true;
  if (watch.stop === undefined) attempt(() => events.emit("exit"));
  const isSpent = !removeAdditions();
  return { ...watch.ending(end?.exit ?? 0, end?.said), isSpent };
}

/** Gives a program, or its syntax error. */
export function javascriptProgram(source: string, tracer: string | undefined): Program | string {
  const text = source.replace(/^#!/, "//");
  try {
    new Function(text);
  } catch (error) {
    return String(error);
  }
  // They are kept between runs, so that the browser optimises them.
  let scripts: Script[] | undefined;
  const scriptsFor = (names: string[]): Script[] => {
    scripts ??= [...(tracer ? [scriptOf(tracer, "tracer", names)] : []), scriptOf(text, "main.js", names)];
    return scripts;
  };
  return (job) => runScripts(job, scriptsFor, /\b(async|Promise)\b/.test(text));
}

// A host is a process that stays up, and runs a program on the input.txt in its folder once for each request.
// A request is a line of numbers: the most steps, the most milliseconds, how many statements to count (or 0), and then
// pairs of a slot and the version to take there. The reply is a line too: "ended", "crashed" or "stopped", the steps
// taken, the last statement, and then for each counted statement its runs, its latest step and its seconds.
import { existsSync, mkdirSync, truncateSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inputFiles, outputFiles } from "../../run-files.js";
import type { Host, StepRequest, StepRun } from "../../source.js";
import type { Program } from "../run.js";
import { readOutput, writeInput } from "../run-folder.js";
import { IS_WINDOWS } from "../workspace.js";

/** A host stops its own runs. This is only for one that is stuck inside a single statement. */
const GRACE_SECONDS = 1;
const START_SECONDS = 10;
const STACK_MEGABYTES = 256;
const LOST: StepRun = { end: "lost", output: "", steps: 0, last: 0, counts: [] };

interface Server {
  readonly folder: string;
  /** What its input files hold. */
  input?: string;
  ask(request: string, seconds: number): Promise<string | undefined>;
  kill(): void;
}

function startServer({ workspace, command, env = {} }: Program): Server {
  const folder = workspace.freshFolder();
  mkdirSync(join(folder, ".result"));
  const { child, kill } = workspace.start(command, {
    cwd: folder,
    env,
    stdio: ["pipe", "pipe", "ignore"],
    stackMegabytes: STACK_MEGABYTES,
  });
  const replies = child.stdout && createInterface(child.stdout)[Symbol.asyncIterator]();
  // A host that has died gives no reply, and the run counts as lost.
  child.stdin?.on("error", () => {});
  let grace = START_SECONDS;
  return {
    folder,
    kill,
    async ask(request, seconds) {
      child.stdin?.write(`${request}\n`);
      const timer = setTimeout(kill, 1000 * (seconds + grace));
      const reply = await replies?.next();
      clearTimeout(timer);
      grace = GRACE_SECONDS;
      return reply?.value;
    },
  };
}

function parsedReply(reply = ""): StepRun {
  const [end, ...words] = reply.trim().split(" ");
  if (end !== "ended" && end !== "crashed" && end !== "stopped") return LOST;
  const [steps, last, ...numbers] = words.map(Number);
  const counts = Array.from({ length: numbers.length / 3 }, (_, at) => {
    const [runs, latest, seconds] = numbers.slice(3 * at, 3 * at + 3);
    return { runs, latest, seconds };
  });
  return { end, output: "", steps, last, counts };
}

/** `program` starts one process of the host. There are as many as there are runs at once. */
export function hostOf(program: Program): Host {
  const { fileStem, onJvm } = program;
  const idle: Server[] = [];
  let isClosed = false;
  return {
    async run(input: string, { maxSteps, seconds, choices = [], statements = 0 }: StepRequest): Promise<StepRun> {
      const server = idle.pop() ?? startServer(program);
      // On ext4, a file that is emptied and rewritten goes to the disk at once, which takes longer than a run.
      // Windows cannot delete a file that the host has open, so there it is emptied.
      const remove = (file: string): void => {
        if (existsSync(join(server.folder, file))) (IS_WINDOWS ? truncateSync : unlinkSync)(join(server.folder, file));
      };
      for (const file of outputFiles(fileStem))
        for (const folder of onJvm ? [".", ".result"] : ["."]) remove(join(folder, file));
      if (server.input !== input) {
        inputFiles(fileStem).forEach(remove);
        writeInput(server.folder, fileStem, input);
        server.input = input;
      }
      const request = [Math.ceil(maxSteps), Math.ceil(1000 * seconds), statements, ...choices.flat()].join(" ");
      const run = parsedReply(await server.ask(request, seconds));
      if (run.end === "lost" || isClosed) server.kill();
      else idle.push(server);
      // A JVM's host copies the outputs aside at the moment when the program exits.
      return { ...run, output: readOutput(join(server.folder, onJvm ? ".result" : "."), fileStem) };
    },
    close() {
      isClosed = true;
      for (const server of idle.splice(0)) server.kill();
    },
  };
}

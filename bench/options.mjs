// The benchmark's command line.
import { parseArgs } from "node:util";

export const USAGE = `Usage: npm run bench -- [options]

  --only REGEX           the rows whose "group/name" matches
  --all                  the slow groups too (or name one in --only)
  --list                 print the rows without running them
  --runs N               timed runs of each row (default: 21 for small inputs, 3 for large ones)
  --peer PUZZLE=COMMAND  also time a shell command that reads standard input (repeatable)
  --timeout SECONDS      when to give up on a run of a peer (default: 10)`;

function peer(text) {
  const [, puzzle, command] = /^(barn|lake|bulbs)=(.+)$/s.exec(text) ?? [];
  if (!command) throw new Error(`--peer takes barn=COMMAND, lake=COMMAND or bulbs=COMMAND, not "${text}"`);
  return { puzzle, command };
}

export function readOptions() {
  const { values } = parseArgs({
    options: {
      only: { type: "string" },
      all: { type: "boolean" },
      list: { type: "boolean" },
      runs: { type: "string" },
      peer: { type: "string", multiple: true, default: [] },
      timeout: { type: "string", default: "10" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.runs !== undefined && !/^[1-9]\d*$/.test(values.runs)) throw new Error("--runs takes a count above 0");
  if (!(values.timeout > 0 && values.timeout <= 86_400)) throw new Error("--timeout takes seconds, up to a day");
  return {
    ...values,
    only: values.only && new RegExp(values.only),
    runs: values.runs && Number(values.runs),
    peers: values.peer.map(peer),
    timeout: Number(values.timeout),
  };
}

// Measures one row: every program in turn on the same file, so that a busy spell slows them all alike.
import { devNull } from "node:os";
import { fileURLToPath } from "node:url";
import { baseline, compiler, inputFile } from "./cache.mjs";
import { peakMemory, run } from "./process.mjs";

const GRIDGLOW = fileURLToPath(new URL("../dist/gridglow.cjs", import.meta.url));
/** Seconds. Only a hang should reach this. */
const PATIENCE = 600;
/** The floor under any solver in Node: it reads the input, and does nothing with it. */
const READ_ONLY = "const window = Buffer.alloc(2 ** 17); while (fs.readSync(0, window));";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median of a's time over b's, round by round; undefined unless both ran. */
export const ratio = (a, b) =>
  a?.seconds && b?.seconds ? median(a.times.map((time, round) => time / b.times[round])) : undefined;

function programs(row, options) {
  const program = (name, argv, rest) => ({
    name,
    argv: row.pipe && name !== "node" ? ["sh", "-c", 'cat | "$@"', "sh", ...argv] : argv,
    timeout: PATIENCE,
    times: [],
    ...rest,
  });
  const hasTwin = typeof row.cpp === "function" ? row.cpp(row.input[1]) : row.cpp;
  return {
    node: program("node", [process.execPath, "-e", "0"]),
    floor: row.input && program("reading", [process.execPath, "-e", READ_ONLY]),
    ours: program("gridglow", [process.execPath, GRIDGLOW, ...row.command, ...row.options], { exits: row.exits }),
    cpp: compiler && hasTwin ? program("C++", [baseline(row.puzzle)]) : undefined,
    peers: options.peers.flatMap(({ puzzle, command }, i) =>
      row.peers && puzzle === row.puzzle
        ? [program(`peer ${i + 1}`, ["sh", "-c", command], { timeout: options.timeout, isPeer: true })]
        : [],
    ),
  };
}

async function measureInput(row, options, runs) {
  const file = row.input ? inputFile(row.input) : devNull;
  const { node, floor, ours, cpp, peers } = programs(row, options);
  const all = [node, floor, ours, cpp, ...peers].filter(Boolean);
  const working = () => all.filter((program) => !program.failure);
  const problems = [];

  // Memory first: these runs also bring the file and the programs into the page cache.
  if (!row.sizes) for (const program of all) program.megabytes = await peakMemory(program, file);

  let expected = row.answer === undefined ? undefined : { from: "the construction", answer: String(row.answer) };
  // One program alone has nothing to agree with, and a search cut short by time may differ from run to run.
  const compared = expected || cpp || peers.length > 0;
  for (let round = 0; round < runs; round++)
    for (const program of working()) {
      const { seconds, output, errors, failure } = await run(program, file);
      program.times.push(seconds);
      if (failure) {
        program.failure = failure;
        // A peer may well be unable to take a size; ours and the C++ must.
        if (!program.isPeer) problems.push(`${program.name} failed (${failure}) ${errors.trim().split("\n")[0]}`);
      } else if (program === ours && row.matches?.test(output) === false) {
        program.failure = "disagrees";
        problems.push(`${program.name} gives "${output.slice(0, 60)}", which does not match ${row.matches}`);
      } else if (compared && program !== node && program !== floor) {
        const answer = output.trim();
        expected ??= { from: program.name, answer };
        if (answer === expected.answer) continue;
        program.failure = "disagrees";
        problems.push(
          `${program.name} gives "${answer.slice(0, 60)}", ${expected.from} "${expected.answer.slice(0, 60)}"`,
        );
      }
    }
  for (const program of working()) program.seconds = median(program.times);
  return { row, node, floor, ours, cpp, peers, problems };
}

/** Stands for a row of many sizes by the first that fails, or else the slowest. */
async function measureSizes(row, options) {
  const results = [];
  for (const size of row.sizes) results.push(await measureInput({ ...row, input: [row.input[0], size] }, options, 1));
  const cost = ({ ours }) => ours.seconds ?? Number.MAX_VALUE;
  const worst = results.reduce((a, b) => (cost(b) > cost(a) ? b : a));
  if (!worst.ours.failure) worst.ours.megabytes = await peakMemory(worst.ours, inputFile(worst.row.input));
  const agreed = results.filter(({ ours, cpp }) => ours.seconds && cpp?.seconds).length;
  return {
    ...worst,
    note: `${worst.ours.failure ? "fails" : "slowest"} at n = ${worst.row.input[1]}; ${agreed} of ${results.length} checked against the C++`,
    problems: results.flatMap((result) => result.problems.map((problem) => `n = ${result.row.input[1]}: ${problem}`)),
  };
}

export const measure = (row, options) =>
  row.sizes ? measureSizes(row, options) : measureInput(row, options, options.runs ?? row.runs);

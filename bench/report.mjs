// The results as Markdown.
import { cpus, totalmem } from "node:os";
import { compiler, FLAGS } from "./cache.mjs";
import { ratio } from "./measure.mjs";
import { gnuTime } from "./process.mjs";
import { check, growth } from "./targets.mjs";

const COLUMNS = [
  "Input",
  "gridglow",
  "Range",
  "Reading",
  "x node",
  "C++",
  "Speed-up",
  "Peak MB",
  "C++ MB",
  "Target",
  "Result",
  "Notes",
];
const MUTANT_COLUMNS = ["Puzzle and set", "Solutions", "Mutants", "Differ", "Survivors", "Target", "Result"];

const line = (cells) => `| ${cells.join(" | ")} |`;
const factor = (x) => (Number.isFinite(x) ? x.toFixed(x < 10 ? 2 : 1) : "-");
const memory = (program) => program?.megabytes?.toFixed(0) ?? "-";

function time(program) {
  if (!program?.seconds) return program?.failure ?? "-";
  const { seconds } = program;
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0)} ms` : `${seconds.toFixed(2)} s`;
}

function spread({ times = [], failure }) {
  if (times.length < 2 || failure) return "-";
  return [Math.min, Math.max].map((end) => time({ seconds: end(...times) })).join(" to ");
}

export function preamble({ peers }) {
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return [
    `Machine: ${machine}, ${process.platform} ${process.arch}, Node ${process.version}.`,
    compiler ? `C++: ${compiler}, ${FLAGS.join(" ")}.` : "g++ was not found: the C++ is left out.",
    ...(gnuTime ? [] : ["GNU time was not found: peak memory is not measured."]),
    ...peers.map(({ puzzle, command }, i) => `Peer ${i + 1} (${puzzle}): \`${command}\`.`),
    'Times are medians of whole processes. "x node" is our time over that of `node -e 0`, and a speed-up is their',
    "time over ours, both medians of the ratio in each round. Comparisons between rows are net of `node -e 0`.",
    '"Reading" is Node reading the input and doing nothing else.',
  ].join("\n");
}

export function heading({ group, set }) {
  const columns = set ? MUTANT_COLUMNS : COLUMNS;
  return `\n### ${group}\n\n${line(columns)}\n${line(columns.map(() => "---"))}`;
}

function verdict(result, targets) {
  if (result.problems.length > 0) return "**failed**";
  const those = (wanted) => targets.filter(({ state }) => state === wanted).map(({ text }) => text);
  if (those("missed").length > 0) return `**missed** ${those("missed").join(", ")}`;
  if (those("not measured").length > 0) return `not measured: ${those("not measured").join(", ")}`;
  return targets.length > 0 ? "met" : "-";
}

function notes(result) {
  const list = result.note ? [result.note] : [];
  if (result.versus) {
    const { time, memory } = growth(result);
    list.push(`${factor(time)} x the time and ${factor(memory)} x the memory of ${result.versus.row.name}`);
  }
  for (const peer of result.peers) {
    const more = peer.seconds ? `, ${memory(peer)} MB, speed-up ${factor(ratio(peer, result.ours))}` : "";
    list.push(`${peer.name}: ${time(peer)}${more}`);
  }
  return list.join("; ");
}

export function tableRow(result) {
  const { row, node, floor, ours, cpp, counts } = result;
  const targets = check(result);
  const outcome = [targets.map(({ text }) => text).join(", ") || "-", verdict(result, targets)];
  if (counts) return line([row.name, counts.solutions, counts.mutants, counts.differing, counts.survivors, ...outcome]);
  return line([
    row.name,
    time(ours),
    spread(ours),
    time(floor),
    factor(ratio(ours, node)),
    time(cpp),
    factor(ratio(cpp, ours)),
    memory(ours),
    memory(cpp),
    ...outcome,
    notes(result),
  ]);
}

export function summary(results) {
  const states = results.flatMap(check).map(({ state }) => state);
  const counts = ["met", "missed", "not measured"].map((kind) => `${states.filter((s) => s === kind).length} ${kind}`);
  const node = results.find((result) => result.node)?.node;
  const startUp = node ? `\`node -e 0\` takes ${time({ seconds: node.seconds })} and ${memory(node)} MB. ` : "";
  return `\n${startUp}Targets: ${counts.join(", ")}.`;
}

// What the benchmark runs, and the target of each row.
//
// A group is { name, rows, runs?, optIn? }. A row is:
//   input    [workload, size, side?], the arguments of workloads/write.mjs; the workload's first word is the puzzle
//   puzzle   in place of the input, with a name, for a command that reads none
//   sizes    in place of the size: run each of these once, and report the slowest
//   name     its unique label (default: the input and the options)
//   options  more arguments for gridglow
//   command  the arguments before those (default: ["solve", puzzle])
//   cpp      false, or a function of the size, where the C++ cannot answer the same question
//   peers    false to leave out the peers (default: they run unless the row has a command or options)
//   answer   the output, where it is known by construction
//   matches  a pattern that the output must match, where only its kind is known
//   exits    the exit codes of gridglow that count as an answer (default: [0])
//   pipe     true to feed the input through a pipe
//   runs     how many timed runs (default: the group's, or 3)
//   versus   the name of an earlier row to compare with, net of `node -e 0`
//   target   any of the limits in targets.mjs: { node, faster, slower, seconds, megabytes, growth, survivors }
//
// A row of mutants times nothing. Beside its name, puzzle and target, it has only:
//   set      the folder of mutation/ whose solutions are mutated
//   each     at most how many mutants of each solution to run
//
// A row of the site submits a program in a browser. It has a name, a puzzle, matches, runs and a target, and:
//   source   the program's path
import { fileURLToPath } from "node:url";
import { slipped } from "./cache.mjs";
import { SETS, solutionsOf } from "./mutation/solutions.mjs";
import { RULES } from "./workloads/rules.mjs";

const LAKES = ["lake-frozen", "lake-slush", "lake-ponds", "lake-channel"];
const STRIPS = ["lake-row-frozen", "lake-row-random", "lake-column-frozen", "lake-column-random"];
const CORRIDORS = ["lake-rings", "lake-spiral", "lake-maze", "lake-maze-fine"];

/** The boards up to 78 with more than 2^20 solutions, all of which the C++ would visit. */
const NULLITY_OVER_20 = [39, 47, 59, 61, 62, 64, 65, 67];

/** "About tenfold" at ten times the input, with room for cache misses and noise. */
const TENFOLD = 15;

const walk = (name, switches, side, rest) => ({
  name: `barn-walk ${name}`,
  input: ["barn-walk", switches, side],
  answer: switches + 1,
  cpp: false,
  ...rest,
});

/** A solvable and an unsolvable board under one rule, each with its proof printed. */
function underRule(name, size) {
  const { stencil, edges = "clip", states = 2 } = RULES[name];
  return [false, true].map((isStuck) => ({
    name: `bulbs-${name} ${size.toLocaleString("en")} ${isStuck ? "unsolvable" : "solvable"}`,
    input: [`bulbs-${name}${isStuck ? "-stuck" : ""}`, size],
    options: ["--stencil", stencil, "--edges", edges, "--states", String(states), "--any", "--json"],
    matches: isStuck ? /"obstruction":\["/ : /"presses":\["/,
    cpp: false,
    target: { seconds: 2 },
  }));
}

/** A board past the published table. Only a proven answer exits with 0. */
const record = (board, side, answer, target) => ({
  name: `${board} ${side}`,
  input: [board, side],
  options: ["--time-limit", "500"],
  answer,
  cpp: false,
  target,
});

const inTests = (path) => fileURLToPath(new URL(`../test/${path}`, import.meta.url));

/** `gridglow check` on a program, compiling included. */
const checked = (puzzle, name, path, matches, seconds, ...options) => ({
  name: `${puzzle} ${name}`,
  puzzle,
  command: ["check", puzzle, path, "--json", ...options],
  matches,
  exits: [0, 1],
  cpp: false,
  target: { seconds },
});

const checkedLake = (file, matches, seconds) =>
  checked("lake", file, inTests(`programs/lake/${file}`), matches, seconds);

/** A right lake with one slip: the time to its verdict and counterexample, and to its proven fix. */
function withSlip(language, path, right, wrong, seconds) {
  const copy = slipped(inTests(path), right, wrong);
  return [
    checked("lake", `slip in ${language}, verdict`, copy, /"counterexample":\{/, seconds / 2, "--search", "0"),
    checked("lake", `slip in ${language}, findings`, copy, /"id":"small-fix"/, seconds),
  ];
}

/** `gridglow trace`, from the source to the placed variables. With no file it first looks for an input that fails. */
const traced = (name, path, seconds, ...file) => ({
  name: `lake ${name}`,
  puzzle: "lake",
  command: ["trace", "lake", path, ...file, "--json"],
  matches: /"outputChanged":false,"capped":false,"grids":\[\{/,
  cpp: false,
  target: { seconds },
});

function tracedWithAndWithout(language, path, right, wrong, seconds) {
  const example = fileURLToPath(new URL("../examples/lake.txt", import.meta.url));
  return [
    traced(`${language}, given an input`, inTests(path), seconds, example),
    traced(`${language}, finding a failure`, slipped(inTests(path), right, wrong), seconds),
  ];
}

/** A lake whose swans melt no ice, which first fails some thirty cases into the suite. */
const onSite = (language, source, seconds) => ({
  name: `lake slip in ${language}`,
  puzzle: "lake",
  source,
  matches: /^Wrong answer .* fails on this input (1 4|4 1) L/,
  runs: 5,
  target: { seconds },
});

const mutated = (each) =>
  ["barn", "lake", "bulbs", "1080", "2138", "14939"].flatMap((puzzle) =>
    SETS.filter((set) => solutionsOf(set, puzzle).length > 0).map((set) => ({
      name: `${puzzle} ${set}`,
      puzzle,
      set,
      each,
      target: { survivors: 0 },
    })),
  );

export const groups = [
  {
    name: "judge",
    runs: 21,
    rows: [
      { input: ["barn-tangle", 100], target: { node: 1.5 } },
      { input: ["bulbs-lit", 16], target: { node: 1.5 } },
      { input: ["bulbs-scrambled", 16], target: { node: 1.5 } },
      { input: ["bulbs-lit", 18], target: { node: 1.5 } },
      { input: ["bulbs-scrambled", 18], target: { node: 1.5 } },
      ...LAKES.map((lake) => ({ input: [lake, 1500], target: { node: 2 } })),
    ],
  },
  {
    name: "large",
    runs: 7,
    rows: [
      ...LAKES.map((lake) => ({ input: [lake, 10_000], target: { faster: 8, megabytes: 150 } })),
      { input: ["bulbs-scrambled", 5000], target: { faster: 15, megabytes: 100 } },
      { input: ["barn-tangle", 2000], target: { faster: 2, megabytes: 200 } },
    ],
  },
  {
    name: "sparse",
    rows: [
      walk("10^5 switches, side 10^9", 1e5, 1e9, { runs: 7 }),
      walk("10^6 switches, side 10^9", 1e6, 1e9, {
        versus: "barn-walk 10^5 switches, side 10^9",
        target: { megabytes: 300, growth: TENFOLD },
      }),
      walk("10^6 switches, side 10^6", 1e6, 1e6, {
        versus: "barn-walk 10^6 switches, side 10^9",
        target: { megabytes: 300 },
      }),
    ],
  },
  {
    name: "shapes",
    rows: [...STRIPS, ...CORRIDORS].flatMap((lake) => [
      // More runs, because little is left of these once start-up is taken off.
      { name: `${lake} 2 x 10^6 cells`, input: [lake, 2e6], runs: 7 },
      {
        name: `${lake} 2 x 10^7 cells`,
        input: [lake, 2e7],
        versus: `${lake} 2 x 10^6 cells`,
        target: { slower: 4, megabytes: 400, growth: TENFOLD },
      },
    ]),
  },
  {
    name: "fewest",
    rows: ["bulbs-lit", "bulbs-scrambled"].map((board) => ({
      name: `${board} 1 to 78`,
      input: [board],
      sizes: Array.from({ length: 78 }, (_, i) => i + 1),
      cpp: (n) => !NULLITY_OVER_20.includes(n),
      peers: false,
      target: { seconds: 2 },
    })),
  },
  {
    name: "records",
    rows: [
      record("bulbs-lit", 79, 2629, { seconds: 60, megabytes: 1500 }),
      record("bulbs-scrambled", 79, undefined, { seconds: 90 }),
      record("bulbs-lit", 95, 4095, { seconds: 180 }),
      ...Object.entries({ 119: 6409, 125: 7311, 126: 7364, 128: 7632, 129: 7643, 135: 8357 }).map(([side, answer]) =>
        record("bulbs-lit", Number(side), answer, {}),
      ),
    ],
  },
  {
    name: "rules",
    rows: [
      ...["torus", "block-fit", "holes", "dense-torus"].flatMap((rule) => underRule(rule, 200)),
      ...["torus-3", "holes-6", "dense-torus-10"].flatMap((rule) => underRule(rule, 40)),
      ...["row-fit", "row-holes", "row-fit-10", "row-wide-ring-10"].flatMap((rule) => underRule(rule, 1e6)),
      // Every ring has a solution unless its length is a multiple of three.
      ...underRule("row-ring", 1e6 + 2),
    ],
  },
  {
    name: "check",
    rows: [
      checkedLake("right-four-queues.cpp", /"verdict":"accepted"/, 10),
      checkedLake("right-four-queues.java", /"verdict":"accepted"/, 30),
      checkedLake("melts-in-place.cpp", /"mistake":\{"id":"melts-in-place"/, 10),
      checked(
        "lake",
        "melts-in-place.cpp, verdict",
        inTests("programs/lake/melts-in-place.cpp"),
        /"mistake":\{"id":"melts-in-place"/,
        10,
        "--search",
        "0",
      ),
      ...withSlip("Python", "judge/findings/programs/lake.py", "0 <= b < C", "0 < b < C", 20),
      ...withSlip("C++", "programs/lake/right-four-queues.cpp", "nx < 0", "nx <= 0", 20),
      ...withSlip("Java", "programs/lake/right-four-queues.java", "{-w, w, -1, 1}", "{-w, w, 1, 1}", 40),
    ],
  },
  {
    name: "trace",
    rows: [
      ...tracedWithAndWithout("Python", "judge/findings/programs/lake.py", 'lake[r][c] != "X"', 'lake[r][c] == "L"', 2),
      ...tracedWithAndWithout("C++", "programs/lake/right-four-queues.cpp", "!= 'X') water", "== 'L') water", 8),
      ...tracedWithAndWithout("Java", "programs/lake/right-four-queues.java", "lake[v] == '.' || ", "", 8),
    ],
  },
  {
    name: "site",
    rows: [
      onSite(
        "Python",
        slipped(inTests("judge/findings/programs/lake.py"), 'lake[r][c] != "X"', 'lake[r][c] == "."'),
        5,
      ),
      onSite("C++", slipped(inTests("programs/lake/right-four-queues.cpp"), "!= 'X') water", "== '.') water"), 15),
    ],
  },
  { name: "mutation", rows: mutated(100) },
  { name: "every-mutant", optIn: true, rows: mutated(Infinity) },
  {
    name: "huge",
    optIn: true,
    runs: 1,
    rows: [false, true].map((pipe) => ({
      name: `lake-frozen 30,000 from a ${pipe ? "pipe" : "file"}`,
      input: ["lake-frozen", 30_000],
      // The swans are 2n - 2 steps apart, and the ice between them melts from both ends.
      answer: 29_999,
      cpp: false,
      pipe,
      target: { megabytes: 1000 },
    })),
  },
];

// A trace holds whatever a learner's variables held, and may be cut anywhere. FUZZ_ROUNDS asks for more.
import { Chalk } from "chalk";
import { expect, test } from "vitest";
import { toText } from "../../src/core/index.js";
import { SHEET_FIT, sheetOf } from "../../src/draw/svg.js";
import { slideLines } from "../../src/draw/terminal.js";
import { allProblems } from "../../src/puzzles/index.js";
import { layoutOf } from "../../src/trace/layout.js";
import { Replay } from "../../src/trace/replay.js";
import { readTrace } from "../../src/trace/trace.js";
import { Random } from "../support/random.js";

const ROUNDS = 25 * Number(process.env.FUZZ_ROUNDS ?? 1);
const HOSTILE = "\x1b[2J</text><script>\u202e";
const SCALARS = [
  0,
  1,
  2,
  -1,
  7,
  1e9,
  2 ** 53,
  0.5,
  true,
  false,
  null,
  "",
  "X",
  ".",
  "L",
  "10",
  "1,2",
  "inf",
  "한",
  HOSTILE,
];
const NAMES = ["grid", "f.grid", "q", "main.q", "__proto__", "constructor", "a.b.c", ".", "", "seen[0]", HOSTILE];
const ODD_LINES = [0, -1, 2.5, 99, 1e21];
const SOURCE = { name: "main.py", text: "a\nb\nc\nd\n" };

/** A maker of one variable's values: mostly of one form, with now and then something else in it. */
function variable(random: Random, rows: number, columns: number): () => unknown {
  const usual = [random.pick(SCALARS), random.pick([0, 1, true, "X"]), random.pick([0, 1, false, "."])];
  const listOf = (length: number, item: () => unknown) =>
    Array.from({ length }, () => (random.chance(0.01) ? odd() : item()));
  const scalar = () => random.pick(usual);
  const cell = () => [random.between(-1, rows), random.between(0, columns)];
  const [height, width] = [rows, columns].map((side) => side + random.between(-1, 2));
  const grid = (item: () => unknown) => listOf(height, () => listOf(width, item));
  const queue = (item: () => unknown) => listOf(random.below(5), item);
  const forms: (() => unknown)[] = [
    scalar,
    () => grid(scalar),
    () => grid(() => ({ [HOSTILE]: scalar(), y: scalar() })),
    () => [grid(scalar), grid(scalar)],
    () => listOf(height, () => listOf(width, scalar).join("")),
    () => listOf(height * width, scalar),
    () => listOf(height, () => random.below(2 ** width)),
    () => queue(cell),
    () => queue(() => ({ ...cell(), day: scalar() })),
    () => queue(() => random.below(rows * columns)),
    () => ({ $set: queue(cell) }),
    () => ({ $map: queue(() => [cell(), scalar()]) }),
  ];
  const odd = () => random.pick([...SCALARS, [], {}, [[]], { $set: 1 }, { $map: [1, []] }, { length: 3 }]);
  const form = random.pick(forms);
  return () => (random.chance(0.1) ? odd() : form());
}

test.each(allProblems())("any trace of $id is placed and drawn, and its text stays text", async ({ load }) => {
  const problem = await load();
  const random = new Random(1);
  let placed = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const input = random.pick(problem.samples);
    const truth = problem.truth(input);
    const variables = random
      .shuffled(NAMES)
      .slice(0, 3)
      .map((name) => [name, variable(random, truth.shape.rows, truth.shape.columns)] as const);
    const records = Array.from({ length: random.between(2, 8) }, () => {
      const changes = variables.filter(() => random.chance(0.6)).map(([name, next]) => [name, next()]);
      const [line, skipped] = [random.between(1, 4), 0].map((usual) =>
        random.chance(0.03) ? random.pick(ODD_LINES) : usual,
      );
      return JSON.stringify([line, skipped, Object.fromEntries(changes)]);
    }).join("\n");
    const trace = readTrace(random.chance(0.2) ? records.slice(0, random.below(records.length)) : records);
    if (trace.steps.length === 0) continue;

    const layout = layoutOf(trace, truth);
    placed += layout.grids.length + layout.queues.length;
    const options = { by: random.pick(["line", "change"] as const), chosen: [0, 0] };
    const replay = new Replay({ source: SOURCE, input, truth, trace, ending: toText("") }, layout, options);
    const slide = replay.at(random.below(replay.length), SHEET_FIT);
    const lines = slideLines(slide, { language: "ko", chalk: new Chalk({ level: 0 }), width: 200 });
    expect(lines.join(" "), records).not.toMatch(/\p{Cc}|\u202e|undefined|NaN/u);
    expect(sheetOf([slide], { language: "en" }).svg.replaceAll("\n", ""), records).not.toMatch(
      /<script|\p{Cc}|undefined|NaN/u,
    );
  }
  expect(placed).toBeGreaterThan(ROUNDS / 3);
});

test("a record that no tracer writes ends the trace", () => {
  const nested = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
  for (const record of ["[-1,0,{}]", "[2.5,0,{}]", "[2,-1,{}]", "[2,0,[]]", "null", `[2,0,{"a":${nested}}]`])
    expect(readTrace(`[1,0,{"a":1}]\n${record}\n[3,0,{}]\n`).steps).toEqual([
      { line: 1, skipped: 0, changes: { a: 1 } },
    ]);
});

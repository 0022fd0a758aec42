// Placing, from traces that are written here: the truth of each is how it was built.
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/index.js";
import { problem as barn } from "../../src/puzzles/barn/problems/11967/problem.js";
import { problem as bulbs } from "../../src/puzzles/bulbs/problems/14927/problem.js";
import { problem as lake } from "../../src/puzzles/lake/problems/3197/problem.js";
import { POSITIONS } from "../../src/trace/grid-forms.js";
import { layoutOf } from "../../src/trace/layout.js";
import { Replay } from "../../src/trace/replay.js";
import { readTrace, type Trace, type Value } from "../../src/trace/trace.js";
import { meltDays } from "../oracles/lake.js";

const traceOf = (...changes: Record<string, Value>[]): Trace => ({
  steps: changes.map((own, at) => ({ line: at + 1, changes: own, skipped: 0 })),
  isCapped: false,
});
const rowsOf = (input: string) => input.trim().split("\n").slice(1);
const square = (side: number, at: (first: number, second: number) => Value) =>
  Array.from({ length: side }, (_, first) => Array.from({ length: side }, (_, second) => at(first, second)));

describe("a lake in a larger array", () => {
  test.each(POSITIONS)("is found at %j", ({ offset: [top, left], isSwapped }) => {
    const random = new Random(`${top} ${left} ${isSwapped}`);
    for (let round = 0; round < 10; round++) {
      const input = lake.roomy(random);
      const days = meltDays(rowsOf(input));
      const onDay = (day: number) => ({
        ice: square(10, (first, second) => {
          const [row, column] = isSwapped ? [second, first] : [first, second];
          return Number(days[row - top]?.[column - left] > day);
        }),
      });
      const { grids } = layoutOf(traceOf(onDay(0), onDay(1)), lake.truth(input));
      expect(grids, input).toMatchObject([{ placement: { offset: [top, left], isSwapped }, meaning: { kind: "ice" } }]);
    }
  });
});

test("bits are read from either end, and a list of other numbers is no grid", () => {
  const truth = bulbs.truth("4\n1 1 0 0\n0 0 1 0\n1 0 1 1\n0 0 0 1\n");
  const { grids } = layoutOf(traceOf({ low: [3, 4, 13, 8], high: [0, 12, 2, 11, 1], steps: [0, 1, 0, -1] }), truth);
  expect(Object.fromEntries(grids.map(({ name, placement }) => [name, placement]))).toEqual({
    low: { form: "bits", isMirrored: false, offset: [0, 0], isSwapped: false },
    high: { form: "bits", isMirrored: true, offset: [1, 0], isSwapped: false },
  });
});

describe("a replay", () => {
  const input = "2 4\nLXXX\n.XXL\n";
  const lakeOf = (...rows: string[]) => ({ lake: rows.map((row) => [...row]) });
  const trace = traceOf(lakeOf("LXXX", ".XXL"), { day: 1 }, lakeOf("L.XX", ".XXL"), { day: 2 }, lakeOf("L.X.", "..XL"));
  const run = {
    source: { name: "a.py", text: "a\nb\nc\nd\ne\n" },
    input,
    truth: lake.truth(input),
    trace,
    ending: { en: "End.", ko: "끝." },
  };
  const layout = layoutOf(trace, run.truth);
  const fit = { rows: 9, columns: 9 };

  test("steps by change or by line", () => {
    const lines = (by: "line" | "change") => {
      const replay = new Replay(run, layout, { by });
      return Array.from({ length: replay.length }, (_, step) => replay.at(step, fit).program?.line);
    };
    expect([lines("change"), lines("line")]).toEqual([
      [1, 3, 5],
      [1, 2, 3, 4, 5],
    ]);
  });

  test("marks where a grid differs from the nearest day", () => {
    const [own, truth] = new Replay(run, layout, { by: "change" }).at(2, fit).frames;
    expect([own.caption.en, truth.caption.en]).toEqual([
      "Differs from the ice on day 1 in 1 cell.",
      "Day 1. The swans meet on day 1.",
    ]);
    expect([...(own.picture.marks.find(({ style }) => style.glyph === "!")?.at ?? [])]).toEqual([6]);
  });

  test("lists the changes to a cell, or says that there were none", () => {
    const history = (row: number, column: number) =>
      new Replay(run, layout, { by: "change", chosen: [row, column] }).at(0, fit).program?.remarks.at(-1)?.en;
    expect(history(0, 1)).toBe("(1, 2) lake [0][1]: 'X' (line 1, step 1) > '.' (line 3, step 2).");
    expect(history(1, 2)).toBe("(2, 3) lake [1][2]: 'X' (line 1, step 1). Nothing ever changes it.");
  });

  test("takes a correction", () => {
    expect(layoutOf(trace, run.truth, { lake: "off" }).grids).toEqual([]);
  });
});

test("changes belong to the line before their record, and a record that is cut short ends the trace", () => {
  expect(readTrace('[1,0,{}]\n[2,0,{"a":1}]\n[2,0,{"i":0}]\n[3,7,{"a":null}]\n[4,0,{"a":[1,').steps).toEqual([
    { line: 1, skipped: 0, changes: { a: 1 } },
    { line: 2, skipped: 7, changes: { i: 0, a: null } },
    { line: 3, skipped: 0, changes: {} },
  ]);
});

test("a lake that melts from one side only is still compared with the ice", () => {
  const rows = [".LXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXL"];
  const meltedTo = (last: number) => ({
    lake: rows.map((row, y) => [...row].map((cell, x) => (cell === "X" && x + y <= last ? "." : cell))),
  });
  const { grids } = layoutOf(traceOf(...[0, 5, 6, 7, 7, 7].map(meltedTo)), lake.truth(`4 7\n${rows.join("\n")}\n`));
  expect(grids[0].meaning).toEqual({ kind: "ice", value: "X", isOthers: false });
});

describe("on a lake that is all ice", () => {
  const rows = ["LXXXXXX", "XXXXXXX", "XXXXLXX", "XXXXXXX"];
  const input = `4 7\n${rows.join("\n")}\n`;
  const truth = lake.truth(input);
  const near = (top: number, left: number, steps: number) =>
    rows.map((row, y) => [...row].map((_, x) => Math.abs(y - top) + Math.abs(x - left) <= steps));

  test("an array of a grid for each swan is two grids", () => {
    const trace = traceOf(...[0, 1, 2].map((day) => ({ seen: [near(0, 0, day), near(2, 4, day)] })));
    const { grids } = layoutOf(trace, truth);
    expect(grids.map(({ name, placement }) => `${name} ${placement.offset}`).sort()).toEqual([
      "seen[0] 0,0",
      "seen[1] 0,0",
    ]);
  });

  test("a grid that keeps the input does not hold the truth at day 0", () => {
    const trace = traceOf({ given: rows }, ...[0, 1, 2].map((day) => ({ seen: near(0, 0, day) })));
    const layout = layoutOf(trace, truth, { given: POSITIONS[0] });
    const run = { source: { name: "a.py", text: "a\nb\nc\nd\n" }, input, truth, trace, ending: { en: "", ko: "" } };
    const { frames } = new Replay(run, layout, { by: "change" }).at(3, { rows: 9, columns: 9 });
    expect(frames.map(({ caption }) => caption.en)).toEqual([
      "The same as the ice on day 0.",
      expect.stringMatching(/^The same as the first swan's water/),
      expect.stringMatching(/^Day [12]\./),
    ]);
  });
});

test("rows that hold only their marks are a grid, and one long row is not", () => {
  const truth = bulbs.truth("3\n1 1 0\n0 0 1\n0 1 0\n");
  const row = (...start: number[]) => [...start, ...Array(12).fill(0)];
  const trace = traceOf(
    { on: [[], [], [], []], first: row(1, 0, 0) },
    { on: [[], [null, true, true], [null, null, null, true], [null, null, true]], first: row(1, 1, 0) },
  );
  expect(layoutOf(trace, truth).grids).toMatchObject([{ name: "on", placement: { offset: [1, 1] } }]);
});

test("a set of rooms that counts from 1 is not taken to count from 0", () => {
  const sets = [
    [[1, 1]],
    [
      [1, 1],
      [2, 2],
    ],
  ].map(($set) => ({ light: { $set } }));
  const { grids } = layoutOf(traceOf(...sets), barn.truth("2 1\n1 1 2 2\n"));
  expect(grids).toMatchObject([{ placement: { offset: [1, 1] } }]);
});

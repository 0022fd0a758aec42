// Naming from answers alone, with functions in place of programs.
import { expect, test } from "vitest";
import { mistakeFitting, probesOf } from "../../src/judge/diagnose.js";
import type { LakeInput } from "../../src/puzzles/lake/kit/input.js";
import { judgeKit as lake } from "../../src/puzzles/lake/trials/judge-kit.js";
import { meltDays } from "../oracles/lake.js";

const probes = probesOf(lake) as LakeInput[];

function named(program: (cells: string, right: number, input: LakeInput) => number | undefined): string | undefined {
  const observations = probes.map((input) => {
    const expected = lake.answer(input);
    return { input, expected, printed: program(input.rows.join(""), expected, input) };
  });
  return mistakeFitting(lake, observations)?.id;
}

test("no-day-zero is named also in a program that is right on a lake with no ice", () => {
  expect(named((cells, right) => (cells.includes("X") ? Math.max(right, 1) : 0))).toBe("no-day-zero");
});

test("swan-not-water is named in a program that hangs when only the swans could melt the ice", () => {
  expect(named((cells, right) => (cells.includes(".") || right < 2 ? right : undefined))).toBe("swan-not-water");
});

test.each<[string, Parameters<typeof named>[0]]>([
  ["is right", (_, right) => right],
  ["never answers", () => undefined],
  ["always prints 1", () => 1],
  ["prints 2 for 1", (_, right) => (right === 1 ? 2 : right)],
  ["hangs from the second day on", (_, right) => (right < 2 ? right : undefined)],
  ["is a day late from the third on", (_, right) => (right < 3 ? right : right + 1)],
  ["crashes on a single row", (_, right, { rows }) => (rows.length === 1 ? undefined : right)],
  ["waits for all the ice to melt", (_cells, _right, { rows }) => Math.max(...meltDays(rows).flat())],
])("a program that %s is left unnamed", (_, program) => {
  expect(named(program)).toBeUndefined();
});

// Problems 1080, 2138 and 14939, with functions in place of programs.
import { describe, expect, test } from "vitest";
import { findProblem, findPuzzle } from "../../../src/cli/arguments.js";
import { InputError, orRefusal, Random } from "../../../src/core/index.js";
import { check } from "../../../src/judge/check.js";
import { Judge } from "../../../src/judge/judge.js";
import { stressCases, suiteOf } from "../../../src/judge/suite.js";
import { readText, sourceOf } from "../../../src/parse/index.js";
import { otherProblems } from "../../../src/puzzles/other-problems.js";
import { runnerOf } from "../../judge/helpers.js";
import { byElimination, wire } from "../../oracles/bulbs.js";
import { FORMS } from "../../support/forms.js";

/** Each gives the start, the target and the rule of a strict input inside the limits, with none of the product's code. */
const ORACLES = {
  1080(text: string) {
    const [head, ...rows] = text.trimEnd().split("\n");
    const [height, width] = head.split(" ").map(Number);
    expect(text).toMatch(new RegExp(`^([1-4]?[1-9]|[1-5]0) ([1-4]?[1-9]|[1-5]0)\n([01]{${width}}\n){${2 * height}}$`));
    return [rows.slice(0, height), { target: rows.slice(height), stencil: "111/111/111", edges: "fit" }] as const;
  },
  2138(text: string) {
    const [length, start, target] = text.split("\n");
    expect(text).toMatch(new RegExp(`^([2-9]|[1-9]\\d{1,4}|100000)\n([01]{${length}}\n){2}$`));
    return [[start], { target: [target], stencil: "111" }] as const;
  },
  14939(text: string) {
    expect(text).toMatch(/^([#O]{10}\n){10}$/);
    return [text.replaceAll("#", "0").replaceAll("O", "1").trimEnd().split("\n"), {}] as const;
  },
};

const FAMILY = ["14927", ...Object.keys(ORACLES)];

describe.each(Object.entries(ORACLES))("%s", async (id, oracle) => {
  const [problem, puzzle] = [await findProblem(id), findPuzzle(id)];
  const byOracle = (text: string): number => byElimination(wire(...oracle(text))).answer;
  const read = (text: string | Uint8Array): string => problem.strictText(sourceOf(text));

  test("the suite and the random cases are strict and inside the limits, and agree with the oracle", () => {
    const [suite, stress] = [suiteOf(problem), stressCases(problem)];
    expect(new Set(suite.map(({ name }) => name)).size).toBe(suite.length);
    for (const { name, text: textOf } of [...suite, ...Array.from({ length: 20 }, () => stress.next().value)]) {
      const text = textOf();
      if (text.length > 300) oracle(text);
      else expect(problem.answer(text), name).toBe(byOracle(text));
    }
  });

  test("the lesson, which shares nothing with the solver, agrees with it on the large cases", () => {
    for (const { name, text } of suiteOf(problem).filter(({ isLarge }) => isLarge))
      expect(problem.method(text()).answer, name).toBe(problem.answer(text()));
  });

  test("the largest input is explained in few steps", async () => {
    const largest = [...problem.families[0].write(problem.maxSize, new Random("large"))].join("");
    const { steps } = readText((await puzzle.lessons()).read, largest).explain({}).tracks[0].recording;
    expect(steps.length).toBeLessThan(120);
    expect(steps.at(-1).caption.en.replaceAll(",", "")).toContain(String(problem.answer(largest)));
  });

  test.each(FORMS)("a sample reads the same with %s", (_, rewrite) => {
    for (const sample of problem.samples) expect(read(rewrite(sample))).toBe(sample);
  });

  test("a row that is missing, extra, short or foreign is refused with its place", () => {
    const lines = problem.samples[0].trimEnd().split("\n");
    const last = lines[lines.length - 1];
    const faults = [
      [lines.slice(0, -1), /expected \d+ rows, but found/],
      [[...lines, last], /but there is more/],
      [lines.with(-1, last.slice(1)), /this row has \d+ cells/],
      [lines.with(-1, `2${last.slice(1)}`), /found "2"/],
    ] as const;
    for (const [rows, reason] of faults) {
      const refusal = orRefusal(() => read(rows.join("\n")));
      expect(refusal).toMatchObject({ message: expect.stringMatching(reason), line: expect.any(Number) });
      expect(refusal.message).not.toContain("looks like");
    }
  });

  test.each([0, 1, 3, 40, -1])("an input with the answer %i is made, or shown not to exist", async (answer) => {
    const { withAnswer } = await puzzle.generator();
    const make = () => withAnswer({ answer }, new Random("seed"), sourceOf).text();
    if (id === "14939" && answer < 0) expect(make).toThrow(/every 10 x 10 board can be solved/);
    else expect(byOracle(make())).toBe(answer);
  });

  test.each(problem.mistakes)("$id is caught and named", async (mistake) => {
    const judge = new Judge(
      problem,
      runnerOf((input) => mistake.run(input).answer),
    );
    const { verdict, mistakes } = await check(judge, { searchSeconds: 0 });
    expect([verdict, mistakes.map((named) => named.id)]).toEqual(["wrong-answer", [mistake.id]]);
  });
});

describe.each(FAMILY.flatMap((own) => FAMILY.filter((other) => other !== own).map((other) => [other, own])))(
  "what is meant for %s, given to %s",
  (meant, given) => {
    const name = meant === "14927" ? "bulbs" : meant;

    test("is recognised, if it is an input", async () => {
      const [{ samples }, problem] = await Promise.all([meant, given].map(findProblem));
      for (const sample of samples) expect(() => problem.strictText(sourceOf(sample))).toThrow(`an input for ${name},`);
    });

    test("is recognised, if it is a program", async () => {
      const [own, problem] = await Promise.all([meant, given].map(findProblem));
      const runner = runnerOf((input) => {
        const answer = orRefusal(() => own.answer(input));
        return answer instanceof InputError ? undefined : answer;
      });
      const { findings } = await check(new Judge(problem, runner), {
        searchSeconds: 0,
        otherProblems: () => otherProblems(problem),
      });
      expect(findings).toMatchObject([{ id: "other-problem", title: { en: expect.stringContaining(meant) } }]);
    });
  },
);

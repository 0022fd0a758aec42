import { Chalk } from "chalk";
import columnsOf from "string-width";
import { describe, expect, test } from "vitest";
import { toText } from "../../src/core/index.js";
import { SHEET_FIT, sheetOf } from "../../src/draw/svg.js";
import { frameWidth, slideLines, terminalFit } from "../../src/draw/terminal.js";
import { wrap, wrapCode } from "../../src/draw/wrap.js";
import { Playback } from "../../src/lesson/playback.js";
import { chosenSteps } from "../../src/lesson/slides.js";
import { STYLES } from "../../src/puzzles/lake/styles.js";
import { allExamples, courses, inputOf } from "../lesson/support.js";
import { lakeText, randomLake, range } from "../support/inputs.js";
import { Random } from "../support/random.js";

describe.each(courses)("$id", ({ course }) => {
  const examples = allExamples(course);

  test.each(["en", "ko"] as const)("fits 80 columns in %s, with the two sides aligned", (language) => {
    for (const playback of examples) {
      const width = frameWidth(80, playback.trackCount);
      const lines = range(playback.length).flatMap((step) =>
        slideLines(playback.at(step, terminalFit(20, width)), { language, chalk: new Chalk({ level: 0 }), width: 80 }),
      );
      expect(lines.filter((line) => columnsOf(line) > 80)).toEqual([]);
      expect(lines.filter((line) => line.includes("|") && columnsOf(line.split("|")[0]) !== width + 2)).toEqual([]);
    }
  });

  test("states differ without colour", () => {
    for (const { legend } of examples) {
      const glyphs = legend.filter(({ icon }) => icon.role !== "arrow").map(({ glyph }) => glyph);
      expect(glyphs).toEqual([...new Set(glyphs)]);
    }
  });

  test("a sheet defines every figure that it uses", () => {
    for (const playback of examples) {
      const { svg } = sheetOf(
        chosenSteps(playback, playback.stripLength).map((step) => playback.at(step, SHEET_FIT)),
        { language: "ko" },
      );
      expect([...svg.matchAll(/href="#([^"]+)"/g)].filter(([, id]) => !svg.includes(`id="${id}"`))).toEqual([]);
      expect(svg).not.toMatch(/NaN|undefined/);
    }
  });
});

test("the legend of a board too fine for figures has its flat colours", () => {
  const { course } = courses[1];
  const playback = new Playback(inputOf(course, lakeText(randomLake(new Random(1), 60, 60, 0.02))).explain({}));
  expect(sheetOf([playback.at(0, SHEET_FIT)], { language: "en" }).svg).toContain(
    `rx="4" fill="${STYLES.waterToday.ink}"`,
  );
});

test("a cell and a size stay on one line", () => {
  expect(wrap("at (2, 3) of 6 x 6", 6, columnsOf)).toEqual(["at", "(2, 3)", "of", "6 x 6"]);
});

test("a blank line of code fits even where the gutter leaves no room", () => {
  expect(wrapCode("", -2, columnsOf)).toEqual([""]);
});

test("a terminal lists a barn's switches only where it draws each room as one cell", () => {
  const playback = new Playback(inputOf(courses[0].course, "14 1/1 1 1 14").explain({}));
  const listedIn = (width: number): string[] =>
    slideLines(playback.at(0, terminalFit(40, width)), { language: "en", chalk: new Chalk({ level: 0 }), width })
      .join(" ")
      .match(/\(\d+,\d+\)>\(\d+,\d+\)/g) ?? [];
  expect(listedIn(80)).toEqual(["(1,1)>(1,14)"]);
  expect(listedIn(28)).toEqual([]);
});

test("a replay's title in Korean stays within its column", () => {
  const slide = allExamples(courses[0].course)[0].at(0, terminalFit(20, 100));
  const frames = [{ ...slide.frames[0], title: toText("방문한_방을_모두_표시하는_배열") }];
  const program = { file: "a.py", lines: ["pass"], line: 1, queues: [], remarks: [] };
  const terminal = { language: "ko", chalk: new Chalk({ level: 0 }), width: 100 } as const;
  const lines = slideLines({ ...slide, frames, program }, terminal).filter((line) => line.includes("|"));
  expect(new Set(lines.map((line) => columnsOf(line.split("|")[0]))).size).toBe(1);
});

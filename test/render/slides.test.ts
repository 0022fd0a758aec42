import { describe, expect, test } from "vitest";
import { explain } from "../../src/core/kit/explain.js";
import { Slides } from "../../src/core/kit/slides.js";
import { LOOKS } from "../../src/puzzles/lake/looks.js";
import { SHEET_FIT, sheetOf } from "../../src/render/svg.js";
import { frameWidth, slideLines, terminalFit } from "../../src/render/terminal.js";
import { columnsOf, wrap } from "../../src/render/text.js";
import { lakeText, randomLake, range } from "../support/inputs.js";
import { Random } from "../support/random.js";
import { allExamples, courses, inputOf } from "../teach/support.js";

describe.each(courses)("$id", ({ course }) => {
  const examples = allExamples(course);

  test.each(["en", "ko"] as const)("fits 80 columns in %s, with the two sides aligned", (language) => {
    for (const slides of examples) {
      const width = frameWidth(80, slides.trackCount);
      const lines = range(slides.length).flatMap((step) =>
        slideLines(slides.at(step, terminalFit(20, width)), { language, colour: false, width: 80 }),
      );
      expect(lines.filter((line) => columnsOf(line) > 80)).toEqual([]);
      expect(lines.filter((line) => line.includes("|") && columnsOf(line.split("|")[0]) !== width + 2)).toEqual([]);
    }
  });

  test("states differ without colour", () => {
    for (const { legend } of examples) {
      const glyphs = legend.filter(({ figure }) => figure !== "arrow").map(({ glyph }) => glyph);
      expect(glyphs).toEqual([...new Set(glyphs)]);
    }
  });

  test("a sheet defines every figure that it uses", () => {
    for (const slides of examples) {
      const { svg } = sheetOf(
        slides.choose(slides.stripLength).map((step) => slides.at(step, SHEET_FIT)),
        { language: "ko" },
      );
      expect([...svg.matchAll(/href="#([^"]+)"/g)].filter(([, id]) => !svg.includes(`id="${id}"`))).toEqual([]);
      expect(svg).not.toMatch(/NaN|undefined/);
    }
  });
});

test("the legend of a board too fine for figures has its flat colours", () => {
  const { course } = courses[1];
  const slides = new Slides(explain(course, inputOf(course, lakeText(randomLake(new Random(1), 60, 60, 0.02))), {}));
  expect(sheetOf([slides.at(0, SHEET_FIT)], { language: "en" }).svg).toContain(`rx="4" fill="${LOOKS.waterToday.ink}"`);
});

test("a cell and a size stay on one line", () => {
  expect(wrap("at (2, 3) of 6 x 6", 6)).toEqual(["at", "(2, 3)", "of", "6 x 6"]);
});

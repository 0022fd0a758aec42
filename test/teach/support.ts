import type { Options } from "../../src/core/options.js";
import type { Host } from "../../src/core/puzzle.js";
import { sourceOf } from "../../src/core/source.js";
import { type Choice, exampleFor, explain, optionsFor } from "../../src/core/teach/explain.js";
import type { Course } from "../../src/core/teach/lesson.js";
import { Slides } from "../../src/core/teach/slides.js";
import { puzzles } from "../../src/puzzles/index.js";

export const courses = await Promise.all(puzzles.map(async ({ id, loadKit }) => ({ id, course: await loadKit() })));

/** A file's name is its text. */
const host: Host = { read: (name, use) => use(sourceOf(name)), progress: () => {} };

/** `/` stands for a line break. */
export function inputOf(course: Course<unknown>, text: string, options: Options = {}): unknown {
  return course.read(sourceOf(text.replaceAll("/", "\n")), options, host);
}

export function exampleOf(course: Course<unknown>, choice: Choice): unknown {
  return inputOf(course, exampleFor(course, choice, {}), optionsFor(course, choice, {}));
}

/** Every lesson alone, and every mistake beside the right method, on its own example. */
export function allExamples(course: Course<unknown>): Slides[] {
  const choices = [
    ...course.lessons.map(({ id }) => ({ method: id })),
    ...course.mistakes.map(({ id }) => ({ against: id })),
  ];
  return choices.map((choice) => new Slides(explain(course, exampleOf(course, choice), choice)));
}

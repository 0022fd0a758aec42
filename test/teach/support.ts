import type { Options } from "../../src/core/input/options.js";
import { sourceOf } from "../../src/core/input/source.js";
import { type Choice, exampleFor, explain, optionsFor } from "../../src/core/kit/explain.js";
import type { Course } from "../../src/core/kit/lesson.js";
import { Slides } from "../../src/core/kit/slides.js";
import type { Host } from "../../src/core/puzzle.js";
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

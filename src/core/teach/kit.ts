import { InputError } from "../input-error.js";
import { grouped } from "../words.js";
import type { Course } from "./lesson.js";

/** All of a puzzle beyond solving it. */
export interface Kit<Input> extends Course<Input> {}

const MOST_TAUGHT = 4_000_000;

/** A kit holds its input as plain values, so it refuses a huge one before converting it. */
export function checkTeachable(count: number, things: string): void {
  if (count <= MOST_TAUGHT) return;
  throw new InputError(
    `only \`solve\` takes more than ${grouped(MOST_TAUGHT)} ${things}; this input has ${grouped(count)}`,
  );
}

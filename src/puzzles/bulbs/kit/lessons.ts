import type { Lesson } from "../../../core/kit/lesson.js";
import type { BulbsInput } from "./input.js";
import { algebra } from "./lessons/algebra.js";
import { stepD } from "./lessons/first-rows.js";
import { stepA, stepB, stepC } from "./lessons/sweeps.js";

export const lessons: readonly Lesson<BulbsInput>[] = [stepD, stepA, stepB, stepC, algebra];

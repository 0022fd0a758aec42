import { lessonsOf } from "../../../lesson/lessons.js";
import { readBulbsInput } from "../input.js";
import { algebra } from "./algebra.js";
import { stepB } from "./both-ways.js";
import { stepD } from "./first-rows.js";
import { mistakes } from "./mistakes.js";
import { blocks, stepA, stepC } from "./one-sweep.js";
import { ofBlocks, ofStepB } from "./sweep-mistakes.js";

export const lessons = lessonsOf(
  readBulbsInput,
  [stepD, stepA, stepB, stepC, algebra, blocks],
  [...mistakes, ...ofStepB.mistakes, ...ofBlocks.mistakes],
);

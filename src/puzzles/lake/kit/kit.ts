import { checkTeachable, confirmed, type Kit } from "../../../core/kit/kit.js";
import { drawLake } from "../draw.js";
import { toLake } from "../model.js";
import { readLake } from "../parse.js";
import { meetingDay } from "../solve.js";
import { editor } from "./edit.js";
import { lakeWithAnswer } from "./generate.js";
import { type LakeInput, writeLake } from "./input.js";
import { fourQueues } from "./lessons.js";
import { mistakes } from "./mistakes.js";
import { game } from "./play.js";

export const kit: Kit<LakeInput> = {
  read(source, options) {
    const lake = readLake(source);
    checkTeachable(lake.rows * lake.columns, "cells");
    return { rows: lake.toJSON(), diagonal: options.diagonal !== undefined };
  },
  write: writeLake,
  rulesOf: ({ diagonal }) => (diagonal ? { diagonal: "" } : {}),
  answer: ({ rows, diagonal }) => meetingDay(toLake(rows), diagonal),
  draw({ rows, diagonal }, fit) {
    const lake = toLake(rows);
    return drawLake(lake, diagonal, meetingDay(lake, diagonal), fit);
  },
  withAnswer: (wanted, random) => confirmed(kit, lakeWithAnswer(wanted, random), wanted),
  lessons: [fourQueues],
  mistakes,
  game,
  editor,
};

import { cellOption } from "../../../parse/index.js";
import type { Solver } from "../../puzzle.js";
import { readBarn } from "./parse.js";
import { proveBarn } from "./proof.js";
import { litRooms } from "./solve.js";
import { explainRoom } from "./why.js";
import { whyText } from "./why-text.js";

export const solve: Solver = (source, options) => {
  const [startIn, roomIn] = [cellOption(options, "start"), cellOption(options, "why")];
  const input = readBarn(source);
  const start = startIn(input.size) ?? [0, 0];
  const room = roomIn(input.size);
  const answer = litRooms(input, start);
  const why = room && explainRoom(input, start, room);
  return {
    answer,
    remarks: why && whyText(why, { en: "--json lists all", ko: "전체 목록은 --json으로 볼 수 있습니다" }),
    proof() {
      const { lit, entered, rounds } = proveBarn(input, start);
      return { lit, entered, rounds, ...(why && { why: { ...why } }) };
    },
    draw: async (fit) => (await import("../draw.js")).drawBarn(input.size, answer, proveBarn(input, start), fit, why),
  };
};

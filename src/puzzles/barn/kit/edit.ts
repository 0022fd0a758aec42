import { Sketch } from "../../../core/frame.js";
import type { Editor } from "../../../core/kit/play.js";
import { drawBarn } from "../draw.js";
import { LOOKS } from "../looks.js";
import { type Switch, toBarn } from "../model.js";
import { proveBarn } from "../proof.js";
import { litRooms } from "../solve.js";
import { explainRoom } from "../why.js";
import { whyText } from "../why-text.js";
import type { BarnInput } from "./input.js";

const MOST_WIRES_DRAWN = 300;

function withWires(sketch: Sketch, { switches }: BarnInput): Sketch {
  for (const [row, column, y, x] of switches.length <= MOST_WIRES_DRAWN ? switches : [])
    sketch.arrow(LOOKS.wire, [row, column], [y, x]);
  return sketch;
}

export const editor: Editor<BarnInput> = {
  tools: [
    {
      id: "wire",
      name: { en: "Wire", ko: "스위치" },
      help: {
        en: "Drag from a room to the room that its switch lights. Do it again to remove the switch.",
        ko: "스위치를 둘 방에서 불을 켤 방으로 끄세요. 한 번 더 하면 스위치를 없앱니다.",
      },
      look: LOOKS.wire,
      kind: "link",
      apply(input, [from, to]) {
        const wire: Switch = [...from, ...to];
        const others = input.switches.filter((item) => item.some((part, index) => part !== wire[index]));
        return { ...input, switches: others.length < input.switches.length ? others : [...others, wire] };
      },
    },
    {
      id: "start",
      name: { en: "Start", ko: "출발점" },
      help: { en: "Pick the room to start in.", ko: "출발할 방을 고르세요." },
      look: LOOKS.start,
      kind: "paint",
      apply: (input, cells) => ({ ...input, start: cells[cells.length - 1] }),
    },
    {
      id: "why",
      name: { en: "Why?", ko: "왜?" },
      help: {
        en: "Pick a room to learn why it is lit, or dark.",
        ko: "방을 고르면 왜 켜지는지, 왜 어두운지 알려 줍니다.",
      },
      look: LOOKS.asked,
      kind: "ask",
      apply: (input) => input,
    },
  ],
  rules: [],
  isSquare: true,
  largestSide: 150,
  shapeOf: ({ size }) => ({ rows: size, columns: size }),
  resized: ({ switches, start }, { rows: size }) => ({
    size,
    switches: switches.filter((item) => Math.max(...item) < size),
    start: Math.max(...start) < size ? start : [0, 0],
  }),
  sketch: (input, view) => withWires(new Sketch(view, [LOOKS.dark], () => 0).mark(LOOKS.start, [input.start]), input),
  solve(input, asked) {
    const { size, switches, start } = input;
    const barn = toBarn({ size, switches });
    const answer = litRooms(barn, start);
    const why = asked && explainRoom(barn, start, asked);
    const { picture, caption } = drawBarn(size, answer, proveBarn(barn, start), { rows: size, columns: size }, why);
    return { answer, isProven: true, picture: withWires(picture, input), caption, remarks: why ? whyText(why) : [] };
  },
};

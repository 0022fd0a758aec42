import { cellOption } from "../../../core/input/options.js";
import { checkTeachable, confirmed, type Kit } from "../../../core/kit/kit.js";
import { drawBarn } from "../draw.js";
import { type Barn, toBarn } from "../model.js";
import { readBarn } from "../parse.js";
import { proveBarn } from "../proof.js";
import { litRooms } from "../solve.js";
import { editor } from "./edit.js";
import { barnWithAnswer } from "./generate.js";
import { type BarnInput, writeBarn } from "./input.js";
import { bordering } from "./lessons.js";
import { mistakes } from "./mistakes.js";
import { game } from "./play.js";

function checked({ size, switches }: BarnInput): Barn {
  return toBarn({ size, switches });
}

export const kit: Kit<BarnInput> = {
  read(source, options) {
    const startIn = cellOption(options, "start");
    const barn = readBarn(source);
    checkTeachable(barn.switchCount, "switches");
    return { ...barn.toJSON(), start: startIn(barn.size) ?? [0, 0] };
  },
  write: writeBarn,
  rulesOf: ({ start: [row, column] }) => (row + column > 0 ? { start: `${row + 1},${column + 1}` } : {}),
  answer: (input) => litRooms(checked(input), input.start),
  draw(input, fit) {
    const barn = checked(input);
    return drawBarn(barn.size, litRooms(barn, input.start), proveBarn(barn, input.start), fit);
  },
  withAnswer: (wanted, random) => confirmed(kit, barnWithAnswer(wanted, random), wanted),
  lessons: [bordering],
  mistakes,
  game,
  editor,
};

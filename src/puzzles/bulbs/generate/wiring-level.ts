// Levels for a wiring. The page takes no wirings, so its build leaves this out.
import { InputError, type Random } from "../../../core/index.js";
import type { InputGenerator } from "../../../generate/generator.js";
import { countOf } from "../solver/general/circuit.js";
import { plainWiring, type Wiring } from "../solver/general/wiring.js";
import { toWiringInstance, type WiringInstance } from "../solver/instance.js";
import { Board } from "../solver/model.js";
import { readTarget, statesOption, timeLimitOption } from "../solver/options.js";
import { readBoard } from "../solver/parse.js";
import { parseWiring } from "../solver/wiring-text.js";
import { Scramble } from "./scramble.js";
import { MAX_LEVEL_CELLS, scrambleTo } from "./with-answer.js";

/** The same buttons, with new lights. */
export function wiringWithAnswer(instance: WiringInstance, answer: number, random: Random, timeLimit: number): Wiring {
  const { lights, buttons } = instance.wiring;
  if (Math.max(lights.length, countOf(buttons)) > MAX_LEVEL_CELLS)
    throw new InputError({
      en: "a wiring with a given answer has 10,000 bulbs and 10,000 buttons at most",
      ko: "답을 지정해서 만드는 배선은 전구와 버튼이 각각 10,000개까지입니다",
    });
  const scramble = new Scramble(instance);
  const wiring = { ...instance.wiring, lights: scramble.cells };
  scrambleTo(answer, scramble, () => ({ ...instance, wiring }), random, timeLimit);
  return plainWiring(wiring);
}

export const forWiring: NonNullable<InputGenerator["forWiring"]> = async (
  file,
  { answer, options = {} },
  random,
  openFile,
) => {
  const states = statesOption(options);
  const read = readBoard(openFile(file), states);
  if (read instanceof Board)
    throw new InputError({
      en: "--wiring takes a JSON wiring, and this is a board. To keep a board's shape and holes, give it as --target",
      ko: "--wiring에는 JSON 배선을 지정해야 하는데 이 파일은 판입니다. 판의 모양과 빈자리를 쓰려면 --target으로 지정하세요",
    });
  const wiring = parseWiring(read, states);
  const target = readTarget(options.target ?? "off", wiring.states ?? 2, openFile);
  const instance = toWiringInstance(wiring, { stencil: options.stencil, edges: options.edges, target });
  return `${JSON.stringify(wiringWithAnswer(instance, answer, random, timeLimitOption(options)))}\n`;
};

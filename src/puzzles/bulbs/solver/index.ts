import { mapped, type Text } from "../../../core/index.js";
import type { ByteSource, OpenFile, Options } from "../../../parse/index.js";
import type { Solver } from "../../puzzle.js";
import { checkRule, type Instance, toInstance } from "./instance.js";
import { Board } from "./model.js";
import { readTarget, statesOption, timeLimitOption } from "./options.js";
import { readBoard } from "./parse.js";
import { digitRows, type Outcome, solveInstance } from "./solve.js";

/** Checks the options, and then reads the input under them. */
async function readInstance(source: ByteSource, options: Options, openFile: OpenFile): Promise<Instance> {
  const { stencil, edges, target = "off" } = options;
  const states = statesOption(options);
  checkRule({ stencil, edges }, "--");
  const read = readBoard(source, states);
  const input = read instanceof Board ? read : (await import("./wiring-text.js")).parseWiring(read, states);
  return toInstance(input, { stencil, edges, states, target: readTarget(target, input.states ?? 2, openFile) });
}

const MAX_LISTED_NULLITY = 24;
const ENDLESS_LIST = {
  en: "this board has more than 16 million solutions, so --all may fill a disk; a reader such as `head` can stop it",
  ko: "해가 1,600만 개를 넘는 판이라 --all의 출력이 디스크를 가득 채울 수 있습니다. `head` 같은 명령으로 앞부분만 받으세요",
};

function unproven({ answer, lowerBound, isOutOfReach }: Outcome, seconds: number): Text {
  const advice = isOutOfReach
    ? {
        en: "This board has too many solutions for more time to be likely to prove it. --any skips the search.",
        ko: "해가 너무 많은 판이라 시간을 더 들여도 증명하기는 어렵습니다. --any를 쓰면 탐색을 건너뜁니다.",
      }
    : { en: "Raise --time-limit, or pass --any.", ko: "--time-limit을 늘리거나 --any를 쓰세요." };
  return {
    en: `${answer} presses solve the board, but ${seconds} s did not prove that the fewest. The lower bound is ${lowerBound}. ${advice.en}`,
    ko: `${answer}번 누르면 풀리지만, 이것이 최소인지는 ${seconds}초 안에 증명하지 못했습니다. 적어도 ${lowerBound}번은 필요합니다. ${advice.ko}`,
  };
}

type InstanceReader = (source: ByteSource, options: Options, openFile: OpenFile) => Instance | Promise<Instance>;

/** The solver for inputs in any one format. */
export function solverOf(read: InstanceReader): Solver {
  return async (source, options, host) => {
    const any = options.any !== undefined;
    const timeLimit = timeLimitOption(options);
    const instance = await read(source, options, host.openFile);
    const outcome = solveInstance(instance, {
      any,
      timeLimit,
      onProgress: ({ fewest, lowerBound, seconds }) =>
        host.progress(seconds / timeLimit, {
          en: `the fewest is from ${lowerBound} to ${fewest}`,
          ko: `최소 횟수는 ${lowerBound} 이상 ${fewest} 이하`,
        }),
    });
    const { answer, lowerBound, nullity, presses, obstruction } = outcome;
    const optimal = answer === lowerBound;
    const all = options.all === undefined ? undefined : await import("./all-solutions.js");
    if (all && presses && nullity() > MAX_LISTED_NULLITY) source.warn?.(ENDLESS_LIST);
    return {
      answer,
      unprovenWarning: optimal || any ? undefined : unproven(outcome, timeLimit),
      proof: () => ({
        presses: presses ? digitRows(presses) : null,
        obstruction: obstruction ? digitRows(obstruction) : null,
        nullity: nullity(),
        optimal,
        lowerBound,
        ...(all && {
          quietPatterns: mapped(all.quietPatterns(instance), digitRows),
          solutions: mapped(all.allSolutions(instance, presses), digitRows),
        }),
      }),
      lines:
        all && mapped(all.allSolutions(instance, presses), (each) => `${each.total} ${[...digitRows(each)].join("/")}`),
      pattern: async () => (await import("../draw.js")).patternOf(instance, outcome),
      draw: async (fit) => (await import("../draw.js")).drawInstance(instance, outcome, fit),
    };
  };
}

export const solve = solverOf(readInstance);

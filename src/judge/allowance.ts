// The judge gave slower languages more time and memory than a problem's own limits.
import type { Limits } from "./runner.js";

export type Allowance = (base: Limits) => Limits;

/** Time and memory each as [times, plus]: the allowance is `times` x the problem's limit + `plus`. */
export function allowance(time: [number, number], memory: [number, number]): Allowance {
  return ({ seconds, megabytes }) => ({
    seconds: time[0] * seconds + time[1],
    megabytes: memory[0] * megabytes + memory[1],
  });
}

export const PYTHON_ALLOWANCE = allowance([3, 2], [2, 32]);
export const NODE_ALLOWANCE = allowance([3, 2], [2, 0]);

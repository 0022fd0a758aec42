// The library. Whatever is exported here must be kept working.
export type { Cell } from "./core/cell.js";
export type { Rows } from "./core/input/grid-values.js";
export { InputError } from "./core/input-error.js";
export { type BarnOptions, type BarnSolution, parseBarn, solveBarn } from "./puzzles/barn/library.js";
export type { Barn, PlainBarn, Switch } from "./puzzles/barn/model.js";
export type { Why } from "./puzzles/barn/why.js";
export type { Progress } from "./puzzles/bulbs/fewest/search.js";
export {
  type BulbsOptions,
  type BulbsSolution,
  generateBulbs,
  type LevelOptions,
  parseBulbs,
  solveBulbs,
} from "./puzzles/bulbs/library.js";
export type { Board } from "./puzzles/bulbs/model.js";
export type { Wiring } from "./puzzles/bulbs/wired/wiring.js";
export { type LakeOptions, type LakeSolution, parseLake, prepareLake, solveLake } from "./puzzles/lake/library.js";
export type { Lake } from "./puzzles/lake/model.js";
export type { PreparedLake } from "./puzzles/lake/prepared.js";

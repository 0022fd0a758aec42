// The library. Whatever is exported here must be kept working.
export type { Cell } from "./core/cell.js";
export { InputError } from "./core/input-error.js";
export type { Rows } from "./parse/grid-values.js";
export { type BarnOptions, type BarnSolution, parseBarn, solveBarn } from "./puzzles/barn/library.js";
export type { Barn, PlainBarn, Switch } from "./puzzles/barn/solver/model.js";
export type { Why } from "./puzzles/barn/solver/why.js";
export {
  type BulbsListings,
  type BulbsOptions,
  type BulbsRules,
  type BulbsSolution,
  generateBulbs,
  type LevelOptions,
  parseBulbs,
  pressBulbs,
  solveBulbs,
} from "./puzzles/bulbs/library.js";
export type { Wiring } from "./puzzles/bulbs/solver/general/wiring.js";
export type { Progress } from "./puzzles/bulbs/solver/minimize/search.js";
export type { Board } from "./puzzles/bulbs/solver/model.js";
export { type LakeOptions, type LakeSolution, parseLake, prepareLake, solveLake } from "./puzzles/lake/library.js";
export type { Lake } from "./puzzles/lake/solver/model.js";
export type { PreparedLake } from "./puzzles/lake/solver/prepared.js";

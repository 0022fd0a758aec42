import { range } from "../../../../core/index.js";
import { stretches } from "../../../../judge/cases.js";
import { BulbsInput } from "../../input.js";
import { litAt, litCells } from "../rows.js";

export function* smaller({ rows, shape }: BulbsInput): Generator<BulbsInput> {
  const size = rows.length;
  for (const side of range(2, size - 1)) {
    for (const start of [0, size - side])
      yield new BulbsInput(rows.slice(start, start + side).map((row) => row.slice(start, start + side)));
  }
  const on = litCells(rows);
  for (const [start, count] of [[0, on.length], ...stretches(on.length)])
    yield new BulbsInput(litAt(shape, on.toSpliced(start, count)));
}

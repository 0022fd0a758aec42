// Wrong: the map holds one switch for each room, so only the last one read survives.
import { readFileSync } from "node:fs";

const data: number[] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const width = data[0] + 2;
const switchOf = new Map<number, number>();
for (let i = 2; i < data.length; i += 4) {
  switchOf.set(data[i] * width + data[i + 1], data[i + 2] * width + data[i + 3]);
}

const start = width + 1;
const lit = new Set<number>([start]);
const beside = new Set<number>();
const visited = new Set<number>([start]);
for (const room of visited) {
  const target = switchOf.get(room);
  if (target !== undefined) {
    lit.add(target);
    if (beside.has(target)) visited.add(target);
  }
  for (const next of [room + width, room - width, room + 1, room - 1]) {
    beside.add(next);
    if (lit.has(next)) visited.add(next);
  }
}
console.log(lit.size);

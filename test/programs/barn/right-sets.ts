// Right: enters a room once it is both lit and beside a visited one.
import { readFileSync } from "node:fs";

const data: number[] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const width = data[0] + 2;
const switches: number[][] = Array.from({ length: width * width }, () => []);
for (let i = 2; i < data.length; i += 4) {
  switches[data[i] * width + data[i + 1]].push(data[i + 2] * width + data[i + 3]);
}

const start = width + 1;
const lit = new Set<number>([start]);
const beside = new Set<number>();
const visited = new Set<number>([start]);
for (const room of visited) {
  for (const target of switches[room]) {
    lit.add(target);
    if (beside.has(target)) visited.add(target);
  }
  for (const next of [room + width, room - width, room + 1, room - 1]) {
    beside.add(next);
    if (lit.has(next)) visited.add(next);
  }
}
console.log(lit.size);

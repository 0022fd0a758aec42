// Wrong: enters every lit room, whether or not a walk leads there.
const { readFileSync } = require("node:fs");

const lines = readFileSync("/dev/stdin").toString().trim().split("\n");
const m = Number(lines[0].split(" ")[1]);
const switches = new Map();
for (let i = 1; i <= m; i++) {
  const [x, y, a, b] = lines[i].split(" ").map(Number);
  const key = `${x},${y}`;
  if (!switches.has(key)) switches.set(key, []);
  switches.get(key).push(`${a},${b}`);
}

const lit = new Set(["1,1"]);
const stack = ["1,1"];
while (stack.length) {
  for (const room of switches.get(stack.pop()) || []) {
    if (lit.has(room)) continue;
    lit.add(room);
    stack.push(room);
  }
}
console.log(lit.size);

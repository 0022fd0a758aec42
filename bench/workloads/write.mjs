// Prints one input. Usage: node bench/workloads/write.mjs NAME SIZE [SIDE] > file
import { once } from "node:events";
import { plain } from "./plain.mjs";
import { random } from "./random.mjs";
import { rules } from "./rules.mjs";
import { shapes } from "./shapes.mjs";
import { walk } from "./walk.mjs";

const workloads = { ...plain, ...shapes, ...rules, "barn-walk": walk };

const [name, size, side = 1e9] = process.argv.slice(2);
if (!Object.hasOwn(workloads, name) || !(size > 0)) {
  console.error(`usage: write.mjs ${Object.keys(workloads).join("|")} SIZE [SIDE] > file`);
  process.exit(2);
}
for (const chunk of workloads[name](Number(size), random(1), Number(side)))
  if (!process.stdout.write(chunk)) await once(process.stdout, "drain");

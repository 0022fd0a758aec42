// `npm start -- ARGS` runs the command; `npm start` alone solves and draws an example of each puzzle.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

function gridglow(args, cwd) {
  return spawnSync(process.execPath, [resolve("dist/gridglow.cjs"), ...args], { stdio: "inherit", cwd }).status ?? 1;
}

const given = process.argv.slice(2);
if (given.length > 0) process.exit(gridglow(given, process.env.INIT_CWD));

for (const puzzle of ["barn", "lake", "bulbs"]) {
  const args = ["solve", puzzle, `examples/${puzzle}.txt`, "--show"];
  console.log(`\n$ gridglow ${args.join(" ")}`);
  process.exitCode ||= gridglow(args);
}

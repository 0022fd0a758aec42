// The names that users' programs rest on. Adding to a list is fine; taking from one breaks a promise.
import { expect, it } from "vitest";
import * as library from "../src/index.js";
import { run } from "./support/command.js";

const RULES = "--start --diagonal --stencil --edges --target --states";

it("exports these values from the library", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "InputError generateBulbs parseBarn parseBulbs parseLake prepareLake pressBulbs solveBarn solveBulbs solveLake",
  );
});

it.each([
  ["problem", "--json --hint --solution --output --lang"],
  ["solve", `--json --show --output --lang --why --any --all --time-limit ${RULES}`],
  ["explain", `--method --against --list --example --code --bare --output --step --lang ${RULES}`],
  ["check", "--json --csv --as --time-limit --memory-limit --stress --tests --fix --search --save --output --lang"],
  ["trace", "--by-line --cell --place --output --step --json --as --lang"],
  [
    "generate",
    "--family --list --size --seed --answer --wiring --lang --stencil --edges --target --states --time-limit",
  ],
  ["audit", "--json --add --quick --lang"],
  ["export", "--format"],
  ["site", "--lang"],
  ["play", `--output --lang ${RULES}`],
])("gives %s these flags", async (command, flags) => {
  const { stdout } = await run([command, "--help"]);
  const listed = Array.from(stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm), ([, flag]) => flag);
  expect(listed.sort()).toEqual([...flags.split(" "), "--help"].sort());
});

it.each([
  ["barn", "answer lit entered rounds", library.solveBarn({ size: 1, switches: [] })],
  ["lake", "answer route routes barrier", library.solveLake(["LL"])],
  ["bulbs", "answer presses obstruction nullity optimal lowerBound", library.solveBulbs(["1"])],
])("gives %s these fields, in JSON and in the library", async (puzzle, fields, solution) => {
  const { stdout } = await run(["solve", puzzle, `examples/${puzzle}.txt`, "--json"]);
  expect(Object.keys(JSON.parse(stdout)).join(" ")).toBe(`puzzle ${fields}`);
  expect(Object.keys(JSON.parse(JSON.stringify(solution))).join(" ")).toBe(fields);
});

it("gives --why these fields", async () => {
  const { why } = JSON.parse((await run(["solve", "barn", "examples/barn.txt", "--why", "1,4", "--json"])).stdout);
  expect(Object.keys(why).join(" ")).toBe("room state chain switches walk causes");
  expect(Object.keys(why.causes[0]).join(" ")).toBe("room reason switchRooms");
});

it("gives check these fields", async () => {
  const { stdout } = await run(["check", "lake", "--json", "--time-limit", "60", "--", "echo", "none"]);
  const report = JSON.parse(stdout);
  expect(Object.keys(report).join(" ")).toBe(
    "verdict counterexample mistake passed slowest peakMegabytes limits errorOutput stackOverflow growth language alsoTried flaky file score findings",
  );
  expect(report.counterexample).toEqual({ input: "1 2\nLL\n", expected: "0", actual: "none" });
  expect(report.score).toEqual({ passed: 0, total: expect.any(Number) });
  expect(report.findings).toEqual([{ id: "constant-output", message: expect.any(String), lines: [], fix: null }]);
});

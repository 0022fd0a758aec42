// The names that users' programs rest on, and the formats of what they have stored.
// Adding to a list is fine; taking from one breaks a promise.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import * as library from "../src/index.js";
import { settingsFrom } from "../src/web/model/settings.js";
import { loadedAs, loadPlayable } from "../src/web/playable.js";
import { decodeLink, encodeLink } from "../src/web/share/link-format.js";
import { fromStored, toStored } from "../src/web/store/format.js";
import { folderWith } from "./judge/helpers.js";
import { DOCUMENT_1, LINKS_1, SETTINGS_1 } from "./stored-formats.js";
import { ROOT, run } from "./support/command.js";

const RULES = "--start --diagonal --stencil --edges --target --states";

const fieldsOf = (value: object): string => Object.keys(value).join(" ");
const jsonOf = async (...words: string[]) => JSON.parse((await run([...words, "--json"])).stdout);

it("is version 0.2.0", async () => expect((await run(["--version"])).stdout).toBe("0.2.0\n"));

it("exports these types from the library", () => {
  const names = readFileSync(join(ROOT, "dist/index.d.ts"), "utf8").match(/(?<=[{,] (type )?)[A-Z]\w+/g);
  expect(names.sort().join(" ")).toBe(
    "Barn BarnOptions BarnSolution Board BulbsListings BulbsOptions BulbsRules BulbsSolution Cell InputError Lake LakeOptions LakeSolution LevelOptions PlainBarn PreparedLake Progress Rows Switch Why Wiring",
  );
});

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

it("lists a board's solutions by these fields and methods", async () => {
  expect(fieldsOf(await jsonOf("solve", "bulbs", "examples/bulbs.txt", "--all"))).toBe(
    "puzzle answer presses obstruction nullity optimal lowerBound quietPatterns solutions",
  );
  const solved = library.solveBulbs(["11"]);
  expect([[...solved.solutions()].sort(), [...solved.quietPatterns()]]).toEqual([[["01"], ["10"]], [["11"]]]);
});

it("gives problem these fields", async () => {
  const all = await jsonOf("problem");
  expect(all.map(({ id }) => id).join(" ")).toBe("11967 3197 1080 2138 14939 14927");
  expect([all[0], all[0].limits, all[0].samples[0]].map(fieldsOf)).toEqual([
    "id title puzzle statement limits samples hints solution",
    "seconds megabytes",
    "input output note",
  ]);
});

it("gives trace these fields", async () => {
  const trace = await jsonOf("trace", "barn", "test/programs/barn/right-queue.js", "examples/barn.txt");
  expect([trace, trace.grids[0], trace.queues[0], trace.steps[0]].map(fieldsOf)).toEqual([
    "file input verdict expected output outputChanged capped grids queues steps",
    "name variable form offset swapped",
    "name variable form offset swapped",
    "line changes",
  ]);
});

it("gives a class these fields and columns", async () => {
  const folder = folderWith({ "a.js": "(", "b.zip": "" });
  const rows = await jsonOf("check", "lake", folder);
  expect(rows.map(({ verdict }) => verdict)).toEqual(["compile-error", "not-judged"]);
  expect(fieldsOf(rows[0])).toBe("verdict counterexample mistake errorOutput file score findings");
  expect((await run(["check", "lake", folder, "--csv"])).stdout).toMatch(
    /^\uFEFFFile,Verdict,Passed,Total,Seconds,Cause\r\n/,
  );
});

it.each(LINKS_1)("opens the link %s", (fragment, shared) => {
  expect(decodeLink(fragment)).toEqual(shared);
  expect(decodeLink(encodeLink(shared))).toEqual(shared);
});

it("opens a stored document and settings of format 1, whole", async () => {
  await loadPlayable();
  expect(toStored(fromStored(loadedAs("bulbs"), DOCUMENT_1))).toEqual(DOCUMENT_1);
  expect(settingsFrom(SETTINGS_1)).toEqual(SETTINGS_1);
});

it.each([
  ["1080", "4", "4 4/1110/1001/0101/0100/0111/0000/1100/0100/"],
  ["2138", "4", "4/0101/0111/"],
  [
    "14939",
    "10",
    "###OO#OOO#/#OO##O##OO/OO##OOOOOO/O#######OO/O##OO#OOOO/##OO####OO/O##O#O#O#O/OO###OO#OO/O#OOO####O/OO####OOOO/",
  ],
])("makes the same input of %s from a seed", async (problem, size, lines) => {
  expect((await run(["generate", problem, "--size", size, "--seed", "1"])).stdout.replaceAll("\n", "/")).toBe(lines);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseBarn, parseBulbs, parseLake } from "../../src/index.js";
import { replayBarn, replayWhy } from "../oracles/barn.js";
import { type BulbsRules, byExhaustiveSearch, replayBulbs, wire } from "../oracles/bulbs.js";
import { naiveLake, replayBarrier, replayRoutes } from "../oracles/lake.js";
import { ROOT, run } from "../support/command.js";
import { boardText } from "../support/inputs.js";

const example = (name: string) => readFileSync(join(ROOT, "examples", name), "utf8");
const rowsOf = (name: string) => example(name).trim().replaceAll(" ", "").split("\n").slice(1);

async function solved(args: string, input?: string) {
  const { status, stdout, stderr } = await run(["solve", ...args.split(" "), "--json"], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe.concurrent("the rule options", () => {
  test.each<[string, string, BulbsRules]>([
    ["bulbs-a.txt", "--stencil row --edges fit", { stencil: "111", edges: "fit" }],
    ["bulbs-b.txt", "--stencil row", { stencil: "111" }],
    ["bulbs-c.txt", "--edges fit", { edges: "fit" }],
    ["bulbs-d.txt", "--edges clip", {}],
    ["bulbs-holes.txt", "--stencil 11/10 --edges wrap --target on", { stencil: "11/10", edges: "wrap", target: "on" }],
    ["bulbs-states.txt", "--states 4 --edges wrap", { states: 4, edges: "wrap" }],
  ])("%s %s agrees with exhaustive search", async (name, options, rules) => {
    const proof = await solved(`bulbs examples/${name} ${options}`);
    expect(proof.answer).toBe(byExhaustiveSearch(wire(rowsOf(name), rules)).answer);
    replayBulbs(rowsOf(name), proof, rules);
  });

  test("a target is read from a file", async () => {
    const proof = await solved("bulbs examples/bulbs.txt --target examples/bulbs-target.txt");
    replayBulbs(rowsOf("bulbs.txt"), proof, { target: rowsOf("bulbs-target.txt") });
  });

  test("a wiring is read as JSON", async () => {
    expect(parseBulbs(example("bulbs-wiring.json"))).toMatchObject({ lights: [0, 2, 2], states: 3 });
    expect(await solved("bulbs examples/bulbs-wiring.json")).toMatchObject({ answer: 1, presses: ["01"] });
  });

  test("many swans swim by corners", async () => {
    const lake = parseLake(example("lake-swans.txt")).toJSON();
    const rules = { diagonal: true };
    const { answer, routes, barrier } = await solved("lake examples/lake-swans.txt --diagonal");
    expect(answer).toBe(naiveLake(lake, rules));
    replayRoutes(lake, answer, routes, rules);
    replayBarrier(lake, answer, barrier, rules);
  });

  test("a barn's rooms are typed from 1 and printed from 0", async () => {
    const barn = parseBarn(example("barn.txt")).toJSON();
    const proof = await solved("barn examples/barn.txt --start 1,2 --why 4,4");
    replayBarn(barn, proof, { start: [0, 1] });
    replayWhy(barn, proof.why, { start: [0, 1] });
    expect(proof.why.room).toEqual([3, 3]);
    expect(proof.rounds.flat()).toEqual(proof.entered);
  });
});

describe.concurrent("exits 2 and says what is allowed", () => {
  test.each<[string, RegExp, string?]>([
    ["bulbs examples/bulbs.txt --stencil 11/1", /plus, row, block, cross, or equal rows/],
    ["bulbs examples/bulbs.txt --stencil 000", /not all 0/],
    ["bulbs examples/bulbs.txt --stencil 1111111111", /at most 9 x 9/],
    ["bulbs examples/bulbs.txt --edges torus", /clip, fit or wrap/],
    ["bulbs examples/bulbs.txt --states 1", /from 2 to 10/],
    ["bulbs examples/bulbs.txt --states 11", /from 2 to 10/],
    ["bulbs examples/bulbs.txt --target examples/bulbs-d.txt", /4 x 4.*5 x 5/],
    ["bulbs examples/bulbs.txt --diagonal", /is for lake; bulbs takes --stencil/],
    ["bulbs examples/bulbs-states.txt", /line 2, column 1: expected "0" or "1"/],
    ["bulbs examples/bulbs-wiring.json --edges wrap", /takes states and a target/],
    ["bulbs examples/bulbs-wiring.json --states 4", /has 3 states/],
    ["bulbs", /line 2, column 16/, '{"lights": [1],\n "buttons": [[0}'],
    ["bulbs", /buttons\[0\]\[0\]/, '{"lights": [1], "buttons": [[1]]}'],
    ["bulbs --states 3", /200 x 200/, boardText(new Array(201).fill("0".repeat(201)))],
    ["lake examples/lake.txt --why 1,1", /is for barn; lake takes --diagonal/],
    ["barn examples/barn.txt --states 3", /is for bulbs; barn takes --start, --why/],
    ["barn examples/barn.txt --start 0,1", /from 1 to 4/],
    ["barn examples/barn.txt --why 1,5", /from 1 to 4/],
    ["barn examples/barn.txt --why 1", /ROW,COLUMN/],
  ])("%s: %s", async (args, allowed, input = "") => {
    const outcome = await run(["solve", ...args.split(" ")], input);
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(allowed) });
  });
});

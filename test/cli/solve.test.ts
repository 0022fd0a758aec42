import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseBarn, parseBulbs, parseLake } from "../../src/index.js";
import { naiveBarn, replayBarn } from "../oracles/barn.js";
import { byFirstRows, replayBulbs } from "../oracles/bulbs.js";
import { naiveLake, replayLake } from "../oracles/lake.js";
import { outcomeOf, ROOT, run, start } from "../support/command.js";
import { utf16le } from "../support/forms.js";
import { boardText, lakeText } from "../support/inputs.js";

function answered(answer: number) {
  return { status: 0, stdout: `${answer}\n`, stderr: "" };
}

const PUZZLES = [
  {
    name: "barn",
    aliases: ["11967", "lightson"],
    oracle: (text: string) => naiveBarn(parseBarn(text).toJSON()).answer,
    replay: (text: string, json: string) => replayBarn(parseBarn(text).toJSON(), JSON.parse(json)),
  },
  {
    name: "lake",
    aliases: ["3197"],
    oracle: (text: string) => naiveLake(parseLake(text).toJSON()),
    replay: (text: string, json: string) => replayLake(parseLake(text).toJSON(), JSON.parse(json)),
  },
  {
    name: "bulbs",
    aliases: ["14927", "lights-out"],
    oracle: (text: string) => byFirstRows(parseBulbs(text).toJSON()),
    replay: (text: string, json: string) => replayBulbs(parseBulbs(text).toJSON(), JSON.parse(json)),
  },
];

describe.each(PUZZLES)("$name", ({ name, aliases, oracle, replay }) => {
  const file = `examples/${name}.txt`;
  const text = readFileSync(join(ROOT, file), "utf8");

  test.each([name, ...aliases])("solve %s prints the answer and a newline, and nothing else", async (alias) => {
    expect(await run(["solve", alias, file])).toEqual(answered(oracle(text)));
  });

  test("reads standard input when the file is missing or a dash", async () => {
    const outcomes = await Promise.all([
      run(["solve", name], text),
      run(["solve", name, "-"], utf16le(`\uFEFF${text}`)),
    ]);
    expect(outcomes).toEqual([answered(oracle(text)), answered(oracle(text))]);
  });

  test("--json prints one object, whose proof replays", async () => {
    const { status, stdout, stderr } = await run(["solve", aliases[0], "--json", file]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject({ puzzle: name, answer: oracle(text) });
    expect(stdout.endsWith("\n")).toBe(true);
    replay(text, stdout);
  });
});

test("an answer of -1 is an answer, and --json gives its obstruction", async () => {
  const board = ["1000", "0000", "0000", "0000"];
  expect(await run(["solve", "bulbs"], boardText(board))).toEqual(answered(-1));
  const { status, stdout } = await run(["solve", "bulbs", "--json"], boardText(board));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ answer: -1, presses: null, nullity: 4, optimal: true });
  replayBulbs(board, JSON.parse(stdout));
});

test("--json says that the presses are the fewest", async () => {
  const { stdout } = await run(["solve", "bulbs", "--json"], `5\n${"1 1 1 1 1\n".repeat(5)}`);
  expect(JSON.parse(stdout)).toMatchObject({
    answer: 15,
    obstruction: null,
    nullity: 2,
    optimal: true,
    lowerBound: 15,
  });
});

test("waits for input that arrives late and in pieces", async () => {
  const child = start(["solve", "lake"]);
  const outcome = outcomeOf(child);
  for (const piece of ["1 5\nLX", "XXL\n"]) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    child.stdin.write(piece);
  }
  child.stdin.end();
  expect(await outcome).toEqual(answered(2));
});

describe("with more input and output than a pipe holds", () => {
  const lake = [`L${".".repeat(150_000)}XL`];

  test("prints the whole proof", async () => {
    replayLake(lake, JSON.parse((await run(["solve", "lake", "--json"], lakeText(lake))).stdout));
  });

  test("ends quietly when the reader leaves early", async () => {
    const child = start(["solve", "lake", "--json"]);
    child.stdout.once("data", () => child.stdout.destroy());
    child.stdin.end(lakeText(lake));
    expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: "" });
  });
});

test("ends quietly when the pipe is closed before the answer", async () => {
  const child = start(["solve", "lake"]);
  child.stdout.destroy();
  child.stdin.end("1 3\nLXL\n");
  expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: "" });
});

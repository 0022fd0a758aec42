import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { run } from "../support/command.js";
import { boardText, gridOf } from "../support/inputs.js";

const folder = mkdtempSync(join(tmpdir(), "proof-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function pictured(name: string, args: string[], input = "") {
  const { status, stdout, stderr } = await run(["solve", ...args, "--json", "-o", join(folder, name)], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return { ...JSON.parse(stdout), file: readFileSync(join(folder, name)) };
}

test.each([
  ["barn", /9 rooms can be lit/],
  ["lake", /After 3 days/],
  ["bulbs", /The fewest is 5 presses/],
])("draws the proof of a %s with its caption", async (puzzle, caption) => {
  expect(String((await pictured(`${puzzle}.svg`, [puzzle, `examples/${puzzle}.txt`])).file)).toMatch(caption);
});

test("a large pattern's SVG is black just where the presses are", async () => {
  const { presses, file } = await pictured("a.svg", ["bulbs"], boardText(gridOf(26, 31, () => 1)));
  const drawn = presses.map((row: string) => Array<number>(row.length).fill(0));
  const [, black] = /<path d="([^"]*)" fill="#000000"/.exec(String(file)) ?? [];
  for (const [, x, y, length] of black.matchAll(/M(\d+) (\d+)h(\d+)/g)) drawn[y].fill(1, +x, +x + +length);
  expect(drawn.map((row: number[]) => row.join(""))).toEqual(presses);
});

test.each([2, 3])("a large pattern's PNG has a shade for each count, with %i states", async (states) => {
  const args = ["bulbs", "--states", String(states), "--any"];
  const { presses, obstruction, file } = await pictured(`${states}.png`, args, boardText(gridOf(25, 30, () => 1)));
  const [width, height, depth] = [file.readUInt32BE(16), file.readUInt32BE(20), file[24]];
  expect([width, height]).toEqual([1200, 1000]);
  const lines = inflateSync(file.subarray(41, 41 + file.readUInt32BE(33)));
  const digitAt = (row: number, column: number) => {
    const byte = lines[(40 * row + 39) * (1 + (width * depth) / 8) + 1 + 5 * column * depth];
    return Math.round((states - 1) * (1 - byte / 255));
  };
  expect(gridOf(25, 30, digitAt)).toEqual(presses ?? obstruction);
});

test("refuses another format, and its own input, with nothing printed", async () => {
  const input = join(folder, "input.svg");
  writeFileSync(input, "1\n1\n");
  for (const [path, message] of [
    [join(folder, "a.gif"), /\.svg, \.png/],
    [input, /would be lost/],
  ] as const)
    expect(await run(["solve", "bulbs", input, "-o", path])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
});

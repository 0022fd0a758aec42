import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Outcome, ROOT, run } from "../support/command.js";

function expectRefused({ status, stdout, stderr }: Outcome, cause: RegExp): void {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
  expect(stderr, "a stack trace").not.toMatch(/^\s+at |node:internal/m);
  expect(stderr).not.toContain("\u001B");
}

test.each(["--help", "solve --help"])("%s names the puzzles and gives examples", async (args) => {
  const { status, stdout, stderr } = await run(args.split(" "));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const pattern of [/barn/, /lake/, /bulbs/, /examples?:/i, /gridglow solve/]) expect(stdout).toMatch(pattern);
});

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await run(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test.each([
  ["a mistyped puzzle", "solve blubs", /did you mean bulbs/i],
  ["a mistyped command", "slove lake", /did you mean solve/i],
  ["a mistyped option", "solve lake --jsno", /did you mean --json/i],
  ["an unknown puzzle", "solve sudoku", /barn, lake, bulbs/],
  ["no puzzle", "solve", /puzzle/i],
  ["a second file", "solve lake examples/lake.txt examples/lake.txt", /too many/i],
  ["a missing file", "solve lake no-such-file.txt", /no-such-file\.txt/],
  ["a folder for a file", "solve lake examples", /folder|directory/i],
  ["another puzzle's file", "solve barn examples/lake.txt", /input for lake/],
])("%s exits 2 and says why", async (_, args, cause) => {
  expectRefused(await run(args.split(" ")), cause);
});

test.each([
  ["a stray character", "solve lake", "2 2\nLX\n?L\n", /line 3, column 1.*"\?"/],
  ["a fault, even with --json", "solve barn --json", "2 1\n0 0 0 1\n", /line 2, column 1.*counted from 0/s],
  ["an escape code", "solve bulbs --show", "2\n1 0\n\u001B[2J\n", /line 3, column 1.*U\+001B/],
  ["nothing", "solve bulbs", "", /empty/],
  ["binary data", "solve barn", new Uint8Array(100), /binary/],
])("input holding %s exits 2 with its place and cause", async (_, args, input, cause) => {
  expectRefused(await run(args.split(" "), input), cause);
});

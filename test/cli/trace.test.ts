import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { faulty } from "../judge/findings/faulty.js";
import { folderWith } from "../judge/helpers.js";
import { ROOT, run } from "../support/command.js";
import { needs } from "../support/needs.js";
import { BARN, placesOf, traceOf } from "../trace/traced.js";

const PROGRAM = "test/programs/barn/right-queue.js";
const lakeOfSide = (side: number) =>
  `${side} ${side}\nLL${"X".repeat(side - 2)}\n${`${"X".repeat(side)}\n`.repeat(side - 1)}`;

test.each([
  ["barn test/programs/barn/right-stack.rs", "", /Python, C, C\+\+, Java and JavaScript, and not Rust/],
  [`lake ${PROGRAM} -`, lakeOfSide(31), /30 x 30 at most/],
  [`lake ${PROGRAM} -`, "1 3\nLLL\n", /3 swans/],
  [`barn ${PROGRAM} -o a.pdf`, "", /\.svg, \.png/],
  [`barn ${PROGRAM} --place state=up`, "", /NAME=off/],
])("trace %s is refused", async (words, input, message) => {
  expect(await run(["trace", ...words.split(" ")], input)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe.runIf(needs("node"))("a JavaScript program", () => {
  const traced = (...flags: string[]) => run(["trace", "barn", PROGRAM, "-", ...flags], BARN);

  test("takes a correction", async () => {
    const trace = await traceOf("barn", PROGRAM, BARN, "--place", "state=0,1,swap", "--place", "queue=off");
    expect([placesOf(trace.grids), trace.queues]).toEqual([{ state: "rows 0,1 swapped" }, []]);
    expect(await traced("--place", "stat=1")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("state, queue"),
    });
  });

  test("is drawn beside the truth and its source", async () => {
    const { stdout } = await traced("--step", "last", "--cell", "4,4");
    expect(stdout).toMatch(/^state +\| The truth/m);
    expect(stdout).toMatch(/> \d+ +console\.log\(answer\);/);
    expect(stdout).toMatch(/\(4, 4\) state \[4\]\[4\]: 0 \(line \d+, step 1\)\. Nothing ever changes it\./);
  });

  test("stays text in a terminal and in a picture", async () => {
    const { path } = faulty(
      "barn.js",
      "console.log(answer);",
      'let note = "\\x1b[2J<b>"; /* \x1b[31m */ console.log(answer);',
    );
    const picture = join(folderWith(), "a.svg");
    const [shown] = await Promise.all(
      [[], ["-o", picture]].map((flags) => run(["trace", "barn", path, "-", "--step", "last", ...flags], BARN)),
    );
    expect(shown.stdout).toContain("<b>");
    expect(shown.stdout).not.toContain("\x1b");
    expect(readFileSync(picture, "utf8")).toMatch(/^(?!.*<b>).*(&lt;|&#60;)b/s);
  });

  test.runIf(process.platform !== "win32")("is replayed by the command that check offers", async () => {
    const { path } = faulty("barn.js", "console.log(answer)", "console.log(answer + 2)");
    const { stdout } = await run(["check", "barn", path, "--search", "0"]);
    const [command] = /printf .* gridglow trace .*/.exec(stdout) ?? [""];
    const own = command.replace(" gridglow trace", ` "${process.execPath}" dist/gridglow.cjs trace`);
    const { verdict, input } = JSON.parse(execFileSync("sh", ["-c", `${own} --json`], { cwd: ROOT, encoding: "utf8" }));
    expect([verdict, stdout]).toEqual(["wrong-answer", expect.stringContaining(input.trimEnd().replace(/^/gm, "  "))]);
  });
});

test.runIf(needs("python3"))("a legend tells a queue from the kind of cell that it is named after", async () => {
  const { stdout } = await run(["trace", "lake", "examples/lake-wrong.py", "--step", "58"]);
  expect(stdout).toMatch(/ water .*q water \(queue\) .*s tomorrow(?! \()/s);
});

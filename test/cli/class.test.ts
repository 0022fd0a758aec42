// Several programs, one table.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { csvOf } from "../../src/cli/class-table.js";
import { toText } from "../../src/core/index.js";
import { folderWith } from "../judge/helpers.js";
import { outcomeOf, run, start } from "../support/command.js";
import { needs } from "../support/needs.js";
import { CHROMIUM, expectText, press, useBrowser } from "../web/browser.js";

const model = async (): Promise<string> => (await run(["problem", "14939", "--solution", "cpp"])).stdout;
const BROKEN = "int main() { return missing; }";
const QUICK = ["--search", "0", "--time-limit", "1"];

test("CSV has a byte order mark, and no name becomes a formula or another cell", () => {
  const row = { verdict: toText("v"), isAccepted: false, cause: toText("@c") };
  const rows = [
    { ...row, name: "=1+1.py", score: { passed: 3, total: 10 }, seconds: 0.5 },
    { ...row, name: '김, "철수"\n.py' },
  ];
  expect(csvOf(rows).replace(/^(\uFEFF).*/, "$1")).toBe(
    `\uFEFF\r\n'=1+1.py,v,3,10,0.50,'@c\r\n"김, ""철수""\n.py",v,,,,'@c\r\n`,
  );
});

test.each([
  [{ "notes.txt": "" }, [], /skipping notes.txt.*holds no source file/s],
  [{ "a.c": "" }, ["--save", "x"], /--save is for one program/],
  [{ "a.c": "" }, ["--csv", "--json"], /cannot be used with/],
])("a folder of %j with %j is refused", async (files, flags, reason) => {
  expect(await run(["check", "lake", folderWith(files), ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
});

test("a program that cannot be judged gets a row, and exit status 2", async () => {
  const folder = folderWith({ "b.py": "", "a.rs": "" });
  const { status, stdout } = await run(["check", "lake", join(folder, "b.py"), join(folder, "a.rs"), "--json"], "", {
    PATH: "",
  });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    2,
    ["a.rs", "b.py"].map((name) => ({ file: join(folder, name), verdict: "not-judged" })),
  ]);
});

describe.runIf(needs("g++", CHROMIUM))("a class", () => {
  const visit = useBrowser();

  test("is judged to the end, whatever each program does, and its page holds every report", async () => {
    const right = await model();
    const folder = folderWith({
      "1 hangs.c": "int main() { for (;;); }",
      "2 <b>.c": BROKEN,
      "김철수/Main.cpp": right.replace("ones(first);", "0;"),
      "이영희.cpp": right,
      ".git/hook.py": "",
      "정하늘/과제.zip": "",
    });
    const page = join(folderWith(), "class.html");
    const { status, stdout, stderr } = await run(["check", "14939", folder, ...QUICK, "-o", page]);
    expect([status, stderr]).toEqual([1, ""]);
    expect(stdout.split("\n").map((line) => line.split(/ {2,}/))).toMatchObject([
      ["File", "Verdict", "Score", "Time", "Cause"],
      { 0: "1 hangs.c", 1: "Time limit exceeded" },
      ["2 <b>.c", "Compile error", "-", "-", expect.stringContaining("missing")],
      { 0: "김철수/Main.cpp", 1: "Wrong answer", 4: "Leaves out the first row's presses" },
      { 0: "이영희.cpp", 1: "Accepted", 2: expect.stringMatching(/^(\d+)\/\1$/) },
      { 0: "정하늘/과제.zip", 1: "Not judged" },
      [""],
      ["Accepted: 1 of 5."],
      [""],
    ]);
    const opened = await visit(pathToFileURL(page).href);
    await press(opened, "2 <b>.c");
    await expectText(opened, "h1", "gridglow: Ten by Ten");
    await expectText(opened, ".chosen-file", "2 <b>.c");
    await expectText(opened, ".verdict", "Compile error");
    await press(opened, "김철수/Main.cpp");
    await expectText(opened, ".findings h3", /first row's presses/);
    await opened.locator("canvas").first().waitFor();
  });

  test("keeps its finished rows after Ctrl-C", async () => {
    const folder = folderWith({ "a.c": BROKEN, "b.c": "int main() { for (;;); }" });
    const table = join(folderWith(), "table.csv");
    const child = start(["check", "14939", folder, "--time-limit", "60", "-o", table]);
    const outcome = outcomeOf(child);
    child.stdout.on("data", (piece) => piece.includes("a.c") && child.kill("SIGINT"));
    expect(await outcome).toMatchObject({ status: 130, stderr: "Stopped after 1 of 2 programs.\n" });
    expect(readFileSync(table, "utf8")).toMatch(/^\uFEFFFile,.*\r\na\.c,Compile error,,,,.*\r\n$/);
  });
});

// The causes that come with the verdict, each in two languages or more.
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../support/command.js";
import { needs } from "../../support/needs.js";
import { reportOn } from "../checked.js";
import { folderWith, TOOLS } from "../helpers.js";
import { type Base, faulty } from "./faulty.js";

/** The id, the right program, a piece of it and what takes its place, and a piece of the line that must be shown. */
const FAULTS: [id: string, base: Base, right: string, wrong: string, line?: string, message?: RegExp][] = [
  ["extra-output", "lake.py", "input().split()", 'input("R C? ").split()', "R C?", /R C\? 0/],
  ["extra-output", "barn.cpp", "q.pop();", 'q.pop();\nprintf("%d %d\\n", r, c);', 'printf("%d %d'],
  ["no-output", "barn.js", "console.log(answer);", "", undefined, /no print at all/],
  [
    "no-output",
    "lake.java",
    "System.out.println(day);",
    "new PrintWriter(System.out).print(day);",
    "new PrintWriter",
    /flushed/,
  ],
  [
    "constant-output",
    "barn.py",
    "print(len(lit))",
    "def count():\n    return 0\nprint(count())",
    "def count",
    /still empty/,
  ],
  ["constant-output", "barn.js", "mark(1, 1, 2);", ""],
  ["local-file", "lake.py", "R, C =", 'sys.stdin = open("data/lake.txt")\nR, C =', "data/lake", /"data\/lake.txt"/],
  ["local-file", "barn.js", '"/dev/stdin"', '"./dev/stdin"', "./dev/stdin"],
  ["local-file", "barn.cpp", "int n, m;", 'freopen("C:\\\\boj\\\\in.txt", "r", stdin);\nint n = 0, m = 0;', "freopen"],
  ["off-by-constant", "barn.js", "console.log(answer)", "console.log(answer + 2)", undefined, /exactly 2 too high/],
  ["off-by-constant", "lake.py", "[swans[0]]), 0", "[swans[0]]), 1", undefined, /exactly 1 too high/],
  [
    "wrong-impossible",
    "bulbs.js",
    "best === 1000 ? -1 : best",
    "best === 1000 ? Infinity : best",
    undefined,
    /"Infinity"/,
  ],
  ["wrong-impossible", "bulbs.c", "best == 1000 ? -1 : best", "best == 1000 ? 0 : best"],
  ["rows-columns-swapped", "lake.py", "R, C =", "C, R ="],
  ["rows-columns-swapped", "barn.js", "push([a, b])", "push([b, a])"],
  ["shared-rows", "lake.py", "[[False] * C for _ in range(R)]", "[[False] * C] * R", "] * R"],
  ["shared-rows", "bulbs.js", "start.map((row) => [...row])", "[...start]", "[...start]"],
  ["input-spacing", "lake.py", "list(input())", "input().split()", undefined, /no spaces between them/],
  ["input-spacing", "bulbs.js", 'line.split(" ")', 'line.split("")', undefined, /have spaces between them/],
  ["crash", "lake.py", "0 <= a < R", "0 <= a <= R", "if not seen", /index outside the array.*IndexError/],
  ["crash", "lake.java", "(r + 2) * w", "(r + 1) * w", "lake[u] == 0", /index outside the array/],
  ["crash", "barn.js", "length: n + 2 }, () =>", "length: n + 1 }, () =>", "if (state[x][y] & bit)", /not there/],
  ["crash", "barn.cpp", "sw[x][y].emplace_back(a, b);", "sw[x][y][0] = {a, b};", "sw[x][y][0]", /index outside/],
  ["missing-return", "lake.cpp", "void melt()", "int melt()", "int melt()"],
  ["endless-loop", "lake.py", "cell = today.popleft()", "cell = today[0]", "while today"],
  ["endless-loop", "barn.cpp", "q.pop();", "", "while (!q.empty())"],
];

for (const [id, base, right, wrong, line, message = /./] of FAULTS) {
  test.runIf(needs(...TOOLS[extname(base)]))(`${id} in ${base}`, async () => {
    const program = faulty(base, right, wrong);
    const { findings, file } = await reportOn(program, { searchSeconds: 0, seconds: 1.5 });
    expect(file).toBe(program.path);
    expect(findings).toEqual([
      { id, message: expect.stringMatching(message), lines: line ? [program.lineOf(line)] : [], fix: null },
    ]);
  });
}

test.runIf(needs("python3"))("other-problem: another puzzle", async () => {
  const { findings } = await reportOn({ ...faulty("barn.py"), puzzle: "lake" }, { searchSeconds: 0 });
  expect(findings).toMatchObject([{ id: "other-problem", message: expect.stringContaining("barn (11967)") }]);
});

test.runIf(needs("node"))("other-problem: a sibling in another format", async () => {
  const program = faulty(
    "bulbs.js",
    "Number(lines[0])",
    "10",
    'lines.slice(1).map((line) => line.split(" ").map(Number))',
    'lines.map((line) => [...line].map((bulb) => +(bulb === "O")))',
  );
  const { findings } = await reportOn(program, { searchSeconds: 0 });
  expect(findings).toMatchObject([{ id: "other-problem", message: expect.stringContaining("14939") }]);
});

test.runIf(needs("node"))(
  "grows-too-fast, and no endless loop: a search through every row that presses can make",
  async () => {
    const text = `const [n, start, goal] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const depth = new Map([[start, 0]]);
const flipped = (row, at) => [...row].map((bulb, i) => (Math.abs(i - at) < 2 ? 1 - bulb : bulb)).join("");
for (const [row, presses] of depth)
  for (let at = 0; at < n; at++) if (!depth.has(flipped(row, at))) depth.set(flipped(row, at), presses + 1);
console.log(depth.get(goal) ?? -1);`;
    const path = join(folderWith({ "all.js": text }), "all.js");
    const { findings } = await reportOn({ puzzle: "2138", path }, { seconds: 1, searchSeconds: 0, isThinned: true });
    expect(findings).toMatchObject([
      { id: "grows-too-fast", message: expect.stringMatching(/right at size \d+ after/) },
    ]);
  },
);

test.runIf(needs("node"))("no-output: an empty file", async () => {
  const { findings } = await reportOn(
    { puzzle: "1080", path: join(folderWith({ "a.js": "" }), "a.js") },
    { searchSeconds: 0 },
  );
  expect(findings).toMatchObject([{ id: "no-output", message: expect.stringContaining("file is empty") }]);
});

test.runIf(needs("node"))("constant-output: in 14939, where no input is small", async () => {
  const path = join(folderWith({ "a.js": "console.log(0)" }), "a.js");
  const { stdout } = await run(["check", "14939", path, "--search", "0"]);
  expect(stdout).toMatch(/\(constant-output\)[\s\S]*shrunk from the case sample-1/);
});

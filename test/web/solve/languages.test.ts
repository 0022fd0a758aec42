// What each language does in a browser, and what is said where that differs from the judge.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { CHROMIUM, useBrowser } from "../browser.js";
import { IN_JAVASCRIPT, outcomeOf, PATIENTLY, program, useSite } from "./site.js";

/** Each program is run on the lake's first sample, which begins "6 11", and whose answer is 2. */
const RIGHT = /^Right on this input/;
const NOT_HERE = (reason: string) => new RegExp(`^Cannot be judged here .*${reason}.*The program may be right`);

const PYTHON: [string, RegExp][] = [
  ["print(int(open(0).read().split()[0]) - 4)", RIGHT],
  ["import os\nos.write(1, b'%d' % (int(os.read(0, os.fstat(0).st_size)[:1]) - 4))\nos._exit(0)", RIGHT],
  ["print(int(open('/dev/stdin').read()[0]) - 4, file=open('labudovi.out', 'w'))", RIGHT],
  ["import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(2)).start()", RIGHT],
  ["import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nprint(f(300000) + 2)", RIGHT],
  [
    "import atexit, io, os, sys\nsys.stdout = o = io.StringIO()\natexit.register(lambda: os.write(1, o.getvalue().encode()))\nprint(2)",
    RIGHT,
  ],
  ...[1, 2].map((): [string, RegExp] => ["import fileinput\nprint(int(next(fileinput.input())[0]) - 4)", RIGHT]),
  // What one run changes, the next must not see.
  ["import builtins, sys\nbuiltins.print = sys.stdin = None\nbuiltins.left = 1", /^Wrong answer .*printed nothing/],
  ["import builtins\ninput()\nprint(2 + hasattr(builtins, 'left'))\nexit()", RIGHT],
  ["f = lambda n: n and f(n - 1)\nprint(f(990) + 2)", RIGHT],
  ["f = lambda n: n and f(n - 1)\nprint(f(1001) + 2)", /^Runtime error .*stack overflow.*RecursionError/],
  ["print(2)\nraise SystemExit(3)", /^Runtime error .*exit status 3/],
  ["x = 1\nprint([][x])", /^Runtime error .*"main.py", line 2.*IndexError/],
  ["x = 1\nif x\n  print(2)", /^Compile error .*colon.*line 2 if x .*SyntaxError/],
  ["import nowhere", /^Runtime error .*ModuleNotFoundError/],
  ["while True:\n  try: print('x' * 99)\n  except: pass", /^Output limit exceeded/],
  ["import winreg", NOT_HERE("library")],
  ["a = [0] * 10**9\nprint(2)", NOT_HERE("memory")],
  ["print(2)", RIGHT],
];

const READ_LINES = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';
const JAVASCRIPT: [string, RegExp][] = [
  ['console.log(require("fs").readFileSync("/dev/stdin")[0] - 52)', RIGHT],
  [
    `${READ_LINES} let n = 0; rl.on("line", () => n++).on("close", () => { console.log("%d", n - 5); process.exit(); });`,
    RIGHT,
  ],
  [`${READ_LINES} (async () => { let n = 0; for await (const line of rl) n++; console.log(n - 5); })();`, RIGHT],
  [
    'let s = ""; process.stdin.on("data", (d) => s += d).on("end", () => process.stdout.write(String(s[0] - 4)));',
    RIGHT,
  ],
  [
    '#!/usr/bin/env node\nconst process = require("process"); left = 1; for (;;) for (let i = 0; i < 1; i++) console.log(2), process.exit(0)',
    RIGHT,
  ],
  ['console.log(typeof left === "undefined" ? 2 : 3)', RIGHT],
  ...[1, 2].map((): [string, RegExp] => [
    'Object.defineProperty(Array.prototype, "last", { get: () => 2 }); console.log([].last)',
    RIGHT,
  ]),
  ["try { console.log(2); process.exit(); } catch { console.log(-1); }", RIGHT],
  ["process.stdout.write(2)", /^Runtime error .*TypeError/],
  ["console.log(2n)", /^Wrong answer .*2n/],
  ["(async () => { await 0; null.x; })()", /^Runtime error .*TypeError/],
  ['require("fs").readFileSync("./test.txt")', /^Runtime error .*ENOENT/],
  ["let a = 1;\nlet b = (a;", /^Compile error .*main.js:2: SyntaxError/],
  ["const f = (n) => 1 + f(n + 1); f(0)", /^Runtime error .*stack overflow/],
  ["for (;;) try { console.log(1); } catch {}", /^Output limit exceeded/],
  ['require("os")', NOT_HERE("library")],
  ['import fs from "fs"', NOT_HERE("require")],
];

const NATIVE: [string, string, RegExp][] = [
  [
    "a.c",
    '#include <stdio.h>\n#include <stdlib.h>\nmain() { long a; freopen("input.txt", "r", stdin); scanf("%ld", &a); printf("%ld", (a + (1L << 41) >> 40)); system("pause"); return 0; }',
    RIGHT,
  ],
  ["a.c", "int a[4];\nint main() { volatile int i = 500000000; return a[i]; }", /^Runtime error .*SIGSEGV/],
  ["a.c", "int main() {\n  return x;\n}", /^Compile error .*main.c:2:.*undeclared identifier 'x'/],
  ["a.c", "int main() { volatile char a[100000000]; volatile int i = 0; return a[i]; }", NOT_HERE("local arrays")],
  ["a.c", "#include <sys/mman.h>\nint main() {}", NOT_HERE("clang")],
  [
    "a.cpp",
    '#include <bits/stdc++.h>\nusing namespace std;\nint visit[1501][1501];\nint main() { cin >> visit[0][0]; cout << visit[0][0] - string("visit").rfind("t"); }',
    RIGHT,
  ],
  ["a.c", '#include <stdio.h>\nint main() { fprintf(stderr, "%d %d", -1, -1); printf("%lu", sizeof(short)); }', RIGHT],
  ["a.cpp", "void f() { return 0; }\nint main() {}", /^Compile error .*void function/],
  ["a.cpp", 'int main() { ios::sync_with_stdio(0); cin >> n; scanf("%s", s); }', NOT_HERE("one way only")],
  ["a.cpp", "int main() { int a = 1\n}", /^Compile error .*expected ';'/],
  ["a.cpp", "int main() { std::queue<int> q; }", NOT_HERE("#include")],
];

async function expectAll(page: Page, cases: [string, string, RegExp][]): Promise<void> {
  for (const [name, text, wanted] of cases) expect.soft(await outcomeOf(page, "Run", name, text), text).toMatch(wanted);
}

describe.runIf(needs(CHROMIUM))("on the site", PATIENTLY, () => {
  const site = useSite();
  const visit = useBrowser();
  const lake = () => visit(`${site.url}?problem=3197`, {}, IN_JAVASCRIPT);

  test("Python", async () =>
    expectAll(
      await lake(),
      PYTHON.map((one) => ["a.py", ...one]),
    ));
  test("JavaScript", async () =>
    expectAll(
      await lake(),
      JAVASCRIPT.map((one) => ["a.js", ...one]),
    ));
  // One test, since each new page takes long to start the compiler.
  test("C and C++, and an endless loop there is named with its line", async () => {
    const page = await lake();
    await expectAll(page, NATIVE);
    const text = "int main() {\n  volatile int day = 0;\n  while (day < 1) day *= 2;\n}";
    expect(await outcomeOf(page, "Submit", "a.c", text)).toMatch(
      /^Time limit exceeded .*Does not leave a loop main.c:3/,
    );
  });

  test("a deep recursion gets no verdict", async () => {
    const page = await visit(`${site.url}?problem=11967`, {}, IN_JAVASCRIPT);
    const right = program("test/programs/barn/right-queue.js");
    // It is right, but on a large input first makes more nested calls than any browser allows.
    const deep = `const size = require("fs").readFileSync(0).length, dive = (n) => n && 1 + dive(n - 1);\nif (size > 5000) dive(1e6);\n${right}`;
    expect(await outcomeOf(page, "Submit", "a.js", deep)).toMatch(NOT_HERE("nested calls"));
    expect(await page.locator("header option:checked").textContent()).not.toMatch(/solved/);
  });
});

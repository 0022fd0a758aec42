// A learner's file runs unchanged, as it did on the judge; and a broken toolchain is never the learner's fault.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { installHint } from "../../../src/judge/node/build.js";
import { stackFlags } from "../../../src/judge/node/languages/native.js";
import { PYTHON } from "../../../src/judge/node/languages/python.js";
import { usageByPs } from "../../../src/judge/node/process/launcher.js";
import { runProgram } from "../../../src/judge/node/run.js";
import { ROOT, run } from "../../support/command.js";
import { needs } from "../../support/needs.js";
import { built, folderWith, programOf } from "../helpers.js";

const LAKE = "1 5\nLXXXL\n";
/** These tests are about the verdict, and the search for causes would take most of their time. */
const VERDICT_AS_JSON = ["--json", "--search", "0"];

/** The first of the files is the source. */
async function outputOf(files: Record<string, string | Uint8Array>): Promise<string> {
  const [[name, source]] = Object.entries(files);
  const { fault, output, errors } = await runProgram(await built(join(folderWith(files), name), source), LAKE);
  expect(fault, errors).toBeUndefined();
  return output.trim();
}

/** A PATH on which these shell scripts come first. */
function pathWith(scripts: Record<string, string>): string {
  const folder = folderWith(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return [folder, process.env.PATH].join(delimiter);
}

function check(files: Record<string, string>, flags: string[] = [], env: NodeJS.ProcessEnv = {}) {
  return run(["check", "lake", join(folderWith(files), Object.keys(files)[0]), ...VERDICT_AS_JSON, ...flags], "", env);
}

describe.runIf(needs("g++"))("C++", () => {
  const READS_FROM_ONE =
    "#include <iostream>\nchar row[9];\nint main() { int r, c; std::cin >> r >> c >> row + 1; std::cout << row[1]; }";

  test.each([
    ["what C++20 removed", READS_FROM_ONE, "L"],
    [
      "what C++17 removed",
      '#include <cstdio>\nvoid f() throw(int) {}\nint main() { printf("%ld", __cplusplus); }',
      "201402",
    ],
    [
      "C++20 itself",
      '#include <cstdio>\nconsteval int two() { return 2; }\nint main() { printf("%d", two() * ONLINE_JUDGE * BOJ); }',
      "2",
    ],
  ])("runs %s", async (_, source, output) => expect(await outputOf({ "a.cpp": source })).toBe(output));

  test("--as holds it to one standard", async () => {
    expect(JSON.parse((await check({ "a.cpp": READS_FROM_ONE }, ["--as", "c++20"])).stdout).verdict).toBe(
      "compile-error",
    );
  });

  test.runIf(needs("clang++"))("has bits/stdc++.h under clang and libc++, as on a Mac", async () => {
    const source =
      "#include <bits/stdc++.h>\nint main() { std::deque<int> d{-5}; std::cout << (_LIBCPP_VERSION ? d[0] : 0); }";
    const PATH = pathWith({ "g++": 'case "$1" in -print-file-name=*) exit;; esac; exec clang++ -stdlib=libc++ "$@"' });
    expect(JSON.parse((await check({ "a.cpp": source }, [], { PATH })).stdout).counterexample.actual).toBe("-5");
  });
});

test.runIf(needs("gcc"))("large local arrays do not make any crash an overflow", async () => {
  const source =
    "#include <string.h>\n#include <unistd.h>\nint main() { char big[40 << 20]; memset(big, 1, sizeof big); write(-1, big, 1); usleep(100000); return *(volatile int *)0; }";
  expect(await runProgram(await built("a.c", source, { megabytes: 256 }), "")).toMatchObject({
    exit: "SIGSEGV",
    overflowed: false,
  });
});

test.runIf(needs("clang"))("C that only a newer compiler refuses is let through", async () => {
  const PATH = pathWith({ gcc: 'exec clang -Werror=implicit-int -Werror=implicit-function-declaration "$@"' });
  const { stdout } = await check({ "a.c": 'main() { puts("-5"); }' }, [], { PATH });
  expect(JSON.parse(stdout).counterexample.actual).toBe("-5");
});

test("a package.json above the temporary folder does not change a script", async () => {
  const TMPDIR = folderWith({ "package.json": '{ "type": "module" }' });
  const { stdout } = await check({ "a.js": 'require("fs"); console.log(-5)' }, [], { TMPDIR });
  expect(JSON.parse(stdout).counterexample.actual).toBe("-5");
});

test("the stack is set when linking on Windows and macOS", () => {
  const flags = (["win32", "darwin", "linux"] as const).map((system) =>
    stackFlags({ seconds: 1, megabytes: 272 }, system),
  );
  expect(flags).toEqual([["-Wl,--stack,268435456"], ["-Wl,-stack_size,0x10000000"], []]);
});

test.runIf(needs("javac"))("Java sees the property ONLINE_JUDGE", async () => {
  const source = `class Main { public static void main(String[] args) throws Exception {
    if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new java.io.FileInputStream("src/mine.txt"));
    System.out.print(new java.util.Scanner(System.in).nextInt()); } }`;
  expect(await outputOf({ "Main.java": source })).toBe("1");
});

test("Node finds input.txt in its own folder, not its author's, and a module beside it", async () => {
  const source = 'console.log(require("fs").readFileSync(__dirname + "/input.txt", "utf8") + require("./helper"))';
  expect(await outputOf({ "a.js": source, "helper.js": "module.exports = 7", "input.txt": "stale" })).toBe(`${LAKE}7`);
});

describe.runIf(needs("python3"))("Python", () => {
  test("imports a module beside it, which hides none of the library's", async () => {
    const files = {
      "a.py": "import helper, queue\nprint(helper.X, queue.Queue().qsize())",
      "helper.py": "X = 7",
      "queue.py": "1/0",
    };
    expect(await outputOf(files)).toBe("7 0");
  });

  test.each([
    [
      "a name that only CP949 has",
      Buffer.from('\x89\xe7 = 1\nprint(ord("\x89\xe7") + \x89\xe7)', "latin1"),
      "됬".charCodeAt(0) + 1,
    ],
    ["one stray byte in UTF-8", Buffer.concat([Buffer.from('백조 = "호수"\nprint(len(백조)) # '), Buffer.of(0xff)]), 2],
  ])("runs with %s", async (_, source, output) => expect(await outputOf({ "a.py": source })).toBe(String(output)));
});

describe("the allowance", () => {
  const limitsOf = async (words: string[], PATH?: string) =>
    JSON.parse((await run(["check", "lake", ...VERDICT_AS_JSON, ...words], "", { PATH })).stdout).limits;

  test.each([
    [["--", "pypy3", "main.py"], { seconds: 5, megabytes: 640 }],
    [["pypy3", "-u", "main.py"], { seconds: 5, megabytes: 640 }],
    [["--as", "java", "--", "echo"], { seconds: 3, megabytes: 528 }],
    [["--", "echo"], { seconds: 1, megabytes: 256 }],
  ])("of the command %j", async (words, limits) =>
    expect(await limitsOf(words, pathWith({ pypy3: "echo" }))).toEqual(limits),
  );
});

describe.runIf(needs("python3", "pypy3"))("a Python program that is right but slow", () => {
  const source = readFileSync(join(ROOT, "test/programs/barn/right-sets.py"), "utf8");
  const slowIn = (condition: string) =>
    `import io, sys\ntext = sys.stdin.read()\nwhile ${condition} and len(text) > 100: pass\nsys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n${source}`;
  const checked = (text: string, ...flags: string[]) =>
    run(["check", "barn", join(folderWith({ "a.py": text }), "a.py"), "--time-limit", "2", ...flags]);

  test("is tried under PyPy, and the report says which verdict is which", async () => {
    const { status, stdout } = await checked(slowIn('sys.implementation.name != "pypy"'));
    expect(stdout).toContain("(needs-pypy)");
    expect(stdout).toMatch(/^Accepted\n[\s\S]*\nAs PyPy3: Accepted\nAs Python 3: Time limit exceeded \(/);
    expect(status).toBe(0);
  });
});

test.runIf(needs("mcs", "mono"))("C# runs under Mono where there is no .NET", async () => {
  const files = { "a.cs": "class P { static void Main() { System.Console.Write(-5); } }" };
  const { stdout } = await check(files, [], { PATH: pathWith({ dotnet: "exit 1" }) });
  expect(JSON.parse(stdout)).toMatchObject({
    counterexample: { actual: "-5" },
    language: "C#",
    limits: { seconds: 3 },
  });
});

describe.skipIf(process.platform === "win32")(
  "a broken toolchain is exit 2, with its own words and how to install it",
  () => {
    const JAVA_SOURCE = "class Main { public static void main(String[] args) {} }";

    test.each([
      [
        "a.rs",
        { rustc: "echo 'error: rustup could not choose a version' >&2; exit 1" },
        /rustup could not choose[\s\S]*rustup default stable/,
      ],
      [
        "Main.java",
        { java: "exit 1", javac: "echo 'Unable to locate a Java Runtime.' >&2; exit 1" },
        /Unable to locate[\s\S]*to install it/,
      ],
      [
        "Main.java",
        { javac: "exit 0", java: "echo 'Could not create the Java Virtual Machine.' >&2; exit 1" },
        /Could not create/,
      ],
      ["a.py", { python3: "exit 9", python: "exit 9" }, /no working Python 3/],
    ])("%s with %j", async (file, stubs, message) => {
      expect(await check({ [file]: JAVA_SOURCE }, [], { PATH: pathWith(stubs) })).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(message),
      });
    });

    test("each system gets its own advice", () => {
      expect(
        (["win32", "darwin", "linux"] as const).map(
          (system) => installHint(PYTHON, system).en.split(": ")[1].split(" install")[0],
        ),
      ).toEqual(["winget", "brew", "sudo apt"]);
    });
  },
);

describe.runIf(process.platform === "linux")("with what a Mac has", () => {
  test("a stack capped at 65,532 KB, endless recursion in Node still ends with its message", () => {
    const source = join(folderWith({ "a.js": "const down = () => down() + 1; down();" }), "a.js");
    const command = [
      process.execPath,
      join(ROOT, "dist/gridglow.cjs"),
      "check",
      "lake",
      source,
      ...VERDICT_AS_JSON,
      "--time-limit",
      "60",
    ];
    const report = execFileSync("sh", ["-c", 'ulimit -s 65532; "$@"; true', "sh", ...command], { encoding: "utf8" });
    expect(JSON.parse(report)).toMatchObject({ stackOverflow: true, errorOutput: expect.stringContaining("at down") });
  });

  test("a temporary folder behind a link, no piece of its path is left in a trace", async () => {
    const place = folderWith();
    mkdirSync(join(place, "private/var"), { recursive: true });
    symlinkSync(join(place, "private/var"), join(place, "var"));
    const { stdout } = await check({ "a.js": "null.x" }, ["--time-limit", "60"], { TMPDIR: join(place, "var") });
    expect(JSON.parse(stdout).errorOutput).toMatch(/^a\.js:1\n/);
  });

  test.runIf(needs("ps"))("no /proc, `ps` gives memory and time", async () => {
    const { megabytes, cpuSeconds } = await usageByPs(process.pid);
    expect(megabytes / (process.memoryUsage().rss / 2 ** 20)).toBeCloseTo(1, 0);
    expect(
      Math.abs((cpuSeconds ?? Infinity) - (process.cpuUsage().user + process.cpuUsage().system) / 1e6),
    ).toBeLessThan(3);
  });
});

test.runIf(process.platform !== "win32")(
  "a program that has not yet started is not timed by the wall clock",
  async () => {
    const running = programOf([]).workspace.run(["true"], { cwd: folderWith({ "input.txt": "" }), env: {} });
    expect((await running.usage()).cpuSeconds).toBe(0);
    await running.ended;
  },
);

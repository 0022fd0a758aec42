// What goes wrong when other tools run a learner's program.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { numberIn } from "../../../src/judge/judge.js";
import { javaMainClass } from "../../../src/judge/node/languages/jvm.js";
import { runProgram } from "../../../src/judge/node/run.js";
import { decodeFile } from "../../../src/judge/node/source-text.js";
import { needs } from "../../support/needs.js";
import { built, shell } from "../helpers.js";

const onLinux = test.runIf(process.platform === "linux");

describe("input and output", () => {
  test("/dev/stdin can be opened", async () => {
    const program = await built("a.js", 'console.log(require("fs").readFileSync("/dev/stdin", "utf8"))');
    expect(await runProgram(program, "7")).toMatchObject({ fault: undefined, output: "7\n" });
  });

  test("a large input may be left unread", async () => {
    expect(await runProgram(shell("echo 1"), "x".repeat(5e6))).toMatchObject({ fault: undefined, output: "1\n" });
  });

  test.each(["yes", "exec yes >&2", "exec yes > lightson.out"])("endless output is stopped: %s", async (script) => {
    expect((await runProgram(shell(script), "")).fault).toBe("output-limit");
  });

  test.each(["12", "12\r\n", "12 \n", "\n 12\n\n"])("%j is 12", (output) => {
    expect(numberIn(output)).toBe(12);
  });

  test.each(["", "12 12", "12.0", "012", "0xc", "1.5", "answer: 12"])("%j is no answer", (output) => {
    expect(numberIn(output)).toBeUndefined();
  });

  test.each(["cat input.txt", "cat input.txt > output.txt", "cat lightson.in > lightson.out"])(
    "files may stand for the streams: %s",
    async (script) => {
      expect((await runProgram(shell(script), "5\n")).output).toBe("5\n");
    },
  );

  test("an answer in STEM.out is judged, and not the notes on standard output", async () => {
    expect((await runProgram(shell("echo 5 > lightson.out; echo 1 2; echo 3"), "")).output).toBe("5\n");
  });

  test("each run has a fresh folder", async () => {
    const program = shell("echo 1 >> lightson.out");
    await runProgram(program, "");
    expect((await runProgram(program, "")).output).toBe("1\n");
  });

  test("a crash keeps its status and its error output", async () => {
    expect(await runProgram(shell("echo 1; echo oops >&2; exit 3"), "")).toMatchObject({
      fault: "runtime-error",
      exit: 3,
      errors: "oops\n",
      overflowed: false,
    });
  });
});

describe("limits", () => {
  onLinux("Node, which reserves gigabytes, starts under a small memory limit", async () => {
    const run = await runProgram(await built("a.js", "setTimeout(console.log, 300, 1)", { megabytes: 128 }), "");
    expect(run).toMatchObject({ fault: undefined, output: "1\n" });
    expect(run.megabytes).toBeGreaterThan(0);
  });

  onLinux("memory that is used counts", async () => {
    const source = "const kept = Buffer.alloc(3e8, 1); setInterval(() => kept, 1000)";
    expect((await runProgram(await built("a.js", source, { megabytes: 128 }), "")).fault).toBe("memory-limit");
  });

  onLinux("sleeping costs no time, but sleeping on is stopped and said", async () => {
    expect(await runProgram(shell("sleep 1; echo 1"), "", 0.5)).toMatchObject({ fault: undefined, output: "1\n" });
    expect(await runProgram(shell("sleep 100"), "", 0.1)).toMatchObject({ fault: "time-limit", wasWaiting: true });
  });

  test.runIf(needs("taskset", "python3"))("eight busy loops on its core do not time a program out", async () => {
    const loops = Array.from({ length: 8 }, () => spawn("taskset", ["-c", "0", "sh", "-c", "while :; do :; done"]));
    onTestFinished(() => {
      for (const loop of loops) loop.kill();
    });
    const program = await built("a.py", "import time\nwhile time.process_time() < 0.2: pass\nprint(1)");
    const run = await runProgram({ ...program, command: ["taskset", "-c", "0", ...program.command] }, "", 0.5);
    expect(run).toMatchObject({ fault: undefined, output: "1\n" });
  });

  onLinux("the time of a child counts", async () => {
    expect(await runProgram(shell("(while :; do :; done) & wait"), "", 0.3)).toMatchObject({
      fault: "time-limit",
      wasWaiting: false,
    });
  });

  test.runIf(process.platform === "linux" && needs("python3"))("memory that a fork shares counts once", async () => {
    const source = "import os, time\nkept = b'x' * (300 << 20)\nif os.fork() == 0: time.sleep(1)\nelse: os.wait()";
    const { megabytes } = await runProgram(await built("a.py", source), "");
    expect([megabytes > 300, megabytes < 340], String(megabytes)).toEqual([true, true]);
  });

  const deepC = (depth: string) => `#include <stdio.h>
    int down(long n) { volatile char pad[200]; pad[0] = 1; return n == 0 ? 0 : down(n - 1) + pad[0]; }
    int main() { printf("%d", down(${depth})); }`;
  const deepJava = `class Main {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] args) { System.out.print(down(300000)); } }`;
  const deepJs = "const down = (n) => (n === 0 ? 0 : down(n - 1) + 1); console.log(down(300000))";

  for (const [file, source, tools] of [
    ["a.c", deepC("300000"), ["gcc"]],
    ["Main.java", deepJava, ["javac"]],
    ["a.js", deepJs, []],
  ] as const) {
    test.runIf(needs(...tools))(`${file} recurses as deeply as on the judge, in its memory`, async () => {
      const { fault, output } = await runProgram(await built(file, source, { megabytes: 256 }), "");
      expect({ fault, printed: numberIn(output) }).toEqual({ fault: undefined, printed: 300_000 });
    });
  }

  test.runIf(process.platform === "linux" && needs("gcc"))("native recursion without end is an overflow", async () => {
    expect((await runProgram(await built("a.c", deepC("-1"), { megabytes: 128 }), "")).overflowed).toBe(true);
  });
});

describe("sources", () => {
  const main = "public static void main(String[] args) { System.out.print(1); }";

  test.each([
    [`class Solver { ${main} }`, "Main.java", "Solver"],
    [`class Pair {} public final class 백조 { static class Node {} ${main} }`, "백조.java", "백조"],
    [`// public class Old {\npublic class New { String s = "} class X {"; ${main} }`, "New.java", "New"],
    [`class Scratch { ${main} } public class Real { ${main} }`, "Real.java", "Real"],
  ])("Java's class is read from the source: %s", (source, file, mainClass) => {
    expect(javaMainClass(source)).toEqual({ file, mainClass });
  });

  test.runIf(needs("javac"))("Java in a package, under another name, saved in CP949", async () => {
    const hangul = Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]);
    const code = `\npackage week.one; public class Swans { ${main} }`;
    const program = await built("내 풀이.java", Buffer.concat([Buffer.from("// "), hangul, Buffer.from(code)]));
    expect((await runProgram(program, "")).output).toBe("1");
  });

  test.runIf(needs("python3"))("Python that declares CP949", async () => {
    const source = Buffer.from('# coding: cp949\nprint(len("\xc7\xd1\xb1\xdb"))', "latin1");
    expect((await runProgram(await built("a.py", source), "")).output).toBe("2\n");
  });

  test.each([
    ["UTF-8 with a BOM", Buffer.from("\ufeff// 한글")],
    ["UTF-16", Buffer.from("\ufeff// 한글", "utf16le")],
    ["CP949", Buffer.from("// \xc7\xd1\xb1\xdb", "latin1")],
  ])("%s is decoded", (_, bytes) => {
    expect(decodeFile(bytes)).toBe("// 한글");
  });
});

test.runIf(process.platform === "linux")(
  "each of many runs has its own time and status, and leaves no process",
  async () => {
    const program = shell(
      'read n; sleep 60 & echo $!; i=0; while [ $i -lt "$n" ]; do i=$((i + 1)); done; exit $((n % 7))',
    );
    const runs = [];
    for (const turns of [400_001, 0, 3]) runs.push(await runProgram(program, `${turns}\n`));
    expect(runs.map(({ exit }) => exit)).toEqual([0, 0, 3]);
    expect(runs[1].seconds).toBeLessThan(runs[0].seconds);
    await expect.poll(() => runs.filter(({ output }) => existsSync(`/proc/${output.trim()}/cwd`))).toEqual([]);
  },
);

// What a beginner gets wrong before their program ever runs.
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, TOOLS } from "../judge/helpers.js";
import { run } from "../support/command.js";
import { needs } from "../support/needs.js";

test.each([
  ["1080 @main.py", /saved as "main.py.txt"; rename it to "main.py"/],
  ["1080 @main.py.txt", /saved as "main.py.txt"; rename it to "main.py"/],
  ["1080 @sol", /did you mean "sol.cpp"/],
  ["1080 @my work.py", /put it in double quotes/],
  ["@sol.cpp 1080", /the problem comes before the file.*\n.*11967, 3197/],
  ["@sol.cpp", /the problem comes before the file/],
])("check %s names the slip", async (words, message) => {
  const folder = folderWith({ "main.py.txt": "", "sol.cpp": "", "my work.py": "" });
  const args = words.split(" ").map((word) => (word.startsWith("@") ? join(folder, word.slice(1)) : word));
  expect(await run(["check", ...args])).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

for (const [extension, text, advice] of [
  [".py", "if 1\n  pass\n", "콜론"],
  [".py", "if 1:\npass\n", "들여쓰기"],
  [".py", "print((1)\n", "괄호"],
  [".py", "print(“1”)\n", "둥근 따옴표"],
  [".c", "int main() { int a = 1\nreturn a; }", "세미콜론"],
  [".cpp", "int main() { return count; }", "알 수 없는 이름"],
  [".java", "class Main { int a = 1 }", "세미콜론"],
  [".js", "if (1) {", "괄호"],
]) {
  test.runIf(needs(...TOOLS[extension]))(`the compile error of ${JSON.stringify(text)} is put in words`, async () => {
    const path = join(folderWith({ [`Main${extension}`]: text }), `Main${extension}`);
    const [verdict, said] = (await run(["check", "1080", path, "--lang", "ko"])).stdout.split("\n");
    expect([verdict, said]).toEqual(["컴파일 에러", expect.stringContaining(advice)]);
  });
}

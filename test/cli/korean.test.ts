// Under a Korean locale, or with --lang ko, nothing that the command says is an English sentence.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../judge/helpers.js";
import { ROOT, run } from "../support/command.js";
import { ENGLISH_SENTENCE } from "../support/refusal.js";

const KOREAN = { LANG: "ko_KR.UTF-8" };
const COMMANDS = ["solve", "explain", "check", "trace", "generate", "audit", "export", "play", "site"];

function expectKorean(text: string): void {
  expect(text).toMatch(/[가-힣]/);
  expect(text.replace(/gridglow [a-z[].*/g, "")).not.toMatch(ENGLISH_SENTENCE);
  expect(text).not.toMatch(/Usage|Options|Arguments|Commands|Examples|Hint|default|choices|undefined|\[object/);
}

describe.concurrent("under a Korean locale", () => {
  test.each(["", ...COMMANDS])("the help of %j", async (command) => {
    const { status, stdout } = await run(`${command} --help`.trim().split(" "), "", KOREAN);
    expect(status).toBe(0);
    expectKorean(stdout);
  });

  test.each([
    ["", "사용법"],
    ["slove lake", "혹시 solve"],
    ["solve blubs", "혹시 bulbs"],
    ["solve", "<puzzle>"],
    ["solve lake --jsno", "혹시 --json"],
    ["solve lake a b", "인자가 너무 많습니다"],
    ["solve lake --json --show", "--show, --json"],
    ["solve barn --why", "--why"],
    ["solve lake --lang fr", "fr"],
    ["solve lake no-such-file", "그런 파일이나 폴더가 없습니다"],
    ["solve lake examples", "폴더입니다"],
    ["solve lake", "입력이 비어 있습니다"],
    ["solve barn examples/lake.txt", "2번째 줄 1번째 글자"],
    ["solve lake --states 3", "bulbs 전용"],
    ["solve bulbs --stencil 000", '받은 값: "000"'],
    ["solve bulbs examples/bulbs.txt --target examples/lake.txt", "--target"],
    ["solve bulbs examples/bulbs-wiring.json --edges wrap", "배선"],
    ["explain bulbs --example --method d --edges wrap", "힌트: algebra"],
    ["explain barn --example --step 99", "--step"],
    ["generate bulbs --answer 16 --size 5", "그런 판은 없습니다"],
    ["generate lake --family chanel", "혹시 channel"],
    ["check barn main.rb", "확장자"],
    ["check barn -- no-such-program", "찾을 수 없습니다"],
    ["trace barn test/programs/barn/right-queue.go", "재생할 수"],
    ["trace barn test/programs/barn/right-queue.js --place seen", "--place"],
    ["audit lake docs", "테스트가 없습니다"],
    ["export lake docs", "비어 있지 않습니다"],
    ["site docs", "비어 있지 않고"],
    ["export lake x --format zip", "zip"],
  ])("the refusal of %j", async (words, part) => {
    const { status, stderr } = await run(words.split(" ").filter(Boolean), "", KOREAN);
    expect([status, stderr]).toEqual([2, expect.stringContaining(part)]);
    expectKorean(stderr);
  });
});

test("an audit's faults follow the language", async () => {
  const folder = folderWith({ "1.in": "1 3\r\nLLL\r\n", "2.in": "1 3\nL?L\n", "3.in": "1 2\nLL\n", "3.out": "4" });
  const { tests } = JSON.parse((await run(["audit", "lake", folder, "--json"], "", KOREAN)).stdout);
  expect(tests.map(({ faults }) => faults.length)).toEqual([2, 1, 1]);
  for (const { faults } of tests) for (const fault of faults) expectKorean(fault);
});

test.each([
  ["solve sudoku --lang ko", "C", /퍼즐은 없습니다/],
  ["--lang=ko export lake docs", "C", /비어 있지/],
  ["solve sudoku --lang en", "ko_KR.UTF-8", /no puzzle/],
  ["check sudoku -- tool --lang ko", "C", /no puzzle/],
])("%s under %s", async (words, LANG, message) => {
  expect((await run(words.split(" "), "", { LANG })).stderr).toMatch(message);
});

test("no error in the source is made from a bare string, which only the library's users may do", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const bare = /new InputError\(\s*["'`]|\bhint: ["'`]/;
  expect(files.filter((name) => bare.test(readFileSync(join(ROOT, "src", name), "utf8")))).toEqual([]);
});

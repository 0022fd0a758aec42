// A wrong program's way to Accepted.
import { describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { BROWSERS, CHROMIUM, expectInput, expectText, press, useBrowser } from "../browser.js";
import { give, IN_JAVASCRIPT, outcome, outcomeOf, PATIENTLY, program, retype, useSite } from "./site.js";

describe.runIf(needs(...BROWSERS))("on the site", PATIENTLY, () => {
  const site = useSite();

  describe("in Chromium", () => {
    const visit = useBrowser(CHROMIUM);

    test.each([
      ["main.py", "right-sets.py", "beside.update(around)", "beside.update(targets + around)"],
      ["main.cpp", "right-bfs.cpp", "!vis[a][b] && reachable", "!vis[a][b] || reachable"],
    ])(
      "a wrong %s gets a verdict, a finding and a replay, and once mended is accepted",
      async (name, file, right, wrong) => {
        const text = program(`test/programs/barn/${file}`).replace(right, wrong);
        const line =
          text
            .split("\n")
            .find((one) => one.includes(wrong))
            ?.trim() ?? "";
        const page = await visit(`${site.url}?problem=11967`, {}, IN_JAVASCRIPT);
        await give(page, name, text);
        await press(page, "Close", "Submit");
        await page.locator(".results h2").waitFor(PATIENTLY);
        await expectText(page, ".results h2", "Wrong answer");

        // The search for the line goes on beside the replay.
        await press(page, "Replay it");
        await page.locator(".replay").waitFor(PATIENTLY);
        await expectText(page, ".board-area > .quiet", "Wrong answer. Right answer: 2. Your program: 3.");
        await page.keyboard.press("End");
        await expectText(page, ".step", /^Step (\d+) of \1$/);
        expect((await page.locator("figcaption").allTextContents()).slice(-2)).toEqual([
          expect.any(String),
          "The truth",
        ]);
        await page.locator(".progress").waitFor({ state: "detached", ...PATIENTLY });
        expect(await page.locator(".results h3").allTextContents()).toEqual([
          "Mistake: Enters any lit room",
          "Cause: A small slip",
          "It fails on this input",
        ]);
        await page.locator(".editor").scrollIntoViewIfNeeded();
        await expectText(page, ".cm-line.blamed", /\S/);
        expect((await page.locator(".cm-line.blamed").allTextContents()).map((one) => one.trim())).toEqual([line]);

        const input = await page.locator(".findings pre").last().textContent();
        await press(page, "Open in Explain");
        await expectText(page, "figcaption.wrong", /Enters any lit room/);
        await press(page, "Solve", "Open in Edit");
        await expectInput(page, input ?? "");
        await press(page, "Solve");

        await retype(page, ".cm-line.blamed", line.replace(wrong, right));
        expect(await page.locator(".cm-line.blamed").count()).toBe(0);
        expect(await outcome(page, "Submit")).toMatch(/^Accepted \d{3} cases passed/);
        await page.reload();
        await expectText(page, "header option:checked", /^11967 .* ✓ solved$/);
      },
    );

    test("a sibling problem's input opens as a board with its rule", async () => {
      const page = await visit(`${site.url}?problem=2138`, {}, IN_JAVASCRIPT);
      const report = await outcomeOf(page, "Run", "a.js", "console.log(99)");
      await press(page, "Open in Edit");
      await expectText(page, ".scores dd", /Right answer: (-?\d+)/.exec(report)?.[1] ?? "");
      await expectText(page, ".rules", /Not the judge's rules/);
    });
  });

  describe("in Firefox", () => {
    const visit = useBrowser("firefox-esr");

    test("each runtime runs a program, and a crash has its line", async () => {
      const page = await visit(`${site.url}?problem=11967`);
      for (const name of ["right-sets.py", "right-queue.js", "right-stack.c"])
        expect(await outcomeOf(page, "Run", name, program(`test/programs/barn/${name}`))).toMatch(
          /^Right on this input/,
        );
      expect(await outcomeOf(page, "Run", "a.js", "const a = [];\nconsole.log(a[1][1]);")).toMatch(/^Runtime error/);
      await expectText(page, ".cm-line.blamed", "console.log(a[1][1]);");
    });
  });
});

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, describe, expect, it } from "vitest";
import { naiveLake } from "../oracles/lake.js";
import { run } from "../support/command.js";
import { needs } from "../support/needs.js";
import {
  ANSWER,
  BEST,
  CHROMIUM,
  expectText,
  linkOf,
  linkTo,
  load,
  PAGE_URL,
  press,
  saved,
  stroke,
  useBrowser,
} from "./browser.js";

const MARKUP = '</script><img src=x onerror="window.injected=1">';

it("is one file of under 400 kB", () => {
  expect(statSync("dist/gridglow.html").size).toBeLessThan(400_000);
});

describe.runIf(needs(CHROMIUM))("the page", { timeout: 90_000 }, () => {
  const visit = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), "page-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  describe("Play", () => {
    it.each(["Bulbs", "Barn", "Lake"])("wins a new game of %s by hints, with the proven best", async (puzzle) => {
      const page = await visit();
      await press(page, puzzle);
      const opening = await saved(page, "Judge input");
      await page.getByLabel("Difficulty").selectOption("1");
      await press(page, "New puzzle");
      await expect
        .poll(async () => (await saved(page, "Judge input")).equals(opening), { timeout: 20_000 })
        .toBe(false);
      const { stdout } = await run(["solve", puzzle], await saved(page, "Judge input"));
      for (let turn = 0; turn < 20 && (await page.locator(".success").count()) === 0; turn++)
        await press(page, "Hint", "Play the hint");
      expect(await page.locator(".success").count()).toBe(1);
      await expectText(page, ANSWER, stdout.trim());
      await expectText(page, BEST, stdout.trim());
    });

    it("hints from the present position, and undoes and redoes", async () => {
      const page = await visit();
      await stroke(page, 5, [0, 4]);
      await press(page, "Hint");
      await expectText(page, ".message", /The fewest from here is 4\./);
      await press(page, "Undo");
      await expectText(page, ANSWER, "0");
      await press(page, "Redo");
      await expectText(page, ANSWER, "1");
    });

    it("is won by keyboard alone, and by touch", async () => {
      const page = await visit();
      await page.locator("canvas").focus();
      const keys = "Down Right Enter Down Right Right Enter Down Down Left Left Left Enter";
      for (const key of keys.split(" ")) await page.keyboard.press(key === "Enter" ? key : `Arrow${key}`);
      await expectText(page, ".success", /Solved in 3 presses, and it cannot be done in fewer/);

      const phone = await visit(PAGE_URL, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
      const side = ((await phone.locator("canvas").boundingBox())?.width ?? 0) / 5;
      for (const [row, column] of [
        [1, 1],
        [2, 3],
        [4, 0],
      ]) {
        await phone.locator("canvas").tap({ position: { x: (column + 0.5) * side, y: (row + 0.5) * side } });
      }
      await expectText(phone, ".success", /Solved in 3 presses/);
    });

    it("tells a guess that is early from one that is late", async () => {
      const page = await visit();
      await press(page, "Lake", "Guess");
      await expectText(page, ".message", /^Too early/);
      await expectText(page, BEST, "?");
      await page.getByLabel("Day", { exact: true }).fill("7");
      await press(page, "Guess");
      await expectText(page, ".message", /sooner/);
    });
  });

  describe("Edit", () => {
    it("follows painted water, a dragged swan and a rule on the lake", async () => {
      const page = await visit();
      await press(page, "Lake", "Edit");
      await load(page, "LXXXXXXXXL\nXXXXXXXXXX");
      await expectText(page, ANSWER, "4");
      await stroke(page, 10, [0, 4], [0, 5]);
      await expectText(page, ANSWER, String(naiveLake(["LXXX..XXXL", "XXXXXXXXXX"])));
      await stroke(page, 10, [0, 9], [1, 1]);
      await expectText(page, ANSWER, "1");
      await page.getByLabel("Neighbours").selectOption({ label: "Sides and corners" });
      await expectText(page, ANSWER, "0");
      expect(await page.locator("textarea").inputValue()).toBe("2 10\nLXXX..XXX.\nXLXXXXXXXX\n");
    });

    it("follows wired switches in the barn, and says why a room is dark", async () => {
      const page = await visit();
      await press(page, "Barn", "Edit");
      await load(page, "3 1\n2 2 3 3");
      await expectText(page, ANSWER, "1");
      await stroke(page, 3, [0, 0], [0, 1]);
      await expectText(page, ANSWER, "2");
      await press(page, "Why?");
      await stroke(page, 3, [2, 2]);
      await expectText(page, ".message", /\(3, 3\) stays dark: .* \(2, 2\)\.\(2, 2\) stays dark: there is no switch/);
      await press(page, "Wire");
      await stroke(page, 3, [0, 1]);
      await stroke(page, 3, [1, 1]);
      await expectText(page, ANSWER, "4");
      await press(page, "Undo");
      await expectText(page, ANSWER, "2");
    });

    it("follows bulbs, holes, size and rules on the board", async () => {
      const page = await visit();
      await press(page, "Edit");
      await load(page, "2\n0 0\n0 0");
      await expectText(page, ANSWER, "0");
      await stroke(page, 2, [0, 0]);
      await expectText(page, ANSWER, "3");
      await press(page, "Hole");
      await stroke(page, 2, [0, 1], [1, 1]);
      await expectText(page, ANSWER, "-1");
      await page.getByLabel("Rows").fill("1");
      await page.keyboard.press("Enter");
      await expectText(page, ANSWER, "1");
      await page.getByLabel("States").selectOption({ label: "5" });
      await expectText(page, ANSWER, "4");
    });

    it("shows a fault at its line, and keeps pasted markup as text", async () => {
      const page = await visit();
      await press(page, "Edit");
      await load(page, `2\n1 0\n${MARKUP}`);
      await expectText(page, "[role=alert]", /^line 3, column 1: expected .* but found "<"<\/script><img src=$/);
      expect(await page.locator("[role=alert] img").count()).toBe(0);
      expect(await page.evaluate("window.injected")).toBeUndefined();
    });

    it("gives its errors in the reader's language, from the worker too, and follows a change of it", async () => {
      const page = await visit(PAGE_URL, { locale: "ko" });
      await press(page, "편집");
      await page.locator("textarea").fill("2\n1 0\n1 ?");
      await press(page, "불러오기");
      await expectText(page, "[role=alert]", /^3번째 줄 3번째 글자: /);
      await page.locator("textarea").fill(`40\n${`${"0".repeat(40)}\n`.repeat(40)}`);
      await press(page, "불러오기", "설명");
      await expectText(page, "[role=alert]", /1,024칸까지만/);
      await press(page, "English");
      await expectText(page, "[role=alert]", /1,024 cells at most/);
    });

    it("takes a dropped file", async () => {
      const page = await visit();
      await page.evaluate(`{
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["2\\r\\n1 1\\r\\n1 1"], "board.txt"));
        window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }`);
      await expectText(page, BEST, "4");
    });

    it("opens the puzzle that pasted input is for", async () => {
      const page = await visit();
      await press(page, "Edit");
      await page.evaluate(`{
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "1 5\\nLXXXL");
        window.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }`);
      await expectText(page, ".message", /^After 2 days the swans/);
    });

    it("cancels a long search, and solves again afterwards", async () => {
      const page = await visit();
      await press(page, "Edit");
      await load(page, `79\n${`${"1".repeat(79)}\n`.repeat(79)}`);
      await press(page, "Cancel");
      await expectText(page, "[role=alert]", "Cancelled.");
      await load(page, "1\n1");
      await expectText(page, ANSWER, "1");
    });
  });

  describe("Explain", () => {
    it("scrubs a lesson, and jumps to where a mistake parts from it", async () => {
      const page = await visit();
      await press(page, "Lake", "Explain");
      await page.getByRole("slider").fill("3");
      await expectText(page, ".caption[aria-live=polite]", /^Day 1/);
      await page.getByLabel("Beside a mistake").selectOption("diagonal-melt");
      await press(page, "Where they part");
      await expectText(page, ".step", /part/);
      expect(await page.locator("canvas").count()).toBe(2);
    });

    it("marks the step's code in any language, keeps a step beside, and links to both", async () => {
      const page = await visit();
      await press(page, "Lake", "Explain");
      await page.getByRole("slider").fill("1");
      await expectText(page, ".code [aria-current]", "for each cell in the swan's queue:");
      await press(page, "Java", "Keep this step beside", "Next step");
      const reopened = await visit(await linkOf(page));
      await expectText(reopened, ".code [aria-current]", "while (!waterToday.isEmpty()) {");
      expect(await reopened.locator("figcaption").allTextContents()).toEqual(["Step 2 of 13", "Step 3 of 13"]);
    });

    it("says when a mistake does not show, and opens an input on which it does", async () => {
      const page = await visit();
      await press(page, "Explain");
      await page.getByLabel("Beside a mistake").selectOption("zero-is-failure");
      await expectText(page, ".step", /does not bring out the mistake/);
      await expectText(page, ".code ins", /none or 0/);
      await press(page, "Open an input that shows it", "Where they part");
      await expectText(page, ".step", /part here/);
    });

    it("plays to the end, and opens a lesson for another rule on its own example", async () => {
      const page = await visit();
      await press(page, "Explain");
      await page.getByLabel("Lesson").selectOption("a");
      await page.getByRole("slider").press("End");
      await press(page, "Previous step", "Play the steps");
      await expectText(page, ".caption", /All are off/);
    });

    it("opens what the command wrote, at its step, and zooms into the largest lake", async () => {
      const file = join(folder, "lake.html");
      const lake = (await run(["generate", "lake", "--family", "frozen", "--size", "1500", "--seed", "1"])).stdout;
      expect((await run(["explain", "lake", "-o", file, "--step", "700"], `${MARKUP}\n${lake}`)).status).toBe(0);
      const page = await visit(pathToFileURL(file).href);
      await expectText(page, ".step", /^Step 700 of/);
      const pixels = () => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
      const whole = await pixels();
      await press(page, "Zoom in");
      expect(await pixels()).not.toBe(whole);
      await press(page, "Copy link");
      await expectText(page, "section [role=status]", /too large for a link/);
    });
  });

  describe("Share", () => {
    it("reopens a link on the same input, rules, lessons and step; embedded too", async () => {
      const page = await visit();
      await press(page, "Lake", "Edit");
      await page.getByLabel("Neighbours").selectOption({ label: "Sides and corners" });
      await press(page, "Explain");
      await page.getByLabel("Beside a mistake").selectOption("melts-in-place");
      await page.locator("canvas").nth(1).waitFor();
      await page.getByRole("slider").fill("2");
      const link = await linkOf(page);

      const reopened = await visit(link);
      await expectText(reopened, ".step", /^Step 3 /);
      expect(await reopened.locator(".board-area").innerText()).toBe(await page.locator(".board-area").innerText());
      expect(await linkOf(reopened)).toBe(link);

      const embedded = await visit(link.replace("#", "?embed#"));
      await embedded.getByRole("slider").waitFor();
      expect(await embedded.locator("header, .panel").count()).toBe(0);
    });

    it("says that a broken link is broken, and still works", async () => {
      const link = await linkOf(await visit());
      const page = await visit(link.slice(0, -9));
      await expectText(page, "[role=alert]", /This link cannot be opened/);
      await expectText(page, BEST, "3");
    });

    it("says that a link's lesson is unknown, wherever it is asked for", async () => {
      const page = await visit(linkTo("bulbs", "explain", "1\n1\n", {}, { method: "nowhere" }));
      await press(page, "Use its example");
      await expectText(page, ".notices", /there is no lesson "nowhere"/);
      await page.getByLabel("Lesson").selectOption("algebra");
      await expectText(page, ".step", /^Step 1 of/);
    });

    it("downloads each kind of picture", async () => {
      const page = await visit();
      await press(page, "Barn", "Explain");
      await page.getByRole("slider").waitFor();
      expect((await saved(page, "SVG")).toString()).toMatch(/^<svg .*Step 1 of/);
      expect((await saved(page, "PNG")).subarray(1, 4).toString()).toBe("PNG");
      expect((await saved(page, "GIF")).subarray(0, 6).toString()).toBe("GIF89a");
    });

    it("opens the input that `play` was given", async () => {
      const file = join(folder, "play.html");
      expect((await run(["play", "bulbs", "-", "--states", "3", "--lang", "ko", "-o", file], "1\n1\n")).status).toBe(0);
      const page = await visit(pathToFileURL(file).href);
      await expectText(page, BEST, "2");
      expect(await page.locator("html").getAttribute("lang")).toBe("ko");
    });
  });

  it.each([
    { colorScheme: "light", viewport: { width: 1280, height: 800 } },
    { colorScheme: "dark", viewport: { width: 390, height: 844 } },
  ] as const)("has no serious accessibility violation, and no sideways scroll: $colorScheme", async (options) => {
    const page = await visit(PAGE_URL, options);
    await page.evaluate(axe.source);
    for (const puzzle of ["Barn", "Lake", "Bulbs"]) {
      for (const mode of ["Play", "Edit", "Explain"]) {
        await press(page, puzzle, mode);
        await page.locator("canvas").waitFor();
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect(serious.map(({ id, nodes }) => `${puzzle} ${mode}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(options.viewport.width);
      }
    }
  });
});

// The page says what is so, answers what is done, and fits the screen that it is on.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { range } from "../../src/core/index.js";
import { run } from "../support/command.js";
import { needs } from "../support/needs.js";
import {
  ANSWER,
  BEST,
  CHROMIUM,
  expectInput,
  expectNone,
  expectText,
  linkOf,
  linkTo,
  load,
  PAGE_URL,
  PHONE,
  paste,
  pointOf,
  press,
  saved,
  stroke,
  useBrowser,
} from "./browser.js";

const SMALL_LAKE = "1 9\nLXXXXXXXL\n";

/** No job reaches its worker before `sendJobs()`, so a test need not be quicker than the solver. */
const HOLD_JOBS = `{
  const [send, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (job) {
    held.push(() => send.call(this, job));
  };
  window.sendJobs = () => held.forEach((sendOne) => sendOne());
}`;

function frozenLake(side: number): string {
  return `${side} ${side}\nL${"X".repeat(side - 1)}\n${`${"X".repeat(side)}\n`.repeat(side - 2)}${"X".repeat(side - 1)}L\n`;
}

async function expectInView(page: Page, selector: string): Promise<void> {
  const isInView = () =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= window.innerHeight;
      });
  await expect.poll(isInView, { timeout: 20_000, message: selector }).toBe(true);
}

describe.runIf(needs(CHROMIUM))("the page", { timeout: 90_000 }, () => {
  const visit = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), "usability-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  describe("Play", () => {
    it("states the rule, and says why a click does nothing", async () => {
      const page = await visit(linkTo("bulbs", "play", "3\n1 1 1\n1 1 1\n1 1 _\n", { edges: "fit" }));
      await expectText(page, ".rule", /^A press flips the bulb and those above.*only where all/);
      await stroke(page, 3, [0, 0]);
      await expectText(page, ".message", /^A press at \(1, 1\) would hang over the edge/);
      await stroke(page, 3, [2, 2]);
      await expectText(page, ".message", /^\(3, 3\) is a hole/);
      await press(page, "Barn");
      await stroke(page, 4, [3, 3]);
      await expectText(page, ".message", /^\(4, 4\) is dark/);
      await stroke(page, 4, [0, 1]);
      await expectText(page, ".message", "Entering (1, 2) lit 1 more room.");
      await press(page, "Lake");
      await stroke(page, 12, [3, 3]);
      await expectText(page, ".message", /type a number/);
    });

    it("draws a target as a board, here and in a saved picture", async () => {
      const page = await visit(linkTo("bulbs", "play", "2\n0 0\n0 0\n", { target: "2\n1 1\n1 0\n" }));
      await page.getByRole("img", { name: "Goal" }).waitFor();
      expect((await saved(page, "SVG")).toString()).toContain("<title>Bulbs / Goal</title>");
      await stroke(page, 2, [0, 0]);
      await expectText(page, ".success", /Solved in 1 press/);
      await stroke(page, 2, [0, 0]);
      await expectText(page, ".message", /You have solved this one/);
    });

    it("takes a guess on Enter, of any size, and shows what parts the swans", async () => {
      const page = await visit(linkTo("lake", "play", SMALL_LAKE));
      for (const [day, message] of [
        ["500", /day 500, but sooner/],
        ["-1", /whole number/],
        ["2.5", /whole number/],
        ["1", /^Too early/],
      ]) {
        await page.getByLabel("Day", { exact: true }).fill(day);
        await page.keyboard.press("Enter");
        await expectText(page, ".message", message);
      }
      await expectText(page, ".legend", /ice that parts them/);
    });

    it("does not carry a hint to a new puzzle", async () => {
      const page = await visit();
      await press(page, "Lake", "Hint");
      await expectText(page, ".message", /Try the middle/);
      await press(page, "New puzzle");
      await expectText(page, ".message", "On which day can the swans first meet?");
      await page.getByRole("button", { name: "Hint", exact: true }).waitFor();
    });

    it("numbers the rows and columns, and pans a zoomed board to its hint", async () => {
      const rows = range(0, 39).map((row) =>
        range(0, 39)
          .map((column) => Number(row + column >= 77))
          .join(""),
      );
      const page = await visit(linkTo("bulbs", "play", `40\n${rows.join("\n")}`));
      await press(page, "Zoom in", "Zoom in");
      const numbers = () => page.locator(".rulers .column").allTextContents();
      expect(await numbers()).toContain("20");
      expect(await numbers()).not.toContain("40");
      await press(page, "Hint");
      await expectText(page, ".message", /^Press \(40, 40\)/);
      await expect.poll(numbers).toContain("40");
      const [beacon, board, label] = await Promise.all(
        [".beacon", "canvas", ".rulers span:last-child"].map((one) => page.locator(one).boundingBox()),
      );
      expect(beacon.y + beacon.height).toBeCloseTo(board.y + board.height, -1);
      expect(label.y + label.height / 2).toBeCloseTo(beacon.y + beacon.height / 2, -1);
    });
  });

  describe("Edit", () => {
    it("calls off a stroke when a second finger lands", async () => {
      const page = await visit(linkTo("lake", "edit", SMALL_LAKE), PHONE);
      const session = await page.context().newCDPSession(page);
      const touch = async (type, ...columns) => {
        const points = await Promise.all(columns.map((column) => pointOf(page, 9, [0, column])));
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        });
      };
      await touch("touchStart", 1);
      await touch("touchMove", 3);
      await expectText(page, ANSWER, "2");
      await touch("touchStart", 3, 6);
      await touch("touchEnd");
      await expectText(page, ANSWER, "4");
      await touch("touchStart", 4);
      await touch("touchEnd");
      await expectInput(page, "1 9\nLXXX.XXXL\n");
    });

    it("drags a swan by its icon, where that is far larger than its cell", async () => {
      const page = await visit(linkTo("lake", "edit", frozenLake(400)));
      await expectText(page, ANSWER, "399");
      await stroke(page, 400, [9, 9], [200, 200]);
      await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
      const rows = (await saved(page, "Judge input")).toString().split("\n").slice(1);
      expect([rows[0][0], rows.join("").match(/\./g).length]).toEqual([".", 1]);
      expect(rows.findIndex((row) => row.includes("L"))).toBeCloseTo(200, -1);
    });

    it("solves again after Cancel", async () => {
      const page = await visit(linkTo("lake", "edit", SMALL_LAKE), {}, HOLD_JOBS);
      await press(page, "Cancel");
      await expectText(page, ANSWER, "?");
      await press(page, "Try again");
      await expectText(page, ANSWER, "…");
      await page.getByRole("button", { name: "Cancel" }).waitFor();
      await page.evaluate("sendJobs()");
      await expectText(page, ANSWER, "4");
    });

    it("says that a dropped folder cannot be read", async () => {
      const page = await visit();
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: [folder], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
      await expectText(page, "[role=alert]", /If it is a folder/);
    });

    it("gives no advice that is for the command", async () => {
      const chain = range(1, 19).map((column) => `1 ${column} 1 ${column + 1}`);
      const page = await visit(linkTo("barn", "edit", `20 19\n${chain.join("\n")}`));
      await press(page, "Why?");
      await stroke(page, 20, [0, 19]);
      await expectText(page, ".message", /and 7 more\.The walk/);
      await page.goto(linkTo("bulbs", "explain", "1\n2\n", { states: "3" }));
      await expectText(page, "[role=alert]", /two states only\nHint: Edit shows/);
    });
  });

  describe("Share", () => {
    it("takes back a copied link when the step or the board changes", async () => {
      const page = await visit();
      await press(page, "Explain");
      await page.getByRole("slider").waitFor();
      await linkOf(page);
      await press(page, "Next step");
      await expectNone(page, "input[readonly]");
      await linkOf(page);
      await paste(page, "1\n1");
      await expectText(page, "section [role=status]", "");
    });

    it("writes a changed rule into every picture, and says that an input file lacks it", async () => {
      const page = await visit(linkTo("lake", "play", SMALL_LAKE, { diagonal: "" }));
      const words = async () =>
        (await saved(page, "SVG"))
          .toString()
          .replace(/<[^>]*>/g, " ")
          .replace(/ +/g, " ");
      for (const mode of ["Play", "Edit", "Explain"]) {
        await press(page, mode);
        expect(await words()).toContain("Not the judge's rules. Neighbours: Sides and corners");
      }
      await page.getByRole("checkbox").check();
      expect(await words()).toContain("Neighbours: Sides and corners");
      await saved(page, "Judge input");
      await expectText(page, "section [role=status]", /holds only the board.*Sides and corners/);
      await press(page, "Reset rules");
      expect(await words()).not.toContain("Neighbours");
    });

    it("saves the part that is zoomed in on", async () => {
      const page = await visit(linkTo("lake", "play", frozenLake(60)));
      for (const mode of ["Play", "Edit", "Explain"]) {
        await press(page, mode);
        expect((await saved(page, "SVG")).toString()).not.toContain("Cropped");
        await press(page, "Zoom in");
        expect((await saved(page, "SVG")).toString()).toContain("Cropped to rows 16");
      }
    });

    it("shows the making of a GIF, which can be cancelled", async () => {
      const page = await visit(linkTo("lake", "explain", frozenLake(60)));
      let downloads = 0;
      page.on("download", () => downloads++);
      await page.getByRole("slider").waitFor();
      await press(page, "GIF");
      await page.getByRole("progressbar").waitFor();
      await press(page, "Cancel");
      await expectNone(page, "progress");
      await saved(page, "SVG");
      expect(downloads).toBe(1);
    });
  });

  describe("on a phone", () => {
    it.each(["en", "ko"])(
      "has the rule, the counts, the board and its buttons on the first screen: %s",
      async (locale) => {
        const page = await visit(PAGE_URL, { ...PHONE, locale });
        for (const puzzle of range(0, 2)) {
          await page.locator("header .segments button").nth(puzzle).click();
          for (const part of [".rule", ".scores", "canvas", ".transport"]) await expectInView(page, part);
        }
      },
    );

    it("brings a new puzzle into view, and an error, which goes with the next action", async () => {
      const page = await visit(PAGE_URL, PHONE);
      await page.evaluate("scrollTo(0, 500)");
      await paste(page, "nonsense");
      await expectInView(page, "[role=alert]");
      await press(page, "New puzzle");
      await expectNone(page, "[role=alert]");
      await expectInView(page, "canvas");
      await press(page, "Edit");
      await load(page, "2\n1 ?");
      await expectInView(page, "[role=alert]");
      await page.locator("textarea").fill("2\n1 1");
      await expectNone(page, "[role=alert]");
    });
  });

  describe("embedded in an article", () => {
    async function article(link: string, width: number) {
      const author = await visit(link);
      await press(author, "Copy embed code");
      const file = join(folder, "article.html");
      writeFileSync(
        file,
        `<body style="height:3000px">${await author.locator("input[readonly]").inputValue()}<main>end</main>`,
      );
      const page = await visit(pathToFileURL(file).href, { viewport: { width, height: 800 } });
      await page.frames()[1].locator("canvas").first().waitFor();
      return [page, page.frames()[1]];
    }

    it("has its title, verdict, queues and legend in view, and a link to the whole page", async () => {
      const example = (await run(["generate", "lake", "--answer", "3", "--size", "10", "--seed", "1"])).stdout;
      const link = linkTo("lake", "explain", example, {}, { against: "diagonal-melt", step: 999 });
      const [, frame] = await article(link, 700);
      for (const part of [".embed-title", ".captions", ".queues", ".legend"]) await expectInView(frame, part);
      await expectText(await visit(await frame.getByRole("link").getAttribute("href")), "figcaption.wrong", /./);
    });

    it("has the marked lines of its code in view", async () => {
      const [, frame] = await article(linkTo("lake", "explain", frozenLake(10), {}, { code: "py", step: 2 }), 700);
      await expectInView(frame, ".code");
    });

    it("has nothing to undo before the reader's first move", async () => {
      const [, frame] = await article(linkTo("bulbs", "play", "2\n1 0\n0 0\n"), 700);
      expect(await frame.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    });

    it("lets the wheel scroll the article over a large board", async () => {
      const [page, frame] = await article(linkTo("lake", "play", frozenLake(60)), 700);
      await expectText(frame, BEST, "?");
      await page.mouse.move(350, 300);
      await page.mouse.wheel(0, 200);
      await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(100);
    });
  });
});

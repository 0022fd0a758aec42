import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, describe, expect, it } from "vitest";
import { DOCUMENT_1, SETTINGS_1 } from "../../stored-formats.js";
import { run } from "../../support/command.js";
import { needs } from "../../support/needs.js";
import {
  ANSWER,
  BEST,
  BROWSERS,
  expectInput,
  expectNone,
  expectText,
  follow,
  linkTo,
  load,
  newTab,
  PAGE_URL,
  paste,
  press,
  stroke,
  useBrowser,
} from "../browser.js";

const [MINE, SENT, OTHER] = ["2\n1 1\n1 1\n", "1\n1\n", "1 3\n0 1 0\n"];

/** Runs `body` with `database` open, as no code of the page would. */
function inDatabase(page: Page, body: string, version = 1): Promise<unknown> {
  return page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open("gridglow", ${version});
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const all = opening.result.transaction(["documents", "settings"], "readwrite");
      const [documents, settings] = [all.objectStore("documents"), all.objectStore("settings")];
      ${body};
      const records = documents.getAll();
      all.oncomplete = () => (opening.result.close(), resolve(records.result));
    };
  })`);
}

/** The present board of each record, oldest first. */
async function expectStored(page: Page, ...texts: string[]): Promise<void> {
  const presents = async () =>
    (await inDatabase(page, "")).map(({ boards, revisions, at }) => boards[revisions[at].board].text);
  await expect.poll(presents, { timeout: 20_000 }).toEqual(texts);
}

for (const browser of BROWSERS)
  describe.runIf(needs(browser))(`the store in ${browser}`, { timeout: 90_000 }, () => {
    const visit = useBrowser(browser);
    const folder = mkdtempSync(join(tmpdir(), "store-test-"));
    afterAll(() => rmSync(folder, { recursive: true }));

    async function withMyBoard(url = PAGE_URL): Promise<Page> {
      const page = await visit(url);
      await press(page, "Edit");
      await load(page, MINE);
      await expectStored(page, MINE);
      return page;
    }

    it("keeps a game, its history, typed text and every setting across a reload, and for a new tab", async () => {
      const page = await withMyBoard();
      await page.locator("textarea").fill("half typed");
      await press(page, "Play");
      await page.getByLabel("Size").selectOption("7");
      await page.getByLabel("Difficulty").selectOption("2");
      await stroke(page, 2, [0, 0]);
      await press(page, "Light or dark", "한국어");
      await page.reload();
      for (const tab of [page, await newTab(page)]) {
        await expectText(tab, ANSWER, "1");
        expect(await tab.evaluate("[document.documentElement.lang, document.documentElement.className]")).toEqual([
          "ko",
          "dark",
        ]);
        expect([await tab.getByLabel("크기").inputValue(), await tab.getByLabel("난이도").inputValue()]).toEqual([
          "7",
          "2",
        ]);
      }
      await press(page, "되돌리기", "되돌리기");
      await expectText(page, BEST, "3");
      await press(page, "편집");
      await expectInput(page, "half typed");
    });

    it("trusts its own record over an address that a reload has left behind", async () => {
      const page = await withMyBoard();
      const behind = linkTo("bulbs", "edit", SENT);
      await page.evaluate((url) => {
        history.replaceState(null, "", url);
        location.reload();
      }, behind);
      await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
      await expectInput(page, MINE);
    });

    it("keeps a board that is too large for a link", async () => {
      const page = await visit();
      const lake = (await run(["generate", "lake", "--family", "ponds", "--size", "1500", "--seed", "1"])).stdout;
      const answer = (await run(["solve", "lake"], lake)).stdout.trim();
      await press(page, "Edit");
      await paste(page, lake);
      await expectText(page, ANSWER, answer);
      await expect.poll(() => inDatabase(page, "").then((records) => records.length), { timeout: 20_000 }).toBe(1);
      await page.reload();
      await expectText(page, ANSWER, answer);
      expect(await page.getByLabel("Rows").inputValue()).toBe("1500");
    });

    it("leaves stored work alone when a link is looked at, and keeps it when the link's board is changed", async () => {
      const page = await withMyBoard();
      await follow(page, linkTo("bulbs", "edit", SENT));
      await expectInput(page, SENT);
      await press(page, "Lake");
      await page.reload();
      await press(page, "Bulbs");
      await expectInput(page, SENT);
      const plain = await newTab(page);
      await expectInput(plain, MINE);
      await plain.close();
      await page.bringToFront();

      await stroke(page, 1, [0, 0]);
      await expectStored(page, MINE, "1\n0\n");
      await page.reload();
      await expectInput(page, "1\n0\n");
      await expectText(page, ".other-boards li", /^2 x 2/);
      await press(page, "Open");
      await expectInput(page, MINE);
      await expectText(page, ".other-boards li", /^1 x 1/);
      page.once("dialog", (dialog) => dialog.accept());
      await press(page, "Delete");
      await expectStored(page, MINE);
    });

    it("keeps what can be redone through a link, and makes one copy however often that is undone", async () => {
      const page = await withMyBoard();
      await load(page, OTHER);
      await press(page, "Undo");
      await follow(page, linkTo("bulbs", "edit", SENT));
      await expectInput(page, SENT);
      await press(page, "Undo", "Redo", "Undo", "Redo");
      await expectStored(page, MINE, SENT);
      await press(page, "Open");
      await expectStored(page, SENT, MINE);
      await press(page, "Redo");
      await expectInput(page, OTHER);
    });

    it("gives two tabs each their own work, however they take turns", async () => {
      const first = await withMyBoard();
      const second = await newTab(first);
      await expectInput(second, MINE);
      await load(second, OTHER);
      await expectStored(second, MINE, OTHER);
      await first.bringToFront();
      await first.reload();
      await expectInput(first, MINE);
      await load(first, SENT);
      await expectStored(first, OTHER, SENT);
      await second.bringToFront();
      await second.reload();
      await expectInput(second, OTHER);
      await press(second, "Undo");
      await expectInput(second, MINE);
    });

    it("opens what the command wrote once, and again only when the file has changed", async () => {
      const file = join(folder, "play.html");
      await run(["play", "bulbs", "-", "-o", file], SENT);
      const page = await withMyBoard(pathToFileURL(file).href);
      await page.reload();
      await expectInput(page, MINE);
      await run(["play", "bulbs", "-", "-o", file], "1\n0\n");
      await page.reload();
      await expectText(page, BEST, "0");
      await run(["play", "-o", file]);
      await expectText(await newTab(page, pathToFileURL(file).href), BEST, "4");
    });

    it("opens format 1, and leaves what it cannot open as it is", async () => {
      const page = await visit();
      const settings = `for (const entry of Object.entries(${JSON.stringify(SETTINGS_1)})) settings.put(entry, entry[0])`;
      await inDatabase(page, `${settings}; documents.add(${JSON.stringify(DOCUMENT_1)}, ["bulbs", 1, "2 x 2", 0.5])`);
      const tab = await newTab(page);
      await expectText(tab, BEST, "4");
      await press(tab, "Redo");
      await expectText(tab, ANSWER, "2");
      expect(await tab.getByLabel("Size").inputValue()).toBe("7");

      await inDatabase(tab, `documents.add({ version: 2 }, ["lake", 1, "?", 0.5])`);
      const later = await newTab(page);
      await expectText(later, "[role=alert]", /left as it is: it is from a newer/);
      await press(later, "Lake", "Guess");
      await expect
        .poll(() => inDatabase(later, "").then((all) => all.map(({ version }) => version)))
        .toEqual([1, 2, 1]);
      await inDatabase(later, "", 2);
      await expectText(await newTab(page), "[role=alert]", /from a newer gridglow\. You can go on/);
    });

    it("opens good work beside a damaged key, setting and memory of the tab, and removes none", async () => {
      const page = await withMyBoard();
      const keys = `[7, ["bulbs", 1e300, "?", 0.5], ["bulbs", "noon", "?", 0.5]]`;
      await inDatabase(page, `settings.put(null, "theme"); for (const key of ${keys}) documents.add("damaged", key)`);
      await expect.poll(() => page.url()).toMatch(/#1\./);
      await page.evaluate(`sessionStorage["gridglow-tab-1"] = '{"preset":1,"address":"","keys":[{"toString":1}]}'`);
      await page.reload();
      await expectInput(page, MINE);
      await expectNone(page, "[role=alert]");
      expect((await inDatabase(page, "")).filter((record) => record === "damaged")).toHaveLength(3);
    });

    it("opens a link again, with no complaint, when the record of the look at it is damaged", async () => {
      const page = await visit(linkTo("bulbs", "edit", SENT));
      await expectStored(page, SENT);
      await inDatabase(page, `documents.openCursor().onsuccess = ({ target }) => target.result.update("damaged")`);
      await page.reload();
      await expectInput(page, SENT);
      await expectNone(page, "[role=alert]");
    });

    it("says that storage is forbidden, and goes on", async () => {
      const forbid = `for (const name of ["indexedDB", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });`;
      const page = await visit(linkTo("bulbs", "play", SENT), {}, forbid);
      await expectText(page, "[role=alert]", /does not let the page keep your work/);
      await stroke(page, 1, [0, 0]);
      await expectText(page, ".success", /Solved in 1 press/);
    });

    it("says that storage is full, keeps what was stored, and stores again when there is room", async () => {
      const page = await withMyBoard();
      await page.evaluate(`window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = window.full = () => { throw new DOMException("full", "QuotaExceededError"); }; 0`);
      await load(page, SENT);
      await expectText(page, "[role=alert]", /storage is full/);
      await expectText(page, ANSWER, "1");
      await expectStored(page, MINE);
      await page.evaluate("IDBObjectStore.prototype.put = window.put; 0");
      await load(page, OTHER);
      await expectNone(page, "[role=alert]");
      await expectStored(page, OTHER);
      for (const isFull of [true, false, true]) {
        await page.evaluate(`IDBObjectStore.prototype.put = ${isFull ? "window.full" : "window.put"}; 0`);
        await load(page, isFull ? SENT : OTHER);
        await (isFull ? press(page, "Close") : expectStored(page, OTHER));
      }
    });

    it("neither reads nor writes in an embed", async () => {
      const page = await withMyBoard();
      const embed = await newTab(page, `${PAGE_URL}?embed`);
      await expectText(embed, BEST, "3");
      await stroke(embed, 5, [0, 0]);
      await expectText(embed, ANSWER, "1");
      await expectStored(page, MINE);
    });
  });

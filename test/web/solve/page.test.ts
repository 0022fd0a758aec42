// Solve as a page: what it keeps, what a program cannot reach, and what happens when things go wrong.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { serve } from "../../../scripts/serve.mjs";
import { folderWith } from "../../judge/helpers.js";
import { DRAFTS_1 } from "../../stored-formats.js";
import { needs } from "../../support/needs.js";
import {
  BROWSERS,
  CHROMIUM,
  expectInput,
  expectNone,
  expectText,
  follow,
  linkTo,
  newTab,
  PHONE,
  press,
  saved,
  useBrowser,
} from "../browser.js";
import {
  code,
  give,
  IN_JAVASCRIPT,
  NO_RUNTIME,
  outcome,
  outcomeOf,
  PATIENTLY,
  program,
  storing,
  useSite,
} from "./site.js";

describe.runIf(needs(...BROWSERS))("Solve", PATIENTLY, () => {
  const site = useSite();

  describe("in use", () => {
    const visit = useBrowser(CHROMIUM);

    test("opens what format 1 stored, and says that Java needs the command", async () => {
      const page = await visit(site.url, {}, storing(DRAFTS_1));
      expect(await code(page)).toBe("// 초안");
      expect(await page.locator("header option", { hasText: "solved" }).allTextContents()).toEqual([
        expect.stringMatching(/^1080/),
      ]);
      await expectText(page, ".needs-command", /Java cannot run in a browser.*gridglow check 2138 Main.java/);
      expect(String(await saved(page, "Save"))).toBe("// 초안");
    });

    test("keeps a draft for each problem and language, across reloads, modes and tabs", async () => {
      const page = await visit(`${site.url}?problem=lake`, {}, NO_RUNTIME);
      await page.locator(".cm-content").fill("lake = 1");
      await page.reload();
      await expectText(page, ".cm-line", "lake = 1");
      await press(page, "JavaScript");
      expect(await code(page)).toMatch(/readFileSync/);
      await press(page, "Python", "Edit");
      await page.reload();
      await expectText(page, "header [aria-label=Mode] [aria-pressed=true]", "Edit");
      await press(page, "Barn", "Solve");
      await expectText(page, ".statement h2", /^11967/);
      expect(await code(page)).toMatch(/^from collections/);

      const other = await newTab(page, `${site.url}?problem=11967`);
      await other.locator(".cm-content").fill("barn = 2");
      await expectText(page, ".cm-line", "barn = 2");
      await page.locator("header select").selectOption("3197");
      await expectText(page, ".cm-line", "lake = 1");

      await follow(page, linkTo("lake", "edit", "1 3\nLXL\n"));
      await expectInput(page, "1 3\nLXL\n");
      expect(page.url()).not.toMatch(/problem/);
    });

    test("takes a file as it was saved, runs none unasked, and loses no draft to it", async () => {
      const page = await visit(site.url);
      const before = await code(page);
      const saves = [
        Buffer.from("2320c7d1b1db0d0a78", "hex"),
        Buffer.from("\ufeff# 한글\r\nx", "utf16le"),
        Buffer.from("\ufeff# 한글\nx"),
      ];
      for (const bytes of saves) {
        await give(page, "풀이.PY", bytes);
        await expect.poll(() => code(page)).toBe("# 한글\nx");
        await press(page, "Undo");
        expect(await code(page)).toBe(before);
        await press(page, "Close");
      }
      await page.locator(".cm-content").evaluate((editor) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["console.log(1)"], "a.js"));
        editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      });
      await expectText(page, ".workbench .segments [aria-pressed=true]", "JavaScript");
      expect(await code(page)).toBe("console.log(1)");
      await give(page, "a.rb", "puts 1");
      await expectText(page, ".notices", /Give a source file/);
      await give(page, "a.js", "1".repeat(500_001));
      await expectText(page, ".notices", /500,000 bytes/);
      expect([await code(page), await page.locator(".results h2").count()]).toEqual(["console.log(1)", 0]);
    });

    test("states its limit on a source, runs one of that size, and keeps but refuses one byte more", async () => {
      const page = await visit(`${site.url}?problem=3197`, {}, IN_JAVASCRIPT);
      await expectText(page, "#editor-keys", /Up to 500,000 bytes/);
      // It has far fewer characters than bytes.
      const largest = `console.log(2); //\n${`//${"가".repeat(32)}\n`.repeat(5050)}${"/".repeat(31)}`;
      expect(Buffer.byteLength(largest)).toBe(500_000);
      expect(await outcomeOf(page, "Run", "a.js", largest)).toMatch(/^Right on this input/);
      await page.locator(".cm-content").press(";");
      for (const button of ["Run", "Submit"]) {
        await press(page, button);
        await expectText(page, ".notices", /limit is 500,000 bytes/);
        await press(page, "Close");
      }
      await page.reload();
      await expectText(page, ".cm-line", /^;console/);
    });

    test("runs on one's own input, refuses a bad one with its place, and shows output as text", async () => {
      const page = await visit(`${site.url}?problem=3197`, {}, IN_JAVASCRIPT);
      await page.locator("textarea").fill(" 1 5 \r\nLXXXL");
      const text = 'console.log("<img src=x>", JSON.stringify(require("fs").readFileSync(0, "utf8")))';
      expect(await outcomeOf(page, "Run", "a.js", text)).toContain(String.raw`Its output <img src=x> "1 5\nLXXXL\n"`);
      for (const [input, refusal] of [
        ["1 3\nL?L", /line 2, column 2/],
        ["1 3\nLLL", /3 swans/],
      ] as const) {
        await page.locator("textarea").fill(input);
        await press(page, "Run");
        await expectText(page, ".notices", refusal);
      }
    });

    test("stays usable during an endless loop, and goes on after Cancel", async () => {
      const page = await visit(`${site.url}?problem=3197`, {}, IN_JAVASCRIPT);
      // The second is stuck inside one call, where it cannot be asked to stop.
      for (const text of ["for (;;);", '/(a*)*b/.test("a".repeat(99))']) {
        await give(page, "a.js", text);
        await press(page, "Close", "Submit");
        await expectText(page, ".progress", /running|case/);
        await press(page, "한국어", "취소", "English");
        await expectText(page, ".workbench .error", "Cancelled.");
      }
      expect(await outcomeOf(page, "Run", "a.js", "console.log(2)")).toMatch(/^Right on this input/);
    });

    test("leaves each puzzle's lesson at its step, through a replay and a reload", async () => {
      const page = await visit(`${site.url}?problem=3197`, {}, IN_JAVASCRIPT);
      await press(page, "Explain", "Next step", "Next step", "Solve");
      await outcomeOf(page, "Run", "a.js", "console.log(2)");
      await press(page, "Replay it");
      await page.locator(".replay").waitFor(PATIENTLY);
      await page.reload();
      await page.locator("header select").selectOption("11967");
      await press(page, "Explain");
      await expectText(page, ".step", /^Step 1 of/);
      await press(page, "Lake");
      await expectText(page, ".step", /^Step 3 of/);
    });

    test("says so when the browser keeps nothing", async () => {
      const page = await visit(
        site.url,
        {},
        `${NO_RUNTIME} Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
      );
      await page.locator(".cm-content").fill("x = 1");
      await expectText(page, ".workbench .error", /not keeping your code/);
      await press(page, "Java", "Python");
      expect(await code(page)).toBe("x = 1");
    });

    test("keeps a small draft while a large one has no room, and passes over damaged choices", async () => {
      const damaged = { problem: "nowhere", language: "__proto__", "solved/1080": "false" };
      const items = Object.entries(damaged).map(([key, value]) => [`gridglow-solve-1/${key}`, value]);
      const page = await visit(site.url, {}, NO_RUNTIME + storing(Object.fromEntries(items)));
      expect(await page.locator("header option", { hasText: "solved" }).count()).toBe(0);
      await page.evaluate(`const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
          if (value.includes("large")) throw new DOMException("", "QuotaExceededError");
          setItem.call(this, key, value);
        }; 0`);
      await page.locator("header select").selectOption("11967");
      for (const [language, text] of [
        ["Java", "large"],
        ["JavaScript", "large"],
        ["Java", "small"],
      ]) {
        await press(page, language);
        await page.locator(".cm-content").fill(text);
      }
      expect(await page.evaluate(`localStorage["gridglow-solve-1/draft/11967/java"]`)).toBe("small");
      await expectText(page, ".workbench .error", /not keeping your code/);
    });

    test.each([
      ["en", {}, ["Submit", "Replay it"]],
      ["ko", { ...PHONE, colorScheme: "dark" }, ["제출", "실행 과정 보기"]],
    ] as const)(
      "has nothing that axe objects to, or that is wider than the window, in %s",
      async (locale, options, [submit, replay]) => {
        const page = await visit(`${site.url}?problem=11967`, { locale, ...options }, IN_JAVASCRIPT);
        await outcomeOf(page, submit, "a.js", program("test/programs/barn/teleports.js"));
        await press(page, replay);
        await page.locator(".replay").waitFor(PATIENTLY);
        await page.evaluate(axe.source);
        const found =
          "axe.run({ iframes: false }).then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))";
        expect(await page.evaluate(found)).toEqual([]);
        expect(await page.evaluate("document.body.scrollWidth <= innerWidth")).toBe(true);
      },
    );
  });

  describe("when its host fails", () => {
    const visit = useBrowser(CHROMIUM, (trouble) => /Failed to load resource/.test(trouble));
    const copy = () => {
      const folder = folderWith();
      cpSync(site.folder, folder, { recursive: true });
      return folder;
    };

    test("works on with the languages that it has had, and says why another does not", async () => {
      const host = await serve(site.folder);
      const page = await visit(`${host.url}?problem=3197`);
      expect(await outcomeOf(page, "Run", "a.py", "print(2)")).toMatch(/^Right/);
      await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
      host.close();
      const later = await newTab(page, `${host.url}index.html`);
      expect(await outcome(later, "Run")).toMatch(/^Right/);
      await press(later, "C++");
      await expectText(later, ".workbench .error", /could not be downloaded/);
    });

    test("keeps no file that came damaged", async () => {
      const folder = copy();
      const files = readdirSync(join(folder, "runtimes")).map((name) => join("runtimes", name));
      for (const file of files) writeFileSync(join(folder, file), readFileSync(join(folder, file)).subarray(0, 300));
      const host = await serve(folder);
      const page = await visit(`${host.url}?problem=3197`);
      await expectText(page, ".workbench .error", /could not be downloaded/);
      cpSync(site.folder, folder, { recursive: true });
      await press(page, "Try again");
      await expectNone(page, ".workbench .error");
      expect(await outcomeOf(page, "Run", "a.py", "print(2)")).toMatch(/^Right/);
      host.close();
    });

    test("says that it needs one, when it is opened as a file", async () => {
      const page = await visit(pathToFileURL(join(site.folder, "index.html")).href);
      await expectText(page, ".workbench .error", /opened as a file/);
    });
  });

  describe.each(BROWSERS)("a program in %s", (name) => {
    const visit = useBrowser(name, (trouble) =>
      /Content.Security.Policy|\/elsewhere|cross-origin|SecurityError|insecure/i.test(trouble),
    );

    test("reaches no server, no store and no other part of the page", async () => {
      const requests: unknown[] = [];
      const server = createServer(({ url }, response) => response.end(String(requests.push(url))));
      server.on("upgrade", ({ url }) => requests.push(url));
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      const other = `http://127.0.0.1:${server.address().port}/elsewhere`;
      const page = await visit(`${site.url}?problem=3197`);
      await page.evaluate(`new BroadcastChannel("probe").onmessage = () => { window.heard = true; }; 0`);
      const text = `
        const reached = [];
        const attempt = (name, use) => { try { use(); reached.push(name); } catch {} };
        for (const url of ["${other}", "${site.url}index.html?/elsewhere"]) {
          attempt("xhr", () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); });
          attempt("script", () => importScripts(url));
          fetch(url, { mode: "no-cors" }).catch(() => {});
          import(url).catch(() => {});
        }
        try { new WebSocket("${other.replace("http", "ws")}"); } catch {}
        try { new BroadcastChannel("probe").postMessage(1); } catch {}
        attempt("database", () => indexedDB.open("gridglow"));
        attempt("drafts", () => localStorage.length);
        attempt("page", () => parent.document);
        console.log(self.origin, reached.length, ...reached);`;
      expect(await outcomeOf(page, "Run", "a.js", text)).toContain("Your program: null 0.");
      // By the end of another run, any request of the first has had its time.
      expect(await outcomeOf(page, "Run", "a.py", "import js\nprint(2 + hasattr(js, 'fetch'))")).toMatch(/^Right/);
      expect([requests, await page.evaluate("window.heard")]).toEqual([[], undefined]);
      server.close();
    });
  });
});

// The built page in a browser, from disk. Every test ends by showing that it logged no error and made no request to elsewhere.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import which from "which";
import { encodeLink } from "../../src/web/share/link-format.js";

export const PAGE_URL = pathToFileURL(resolve("dist/gridglow.html")).href;
/** Chromium with no window around it, which opens a page in half the time. */
export const CHROMIUM = "chromium-headless-shell";
export const BROWSERS = [CHROMIUM, "firefox-esr"] as const;
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };
export const ANSWER = ".scores dd";
export const BEST = ".scores div:nth-child(2) dd";

/** Playwright would let all files share one origin. */
const AS_READERS_HAVE_IT = { "security.fileuri.strict_origin_policy": true };

/** The headless shell lacks Chromium's handler of WebAssembly's faults, so a wild index would crash it. */
const CHECKED_BOUNDS = "--js-flags=--wasm-enforce-bounds-checks";

/** Each visit is by a new reader, with an empty store. A page may make requests under the address that it was opened at. */
export function useBrowser(name: (typeof BROWSERS)[number] = CHROMIUM, isExpected = (_trouble: string) => false) {
  let browser: Browser;
  let troubles: string[] = [];

  beforeAll(async () => {
    const executablePath = which.sync(name);
    // An unpatched Firefox is driven through WebDriver BiDi. From 1.65 on, Playwright needs more of that than the ESR has.
    browser = await (name === CHROMIUM
      ? chromium.launch({ executablePath, args: [CHECKED_BOUNDS] })
      : firefox.launch({ executablePath, channel: "moz-firefox", firefoxUserPrefs: AS_READERS_HAVE_IT }));
  }, 60_000);
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = troubles.filter((trouble) => !isExpected(trouble));
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function visit(url = PAGE_URL, options: BrowserContextOptions = {}, initScript = ""): Promise<Page> {
    // With no graphics card, the beacon's pulse alone would keep a core busy.
    const usual = { viewport: { width: 1280, height: 800 }, locale: "en", reducedMotion: "reduce" } as const;
    const context = await browser.newContext({ ...usual, ...options });
    const isOwn = (address: string) => /^(file|blob|data):/.test(address) || address.startsWith(new URL(".", url).href);
    context.on("request", (request) => isOwn(request.url()) || troubles.push(`request: ${request.url()}`));
    context.on("console", (message) => message.type() === "error" && troubles.push(`console: ${message.text()}`));
    context.on("weberror", (error) => troubles.push(`error: ${error.error().stack}`));
    if (initScript) await context.addInitScript(initScript);
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("main").waitFor();
    return page;
  };
}

/** Another tab of the same reader. */
export async function newTab(beside: Page, url = PAGE_URL): Promise<Page> {
  const page = await beside.context().newPage();
  await page.goto(url);
  await page.locator("main").waitFor();
  return page;
}

/** As from the address bar. Under Firefox, `goto` sometimes waits for a load that a new fragment does not bring. */
export async function follow(page: Page, link: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
}

export function linkTo(puzzle: string, mode: string, text: string, rules = {}, more = {}): string {
  return `${PAGE_URL}#${encodeLink({ puzzle, mode, text, rules, ...more })}`;
}

export async function saved(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

export async function linkOf(page: Page): Promise<string> {
  await press(page, "Copy link");
  return page.locator("input[readonly]").inputValue();
}

/** Firefox hides the data of an event that a script makes, so the event is a plain one with the same fields. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate(
    (pasted) => window.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => pasted } })),
    text,
  );
}

export async function expectInput(page: Page, text: string): Promise<void> {
  await expect.poll(() => page.locator("textarea").inputValue(), { timeout: 20_000 }).toBe(text);
}

export async function expectNone(page: Page, selector: string): Promise<void> {
  await expect.poll(() => page.locator(selector).count(), { timeout: 20_000 }).toBe(0);
}

/** Where a cell, counted from 0, is in the window. The board must be wholly in view. */
export async function pointOf(page: Page, columns: number, [row, column]: [number, number]): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0 } = (await page.locator("canvas").first().boundingBox()) ?? {};
  return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns];
}

export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name, exact: true }).click();
}

export async function expectText(page: Page, selector: string, wanted: string | RegExp): Promise<void> {
  const text = expect.poll(() => page.locator(selector).first().textContent(), { timeout: 20_000 });
  await (typeof wanted === "string" ? text.toBe(wanted) : text.toMatch(wanted));
}

export async function load(page: Page, text: string): Promise<void> {
  await page.locator("textarea").fill(text);
  await press(page, "Load");
}

/** Puts the mouse down on the first cell, and drags it through the others. */
export async function hold(page: Page, columns: number, ...cells: [number, number][]): Promise<void> {
  await page.locator("canvas").first().scrollIntoViewIfNeeded();
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await pointOf(page, columns, cell)));
    if (index === 0) await page.mouse.down();
  }
}

export async function stroke(page: Page, columns: number, ...cells: [number, number][]): Promise<void> {
  await hold(page, columns, ...cells);
  await page.mouse.up();
}

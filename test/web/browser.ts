// The built page in Chromium, from disk. Every test ends by showing that it logged no error and made no request.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

export const PAGE_URL = pathToFileURL(resolve("dist/gridglow.html")).href;

export function useBrowser() {
  let browser: Browser;
  let troubles: string[] = [];

  beforeAll(async () => {
    const executablePath = (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = troubles;
    troubles = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function visit(url = PAGE_URL, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en", ...options });
    context.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(`request: ${request.url()}`),
    );
    context.on("console", (message) => message.type() === "error" && troubles.push(`console: ${message.text()}`));
    context.on("weberror", (error) => troubles.push(`error: ${error.error().stack}`));
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("main").waitFor();
    return page;
  };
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

/** Drags through cells, counted from 0, of a board that is wholly in view. */
export async function stroke(page: Page, columns: number, ...cells: [number, number][]): Promise<void> {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0 } = (await page.locator("canvas").boundingBox()) ?? {};
  for (const [index, [row, column]] of cells.entries()) {
    await page.mouse.move(x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

// The built site on a plain host, and what a learner does there.
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { serve } from "../../../scripts/serve.mjs";
import { ROOT, run } from "../../support/command.js";
import { press } from "../browser.js";

export const PATIENTLY = { timeout: 280_000 };

/** A script that runs before the page's own, and fills its storage. */
export function storing(items: Record<string, string>): string {
  return `if (location.protocol === "http:") Object.assign(localStorage, ${JSON.stringify(items)})`;
}

/** Spares a test the start of Python, which is the first language. */
export const IN_JAVASCRIPT = storing({ "gridglow-solve-1/language": "javascript" });

/** For a test that runs no program: a download never ends, so no runtime starts, in any tab or after any reload. */
export const NO_RUNTIME = "window.fetch = () => new Promise(() => {});";

/** Packing the runtimes takes seconds, so test files share one site. Each run of the tests empties the folder above it. */
const SITE = join(ROOT, ".cache/tests/site");

async function writeSite(): Promise<void> {
  const folder = mkdtempSync(SITE);
  expect((await run(["site", folder])).status).toBe(0);
  // Another file may have written its own meanwhile.
  await rename(folder, SITE).catch(() => expect(existsSync(SITE)).toBe(true));
}

export function useSite() {
  const site = { folder: SITE, url: "", close: () => {} };
  beforeAll(async () => {
    if (!existsSync(SITE)) await writeSite();
    Object.assign(site, await serve(SITE));
  });
  afterAll(() => site.close());
  return site;
}

export function program(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export async function give(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.locator(".notices button").waitFor();
}

export async function code(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Presses Run or Submit, and gives all that is shown once the work has ended. */
export async function outcome(page: Page, button: string): Promise<string> {
  await press(page, button);
  await page.locator(".results h2, .workbench .error").first().waitFor(PATIENTLY);
  await page.locator(".progress").waitFor({ state: "detached", ...PATIENTLY });
  return (await page.locator(".results, .workbench .error").allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
}

export async function outcomeOf(page: Page, button: string, name: string, text: string): Promise<string> {
  await give(page, name, text);
  await page.locator(".notices button").click();
  return outcome(page, button);
}

/** Types over a line of the editor, which must be on show. */
export async function retype(page: Page, selector: string, text: string): Promise<void> {
  await page.locator(selector).click();
  for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}

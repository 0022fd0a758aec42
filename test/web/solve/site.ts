// The built site on a plain host, and what a learner does there.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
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

export function useSite() {
  const site = { folder: mkdtempSync(join(tmpdir(), "site-test-")), url: "", close: () => {} };
  beforeAll(async () => {
    expect((await run(["site", site.folder])).status).toBe(0);
    Object.assign(site, await serve(site.folder));
  });
  afterAll(() => {
    site.close();
    rmSync(site.folder, { recursive: true });
  });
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

// Times the site: from opening a tab, with the runtime in the browser's cache but not yet started, to a shrunk failure.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import which from "which";
import { serve } from "../scripts/serve.mjs";
import { median } from "./measure.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const FOLDER = here("../node_modules/.cache/gridglow-bench/site");

/** Each tab finds the draft that the first was given. */
async function submitted(context, url, source) {
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  const start = performance.now();
  await page.goto(url);
  if (source) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: basename(source), mimeType: "text/plain", buffer: readFileSync(source) });
    await page.locator(".notices button").click();
  }
  await page.getByRole("button", { name: "Submit" }).click();
  await page.locator(".results h2, .workbench .error").first().waitFor();
  const seconds = (performance.now() - start) / 1000;
  const shown = (await page.locator(".workbench .results, .workbench .error").allInnerTexts()).join(" ");
  await page.close();
  return { seconds, shown: shown.replace(/\s+/g, " ") };
}

export async function measureSite(row, options) {
  const executablePath = ["chromium", "google-chrome", "chromium-headless-shell"]
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (!executablePath) return { row, ours: {}, peers: [], problems: [], note: "Chromium was not found" };
  execFileSync(process.execPath, [here("../dist/gridglow.cjs"), "site", FOLDER], { stdio: "ignore" });
  const [host, browser] = await Promise.all([serve(FOLDER), chromium.launch({ executablePath })]);
  try {
    const context = await browser.newContext({ locale: "en" });
    const url = `${host.url}?problem=${row.puzzle}`;
    await submitted(context, url, row.source);
    const runs = [];
    while (runs.length < (options.runs ?? row.runs)) runs.push(await submitted(context, url));
    const times = runs.map(({ seconds }) => seconds);
    const problems = runs
      .filter(({ shown }) => !row.matches.test(shown))
      .map(({ shown }) => `the site shows "${shown.slice(0, 200)}"`);
    const range = [Math.min(...times), Math.max(...times)].map((time) => time.toFixed(2)).join(" to ");
    return {
      row,
      ours: { seconds: median(times), times },
      peers: [],
      problems,
      note: `${range} s, in ${basename(executablePath)} ${browser.version()}`,
    };
  } finally {
    host.close();
    await browser.close();
  }
}

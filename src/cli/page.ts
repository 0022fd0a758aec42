import { readFileSync } from "node:fs";
import type { Language } from "../core/index.js";
import type { Manifest } from "../judge/browser/languages.js";
import type { ReportPreset } from "../web/report/preset.js";
import type { Shared } from "../web/share/link-format.js";

function withPreset(file: string, preset: object): string {
  const page = readFileSync(new URL(file, import.meta.url), "utf8");
  // With every "<" escaped, no text can close the script element.
  const json = JSON.stringify(preset).replaceAll("<", "\\u003c");
  return page.replace('id="preset">{}<', () => `id="preset">${json}<`);
}

/** The built page, opening on `shared`. */
export function pageWith(shared: Shared | undefined, language: Language | undefined): string {
  return withPreset("gridglow.html", { shared, language });
}

/** The page of a report, a replay or both. */
export function reportPage(preset: ReportPreset): string {
  return withPreset("report.html", preset);
}

/** The page of a site, which has Solve and the runtimes of the manifest. */
export function sitePage(manifest: Manifest, language: Language | undefined): string {
  return withPreset("site.html", { manifest, language });
}

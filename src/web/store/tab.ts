// What one tab remembers across a reload, so that it comes back to its own work and not to another tab's.
import { isIntegerIn } from "../../parse/index.js";
import { type Settings, settingsFrom } from "../model/settings.js";

const ITEM = "gridglow-tab-1";

export interface Tab {
  /** A hash of what the command wrote into the page, and the address's fragment. They tell a reload from a new link. */
  readonly preset: number;
  readonly address: string;
  /** The keys of its records. */
  readonly keys: readonly unknown[];
  readonly settings: Settings;
  readonly step: number;
  readonly kept: number | undefined;
}

export function readTab(): Tab | undefined {
  try {
    const { preset, address, keys, settings, step, kept }: Record<string, unknown> = JSON.parse(
      sessionStorage.getItem(ITEM) ?? "{}",
    );
    if (typeof preset !== "number" || typeof address !== "string" || !Array.isArray(keys)) return undefined;
    const stepOf = (value: unknown): number | undefined => (isIntegerIn(value, 0, 1e9) ? value : undefined);
    return { preset, address, keys, settings: settingsFrom(settings), step: stepOf(step) ?? 0, kept: stepOf(kept) };
  } catch {
    return undefined;
  }
}

export function writeTab(tab: Tab): void {
  try {
    sessionStorage.setItem(ITEM, JSON.stringify(tab));
  } catch {
    // A browser that forbids this forbids the database too, and that is reported.
  }
}

export function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}

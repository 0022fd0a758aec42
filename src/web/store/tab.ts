// What one tab remembers across a reload, so that it comes back to its own work and not to another tab's.
import { isIntegerIn } from "../../parse/index.js";
import { type Settings, settingsFrom } from "../model/settings.js";
import { MAX_STEP } from "../share/link-format.js";
import { type Key, keysIn } from "./database.js";

const ITEM = "gridglow-tab-1";

export interface Tab {
  /** A hash of what the command wrote into the page, and the address's fragment. They tell a reload from a new link. */
  readonly preset: number;
  readonly address: string;
  /** The keys of its records. */
  readonly keys: readonly Key[];
  readonly settings: Settings;
  readonly step: number;
  readonly kept: number | undefined;
}

export function tabFrom(value: unknown): Tab | undefined {
  const { preset, address, keys, settings, step, kept }: Record<string, unknown> = Object(value);
  if (typeof preset !== "number" || typeof address !== "string") return undefined;
  return {
    preset,
    address,
    keys: keysIn(keys),
    settings: settingsFrom(settings),
    step: isIntegerIn(step, 0, MAX_STEP) ? step : 0,
    kept: isIntegerIn(kept, 0, MAX_STEP) ? kept : undefined,
  };
}

export function readTab(): Tab | undefined {
  try {
    return tabFrom(JSON.parse(sessionStorage.getItem(ITEM) ?? "{}"));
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

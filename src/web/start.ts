// Decides what the page opens on: stored work, then what the command wrote into the page, then the address.
import { effect } from "@preact/signals";
import { hash, type Language } from "../core/index.js";
import { loadedAs } from "./playable.js";
import { isEmbedded } from "./reader.js";
import { address, followAddress, openAddress } from "./share/address.js";
import type { Shared } from "./share/link-format.js";
import { choose, kept, notice, orComplain, settings, step } from "./state.js";
import { isSameKey } from "./store/database.js";
import { keepChanges, openKeys, restore, visit } from "./store/store.js";
import { readTab, wasReloaded, writeTab } from "./store/tab.js";
import { WORDS } from "./words.js";

/** `gridglow play` with no file asks for a puzzle, and should find the reader's work on it. */
function namesOnlyPuzzle({ puzzle, text, rules, mode }: Shared): boolean {
  return mode === "play" && text === loadedAs(puzzle).game.opening && Object.keys(rules).length === 0;
}

export async function start(): Promise<void> {
  const json = document.getElementById("preset")?.textContent ?? "{}";
  const { shared, language }: { shared?: Shared; language?: Language } = JSON.parse(json);
  const preset = hash(json);
  // An embed shows what its author chose, so it neither reads nor writes anything of the reader's.
  const tab = isEmbedded ? undefined : readTab();
  if (!isEmbedded) await restore(tab?.keys ?? []);
  const trouble = notice.value;

  // The page may have moved its address on while a reload was under way, so the browser is asked too.
  const isOwnAddress = tab !== undefined && (wasReloaded() || tab.address === location.hash);
  const isReload = tab?.preset === preset && isOwnAddress;
  // After a reload, the tab's own record is newer than its address or its preset.
  const hasOwnRecord = (puzzle: string): boolean =>
    openKeys.value.some((key) => key[0] === puzzle && tab?.keys.some((own) => isSameKey(key, own)));
  const open = (given: Shared): void => {
    if (!(isReload && hasOwnRecord(given.puzzle))) visit(given);
  };
  if (language) choose({ language });
  if (shared && namesOnlyPuzzle(shared)) choose({ puzzle: shared.puzzle, mode: "play" });
  else if (shared) orComplain(WORDS.badInput, () => open(shared));
  // An address that this tab wrote for an earlier file of the same name must not hide the new one.
  if (isReload || !isOwnAddress) openAddress(open);
  if (isReload) [settings.value, step.value, kept.value] = [tab.settings, tab.step, tab.kept];
  notice.value = trouble ?? notice.value;

  followAddress(visit);
  if (isEmbedded) return;
  keepChanges();
  effect(() =>
    writeTab({
      preset,
      address: address.value,
      keys: openKeys.value,
      settings: settings.value,
      step: step.value,
      kept: kept.value,
    }),
  );
}

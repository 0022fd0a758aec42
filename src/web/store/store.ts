// Fills the page's state from the database, and keeps the database up with it.
import { batch, computed, effect, signal } from "@preact/signals";
import { sentences, type Text } from "../../core/index.js";
import { errorText } from "../error-text.js";
import type { PuzzleDocument } from "../model/document.js";
import { type Loaded, playable } from "../playable.js";
import type { Shared } from "../share/link-format.js";
import { complain, documents, loaded, notice, openShared, replaceDocument, settings } from "../state.js";
import { WORDS } from "../words.js";
import { type Database, isSameKey, isVisit, type Key, keysIn, openDatabase } from "./database.js";
import { FROM_NEWER, fromStored, settingsFromStored } from "./format.js";
import { type SaveListener, Saver } from "./saver.js";

/** Why work is not being kept, while it is not. */
export const storeTrouble = signal<Text | undefined>(undefined);

const allKeys = signal<readonly Key[]>([]);
const savers = signal<Readonly<Record<string, Saver>>>({});
/** The puzzles whose last save failed. */
const unsaved = new Set<string>();
let connection: { readonly database: Database; readonly otherTabs: BroadcastChannel } | undefined;

/** The records that are open in this tab. */
export const openKeys = computed(() =>
  Object.values(savers.value).flatMap(({ key }) => (key.value ? [key.value] : [])),
);

/** The shown puzzle's other records, newest first: from other tabs, and from before a link was opened. */
export const otherKeys = computed(() => {
  const { id } = loaded.value.puzzle;
  return allKeys.value.filter((key) => key[0] === id && !isVisit(key) && !savers.value[id]?.holds(key)).toReversed();
});

const TROUBLES: Readonly<Record<string, Text>> = {
  VersionError: sentences(WORDS.cannotRestore, FROM_NEWER, WORDS.saveYourself),
  QuotaExceededError: sentences(WORDS.storeFull, WORDS.saveYourself),
};
const FORBIDDEN = sentences(WORDS.storeForbidden, WORDS.saveYourself);

function report(error: unknown): void {
  storeTrouble.value = (error instanceof DOMException && TROUBLES[error.name]) || FORBIDDEN;
}

async function listKeys(): Promise<void> {
  allKeys.value = keysIn(await connection?.database.getAllKeys("documents"));
}

function listenerFor(puzzle: string): SaveListener {
  return {
    async saved(removed) {
      unsaved.delete(puzzle);
      if (unsaved.size === 0) storeTrouble.value = undefined;
      connection?.otherTabs.postMessage(removed);
      await listKeys().catch(report);
    },
    failed(error) {
      unsaved.add(puzzle);
      report(error);
    },
  };
}

/** Whatever goes wrong is told to the reader, since an error that escaped would keep the page from starting. */
async function readRecord(database: Database, of: Loaded, key: Key): Promise<PuzzleDocument | undefined> {
  try {
    return fromStored(of, await database.get("documents", key));
  } catch (error) {
    // A look at a link holds no work, and the address opens it again.
    if (!isVisit(key)) complain(sentences(WORDS.cannotRestore, errorText(error)));
    return undefined;
  }
}

/** Opens a record in place of the puzzle's document. False if it cannot be read, and the open document stays. */
async function openRecord(of: Loaded, wanted: Key | undefined): Promise<boolean> {
  if (connection === undefined) return false;
  const { id } = of.puzzle;
  const stored = wanted && (await readRecord(connection.database, of, wanted));
  if (stored === undefined && id in savers.value) return false;
  // With no key, the saver succeeds no record, so a damaged one is not written over.
  const key = stored && wanted;
  const document = stored ?? documents.value[id];
  savers.value[id]?.flush();
  const saver = new Saver(connection.database, id, document, key, listenerFor(id));
  batch(() => {
    savers.value = { ...savers.value, [id]: saver };
    replaceDocument(of, document);
  });
  return true;
}

/** Opens another record, and saves it as the latest, which a new tab starts from. */
export async function returnTo(key: Key): Promise<void> {
  notice.value = undefined;
  if (await openRecord(loaded.value, key)) savers.value[key[0]].save();
}

/** Opens what a link holds, without touching the record of the reader's own work. */
export function visit(shared: Shared): void {
  const before = documents.value[shared.puzzle];
  batch(() => {
    openShared(shared);
    const after = documents.value[shared.puzzle];
    if (after.revisions !== before.revisions) savers.value[shared.puzzle]?.visit(after);
  });
}

/** Removes other tabs' looks at links. A tab that is still open hears of it, and writes its own again. */
async function clearVisits(database: Database, otherTabs: BroadcastChannel): Promise<void> {
  const others = allKeys.value.filter((key) => isVisit(key) && !savers.value[key[0]]?.holds(key));
  await Promise.all(others.map((key) => database.delete("documents", key)));
  otherTabs.postMessage(others);
}

export async function deleteRecord(key: Key): Promise<void> {
  await connection?.database.delete("documents", key).then(listKeys, report);
  // The other tabs only list the records again. One that has this document open stores it at its next change.
  connection?.otherTabs.postMessage([]);
  for (const puzzle of unsaved) savers.value[puzzle].save();
}

/** Opens the settings, and for each puzzle the record that this tab had before a reload, or else the newest. */
export async function restore(own: readonly Key[]): Promise<void> {
  try {
    connection = { database: await openDatabase(), otherTabs: new BroadcastChannel("gridglow") };
    settings.value = settingsFromStored(await connection.database.getAll("settings"));
    await listKeys();
  } catch (error) {
    connection = undefined;
    report(error);
    return;
  }
  for (const of of playable) {
    const keys = allKeys.value.filter(([puzzle]) => puzzle === of.puzzle.id);
    await openRecord(
      of,
      keys.find((key) => own.some((one) => isSameKey(key, one))) ?? keys.findLast((key) => !isVisit(key)),
    );
  }
}

/** From now on, each change is stored. */
export function keepChanges(): void {
  if (connection === undefined) return;
  const { database, otherTabs } = connection;
  effect(() => {
    for (const [puzzle, saver] of Object.entries(savers.value)) saver.keep(documents.value[puzzle]);
  });
  let before = new Map(Object.entries(settings.value));
  effect(() => {
    const changed = Object.entries(settings.value).filter(([name, value]) => before.get(name) !== value);
    before = new Map(Object.entries(settings.value));
    for (const entry of changed) database.put("settings", entry, entry[0]).catch(report);
  });
  otherTabs.onmessage = ({ data }: MessageEvent<unknown>) => {
    for (const saver of Object.values(savers.value)) saver.restoreIfAmong(keysIn(data));
    listKeys().catch(report);
  };
  clearVisits(database, otherTabs).catch(report);
  window.addEventListener("beforeunload", (event) => {
    if (Object.values(savers.value).some(({ isInSlowWrite }) => isInSlowWrite)) event.preventDefault();
  });
  window.addEventListener("pagehide", () => {
    for (const saver of Object.values(savers.value)) saver.flush();
  });
}

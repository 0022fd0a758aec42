// The browser's database. A record never changes: a save adds one, and removes those that it succeeds.
// So two tabs that start from one record end with two, and neither needs a lock.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { isIntegerIn } from "../../parse/index.js";

/** Keys sort by puzzle and then by time, and say enough to list the records without reading them. */
export type Key = [puzzle: string, savedAt: number, shape: string, unique: number];

/** The time of a record that holds only a look at a link. It serves its own tab's reloads, and no other tab opens it. */
export const VISIT = 0;

export function isVisit([, savedAt]: Key): boolean {
  return savedAt === VISIT;
}

/** The latest that a `Date` can hold. */
const MAX_TIME = 8.64e15;

function isKey(value: unknown): value is Key {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [puzzle, savedAt, shape, unique]: unknown[] = value;
  return (
    typeof puzzle === "string" &&
    isIntegerIn(savedAt, 0, MAX_TIME) &&
    typeof shape === "string" &&
    typeof unique === "number"
  );
}

/** The keys in a list that was stored or sent. A record under any other key is neither listed nor touched. */
export function keysIn(list: unknown): Key[] {
  return Array.isArray(list) ? list.filter(isKey) : [];
}

export function isSameKey(one: Key, other: Key): boolean {
  return one.every((part, at) => part === other[at]);
}

interface Schema extends DBSchema {
  documents: { key: IDBValidKey; value: unknown };
  /** A record `[name, value]` for each setting, so that a tab writes only what it changed. */
  settings: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(): Promise<Database> {
  const database = await openDB<Schema>("gridglow", 1, {
    upgrade(created) {
      created.createObjectStore("documents");
      created.createObjectStore("settings");
    },
    // A later release in another tab wants to upgrade the database, and cannot while it is open here.
    blocking: () => database.close(),
  });
  return database;
}

/** All of it happens or none does, so a full disk leaves the old records as they were. */
export async function succeed(database: Database, old: readonly Key[], key: Key, value: unknown): Promise<void> {
  const transaction = database.transaction("documents", "readwrite");
  // The new record goes first: if writing it throws, nothing has been removed.
  const requests = [transaction.store.put(value, key), ...old.map((one) => transaction.store.delete(one))];
  // Left to commit by itself, it would be aborted by a reload that comes at once.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}

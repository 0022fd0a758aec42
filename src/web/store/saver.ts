// Keeps one puzzle's document in the database.
import { signal } from "@preact/signals";
import { shapeName } from "../../core/index.js";
import { type PuzzleDocument, presentOf } from "../model/document.js";
import { type Database, isSameKey, isVisit, type Key, succeed, VISIT } from "./database.js";
import { toStored } from "./format.js";

/** A write of more characters than this takes long enough for a person to leave during it. */
const SLOW_WRITE = 500_000;

export interface SaveListener {
  saved(removed: readonly Key[]): Promise<void>;
  failed(error: unknown): void;
}

export class Saver {
  /** The record that holds the document, or will in a moment. */
  readonly key = signal<Key | undefined>(undefined);
  readonly #database: Database;
  readonly #puzzle: string;
  readonly #listener: SaveListener;
  /** The document as it was last written or read, and as it is now. */
  #saved: PuzzleDocument;
  #wanted: PuzzleDocument;
  /** The records that the next save succeeds. There are several after a save has failed. */
  #old: Key[];
  #writesUnderWay = 0;
  #isLarge = false;

  constructor(
    database: Database,
    puzzle: string,
    document: PuzzleDocument,
    key: Key | undefined,
    listener: SaveListener,
  ) {
    this.#database = database;
    this.#puzzle = puzzle;
    this.#listener = listener;
    this.#saved = this.#wanted = document;
    this.#old = key ? [key] : [];
    this.key.value = key;
  }

  get isInSlowWrite(): boolean {
    return this.#writesUnderWay > 0 && this.#isLarge;
  }

  /** Is this a record of the open document, now or a moment ago? It reads `key`, so a list that asks follows each save. */
  holds(key: Key): boolean {
    return this.key.value !== undefined && this.#old.some((one) => isSameKey(one, key));
  }

  /** One write runs at a time, so a burst of actions on a large board costs two. */
  keep(document: PuzzleDocument): void {
    this.#wanted = document;
    if (this.#writesUnderWay === 0) this.flush();
  }

  flush(): void {
    const wanted = this.#wanted;
    const saved = this.#saved;
    if (wanted.revisions === saved.revisions && wanted.at === saved.at && wanted.draft === saved.draft) return;
    // Trying a link's lessons is still only a look at it.
    const key = this.key.peek();
    const isLooking = wanted.draft === saved.draft && ["lesson", "example"].includes(presentOf(wanted).cause);
    this.save(key && isVisit(key) && isLooking ? VISIT : Date.now());
  }

  /** A link has changed the document. It goes on in a record of its own, and the reader's work stays where it is. */
  visit(document: PuzzleDocument): void {
    this.flush();
    this.#wanted = document;
    this.#old = this.#old.filter(isVisit);
    this.save(VISIT);
  }

  /** Another tab has removed our record, whose document is still open here. Any number of tabs restore it as one. */
  restoreIfAmong(removed: readonly Key[]): void {
    const key = this.key.peek();
    if (key && removed.some((one) => isSameKey(one, key))) this.#write(key, []);
  }

  save(savedAt = Date.now()): void {
    const old = this.#old;
    const key: Key = [this.#puzzle, savedAt, shapeName(presentOf(this.#wanted).open.input.shape), Math.random()];
    this.#saved = this.#wanted;
    this.#old = [...old, key];
    this.key.value = key;
    this.#write(key, old);
  }

  #write(key: Key, old: readonly Key[]): void {
    const stored = toStored(this.#saved);
    this.#isLarge = stored.boards.reduce((sum, { text }) => sum + text.length, 0) > SLOW_WRITE;
    this.#writesUnderWay++;
    void succeed(this.#database, old, key, stored)
      .then(async () => {
        await this.#listener.saved(old);
        this.#old = this.#old.filter((one) => !old.includes(one));
      }, this.#listener.failed)
      .finally(() => {
        this.#writesUnderWay--;
        this.flush();
      });
  }
}

// A document and the settings as they are stored. What one release has stored must open in every later one.
import { InputError, once, type Text } from "../../core/index.js";
import {
  checkInteger,
  checkList,
  checkRecord,
  isIntegerIn,
  type Options,
  readText,
  refuse,
} from "../../parse/index.js";
import type { OpenPuzzle } from "../../play/play.js";
import { checkAmong, checkRules, checkText, optionalText } from "../checks.js";
import { CAUSES, type Cause, MAX_REVISIONS, type PuzzleDocument, presentOf, type Revision } from "../model/document.js";
import { type Settings, settingsFrom } from "../model/settings.js";
import type { Loaded } from "../playable.js";

const VERSION = 1;
/** Every action writes the whole document. The present board always goes in, and others up to this many characters. */
const MAX_CHARACTERS = 10_000_000;
const SMALL_BOARD = MAX_CHARACTERS / MAX_REVISIONS;

export const FROM_NEWER: Text = { en: "it is from a newer gridglow.", ko: "더 새로운 gridglow에서 저장한 것입니다." };

interface StoredDocument {
  readonly version: number;
  /** Each once, since all the moves of a game share one. */
  readonly boards: readonly { readonly text: string; readonly rules: Options }[];
  readonly revisions: readonly {
    readonly cause: Cause;
    readonly board: number;
    readonly moves: readonly number[];
    readonly method?: string;
    readonly against?: string;
  }[];
  readonly at: number;
  readonly draft?: string;
}

/** Each board's text, since making it is the slow part of a save. Of a board with no room, only the length is kept. */
const written = new WeakMap<OpenPuzzle, { readonly length: number; readonly text?: string }>();

/** The texts of the boards that have room, the nearest to the present first. A small board always has room. */
function boardsOf({ revisions, at }: PuzzleDocument): Map<OpenPuzzle, string> {
  const nearestFirst = [...revisions.slice(0, at + 1).toReversed(), ...revisions.slice(at + 1)];
  const texts = new Map<OpenPuzzle, string>();
  let room = MAX_CHARACTERS;
  for (const open of new Set(nearestFirst.map((revision) => revision.open))) {
    const known = written.get(open);
    const text = once(() => known?.text ?? open.input.text());
    const length = known?.length ?? text().length;
    const isPresent = texts.size === 0;
    if (isPresent || length <= Math.max(room, SMALL_BOARD)) {
      texts.set(open, text());
      if (!isPresent) room -= length;
    }
    written.set(open, { length, text: texts.get(open) });
  }
  return texts;
}

export function toStored(document: PuzzleDocument): StoredDocument {
  const texts = boardsOf(document);
  const opens = [...texts.keys()];
  const revisions = document.revisions.filter(({ open }) => texts.has(open));
  return {
    version: VERSION,
    boards: [...texts].map(([{ input }, text]) => ({ text, rules: input.options })),
    revisions: revisions.map(({ cause, open, moves, lesson }) => ({
      cause,
      board: opens.indexOf(open),
      moves,
      ...lesson,
    })),
    at: revisions.indexOf(presentOf(document)),
    draft: document.draft,
  };
}

function checkRevision({ game }: Loaded, opens: readonly OpenPuzzle[], value: unknown): Revision {
  const { cause, board, moves, method, against } = checkRecord(value, "revision", [
    "cause",
    "board",
    "moves",
    "method",
    "against",
  ]);
  const open = opens[checkInteger(board, "board", 0, opens.length - 1)];
  const { rows, columns } = open.input.shape;
  const lastMove = game.guessName ? Number.MAX_SAFE_INTEGER : rows * columns - 1;
  return {
    cause: checkAmong(cause, "cause", CAUSES),
    open,
    moves: Array.from(checkList(moves, "moves"), (move) => checkInteger(move, "move", 0, lastMove)),
    lesson: { method: optionalText(method, "method"), against: optionalText(against, "against") },
  };
}

/** @throws {InputError} for one that is damaged, or from a later release. */
export function fromStored(of: Loaded, value: unknown): PuzzleDocument {
  // A later release may have other fields, so its version is looked at first.
  if (value instanceof Object && "version" in value && isIntegerIn(value.version, VERSION + 1, Infinity))
    throw new InputError(FROM_NEWER);
  const fields = checkRecord(value, "document", ["version", "boards", "revisions", "at", "draft"]);
  if (fields.version !== VERSION) refuse("version", String(VERSION), fields.version);
  const opens = Array.from(checkList(fields.boards, "boards"), (board) => {
    const { text, rules } = checkRecord(board, "board", ["text", "rules"]);
    return readText(of.read, checkText(text, "text"), checkRules(of.puzzle, rules));
  });
  const revisions = Array.from(checkList(fields.revisions, "revisions"), (revision) =>
    checkRevision(of, opens, revision),
  );
  return {
    revisions,
    at: checkInteger(fields.at, "at", 0, revisions.length - 1),
    draft: optionalText(fields.draft, "draft"),
  };
}

/** A damaged record costs only its own setting. */
export function settingsFromStored(records: readonly unknown[]): Settings {
  const isEntry = (record: unknown): record is [string, unknown] =>
    Array.isArray(record) && typeof record[0] === "string";
  return settingsFrom(Object.fromEntries(records.filter(isEntry)));
}

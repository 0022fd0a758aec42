// Whatever has been stored or linked, its reader refuses it or gives what the page can show.
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { InputError, orRefusal } from "../../../src/core/index.js";
import { scaledView } from "../../../src/draw/view.js";
import { readText } from "../../../src/parse/index.js";
import { act } from "../../../src/web/model/actions.js";
import { newDocument, type PuzzleDocument } from "../../../src/web/model/document.js";
import { type Loaded, loadedAs, loadPlayable } from "../../../src/web/playable.js";
import { decodeLink, encodeLink } from "../../../src/web/share/link-format.js";
import { isSameKey, keysIn } from "../../../src/web/store/database.js";
import { fromStored, settingsFromStored, toStored } from "../../../src/web/store/format.js";
import { tabFrom } from "../../../src/web/store/tab.js";
import { DOCUMENT_1, SETTINGS_1 } from "../../stored-formats.js";
import { damaged } from "./damage.js";

const RUNS = { seed: 1, numRuns: 200 };
/** The database holds more kinds of value than JSON does. */
const CLONEABLE = fc.anything({ withBigInt: true, withDate: true, withMap: true, withTypedArray: true });
const KEY = ["bulbs", 1, "2 x 2", 0.5];

const BOARDS = {
  barn: { text: "2 2\n2 2 1 2\n1 2 1 1\n", rules: { start: "2,2" } },
  lake: { text: "2 3\nLXX\nXXL\n", rules: { diagonal: "" } },
  bulbs: DOCUMENT_1.boards[1],
};

beforeAll(loadPlayable);

/** Does with each revision what the page does outside its worker. */
function use(of: Loaded, document: PuzzleDocument): void {
  for (const [at, { open, moves }] of document.revisions.entries()) {
    const view = scaledView(open.input.shape, { rows: 20, columns: 20 });
    open.position(moves, 1).pictureIn(view);
    open.picture(view);
    open.goal()?.(view);
    open.rule();
    const pasted = act(of, { ...document, at }, { name: "paste", open: readText(of.read, of.game.opening) });
    expect(toStored(fromStored(of, toStored(pasted)))).toEqual(toStored(pasted));
  }
}

it.each(Object.entries(BOARDS))("refuses a damaged document of %s, or else can use it", (puzzle, board) => {
  const revisions = [{ cause: "game", board: 0, moves: [1, 0], method: "one", against: "other" }];
  const good = { version: 1, boards: [board], revisions, at: 0, draft: "2" };
  use(loadedAs(puzzle), fromStored(loadedAs(puzzle), good));
  const check = (record): void => {
    const document = orRefusal(() => fromStored(loadedAs(puzzle), record));
    if (document instanceof InputError) return;
    expect(record.version).toBe(1);
    use(loadedAs(puzzle), document);
  };
  fc.assert(fc.property(damaged(good, CLONEABLE), check), RUNS);
});

it.each(Object.entries(BOARDS))("refuses a link to %s with a damaged field, or else can use it", (puzzle, board) => {
  const good = { puzzle, ...board, mode: "explain", method: "one", against: "other", step: 1, kept: 0, code: "py" };
  const check = (shared): void => {
    const opened = orRefusal(() => {
      const { puzzle, text, rules, method, against } = decodeLink(encodeLink(shared));
      const of = loadedAs(puzzle);
      return { of, open: readText(of.read, text, rules), lesson: { method, against } };
    });
    if (opened instanceof InputError) return;
    const { of, open, lesson } = opened;
    use(of, act(of, newDocument(of), { name: "link", open, lesson }));
  };
  fc.assert(fc.property(damaged(good), check), RUNS);
});

it("loses only the setting whose record is damaged", () => {
  const { theme, ...others } = SETTINGS_1;
  const check = (record): void => {
    expect(settingsFromStored([record, ...Object.entries(others)])).toMatchObject(others);
  };
  fc.assert(fc.property(damaged(["theme", theme], CLONEABLE), check), RUNS);
});

it("passes over a key that could not be listed, and keeps those beside it", () => {
  const check = (key): void => {
    const keys = keysIn([key, KEY]);
    expect(keys.at(-1)).toBe(KEY);
    for (const [puzzle, savedAt, shape] of keys) {
      expect([typeof puzzle, typeof shape]).toEqual(["string", "string"]);
      expect(new Date(savedAt).getTime()).toBe(savedAt);
    }
  };
  fc.assert(fc.property(damaged(KEY, CLONEABLE), check), RUNS);
});

it("takes from a tab's memory only keys that can be compared, and steps that can be shown", () => {
  const good = { preset: 1, address: "#", keys: [KEY], settings: SETTINGS_1, step: 2, kept: 1 };
  expect(tabFrom(good)).toEqual(good);
  const check = (value): void => {
    const { keys = [], step = 0, kept = 0 } = tabFrom(value) ?? {};
    for (const key of keys) expect(isSameKey(key, structuredClone(key))).toBe(true);
    for (const count of [step, kept]) expect(Number.isSafeInteger(count) && count >= 0).toBe(true);
  };
  fc.assert(fc.property(damaged(good), check), RUNS);
});

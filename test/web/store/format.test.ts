import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { InputError, orRefusal, range } from "../../../src/core/index.js";
import { readText } from "../../../src/parse/index.js";
import { act } from "../../../src/web/model/actions.js";
import { newDocument, presentOf } from "../../../src/web/model/document.js";
import { settingsFrom } from "../../../src/web/model/settings.js";
import { loadedAs, loadPlayable } from "../../../src/web/playable.js";
import { fromStored, toStored } from "../../../src/web/store/format.js";
import { DOCUMENT_1 } from "../../stored-formats.js";

beforeAll(loadPlayable);

it("says when a document is from a later release", () => {
  expect(() => fromStored(loadedAs("bulbs"), { version: 2, other: [] })).toThrow(/newer/);
});

it("refuses a document with any part damaged, or else gives one that can be played", () => {
  const paths = (value, path = []) =>
    value instanceof Object
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const junk = fc.oneof(fc.anything(), fc.integer({ min: -2, max: 6 }));
  fc.assert(
    fc.property(fc.constantFrom(...paths(DOCUMENT_1)), junk, (path, value) => {
      const damaged = structuredClone(DOCUMENT_1);
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
      const document = orRefusal(() => fromStored(loadedAs("bulbs"), damaged));
      if (document instanceof InputError) return;
      for (const { open, moves } of document.revisions)
        expect(open.position(moves, undefined).score).toBe(moves.length);
      expect(presentOf(document)).toBeDefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("takes anything as settings, with defaults for what it does not know", () => {
  const defaults = settingsFrom({});
  for (const junk of [
    null,
    3,
    "x",
    [],
    { mode: "solve", theme: 1, sizes: { barn: "4" }, difficulty: 3, puzzle: "toy" },
  ])
    expect(settingsFrom(junk)).toEqual(defaults);
});

it("stores the largest lake, as much of its history as has room, and every small board", () => {
  const of = loadedAs("lake");
  const open = readText(of.read, `2000 2000\nLL${"X".repeat(1998)}\n${`${"X".repeat(2000)}\n`.repeat(1999)}`);
  const taps = range(1, 4).flatMap((row) => [
    { name: "beginStroke", tool: "water", cell: [row, 0] },
    { name: "endStroke", isOnBoard: true },
  ]);
  const document = [{ name: "paste", open }, ...taps].reduce(
    (before, action) => act(of, before, action),
    newDocument(of),
  );
  const stored = fromStored(of, toStored(document));
  expect([stored.revisions.map(({ open }) => open.input.shape.rows), stored.at]).toEqual([[8, 2000, 2000, 2000], 3]);
  expect(presentOf(stored).open.input.text() === presentOf(document).open.input.text()).toBe(true);
});

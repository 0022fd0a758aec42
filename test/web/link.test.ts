import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../src/index.js";
import { decodeLink, encodeLink } from "../../src/web/share/link-format.js";
import { LINKS_1 } from "../stored-formats.js";

const linkTo = (json: string) => encodeLink(JSON.parse(json));

it("refuses a link cut short anywhere", () => {
  const [fragment] = LINKS_1[1];
  for (let length = 0; length < fragment.length; length++)
    expect(() => decodeLink(fragment.slice(0, length))).toThrow(InputError);
});

it("never opens an altered link as something else", () => {
  for (const [fragment, shared] of LINKS_1) {
    for (let at = 0; at < fragment.length; at++) {
      for (const character of "AQgw9_") {
        let opened: unknown = shared;
        try {
          opened = decodeLink(fragment.slice(0, at) + character + fragment.slice(at + 1));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        expect(opened).toEqual(shared);
      }
    }
  }
});

it("says when a link is from a later release", () => {
  expect(() => decodeLink("2.abc")).toThrow(/format 2/);
});

it("refuses any other JSON, and a link that inflates without bound", () => {
  fc.assert(
    fc.property(fc.json(), (json) => {
      expect(() => decodeLink(linkTo(json))).toThrow(InputError);
    }),
    { seed: 1 },
  );
  expect(() => decodeLink(linkTo(JSON.stringify({ ...LINKS_1[0][1], text: "0".repeat(2e7) })))).toThrow(InputError);
});

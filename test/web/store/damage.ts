// Stored values with one part damaged.
import fc from "fast-check";

/** What a range check or a conversion to text or to a number is most likely to trip on. */
const AWKWARD = [
  -1,
  0,
  1,
  2,
  3,
  99,
  0.5,
  1e300,
  "",
  "1",
  "nowhere",
  "__proto__",
  null,
  [],
  { toString: 1, valueOf: 1 },
];
const MISSING = Symbol("missing");

function pathsIn(value, path: string[] = []): string[][] {
  const keys = value instanceof Object ? Object.keys(value) : [];
  return [path, ...keys.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest]: string[], change: (part: unknown) => unknown): unknown {
  if (key === undefined) return change(value);
  const copy = structuredClone(value);
  copy[key] = replaced(value[key], rest, change);
  if (copy[key] === MISSING) delete copy[key];
  return copy;
}

/** Each has one part missing, replaced by `junk` or an awkward value, or, if the part is a text, altered in one place. */
export function damaged(good: unknown, junk: fc.Arbitrary<unknown> = fc.jsonValue()): fc.Arbitrary<unknown> {
  const replacement = fc.oneof(junk, fc.constantFrom(...AWKWARD), fc.constant(MISSING));
  const typo = fc.option(fc.tuple(fc.nat(), fc.constantFrom("", "0", "9", "99999", " ", "\n", "_", "L", "-", "가")), {
    freq: 2,
  });
  return fc.tuple(fc.constantFrom(...pathsIn(good)), replacement, typo).map(([path, other, slip]) => {
    const result = replaced(good, path, (part) => {
      if (typeof part !== "string" || slip === null) return other;
      const at = slip[0] % (part.length + 1);
      return part.slice(0, at) + slip[1] + part.slice(at + 1);
    });
    return result === MISSING ? null : result;
  });
}

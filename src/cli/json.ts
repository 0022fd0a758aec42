import type { Json } from "../core/puzzle.js";
import { printAll } from "./output.js";

function isFlat(value: Json): boolean {
  return typeof value !== "object" || value === null || (Array.isArray(value) && typeof value[0] === "number");
}

function* pieces(value: Json): Generator<string> {
  if (isFlat(value)) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Symbol.iterator in (value as object);
  let separator = "";
  yield isList ? "[" : "{";
  if (isList) {
    for (const item of value as Iterable<Json>) {
      if (isFlat(item)) yield separator + JSON.stringify(item);
      else yield* labelled(separator, item);
      separator = ",";
    }
  } else {
    for (const [key, item] of Object.entries(value as Record<string, Json>)) {
      yield* labelled(`${separator}${JSON.stringify(key)}:`, item);
      separator = ",";
    }
  }
  yield isList ? "]" : "}";
}

function* labelled(label: string, value: Json): Generator<string> {
  yield label;
  yield* pieces(value);
}

/** Prints one line of JSON as it is produced: a proof may be longer than any string can be. */
export function printJson(value: Json): void {
  printAll(pieces(value));
  printAll(["\n"]);
}

// Checks of plain values. Each names the value as the caller wrote it, and throws InputError.
import { InputError } from "../input-error.js";
import { grouped, quoted } from "../words.js";

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new InputError(`${name} must be ${allowed}, not ${quoted(value)}`);
}

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

export function checkInteger(value: unknown, name: string, least: number, most: number): number {
  if (isIntegerIn(value, least, most)) return value;
  return refuse(name, `a whole number from ${grouped(least)} to ${grouped(most)}`, value);
}

export function checkBoolean(value: unknown, name: string): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

export function checkList(value: unknown, name: string): ArrayLike<unknown> {
  return isList(value) ? value : refuse(name, "an array", value);
}

/** An object with no keys but the `known` ones: a mistyped option is refused, never ignored. */
export function checkRecord(value: unknown, name: string, known: readonly string[]): Record<string, unknown> {
  if (typeof value !== "object" || value === null || isList(value)) return refuse(name, "an object", value);
  const stranger = Object.keys(value).find((key) => !known.includes(key));
  if (stranger !== undefined) throw new InputError(`${name} has no ${quoted(stranger)}; it takes ${known.join(", ")}`);
  return value as Record<string, unknown>;
}

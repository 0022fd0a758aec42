// Java lets nobody read a local until it surely has a value. A hook or an edit may, so such a local gets one at once.
import { insert, type Splice } from "./changes.js";
import type { Outline } from "./outline.js";
import { hasModifier } from "./shapes.js";
import { descendants, field } from "./tree.js";
import type { Variable } from "./variables.js";

export function isUnset({ dialect }: Outline, { origin, declared }: Variable): boolean {
  const isLocal = origin.type === "local_variable_declaration";
  return dialect === "java" && isLocal && field(declared.parent, "value") === undefined;
}

/** A local that is final, or that a lambda may capture, can be given a value only once. */
export function takesFirstValue({ origin, scope }: Variable): boolean {
  const mayBeCaptured = descendants(scope).some(({ type }) => /^(lambda_expression|class_body)$/.test(type));
  return !hasModifier(origin, "final") && !mayBeCaptured;
}

export function firstValue({ declared, origin }: Variable): Splice {
  const type = declared.parent?.text.includes("[") ? "" : (field(origin, "type")?.text ?? "");
  const value = type === "boolean" ? "false" : /^(byte|char|short|int|long|float|double)$/.test(type) ? "0" : "null";
  return insert(declared.parent?.end ?? declared.end, ` = ${value}`);
}

// The variables that a tracer can safely be given at a statement.
import type { Outline } from "./outline.js";
import { functionOf, hasModifier, isFunction, nameOfFunction } from "./shapes.js";
import { ancestors, type Node } from "./tree.js";
import { isUnset, takesFirstValue } from "./unset-locals.js";
import { type Variable, variablesOf, visibleAt } from "./variables.js";

export interface Watched {
  /** Its name in the trace: a local's has its function's before it, with a dot. */
  readonly key: string;
  readonly name: string;
  readonly isLocal: boolean;
  /** How many pairs of square brackets follow it in its declaration. */
  readonly dimensions: number;
}

/** Each statement names all that it watches, so the hooks of a source with many more would not compile in time. */
const MAX_WATCHED = 100;

/** A variable declared in one of these has a smaller scope than the block around it, or may not exist at all. */
const NARROW =
  /^(preproc_|catch_|condition_clause|case_statement|switch_block_statement_group|namespace_definition|template_declaration|ERROR)/;

/** The declarators around a variable's name, innermost first. */
function declaratorsOf({ declared }: Variable): Node[] {
  const above = ancestors(declared.parent);
  return above.slice(
    0,
    above.findIndex(({ type }) => !type.endsWith("_declarator")),
  );
}

function isWatchable(outline: Outline, variable: Variable): boolean {
  const { name, origin, scope } = variable;
  const between = ancestors(origin).slice(0, ancestors(origin).indexOf(scope));
  if (between.some(({ type }) => NARROW.test(type))) return false;
  const isParameter = /parameter/.test(origin.type);
  // A prototype's parameters are no variables.
  if (isParameter && (!isFunction(scope) || between.some(({ type }) => /^(field_)?declaration$/.test(type))))
    return false;
  if (isUnset(outline, variable)) return takesFirstValue(variable);
  if (outline.dialect !== "c" && outline.dialect !== "cpp") return true;
  const types = declaratorsOf(variable).map(({ type }) => type);
  // An array that is passed in is only a pointer, and is watched under its caller's name.
  if (isParameter) return !types.some((type) => /^(array|pointer|function)_/.test(type));
  // `vector<int> a(n)` looks like a prototype, so only the name tells.
  const isDefined = outline.nodes.some((node) => isFunction(node) && nameOfFunction(node) === name);
  return !isDefined && !/^(extern|register|void)\b/.test(origin.text) && !types.includes("parenthesized_declarator");
}

/** The outermost first, so that an inner one hides it. */
export function watchable(outline: Outline): Variable[] {
  return variablesOf(outline)
    .filter((variable) => isWatchable(outline, variable))
    .sort((a, b) => ancestors(a.scope).length - ancestors(b.scope).length);
}

/** A Java method can name the static fields around it, and unless it is static, the others of its own class. */
function canName({ dialect }: Outline, { origin, scope }: Variable, at: Node): boolean {
  if (dialect !== "java" || hasModifier(origin, "static")) return true;
  const method = ancestors(at).find(({ type }) => type === "method_declaration");
  return method?.parent === scope && !hasModifier(method, "static");
}

/** The globals, and the function's own variables. Those of its callers are in their own frames. */
export function watchedAt(outline: Outline, variables: readonly Variable[], at: Node): Watched[] {
  const home = functionOf(at);
  return [...visibleAt(outline, variables, at).values()].slice(-MAX_WATCHED).flatMap((variable) => {
    const { name, origin, scope } = variable;
    const owner = functionOf(origin);
    if (owner ? owner !== home : !canName(outline, variable, at)) return [];
    const isLocal = owner !== undefined || (outline.dialect === "javascript" && scope !== outline.root);
    const types = declaratorsOf(variable).map(({ type }) => type);
    const dimensions = types.filter((type) => type === "array_declarator").length;
    return [{ key: isLocal ? `${nameOfFunction(owner) ?? ""}.${name}` : name, name, isLocal, dimensions }];
  });
}

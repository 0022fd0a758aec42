// A source's variables: where each can be used, and which could stand in for which.
import type { Outline } from "./outline.js";
import { functionOf, indexingOf, isBlock, isCall, isFunction, isIndexing, isLoop, isMember } from "./shapes.js";
import { ancestors, contains, field, type Node } from "./tree.js";

export interface Variable {
  readonly name: string;
  /** Two variables of one kind can be used alike. */
  readonly kind: string;
  /** Its name where it is introduced. */
  readonly declared: Node;
  /** The statement or parameter list that introduces it. */
  readonly origin: Node;
  readonly scope: Node;
}

const WRAPPERS = /_declarator$|^(pattern_list|tuple_pattern|list_pattern|array_pattern)$/;
const DECLARING = /declaration$|parameters?$|^for_|^enhanced_for|^assignment$/;
const NUMBER_TYPES = /^(unsigned |signed )?(int|long|long long|short|ll|size_t|auto|Integer)$/;

/** The declaration, loop or assignment that brings this name in, if it does. */
function originOf(name: Node): Node | undefined {
  for (const node of ancestors(name)) {
    if (!["declarator", "name", "left", undefined].includes(node.field) || node.parent === undefined) return undefined;
    if (WRAPPERS.test(node.parent.type)) continue;
    const isType = /^(class|method|function|constructor|import|package|using|enum|record|interface)_/.test(
      node.parent.type,
    );
    return DECLARING.test(node.parent.type) && !isType ? node.parent : undefined;
  }
  return undefined;
}

/** A name that reads or writes a variable, as against a member's, a function's or a keyword argument's. */
export function isUse(node: Node): boolean {
  return (
    node.type === "identifier" && !["name", "field", "attribute", "function", "declarator"].includes(node.field ?? "")
  );
}

function kindOf({ nodes, dialect, isTyped }: Outline, name: Node, origin: Node): string {
  const uses = nodes.filter((node) => node.type === "identifier" && node.text === name.text);
  const depth = Math.max(
    ...uses.map((use) => ancestors(use).filter((above) => isIndexing(above) && indexingOf(above).array === use).length),
  );
  const type = field(origin, "type")?.text.replace(/\s+/g, " ") ?? "";
  if (depth > 0) return `array ${depth} ${dialect === "java" ? type : ""}`;
  // Java refuses a long where an int is wanted.
  if (dialect === "java" && type === "long") return type;
  if (isTyped) return NUMBER_TYPES.test(type) ? "number" : type;
  return uses.some(({ parent }) => isMember(parent) || isCall(parent)) ? "object" : "number";
}

export function variablesOf(outline: Outline): Variable[] {
  const isScope = (node: Node): boolean =>
    isFunction(node) ||
    (!outline.isPython && (isBlock(node) || isLoop(node) || /class_body|field_declaration_list/.test(node.type)));
  return outline.nodes.flatMap((name) => {
    const origin = name.type === "identifier" ? originOf(name) : undefined;
    if (origin === undefined) return [];
    const scope = ancestors(origin).find(isScope) ?? outline.root;
    const isParameter = /parameter(_declaration)?$/.test(origin.type);
    return [
      {
        name: name.text,
        declared: name,
        kind: kindOf(outline, name, origin),
        origin: (isParameter && origin.parent) || origin,
        scope,
      },
    ];
  });
}

/** The variables that can be used at a node, by name. */
export function visibleAt(outline: Outline, variables: readonly Variable[], node: Node): Map<string, Variable> {
  const isKnown = ({ origin, scope }: Variable): boolean => {
    if (!contains(scope, node)) return false;
    const isOuter = functionOf(origin) !== functionOf(node);
    if (isOuter && outline.dialect !== "c" && outline.dialect !== "cpp") return true;
    return origin.end <= node.start || (isLoop(origin) && origin.start < node.start);
  };
  return new Map(variables.filter(isKnown).map((variable) => [variable.name, variable]));
}

// A slot is a place where a running program can choose between its own code and other versions of it.
// With slots, one build holds thousands of edits.
import { type Change, spliced } from "./changes.js";
import { isSimple, type Outline } from "./outline.js";
import { conditionOf, functionOf, isBlock, isDeclarator, isList, isLongString } from "./shapes.js";
import { ancestors, descendants, type Node } from "./tree.js";

/** The same fields as a change, but the node is a whole statement or a whole expression that can be switched. */
export type Version = Change;

/** A starting value, or an item of one in braces, that need not be known when compiling. */
function isStartingValue({ dialect }: Outline, node: Node): boolean {
  const isBraces = (above: Node): boolean => isList(above) && above.type !== "array";
  const declarator = ancestors(node.parent).find((above) => !isBraces(above));
  if (isBraces(node) || !isDeclarator(declarator) || (node.parent === declarator && node.field !== "value"))
    return false;
  const head = declarator?.parent?.text.split("=")[0] ?? "";
  if (dialect === "java") return !/\b(byte|short|char)\b/.test(head);
  if (dialect === "c") return functionOf(node) !== undefined && !/\bstatic\b/.test(head);
  return dialect !== "cpp" || !(/\bconstexpr\b/.test(head) || (/\bconst\b/.test(head) && node.parent === declarator));
}

function isSlot(outline: Outline, node: Node): boolean {
  const { parent } = node;
  if (outline.numberOf(node) !== undefined) return isSimple(node);
  if (parent === undefined || !node.isNamed) return false;
  if (
    ancestors(parent)
      .slice(0, 2)
      .some((above) => conditionOf(above) === node)
  )
    return true;
  const isLoopPart =
    outline.dialect !== "java" &&
    /^for_(in_)?statement$/.test(parent.type) &&
    (["right", "update", "increment"].includes(node.field ?? "") || node.type === "assignment_expression");
  return isLoopPart || isStartingValue(outline, node);
}

/** The changes as versions of whole slots; undefined if one of them lies in none. */
export function versionsOf(outline: Outline, changes: readonly Change[]): Version[] | undefined {
  const versions: Version[] = [];
  const inside = new Map<Node, Change[]>();
  for (const change of changes) {
    const statement = outline.statementOf(change.node);
    if (change.where !== "instead" || (change.node === statement && change.text === "")) {
      versions.push(change);
      continue;
    }
    const slot = ancestors(change.node).find((above) => isSlot(outline, above));
    if (
      slot === undefined ||
      outline.statementOf(slot) !== statement ||
      descendants(slot).some(isBlock) ||
      descendants(slot).some(isLongString)
    )
      return undefined;
    inside.set(slot, [...(inside.get(slot) ?? []), change]);
  }
  for (const [node, group] of inside) {
    const splices = group.map(({ node: { start, end }, text }) => ({ start, end, text }));
    versions.push({ node, where: "instead", text: spliced(node.text, splices, node.start) });
  }
  return versions;
}

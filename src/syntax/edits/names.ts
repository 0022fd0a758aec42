// Edits for a name that is swapped with its twin, or typed in its place.
import { distance } from "fastest-levenshtein";
import { replacing } from "../changes.js";
import { isSimple, type Outline } from "../outline.js";
import {
  conditionOf,
  functionOf,
  indexingOf,
  isAssignment,
  isIndexing,
  isList,
  isLoop,
  isMember,
  operationOf,
} from "../shapes.js";
import { ancestors, descendants, type Node, namedChildren } from "../tree.js";
import { isUse, type Variable, variablesOf, visibleAt } from "../variables.js";
import { type Edit, edit } from "./edit.js";

/** Of the variables in scope, only so many of the latest are tried in place of a name. */
const MAX_STAND_INS = 60;

/** Such as x and y, nx and ny, two loop counters, or two names that came in together. */
function areTwins(one: Variable, other: Variable): boolean {
  if (one.origin === other.origin || (isLoop(one.origin) && isLoop(other.origin))) return true;
  const isNear = Math.abs(one.origin.line - other.origin.line) <= 1;
  return isNear || (distance(one.name, other.name) === 1 && one.name.length + other.name.length > 2);
}

/** In Python, assigning to a name anywhere in a function makes it local everywhere in it. */
function wouldRescope({ isPython }: Outline, use: Node, { origin }: Variable): boolean {
  const target = ancestors(use).find((above) => !isList(above.parent));
  return isPython && target?.field === "left" && isAssignment(target.parent) && functionOf(origin) !== functionOf(use);
}

function* replacements(outline: Outline, variables: readonly Variable[]): Generator<Edit> {
  for (const use of outline.nodes.filter(isUse)) {
    const visible = visibleAt(outline, variables, use);
    const own = visible.get(use.text);
    for (const other of [...visible.values()].slice(-MAX_STAND_INS)) {
      // A name that is nowhere declared is a typing slip for one that is.
      const isLike = own ? other.kind === own.kind : !outline.isTyped && distance(use.text, other.name) <= 2;
      if (other.name === use.text || !isLike || wouldRescope(outline, use, other)) continue;
      const rank = own === undefined || areTwins(own, other) ? 2 : own.kind === "number" ? 4 : 3;
      yield edit("name", rank, replacing(use, other.name));
    }
  }
}

/** Two twins change places all through a statement or a test. */
function* exchanges(outline: Outline, variables: readonly Variable[]): Generator<Edit> {
  for (const part of outline.nodes.flatMap((node) => (isSimple(node) ? node : (conditionOf(node) ?? [])))) {
    const visible = visibleAt(outline, variables, part);
    const uses = descendants(part).filter(isUse);
    const used = [...new Set(uses.flatMap(({ text }) => visible.get(text) ?? []))];
    for (const [index, one] of used.entries()) {
      for (const other of used.slice(index + 1).filter((twin) => twin.kind === one.kind && areTwins(one, twin))) {
        const swapped = uses.filter(({ text }) => text === one.name || text === other.name);
        if (swapped.some((use) => wouldRescope(outline, use, use.text === one.name ? other : one))) continue;
        yield edit("swap", 1, ...swapped.map((use) => replacing(use, use.text === one.name ? other.name : one.name)));
      }
    }
  }
}

/** Two neighbouring arguments, items or indices change places. */
function* swaps({ nodes }: Outline): Generator<Edit> {
  for (const node of nodes) {
    const { left, operator, right } = operationOf(node) ?? {};
    const isCopy = left && right && operator?.text === "=" && isIndexing(left) && isIndexing(right);
    const items = isList(node) ? namedChildren(node) : isCopy ? [left, right] : indexingOf(node).indices.slice(-2);
    for (const [index, one] of items.slice(0, -1).entries()) {
      const other = items[index + 1];
      if (one.text !== other.text && other.type !== "keyword_argument")
        yield edit("swap", 2, replacing(one, other.text), replacing(other, one.text));
    }
  }
}

/** `cell.x` for `cell.y`: another field that the program reads of the same variable. */
function* members({ nodes }: Outline): Generator<Edit> {
  const reads = nodes
    .filter((node) => isMember(node) && node.field !== "function" && !node.text.startsWith("System."))
    .map(namedChildren);
  for (const [owner, member] of reads) {
    const others = new Set(reads.filter(([other]) => other.text === owner.text).map(([, { text }]) => text));
    for (const other of others) if (other !== member.text) yield edit("name", 2, replacing(member, other));
  }
}

export function* nameEdits(outline: Outline): Generator<Edit> {
  const variables = variablesOf(outline);
  yield* exchanges(outline, variables);
  yield* swaps(outline);
  yield* replacements(outline, variables);
  yield* members(outline);
}

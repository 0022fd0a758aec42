// Finds where a source's functions call themselves.
import type { Outline } from "./outline.js";
import { calleeOf, functionOf, isCall, nameOfFunction } from "./shapes.js";
import type { Node } from "./tree.js";

function selfCalls({ nodes }: Outline): Node[] {
  return nodes.filter((node) => isCall(node) && calleeOf(node) === nameOfFunction(functionOf(node)));
}

export function hasRecursion(outline: Outline): boolean {
  return selfCalls(outline).length > 0;
}

/** The calls of the one function that calls itself. With two such functions, the source cannot tell which went deep. */
export function recursiveCalls(outline: Outline): Node[] {
  const calls = selfCalls(outline);
  return new Set(calls.map(functionOf)).size === 1 ? calls : [];
}

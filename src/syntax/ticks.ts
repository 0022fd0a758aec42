// Rewrites JavaScript so that each turn of a loop and each call first calls `gridglow_tick`, which can stop it.
import { insert, spliced } from "./changes.js";
import { isBlock, isFunction, isLoop } from "./shapes.js";
import { descendants, field, type Node } from "./tree.js";

/** Every line keeps its number. */
export function withTicks(text: string, root: Node): string {
  const splices = descendants(root).flatMap((node) => {
    const body = isLoop(node) || isFunction(node) ? field(node, "body") : undefined;
    if (body === undefined) return [];
    if (isBlock(body)) return [insert(body.start + 1, "gridglow_tick();")];
    const [before, after] = isLoop(node) ? ["{gridglow_tick();", "}"] : ["(gridglow_tick(),", ")"];
    return [insert(body.start, before), insert(body.end, after)];
  });
  // Of two bodies that end together, the inner one closes first.
  return spliced(text, splices.toReversed());
}

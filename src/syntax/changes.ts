// Changes to a source, and how they read when a person makes them.
import { isBareBody, type Outline } from "./outline.js";
import type { Node } from "./tree.js";

/** Text in place of a node, or a statement put before or after one. Nothing in place of a statement removes it. */
export interface Change {
  readonly node: Node;
  readonly where: "instead" | "before" | "after";
  readonly text: string;
}

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Surroundings {
  readonly before: string;
  readonly after: string;
  readonly startsLine: boolean;
  /** A comment may still follow. */
  readonly endsLine: boolean;
}

export function replacing(node: Node, text: string): Change {
  return { node, where: "instead", text };
}

export function insert(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** The splices must not overlap. `offset` is where `text` starts in the source. */
export function spliced(text: string, splices: readonly Splice[], offset = 0): string {
  let [result, at] = ["", 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(at, Math.max(at, splice.start - offset)) + splice.text;
    at = Math.max(at, splice.end - offset);
  }
  return result + text.slice(at);
}

/** What stands before the node on its first line, and after it on its last. */
function surroundings(text: string, { start, end }: Node): Surroundings {
  const before = text.slice(start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1, start);
  const after = /^[^\r\n]*/.exec(text.slice(end))?.[0] ?? "";
  return { before, after, startsLine: before.trim() === "", endsLine: /^\s*($|#|\/\/)/.test(after) };
}

/** Would a statement put there have lines of its own? */
export function getsOwnLine({ text }: Outline, { node, where }: Omit<Change, "text">): boolean {
  const { startsLine, endsLine } = surroundings(text, node);
  return startsLine && (where === "before" || endsLine);
}

export function indented(text: string, indent: string, newline = "\n"): string {
  return text.replaceAll("\n", newline + indent);
}

/** A statement's text as if it stood at the left margin. */
export function dedented({ text }: Outline, statement: Node): string {
  const margin = /^\s*/.exec(surroundings(text, statement).before)?.[0] ?? "";
  return statement.text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
    .join("\n");
}

function splicesOf(outline: Outline, { node, where, text }: Change): Splice[] {
  const { start, end } = node;
  const { before, after, startsLine, endsLine } = surroundings(outline.text, node);
  const newline = outline.text.includes("\r\n") ? "\r\n" : "\n";
  const written = indented(text, startsLine ? before : "", newline);
  if (where === "instead") {
    if (text !== "" || outline.numberOf(node) === undefined) return [{ start, end, text }];
    if (outline.isPython && (outline.siblingsOf(node).length === 1 || !startsLine || !endsLine))
      return [{ start, end, text: "pass" }];
    if (isBareBody(node)) return [{ start, end, text: "{}" }];
    if (!startsLine || !endsLine) return [{ start, end, text }];
    // The line end before it goes, since another change may insert at the end of this line.
    const [from, to] = [start - before.length, end + after.length];
    return [
      from === 0 ? { start: 0, end: to + newline.length, text } : { start: from - newline.length, end: to, text },
    ];
  }
  // Python and JavaScript may end a statement with its line, so one that has another after it needs a semicolon.
  const semicolon = (code: string): string => (outline.isTyped || code.endsWith(";") ? "" : ";");
  const [leading, trailing] = [`${written}${semicolon(written)} `, `${semicolon(node.text)} ${written}`];
  if (isBareBody(node))
    return where === "before"
      ? [insert(start, `{ ${leading}`), insert(end, " }")]
      : [insert(start, "{ "), insert(end, `${trailing} }`)];
  if (where === "before") return [insert(start, startsLine ? written + newline + before : leading)];
  if (startsLine && endsLine) return [insert(end + after.length, newline + before + written)];
  return [insert(end, trailing + (endsLine || after.startsWith(";") ? "" : semicolon(written)))];
}

/** The source with the changes made, in its own indentation and line ends. */
export function changed(outline: Outline, changes: readonly Change[]): string {
  return spliced(
    outline.text,
    changes.flatMap((change) => splicesOf(outline, change)),
  );
}

// Reads a source into a tree, with tree-sitter.
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import type { Dialect, Node } from "./tree.js";

export const MAX_SOURCE_LENGTH = 65_536;
/** The trees are walked by recursion. */
const MAX_DEPTH = 300;

/** Gives the bytes of one of the parser's WebAssembly files, by name. */
export type WasmLoader = (name: string) => Uint8Array;

let started: Promise<void> | undefined;
const grammars = new Map<string, Promise<Language>>();

async function grammarOf(dialect: Dialect, load: WasmLoader): Promise<Language> {
  started ??= Parser.init({ wasmBinary: load("web-tree-sitter.wasm"), locateFile: String });
  await started;
  // The C that learners write is C++ too, as far as a parser cares.
  const name = `tree-sitter-${dialect === "c" ? "cpp" : dialect}.wasm`;
  const grammar = grammars.get(name) ?? Language.load(load(name));
  grammars.set(name, grammar);
  return grammar;
}

/** A loop macro such as `rep(i, n)` does not parse, but `if (i, n)` does, and has the same length and body. */
function withLoopMacrosMasked(text: string): string {
  const names = [...text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w{2,})\([^)\n]*\)[ \t]*for\b/gm)].map(
    ([, name]) => name,
  );
  return text.replace(/(?<!define[ \t]+)\b\w+(?=\s*\()/g, (word) =>
    names.includes(word) ? "if".padEnd(word.length) : word,
  );
}

function copied(cursor: TreeCursor, source: string, parent: Node | undefined, depth: number): Node | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const [start, end] = [cursor.startIndex, cursor.endIndex];
  const text = source.slice(start, end);
  const children: Node[] = [];
  const node: Node = {
    type: cursor.nodeType === "if_statement" && !/^if\b/.test(text) ? "macro_loop" : cursor.nodeType,
    field: cursor.currentFieldName ?? undefined,
    isNamed: cursor.nodeIsNamed,
    start,
    end,
    line: cursor.startPosition.row + 1,
    text,
    parent,
    children,
  };
  if (!cursor.gotoFirstChild()) return node;
  do {
    if (/comment$|^line_continuation$/.test(cursor.nodeType)) continue;
    const child = copied(cursor, source, node, depth + 1);
    if (child === undefined) return undefined;
    children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}

/** Undefined for a source that is too long, or nested too deeply. */
export async function parseSource(dialect: Dialect, text: string, load: WasmLoader): Promise<Node | undefined> {
  if (text.length > MAX_SOURCE_LENGTH) return undefined;
  const grammar = await grammarOf(dialect, load);
  const parser = new Parser().setLanguage(grammar);
  const tree = parser.parse(dialect === "c" || dialect === "cpp" ? withLoopMacrosMasked(text) : text);
  const cursor = tree?.walk();
  const root = cursor && copied(cursor, text, undefined, 0);
  for (const owned of [cursor, tree, parser]) owned?.delete();
  return root;
}

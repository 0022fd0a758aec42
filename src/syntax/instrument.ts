// Rewrites a source so that it reports each statement that it reaches, and can switch edits on while it runs.
// The hosts in judge/node/hosts supply `gridglow_step` and `gridglow_choice`.
import { type Change, indented } from "./changes.js";
import { isBareBody, type Outline } from "./outline.js";
import { conditionOf, isBlock, isFunction, isLongString, isScopeDeclaration } from "./shapes.js";
import type { Version } from "./slots.js";
import { ancestors, descendants, field, type Node } from "./tree.js";
import { firstValue, isUnset, takesFirstValue } from "./unset-locals.js";
import { variablesOf } from "./variables.js";

/** A slot's number, and the number of the version to take there. Version 0 is the program's own. */
export type Choice = readonly [slot: number, version: number];

export interface Instrumented {
  readonly text: string;
  /** For each edit, the choices that switch it on. */
  readonly choices: readonly (readonly Choice[])[];
  /** The edits that a line of the text belongs to, to blame for a compile error there. */
  editsAt(line: number): number[];
}

interface Slot {
  readonly number: number;
  /** Each version's text, with the edits that use it. */
  readonly versions: Map<string, number[]>;
}

const HOOKS = {
  c: "void gridglow_step(int); extern int *gridglow_choice;\n",
  cpp: 'extern "C" { void gridglow_step(int); extern int *gridglow_choice; }\n',
};
/** Stands for a line end inside a Python string while blocks are indented. No Python source may hold it. */
const KEPT_LINE_END = "\0";
const BLAME = /\/\/ edits ([\d,]+)$/;

function isPythonScope(node: Node | undefined): boolean {
  return isFunction(node) || node?.type === "class_definition";
}

class Instrumenter {
  readonly #outline: Outline;
  readonly #slots: Record<Change["where"], Map<Node, Slot>> = {
    before: new Map(),
    instead: new Map(),
    after: new Map(),
  };
  readonly #prefix: string;
  /** By declarator, for the Java locals that have none. */
  readonly #firstValues: ReadonlyMap<Node | undefined, string>;
  #slotCount = 0;

  constructor(outline: Outline) {
    this.#outline = outline;
    this.#prefix = outline.dialect === "java" ? "gridglow.Steps." : "gridglow_";
    const locals = outline.dialect === "java" ? variablesOf(outline) : [];
    const unset = locals.filter((local) => isUnset(outline, local) && takesFirstValue(local));
    this.#firstValues = new Map(unset.map((local) => [local.declared.parent, firstValue(local).text]));
  }

  add({ node, where, text }: Version, edit: number): Choice {
    const slot = this.#slots[where].get(node) ?? { number: this.#slotCount++, versions: new Map<string, number[]>() };
    this.#slots[where].set(node, slot);
    slot.versions.set(text, [...(slot.versions.get(text) ?? []), edit]);
    return [slot.number, [...slot.versions.keys()].indexOf(text) + 1];
  }

  source(): string {
    const { dialect, root, isPython } = this.#outline;
    if (isPython) return `${this.#pythonBlock(root).replaceAll(KEPT_LINE_END, "\n")}\n`;
    return `${dialect === "c" || dialect === "cpp" ? HOOKS[dialect] : ""}${this.#node(root)}\n`;
  }

  #node(node: Node): string {
    const number = this.#outline.numberOf(node);
    if (number !== undefined) return this.#statement(node, number);
    const own = this.#ownText(node);
    const slot = this.#slots.instead.get(node);
    return slot ? this.#expression(node, slot, own) : own;
  }

  #ownText(node: Node): string {
    if (this.#outline.isPython && isLongString(node)) return node.text.replace(/\r?\n/g, KEPT_LINE_END);
    const text = this.#inside(node, node.children);
    // With its `return` switched, javac can no longer see that a method always returns.
    const isMethodBody = isBlock(node) && node.parent?.type === "method_declaration";
    if (isMethodBody && field(node.parent, "type")?.text !== "void") return `{ if (true) ${text} throw new Error(); }`;
    return text + (this.#firstValues.get(node) ?? "");
  }

  /** The node's own text up to the last of `children`, with those rewritten. */
  #inside(node: Node, children: readonly Node[]): string {
    let [text, at] = ["", node.start];
    for (const child of children) {
      text += this.#outline.text.slice(at, child.start) + this.#node(child);
      at = child.end;
    }
    return children.length < node.children.length ? text : text + this.#outline.text.slice(at, node.end);
  }

  /** Each version as `write` puts it, given the test that chooses it. */
  #versions(slot: Slot | undefined, write: (test: string, text: string) => string): string[] {
    return [...(slot?.versions ?? [])].map(([text, edits], index) => {
      const code = write(`${this.#prefix}choice[${slot?.number}] == ${index + 1}`, text);
      return this.#outline.isTyped ? code.replace(/\r?$/gm, ` // edits ${edits}`) : code;
    });
  }

  #expression(node: Node, slot: Slot, own: string): string {
    if (this.#outline.isPython)
      return `(${[...this.#versions(slot, (test, text) => `(${text}) if ${test} else`), `(${own})`].join(" ")})`;
    // The versions of a test may have different types, such as a stream and a number.
    const isTest = ancestors(node.parent).some((above) => conditionOf(above) === node);
    const not = isTest ? "!!" : "";
    return `(\n${[...this.#versions(slot, (test, text) => `${test} ? ${not}(${text}) :`), `${not}(${own}))`].join("\n")}`;
  }

  #statement(node: Node, number: number): string {
    const { isPython } = this.#outline;
    const body = (text: string): string => (isPython ? `:\n ${indented(text || "pass", " ")}` : ` { ${text} }`);
    const branch = (test: string, text: string): string => `if (${test})${body(text)}`;
    const own = isPython ? this.#pythonStatement(node) : this.#inside(node, node.children);
    const [before, after] = (["before", "after"] as const).map((where) =>
      this.#versions(this.#slots[where].get(node), branch),
    );
    const slot = this.#slots.instead.get(node);
    // The program's own version comes first, so that a run with no edit here makes one test.
    const switched = slot && [
      branch(`${this.#prefix}choice[${slot.number}] == 0`, `${own}\n`),
      `else${body(`\n${this.#versions(slot, branch).join("\n")}\n`)}`,
    ];
    const lines = [`${this.#prefix}step(${number});`, ...before, ...(switched ?? [own]), ...after, ""].join("\n");
    return isBareBody(node) ? `{\n${lines}}` : lines;
  }

  #pythonBlock(block: Node): string {
    // A `global` must come before every use of its names, and an edit may put one anywhere in the function.
    const home = block.parent;
    const isOwn = (node: Node): boolean => ancestors(node).find(isPythonScope) === home;
    const declarations = isPythonScope(home) ? descendants(block).filter(isScopeDeclaration).filter(isOwn) : [];
    const statements = block.children.filter(({ isNamed }) => isNamed);
    return [...declarations.map(({ text }) => text), ...statements.map((node) => this.#node(node))].join("\n");
  }

  /** At the left margin, with its own blocks indented afresh. */
  #pythonStatement(node: Node): string {
    if (isScopeDeclaration(node)) return "pass";
    if (node.type === "decorated_definition")
      return node.children.map((part) => this.#pythonStatement(part)).join("\n");
    const at = node.children.findIndex(isBlock);
    if (at < 0) return this.#inside(node, node.children).trimEnd();
    const [block, ...clauses] = node.children.slice(at);
    const isCases = node.type === "match_statement";
    const body = isCases
      ? block.children.map((part) => this.#pythonStatement(part)).join("\n")
      : this.#pythonBlock(block);
    const head = `${this.#inside(node, node.children.slice(0, at))}\n ${indented(body, " ")}`;
    return [head, ...clauses.map((clause) => this.#pythonStatement(clause))].join("\n");
  }
}

/** Each edit is the versions that it needs, in different slots. */
export function instrument(outline: Outline, edits: readonly (readonly Version[])[] = []): Instrumented {
  const instrumenter = new Instrumenter(outline);
  const choices = edits.map((versions, edit) => versions.map((version) => instrumenter.add(version, edit)));
  const text = instrumenter.source();
  const lines = text.split("\n");
  return {
    text,
    choices,
    editsAt: (line) =>
      BLAME.exec(lines[line - 1] ?? "")?.[1]
        .split(",")
        .map(Number) ?? [],
  };
}

// The statements of a source, numbered, so that a run can say which it reached.

import { isBlock, isCompileTime, isJump, isLoop } from "./shapes.js";
import { ancestors, type Dialect, descendants, type Node } from "./tree.js";

/** Nothing may stand before these, or they are not run at all. */
const NOT_STATEMENTS = /^(preproc_|ERROR$|explicit_constructor_invocation$|case_|future_import|hash_bang_line$)/;

/** The body of an `if` or a loop that is one statement with no braces. */
export function isBareBody(node: Node): boolean {
  const { parent } = node;
  if (parent === undefined || !node.isNamed || isBlock(node) || /^(else|elif)_clause$/.test(node.type)) return false;
  const isBody = ["body", "consequence", "alternative"].includes(node.field ?? "");
  return parent.type === "else_clause" || (isBody && (parent.type === "if_statement" || isLoop(parent)));
}

/** A statement that can be swapped for another, since it declares nothing and holds no statements. */
export function isSimple(node: Node): boolean {
  return (node.type === "expression_statement" || isJump(node)) && !descendants(node).some(isBlock);
}

/** A learner's solution has under 2,000. Finding edits and variables costs about the square of this. */
export const MAX_NODES = 8000;

/** Undefined for a source that could not be parsed, or is too large to study. */
export function outlineOf(dialect: Dialect, text: string, root: Node | undefined): Outline | undefined {
  return root && descendants(root).length <= MAX_NODES ? new Outline(dialect, text, root) : undefined;
}

export class Outline {
  readonly dialect: Dialect;
  readonly text: string;
  readonly root: Node;
  readonly nodes: readonly Node[];
  /** In the order of the source. A statement's number is its index here. */
  readonly statements: readonly Node[];
  readonly #numbers: Map<Node, number>;

  constructor(dialect: Dialect, text: string, root: Node) {
    this.dialect = dialect;
    this.text = text;
    this.root = root;
    this.nodes = descendants(root);
    this.statements = this.nodes.filter((node) => this.#isStatement(node));
    this.#numbers = new Map(this.statements.map((node, number) => [node, number]));
  }

  get isPython(): boolean {
    return this.dialect === "python";
  }

  /** Does the compiler check types and scopes? */
  get isTyped(): boolean {
    return !this.isPython && this.dialect !== "javascript";
  }

  numberOf(node: Node | undefined): number | undefined {
    return node && this.#numbers.get(node);
  }

  /** The innermost statement that is the node or holds it. A global's declaration is in none. */
  statementOf(node: Node | undefined): Node | undefined {
    return ancestors(node).find((above) => this.#numbers.has(above));
  }

  /** The statements of the same block, itself included. */
  siblingsOf(statement: Node): Node[] {
    return isBareBody(statement)
      ? [statement]
      : (statement.parent?.children.filter((node) => this.#numbers.has(node)) ?? []);
  }

  /** The statements directly inside it, in all its branches. */
  childrenOf(statement: Node): Node[] {
    return this.statements.filter((node) => this.statementOf(node.parent) === statement);
  }

  #isStatement(node: Node): boolean {
    const { parent } = node;
    if (parent === undefined || !node.isNamed || NOT_STATEMENTS.test(node.type)) return false;
    if (ancestors(parent).some((above) => above.type === "ERROR" || isCompileTime(above))) return false;
    return isBlock(parent) || isBareBody(node) || (parent === this.root && !this.isTyped);
  }
}

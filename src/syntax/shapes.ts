// The same construct has a different name in each grammar. This file knows them, so that others need not.
import { ancestors, descendants, field, type Node, namedChildren } from "./tree.js";

function ofType(...types: string[]): (node: Node | undefined) => boolean {
  return (node) => node !== undefined && types.includes(node.type);
}

export const isBlock = ofType("compound_statement", "block", "constructor_body", "statement_block");
export const isLoop = ofType(
  "for_statement",
  "for_in_statement",
  "for_range_loop",
  "enhanced_for_statement",
  "while_statement",
  "do_statement",
  "macro_loop",
);
export const isFunction = ofType(
  "function_definition",
  "function_declaration",
  "function_expression",
  "arrow_function",
  "method_definition",
  "method_declaration",
  "constructor_declaration",
  "lambda_expression",
);
export const isJump = ofType("break_statement", "continue_statement", "return_statement", "throw_statement");
export const isCall = ofType("call", "call_expression", "method_invocation");
export const isIndexing = ofType("subscript", "subscript_expression", "array_access");
export const isMember = ofType("attribute", "member_expression", "field_expression", "field_access");
export const isAssignment = ofType(
  "assignment",
  "assignment_expression",
  "augmented_assignment",
  "augmented_assignment_expression",
);
export const isBinary = ofType("binary_expression", "binary_operator", "comparison_operator", "boolean_operator");
export const isInteger = ofType("integer", "number", "number_literal", "decimal_integer_literal");
export const isString = ofType("string", "string_literal", "char_literal", "character_literal", "template_string");
export const isDeclarator = ofType("init_declarator", "variable_declarator");
/** Items between brackets, with commas. */
export const isList = ofType(
  "argument_list",
  "arguments",
  "initializer_list",
  "array_initializer",
  "array",
  "list",
  "tuple",
  "expression_list",
  "pattern_list",
);

/** Python's `global` and `nonlocal`. */
export const isScopeDeclaration = ofType("global_statement", "nonlocal_statement");

export function isLongString(node: Node): boolean {
  return isString(node) && node.text.includes("\n");
}

/** A C++ function that the compiler may run, and so can call no hook. */
export function isCompileTime(node: Node): boolean {
  return isFunction(node) && /^[^(]*\bconst(expr|eval)\b/.test(node.text);
}

/** Such as Java's `static`. */
export function hasModifier(declaration: Node | undefined, word: string): boolean {
  return (declaration?.children ?? []).some(
    ({ type, text }) => type === "modifiers" && text.split(/\s+/).includes(word),
  );
}

export function functionOf(node: Node): Node | undefined {
  return ancestors(node.parent).find(isFunction);
}

/** A function with no name of its own takes that of the variable that holds it. */
export function nameOfFunction(fn: Node | undefined): string | undefined {
  const head = field(fn, "declarator");
  const call = head && descendants(head).find(({ type }) => type === "function_declarator");
  const holder = isDeclarator(fn?.parent) ? fn?.parent?.children[0] : undefined;
  return (field(fn, "name") ?? holder ?? field(call, "declarator"))?.text;
}

/** The loops around a node in its own function, innermost first. Python runs a loop's `else` after the loop. */
export function loopsAround(node: Node): Node[] {
  const home = functionOf(node);
  return ancestors(node).flatMap(({ parent, type }) =>
    parent && isLoop(parent) && type !== "else_clause" && functionOf(parent) === home ? [parent] : [],
  );
}

/** What a call calls, such as "System.out.println". */
export function calleeOf(call: Node): string {
  return call.text.slice(0, (field(call, "arguments")?.start ?? call.end) - call.start).replace(/\s/g, "");
}

export function argumentsOf(call: Node | undefined): Node[] {
  return namedChildren(field(call, "arguments"));
}

/** `a[i][j]` as the array `a` and the indices i and j. Any other node has no indices. */
export function indexingOf(node: Node): { array: Node; indices: Node[] } {
  if (!isIndexing(node)) return { array: node, indices: [] };
  const [outer, inside] = namedChildren(node);
  const { array, indices } = indexingOf(outer);
  const index = inside?.type === "subscript_argument_list" ? namedChildren(inside)[0] : inside;
  return { array, indices: index ? [...indices, index] : indices };
}

/** The operands and operator of `a + b`, `a < b`, `a && b` or `a = b`. A chain such as `a < b < c` has none. */
export function operationOf(node: Node | undefined): { left: Node; operator: Node; right: Node } | undefined {
  if (node === undefined || !(isBinary(node) || isAssignment(node)) || node.children.length !== 3) return undefined;
  const [left, operator, right] = node.children;
  return { left, operator, right };
}

/** The test of an `if` or a loop, without the brackets that its statement demands. */
export function conditionOf(node: Node): Node | undefined {
  if (!/^(if|while|do|for)_statement$|^elif_clause$/.test(node.type)) return undefined;
  const condition = field(node, "condition");
  const isWrapped =
    condition && /^(condition_clause|parenthesized_expression|expression_statement)$/.test(condition.type);
  const test = isWrapped ? namedChildren(condition)[0] : condition;
  return test && !/declaration$|_statement$/.test(test.type) ? test : undefined;
}

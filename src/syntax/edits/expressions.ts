// Edits inside an expression: its operators, numbers, bounds, symbols and tests.
import { replacing } from "../changes.js";
import type { Outline } from "../outline.js";
import {
  argumentsOf,
  calleeOf,
  conditionOf,
  indexingOf,
  isAssignment,
  isBinary,
  isCall,
  isIndexing,
  isInteger,
  isList,
  isString,
  operationOf,
} from "../shapes.js";
import { ancestors, type Node, namedChildren } from "../tree.js";
import { type Edit, edit } from "./edit.js";

/** What a token is mistaken for, the likeliest first. */
const MIX_UPS = new Map(
  Object.entries({
    "<": ["<=", ">", ">="],
    "<=": ["<", ">=", "=="],
    ">": [">=", "<", "<="],
    ">=": [">", "<=", "=="],
    "==": ["!="],
    "!=": ["=="],
    "===": ["!=="],
    "!==": ["==="],
    "&&": ["||"],
    "||": ["&&"],
    and: ["or"],
    or: ["and"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "//": ["%"],
    "&": ["^", "|"],
    "|": ["^", "&"],
    "^": ["|", "&"],
    "<<": [">>"],
    ">>": ["<<"],
    "+=": ["=", "-="],
    "-=": ["+="],
    "|=": ["^="],
    "^=": ["|=", "="],
    "++": ["--"],
    "--": ["++"],
    true: ["false"],
    false: ["true"],
    True: ["False"],
    False: ["True"],
    min: ["max"],
    max: ["min"],
    first: ["second"],
    second: ["first"],
    pop: ["popleft", "shift"],
    popleft: ["pop"],
    appendleft: ["append"],
    peek: ["poll"],
  }),
);
const COMPARISON = /^([<>]=?|[!=]==?)$/;
const LOGICAL = /^(&&|\|\||and|or)$/;
/** A start for a minimum that no count reaches, and that fits an int. */
const INFINITY = "1000000000";

function* tokenEdits({ dialect }: Outline, node: Node): Generator<Edit> {
  const isInExpression = node.isNamed || /expression$|operator$|assignment$|_literal$/.test(node.parent?.type ?? "");
  if (node.children.length > 0 || !isInExpression || node.type === "string_content") return;
  // In C++ these also write and read streams.
  if (/^(<<|>>)$/.test(node.text) && /\bc(in|out)\b/.test(node.parent?.text ?? "")) return;
  const others = node.text === "pop" && dialect !== "python" && dialect !== "javascript" ? [] : MIX_UPS.get(node.text);
  for (const [index, other] of (others ?? []).entries())
    yield edit(node.isNamed ? "name" : "operator", index === 0 ? 1 : 3, replacing(node, other));
}

function* numberEdits(node: Node): Generator<Edit> {
  if (!isInteger(node) || !/^-?\d+$/.test(node.text)) return;
  const value = Number(node.text);
  const isNegated = /^unary_/.test(node.parent?.type ?? "") && node.parent?.text.startsWith("-");
  const [whole, own] = isNegated && node.parent ? [node.parent, -value] : [node, value];
  const isItem = isList(whole.parent);
  const others = new Set([
    own + 1,
    own - 1,
    ...(Math.abs(own) === 1 && isItem ? [-own] : []),
    ...(own > 2 ? [-1] : []),
  ]);
  for (const other of others) yield edit("number", 2, replacing(whole, String(other)));
  if (own >= 10 && own < 1e6) yield edit("number", 3, replacing(whole, INFINITY));
}

/** A stand-in for infinity that is too small is mended wherever it stands, or the tests against it would break. */
function* infinityEdits({ nodes }: Outline): Generator<Edit> {
  const isLarge = (node: Node): boolean =>
    isInteger(node) ? Number(node.text) >= 10 : isBinary(node) && /\*|<</.test(node.text) && !/[[(]\D/.test(node.text);
  const starts = nodes.filter(
    (node) => ["right", "value"].includes(node.field ?? "") && !isBinary(node.parent) && isLarge(node),
  );
  const bare = (node: Node): string => node.text.replace(/\s/g, "");
  for (const text of new Set(starts.map(bare))) {
    const places = nodes.filter((node) => node.isNamed && node.text.length < 40 && bare(node) === text);
    if (places.length > 1 || isBinary(places[0]))
      yield edit("number", 3, ...places.map((node) => replacing(node, INFINITY)));
  }
}

/** One more, and one less. An operand that binds more loosely than a sum gets brackets. */
function* offByOne(node: Node, rank: number): Generator<Edit> {
  if (isInteger(node) || isString(node) || isList(node) || /^(true|false|none|null)$/i.test(node.text)) return;
  const operation = operationOf(node);
  if (operation?.right.text === "1" && /^[+-]$/.test(operation.operator.text)) return;
  const isLoose = isBinary(node)
    ? !/^[-+*/%]+$/.test(operation?.operator.text ?? "")
    : /conditional|ternary/.test(node.type);
  for (const sign of "+-")
    yield edit("bound", rank, replacing(node, `${isLoose ? `(${node.text})` : node.text} ${sign} 1`));
}

function* boundEdits(node: Node): Generator<Edit> {
  if (isCall(node) && /(^range|^print|\.print(ln|f)?|\.log|^str)$/.test(calleeOf(node)))
    for (const argument of argumentsOf(node)) yield* offByOne(argument, 2);
  if (node.type === "return_statement") for (const value of namedChildren(node)) yield* offByOne(value, 3);
  if (isIndexing(node)) for (const index of indexingOf(node).indices.slice(-1)) yield* offByOne(index, 4);
  const operation = operationOf(node);
  if (operation === undefined) return;
  const { left, operator, right } = operation;
  if (operator.text === "<<" && /\bcout\b/.test(left.text) && !/endl/.test(right.text)) yield* offByOne(right, 2);
  else if (/^[+-]$/.test(operator.text) && isInteger(right)) yield edit("bound", 1, replacing(node, left.text));
  else if (/^(==|<<|\*\*)$/.test(operator.text) && right.type === "identifier") yield* offByOne(right, 3);
  else if (operator.text === "=" && (isCall(right) || isIndexing(right) || right.type === "identifier"))
    yield* offByOne(right, 4);
}

/** A cell's symbol for another that the program knows, and "is water" for "is not ice". */
function* symbolEdits(symbols: readonly string[], node: Node): Generator<Edit> {
  if (!symbols.includes(node.text) || !isString(node)) return;
  const { operator } = operationOf(node.parent) ?? {};
  const opposite = operator && /^[!=]==?$/.test(operator.text) && MIX_UPS.get(operator.text)?.[0];
  for (const other of symbols.filter((symbol) => symbol !== node.text)) {
    yield edit("symbol", 2, replacing(node, other));
    if (opposite) yield edit("condition", 1, replacing(operator, opposite), replacing(node, other));
  }
}

function* conditionEdits(outline: Outline, node: Node): Generator<Edit> {
  const operation = operationOf(node);
  const isTest = ancestors(node.parent)
    .slice(0, 2)
    .some((above) => conditionOf(above) === node);
  if (operation && LOGICAL.test(operation.operator.text))
    for (const kept of [operation.left, operation.right]) yield edit("condition", 3, replacing(node, kept.text));
  // A comparison that stands alone does nothing, and an assignment in a test is seldom meant.
  if (operation?.operator.text === "==" && node.parent?.type === "expression_statement")
    yield edit("operator", 1, replacing(operation.operator, "="));
  const isInTest = isTest || LOGICAL.test(operationOf(node.parent)?.operator.text ?? "");
  if (operation && isAssignment(node) && isInTest) yield edit("operator", 1, replacing(operation.operator, "=="));
  if (
    operation?.operator.text === "=" &&
    node.parent?.type === "expression_statement" &&
    !isList(operation.left) &&
    isInteger(operation.right)
  )
    for (const other of ["+=", "^="]) yield edit("operator", 4, replacing(operation.operator, other));
  const negated = /^(!|not\b)/.test(node.text) && /^(not_operator|unary_expression)$/.test(node.type);
  if (negated) yield edit("condition", 2, replacing(node, namedChildren(node)[0].text));
  else if (isInTest && !operation && node.isNamed && !isBinary(node))
    yield edit("condition", 2, replacing(node, `${outline.isPython ? "not " : "!"}${node.text}`));
  if (
    isTest &&
    ancestors(node)
      .slice(1, 3)
      .some(({ type }) => /^(if_statement|elif_clause)$/.test(type))
  )
    yield edit("condition", 4, replacing(node, outline.isPython ? "True" : outline.dialect === "c" ? "1" : "true"));
}

/** `a & b == c` compares first, which is seldom what was meant. */
function* bracketEdits(node: Node): Generator<Edit> {
  const outer = operationOf(node);
  const inner = operationOf(outer?.right);
  if (outer && inner && /^[&|^]$/.test(outer.operator.text) && COMPARISON.test(inner.operator.text)) {
    const masked = `(${outer.left.text} ${outer.operator.text} ${inner.left.text})`;
    yield edit("operator", 1, replacing(node, `${masked} ${inner.operator.text} ${inner.right.text}`));
  }
}

/** `2 ^ n` is no power of two. */
function* powerEdits(node: Node): Generator<Edit> {
  const { left, operator, right } = operationOf(node) ?? {};
  if (left?.text === "2" && operator?.text === "^" && right)
    yield edit("operator", 1, replacing(node, `1 << ${right.text}`));
}

export function* expressionEdits(outline: Outline): Generator<Edit> {
  const compared = outline.nodes.filter((node) => isString(node) && /^['"][^\s\\]['"]$/.test(node.text));
  const symbols = [...new Map(compared.map(({ text }) => [text[1], text])).values()];
  const sameQuotes = (node: Node): string[] => symbols.map((symbol) => node.text[0] + symbol[1] + node.text[0]);
  yield* infinityEdits(outline);
  for (const node of outline.nodes) {
    if (ancestors(node).some((above) => above.field === "type")) continue;
    yield* tokenEdits(outline, node);
    yield* numberEdits(node);
    yield* boundEdits(node);
    yield* symbolEdits(sameQuotes(node), node);
    yield* conditionEdits(outline, node);
    yield* bracketEdits(node);
    yield* powerEdits(node);
  }
}

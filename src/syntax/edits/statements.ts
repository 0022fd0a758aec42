// Edits for a statement that is in the wrong place, one too many, or missing.
import { type Change, dedented, getsOwnLine, replacing } from "../changes.js";
import { isSimple, type Outline } from "../outline.js";
import {
  argumentsOf,
  calleeOf,
  conditionOf,
  functionOf,
  indexingOf,
  isCall,
  isDeclarator,
  isFunction,
  isInteger,
  isJump,
  isList,
  isLongString,
  isLoop,
  isScopeDeclaration,
  isString,
  loopsAround,
  operationOf,
} from "../shapes.js";
import { ancestors, contains, descendants, field, type Node, namedChildren } from "../tree.js";
import { isUse, type Variable, variablesOf, visibleAt } from "../variables.js";
import { type Edit, edit } from "./edit.js";

/** A longer statement is no slip to move. */
const MAX_MOVED_LENGTH = 600;
const MAX_STATEMENTS_PASSED = 4;

type Place = Omit<Change, "text">;

function isMovable({ dialect }: Outline, statement: Node): boolean {
  const isCompound = statement.type === "if_statement" || isLoop(statement);
  if (!(isSimple(statement) || isCompound) || statement.text.length > MAX_MOVED_LENGTH) return false;
  const parts = descendants(statement);
  // One build holds the statement in both places, and C allows a label only once in a function.
  if ((dialect === "c" || dialect === "cpp") && parts.some(({ type }) => type === "labeled_statement")) return false;
  // A move indents afresh, which would change a string of several lines.
  return !parts.some((part) => isLongString(part) || isScopeDeclaration(part));
}

/** Up or down its block, out of the statements around it, or into the next one on either side. */
function* placesFor(outline: Outline, statement: Node): Generator<Place> {
  const siblings = outline.siblingsOf(statement);
  const at = siblings.indexOf(statement);
  for (const [index, node] of siblings.entries()) {
    if (index === at || Math.abs(index - at) > MAX_STATEMENTS_PASSED) continue;
    yield { node, where: index < at ? "before" : "after" };
    const inside = Math.abs(index - at) === 1 && !isFunction(node) ? outline.childrenOf(node) : [];
    for (const child of inside) {
      if (outline.siblingsOf(child)[0] === child) yield { node: child, where: "before" };
      if (outline.siblingsOf(child).at(-1) === child) yield { node: child, where: "after" };
    }
  }
  const outer = ancestors(statement.parent).filter((above) => above.type === "if_statement" || isLoop(above));
  for (const node of outer.filter((above) => functionOf(above) === functionOf(statement)).slice(0, 2)) {
    yield { node, where: "before" };
    yield { node, where: "after" };
  }
}

/** A statement with a body cannot share a line, and a name cannot be used before its `global`. */
function isRefusedByPython(outline: Outline, statement: Node, place: Place): boolean {
  if (!isSimple(statement) && !getsOwnLine(outline, place)) return true;
  const { node, where } = place;
  const [home, at] = [functionOf(node), where === "before" ? node.start : node.end];
  const declaredLater = outline.statements
    .filter((other) => isScopeDeclaration(other) && other.start >= at && functionOf(other) === home)
    .flatMap(namedChildren);
  return declaredLater.some(({ text }) => descendants(statement).some((part) => part.text === text));
}

/** Would the text compile there? Its names must be known, and it must not follow a jump or leave its loop. */
function fitsAt(outline: Outline, variables: readonly Variable[], statement: Node, { node, where }: Place): boolean {
  if (outline.numberOf(node) === undefined || (where === "after" && isJump(node)) || /import/.test(node.type))
    return false;
  if (outline.isPython && isRefusedByPython(outline, statement, { node, where })) return false;
  // Java refuses a statement that can never be reached.
  if (outline.dialect === "java" && where === "after" && /^(while\s*\(\s*true\s*\)|for\s*\([^;]*;\s*;)/.test(node.text))
    return false;
  const parts = descendants(statement);
  const leavesLoop = parts.some(
    (part) => /^(break|continue)_/.test(part.type) && !contains(statement, loopsAround(part)[0] ?? outline.root),
  );
  if (leavesLoop && loopsAround(node).length === 0) return false;
  const [here, there] = [statement, node].map((place) => visibleAt(outline, variables, place));
  const isKnown = ({ text }: Node): boolean => !here.has(text) || there.has(text);
  return !outline.isTyped || parts.filter(isUse).every(isKnown);
}

/** Java refuses a program that might read a variable before it is set, or end a method without its result. */
function isNeededToCompile(outline: Outline, statement: Node): boolean {
  if (outline.dialect !== "java") return false;
  const unset = outline.nodes.filter((node) => isDeclarator(node) && functionOf(node) && !field(node, "value"));
  const isFirstValue = (part: Node): boolean => part.field === "left" && unset.some(({ text }) => text === part.text);
  const isLast = outline.siblingsOf(statement).at(-1) === statement && loopsAround(statement).length === 0;
  return descendants(statement).some((part) => isFirstValue(part) || (isLast && part.type === "return_statement"));
}

function* moves(outline: Outline, variables: readonly Variable[]): Generator<Edit> {
  for (const statement of outline.statements) {
    if (!isMovable(outline, statement) || isNeededToCompile(outline, statement)) continue;
    const [text, removal] = [dedented(outline, statement), replacing(statement, "")];
    yield edit("remove", 3, removal);
    if (/^(break|continue)\b/.test(text))
      yield edit(
        "name",
        2,
        replacing(
          statement,
          text.replace(/^\w+/, (word) => (word === "break" ? "continue" : "break")),
        ),
      );
    if (/^return;?$/.test(text) && loopsAround(statement).length > 0)
      yield edit("name", 2, replacing(statement, text.replace("return", "continue")));
    for (const place of placesFor(outline, statement))
      if (fitsAt(outline, variables, statement, place))
        yield edit("move", isJump(statement) ? 4 : 3, removal, { ...place, text });
  }
}

/** The row and column in `push({a, b})`, `append((a, b))` or `add(new Cell(a, b))`. */
function cellPushedBy(statement: Node): Node[] | undefined {
  const call = descendants(statement).find(isCall);
  if (!isSimple(statement) || !call || !/(push|append|add|offer|emplace)\w*$/.test(calleeOf(call))) return undefined;
  const list = descendants(call).find((node) => isList(node) && namedChildren(node).length >= 2);
  return list && argumentsOf(call).length > 0 ? namedChildren(list).slice(0, 2) : undefined;
}

/** The ways in which the program marks a cell, such as `seen[..][..] = true`. */
function marksOf({ nodes }: Outline): { grid: string; value: string }[] {
  const marks = nodes.flatMap((node) => {
    const { left, operator, right } = operationOf(node) ?? {};
    if (!left || !right || !/^==?$/.test(operator?.text ?? "") || indexingOf(left).indices.length !== 2) return [];
    const isConstant = isInteger(right) || isString(right) || /^(true|false)$/i.test(right.text);
    return isConstant ? [{ grid: indexingOf(left).array.text, value: right.text }] : [];
  });
  return [...new Map(marks.map((mark) => [`${mark.grid} ${mark.value}`, mark])).values()];
}

/** A cell that joins a queue is marked there, or a test asks whether its cell has a mark. */
function* missingMarks(outline: Outline, variables: readonly Variable[]): Generator<Edit> {
  const [end, and] = outline.isPython ? ["", "and"] : [";", "&&"];
  const marks = marksOf(outline);
  for (const node of outline.nodes) {
    const test = isLoop(node) ? undefined : conditionOf(node);
    const pushed = outline.numberOf(node) === undefined ? undefined : cellPushedBy(node);
    const tested =
      test &&
      descendants(node)
        .map((part) => indexingOf(part).indices)
        .find(({ length }) => length === 2);
    const cell = pushed ?? tested;
    if (cell === undefined) continue;
    const visible = visibleAt(outline, variables, node);
    for (const { grid, value } of marks.filter((mark) => visible.has(mark.grid))) {
      const place = `${grid}[${cell[0].text}][${cell[1].text}]`;
      if (test === undefined) yield edit("add", 3, { node, where: "after", text: `${place} = ${value}${end}` });
      else {
        const own = /\|\||\bor\b/.test(test.text) ? `(${test.text})` : test.text;
        for (const sign of ["==", "!="])
          yield edit("condition", 4, replacing(test, `${own} ${and} ${place} ${sign} ${value}`));
      }
    }
  }
}

/** A counter that is set once is set again at the top of a loop that uses it. */
function* missingResets(outline: Outline): Generator<Edit> {
  for (const node of outline.nodes) {
    const [name, , value] = node.children;
    if (node.children[1]?.text !== "=" || name.type !== "identifier" || !/^(0|true|false)$/i.test(value?.text ?? ""))
      continue;
    const isInReach = (loop: Node): boolean =>
      loop.start > node.start && (functionOf(loop) === functionOf(node) || (outline.isTyped && !functionOf(node)));
    for (const loop of outline.statements.filter((statement) => isLoop(statement) && isInReach(statement))) {
      const [first] = outline.childrenOf(loop);
      if (first && loopsAround(loop).length === 0 && descendants(loop).some((part) => part.text === name.text))
        yield edit("add", 3, {
          node: first,
          where: "before",
          text: `${name.text} = ${value.text}${outline.isPython ? "" : ";"}`,
        });
    }
  }
}

export function* statementEdits(outline: Outline): Generator<Edit> {
  const variables = variablesOf(outline);
  yield* moves(outline, variables);
  yield* missingMarks(outline, variables);
  yield* missingResets(outline);
}

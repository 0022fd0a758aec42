// Rewrites a source so that it hands its variables to a tracer before each statement. Every line keeps its number.
// The tracers are in judge/tracers. Python needs no rewriting.
import { insert, type Splice, spliced } from "./changes.js";
import { isBareBody, type Outline } from "./outline.js";
import {
  calleeOf,
  conditionOf,
  functionOf,
  isBlock,
  isCall,
  isCompileTime,
  isFunction,
  isLoop,
  nameOfFunction,
} from "./shapes.js";
import { ancestors, descendants, field, type Node } from "./tree.js";
import { firstValue, isUnset } from "./unset-locals.js";
import type { Variable } from "./variables.js";
import { type Watched, watchable, watchedAt } from "./watched.js";

/** How a language calls its tracer. A step is an expression that is always true. */
interface Hooks {
  readonly enter: string;
  step(line: number, variables: readonly Watched[]): string;
  leave(globals: readonly Watched[]): string;
}

function seeInCpp({ key, name, dimensions }: Watched): string {
  const [rows, columns] = [`sizeof ${name} / sizeof *${name}`, `sizeof *${name} / sizeof **${name}`];
  if (dimensions === 0) return `gridglow::seeValue("${key}", ${name})`;
  return dimensions === 1
    ? `gridglow::seeArray("${key}", ${name}, ${rows})`
    : `gridglow::seeGrid("${key}", *${name}, ${rows}, ${columns})`;
}

const CPP: Hooks = {
  enter: "gridglow::Frame gridglow_frame;",
  step: (line, variables) =>
    `(gridglow::skips(${line}) || (${[...variables.map(seeInCpp), `gridglow::step(${line})`].join(", ")}))`,
  leave: () => "",
};

const inJava = ({ key, name }: Watched): string => `"${key}", ${name}`;

const JAVA: Hooks = {
  enter: "gridglow.Trace.enter(); try {",
  step: (line, variables) => `gridglow.Trace.step(${[line, ...variables.map(inJava)].join(", ")})`,
  leave: (globals) => `} finally { gridglow.Trace.leave(${globals.map(inJava).join(", ")}); }`,
};

const JAVASCRIPT: Hooks = {
  enter: "gridglow.enter(); try {",
  step(line, variables) {
    const [globals, locals] = [false, true].map((wanted) =>
      variables.filter(({ isLocal }) => isLocal === wanted).map(({ key, name }) => `"${key}": () => ${name}`),
    );
    return `gridglow.step(${line}, {${globals}}, {${locals}})`;
  },
  leave: () => "} finally { gridglow.leave(); }",
};

/** The library calls these while it is changing a container, which must not be read just then. */
const CALLED_BY_LIBRARY = /^(operator\b|~|(compare|compareTo|equals|hashCode|toString|constructor)$)/;
const NOT_RUN = /^(function|class|import|empty)_|^;$|_specifier$/;

function isTraced(fn: Node): boolean {
  const isConstructor =
    fn.type === "constructor_declaration" || (fn.type === "function_definition" && !field(fn, "type"));
  const name = nameOfFunction(fn) ?? "";
  if (!isBlock(field(fn, "body")) || CALLED_BY_LIBRARY.test(name) || (isConstructor && name !== "main")) return false;
  return !isCompileTime(fn) && !fn.children.some(({ type }) => type === "*");
}

function* statementHooks(
  outline: Outline,
  variables: readonly Variable[],
  hooks: Hooks,
  statement: Node,
): Generator<Splice> {
  const step = (at: Node): string => hooks.step(at.line, watchedAt(outline, variables, at));
  const isBare = isBareBody(statement);
  yield insert(statement.start, `${isBare ? "{ " : ""}${step(statement)}; `);
  const test = isLoop(statement) ? conditionOf(statement) : undefined;
  // Java knows that a loop on `true` never ends, and needs to know it still.
  if (test !== undefined && test.text !== "true")
    yield* [insert(test.start, `${step(test)} && (`), insert(test.end, ")")];
  const update = statement.type === "for_statement" && (field(statement, "update") ?? field(statement, "increment"));
  if (update) yield insert(update.start, `${step(update)}, `);
  if (isBare) yield insert(statement.end, " }");
}

/** C++ cannot list a struct's fields, so each struct gets a method that writes them. */
function* structWriters({ nodes }: Outline): Generator<Splice> {
  for (const body of nodes.filter(({ type }) => type === "field_declaration_list")) {
    const isField = (name: Node): boolean =>
      name.type === "field_identifier" &&
      ancestors(name).find(({ type }) => !/^(field_identifier|array_declarator|pointer_declarator)$/.test(type))
        ?.parent === body;
    const names = descendants(body)
      .filter(isField)
      .filter(({ parent }) => parent?.type !== "function_definition");
    if (names.length === 0 || (!field(body.parent, "name") && body.parent?.parent?.type === "field_declaration"))
      continue;
    const fields = names.map(({ text }, at) => `gridglow::field("${at === 0 ? "{" : ","}\\"${text}\\":", ${text});`);
    yield insert(body.end - 1, ` public: void gridglow_fields() const { ${fields.join(" ")} gridglow::text("}"); } `);
  }
}

/** A pointer says nothing of its length, so the tracer hands out the blocks itself. */
function allocations({ nodes }: Outline): Splice[] {
  return nodes.flatMap((node) => {
    const callee = isCall(node) ? calleeOf(node) : "";
    return /^(malloc|calloc|free)$/.test(callee) ? [insert(node.start, "gridglow::")] : [];
  });
}

export function withTraceHooks(outline: Outline): string {
  const { dialect, text, nodes, statements } = outline;
  if (outline.isPython) return text;
  const hooks = dialect === "java" ? JAVA : dialect === "javascript" ? JAVASCRIPT : CPP;
  const variables = watchable(outline);
  const functions = new Set(nodes.filter((node) => isFunction(node) && isTraced(node)));
  const bodies = [...functions].flatMap((fn) => field(fn, "body") ?? []);
  const isRun = (statement: Node): boolean => {
    const home = functionOf(statement);
    return !NOT_RUN.test(statement.type) && (home ? functions.has(home) : dialect === "javascript");
  };
  const globalsAt = (body: Node): Watched[] => watchedAt(outline, variables, body).filter(({ isLocal }) => !isLocal);
  const hooked = statements.filter(isRun).map((statement) => [...statementHooks(outline, variables, hooks, statement)]);
  const isEnd = ({ text }: Splice): boolean => text === " }";
  // Insertions at one place keep this order: what ends comes before what begins.
  const splices = [
    ...variables.filter((variable) => isUnset(outline, variable)).map(firstValue),
    ...bodies.map((body) => insert(body.start + 1, hooks.enter)),
    ...hooked.flat().filter(isEnd),
    ...hooked.flat().filter((splice) => !isEnd(splice)),
    ...bodies.map((body) => insert(body.end - 1, hooks.leave(globalsAt(body)))),
    ...(hooks === CPP ? [...structWriters(outline), ...allocations(outline)] : []),
  ];
  return (hooks === CPP ? '#include "gridglow-tracer.h"\n#line 1\n' : "") + spliced(text, splices);
}

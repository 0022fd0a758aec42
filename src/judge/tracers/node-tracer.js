// Loaded before an instrumented program, to write its trace. src/trace/trace.ts describes the format.
const { openSync, writeSync } = require("node:fs");

const [MAX_STEPS, MAX_QUIET, SIDE, LENGTH, MAX_CHARACTERS] = process.env.GRIDGLOW_TRACE_LIMITS.split(" ").map(Number);
const MAX_ITEM = 5;
const MAX_DEPTH = 4;
const MAX_FIELDS = 12;
const KEPT_FRAMES = 4;

const out = openSync(process.env.GRIDGLOW_TRACE, "w");
const globals = {};
const frames = [{ line: 0, locals: {} }];
const quietLines = new Set();
let shown = new Map();
let [steps, quiet, skipped, characters] = [0, 0, 0, 0];

const isSequence = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

function plain(value, depth) {
  if (typeof value === "number" || typeof value === "bigint")
    return Number.isFinite(Number(value)) ? Number(value) : String(value);
  if (typeof value === "boolean") return value;
  if (typeof value === "string") return value.slice(0, LENGTH);
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return null;
  const items = (list, most) => Array.from(list.slice(0, most), (item) => plain(item, depth + 1));
  if (isSequence(value))
    return items(value, depth > 0 || (isSequence(value[0]) && value[0].length > MAX_ITEM) ? SIDE : LENGTH);
  if (value instanceof Set) return { $set: items([...value], LENGTH) };
  if (value instanceof Map) return { $map: items([...value], LENGTH) };
  // A getter is the program's own code, and must not run.
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  if (fields.length > MAX_FIELDS || fields.some(([, field]) => typeof field.value === "function")) return null;
  return Object.fromEntries(fields.map(([name, field]) => [name, plain(field.value, depth + 1)]));
}

function valueFrom(read) {
  try {
    return read();
  } catch {
    // Its declaration has not run yet.
    return undefined;
  }
}

function variables() {
  const [now, seen] = [new Map(), new Set()];
  const kept =
    frames.length > 2 * KEPT_FRAMES ? [...frames.slice(0, KEPT_FRAMES), ...frames.slice(-KEPT_FRAMES)] : frames;
  for (const scope of [globals, ...kept.map(({ locals }) => locals)]) {
    // An array that was passed in keeps the name that it has outside.
    const values = Object.entries(scope)
      .map(([key, read]) => [key, valueFrom(read)])
      .filter(([, value]) => !seen.has(value));
    for (const [key, value] of values) {
      const copy = plain(value, 0);
      if (copy !== null) now.set(key, JSON.stringify(copy));
      if (typeof value === "object") seen.add(value);
    }
  }
  return now;
}

function record(line) {
  if (steps >= MAX_STEPS) return;
  if (quiet >= MAX_QUIET && quietLines.has(line)) {
    skipped++;
    return;
  }
  const now = variables();
  const changes = [...now].filter(([key, text]) => shown.get(key) !== text);
  if (changes.some(([, text]) => "[{".includes(text[0]))) {
    quiet = 0;
    quietLines.clear();
  }
  quiet = skipped > 0 ? 0 : quiet + 1;
  quietLines.add(line);
  for (const key of shown.keys()) if (!now.has(key)) changes.push([key, "null"]);
  const entry = `[${line},${skipped},{${changes.map(([key, text]) => `${JSON.stringify(key)}:${text}`)}}]\n`;
  writeSync(out, entry);
  characters += entry.length;
  [shown, steps, skipped] = [now, characters > MAX_CHARACTERS ? MAX_STEPS : steps + 1, 0];
}

globalThis.gridglow = {
  enter() {
    frames.push({ line: 0, locals: {} });
  },
  step(line, outer, locals) {
    Object.assign(globals, outer);
    frames[frames.length - 1] = { line, locals };
    record(line);
    return true;
  },
  leave() {
    record(frames.at(-2).line);
    frames.pop();
  },
};
process.on("exit", () => record(0));

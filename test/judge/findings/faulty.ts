// Right programs with a fault put in, and what `check` says of them.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../support/command.js";
import { folderWith } from "../helpers.js";

export const RIGHT = {
  "barn.c": "test/programs/barn/right-stack.c",
  "barn.cpp": "test/programs/barn/right-bfs.cpp",
  "barn.js": "test/programs/barn/right-queue.js",
  "barn.py": "test/programs/barn/right-sets.py",
  "bulbs.c": "test/programs/bulbs/skips-full-first-row.c",
  "bulbs.js": "test/judge/findings/programs/bulbs.js",
  "lake.cpp": "test/programs/lake/right-four-queues.cpp",
  "lake.java": "test/programs/lake/right-four-queues.java",
  "lake.py": "test/judge/findings/programs/lake.py",
};

export type Base = keyof typeof RIGHT;

export interface Faulty {
  readonly puzzle: string;
  readonly path: string;
  readonly text: string;
  /** The line that holds a piece of the faulty text. */
  lineOf(piece: string): number;
}

/** `swaps` are pairs of a piece of the right program and what takes its place. */
export function faulty(base: Base, ...swaps: string[]): Faulty {
  let text = readFileSync(join(ROOT, RIGHT[base]), "utf8");
  if (base === "bulbs.c") text = text.replace("first < full", "first <= full");
  for (let at = 0; at < swaps.length; at += 2) {
    expect(text).toContain(swaps[at]);
    text = text.replace(swaps[at], () => swaps[at + 1]);
  }
  const name = `내 풀이${extname(base)}`;
  return {
    puzzle: base.split(".")[0],
    path: join(folderWith({ [name]: text }), name),
    text,
    lineOf: (piece) => text.slice(0, text.indexOf(piece)).split("\n").length,
  };
}

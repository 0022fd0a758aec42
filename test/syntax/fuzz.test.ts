// Instrumenting must change nothing that a program does, and must cope with any text. FUZZ_ROUNDS asks for more.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { Subject } from "../../src/judge/findings/subject.js";
import { Workbench } from "../../src/judge/findings/workbench.js";
import { toolchainOfFile } from "../../src/judge/node/languages/index.js";
import { changed } from "../../src/syntax/changes.js";
import { editsOf } from "../../src/syntax/edits/index.js";
import { instrument } from "../../src/syntax/instrument.js";
import { silencers } from "../../src/syntax/prints.js";
import { recursiveCalls } from "../../src/syntax/recursion.js";
import { unsharings } from "../../src/syntax/shared-rows.js";
import { versionsOf } from "../../src/syntax/slots.js";
import { withTicks } from "../../src/syntax/ticks.js";
import { withTraceHooks } from "../../src/syntax/trace-hooks.js";
import { limitsFor, readTrace } from "../../src/trace/trace.js";
import { folderWith, judgeOfFile, ROOMY, TOOLS } from "../judge/helpers.js";
import { ROOT } from "../support/command.js";
import { needs } from "../support/needs.js";
import { Random } from "../support/random.js";
import { outlineOf } from "./outlines.js";
import { randomProgram } from "./random-programs.js";

const SEEDS = Array.from({ length: Number(process.env.FUZZ_ROUNDS ?? 1) }, (_, seed) => seed);
const EXTENSIONS = [".c", ".cpp", ".java", ".js", ".py"];
const LIMITS = { maxSteps: 1e5, seconds: 20 };

/** An edit may print a Python function, whose address differs from run to run. */
const withoutAddresses = (output?: string) => output?.replace(/ at 0x[\da-f]+/g, "");

for (const extension of EXTENSIONS) {
  const { dialect } = toolchainOfFile(`main${extension}`);
  test.runIf(needs(...TOOLS[extension])).each(SEEDS)(
    `a random ${dialect} program prints the same when counted, edited and traced (seed %i)`,
    async (seed) => {
      const random = new Random(seed);
      const text = randomProgram(dialect, random, 12);
      const name = `Main${extension}`;
      const subject = new Subject(await judgeOfFile("barn", join(folderWith({ [name]: text }), name)));
      const [input] = subject.problem.samples;
      const { fault, output } = await subject.judge.run(input);
      expect([fault, output], text).toEqual([undefined, expect.stringMatching(/^\d+\s*$/)]);

      const outline = await subject.outline();
      const edits = random
        .shuffled(editsOf(outline).filter(({ changes }) => versionsOf(outline, changes)))
        .slice(0, 150);
      const bench = await Workbench.open(subject, edits);
      expect(await bench?.run(input, LIMITS), text).toMatchObject({ end: "ended", output });
      // A compiler refuses a few edits. One error that no edit is blamed for would cost half of them.
      expect(bench.edits.length, text).toBeGreaterThan(outline.isTyped ? 120 : 149);
      // Only these two are cheap to build again, and have no undefined behaviour for an edit to bring in.
      for (const edit of outline.isTyped ? [] : bench.edits.slice(0, 8)) {
        const [switched, written] = [await bench.run(input, LIMITS, [edit]), changed(outline, edit.changes)];
        if (switched.end !== "ended") continue;
        const rebuilt = await (await subject.rewritten(written))?.judge.run(input);
        expect(withoutAddresses(rebuilt?.output), written).toBe(withoutAddresses(switched.output));
      }

      const traced = await (await subject.source.traced())?.(input, limitsFor({ rows: 3, columns: 3 }), ROOMY.seconds);
      expect(traced?.run, text).toMatchObject({ fault: undefined, output });
      const lines = readTrace(traced.records).steps.map(({ line }) => line);
      expect(lines).toContain(text.slice(0, text.search(/print(ln|f)?\(.*sum|console/)).split("\n").length);
    },
  );
}

const PIECES = [..."(){}[];:,.=<>#@\\\"'`\n\t한", "if ", "else ", "for ", "def ", "/*", "//", "=>", "int ", "\r", "\0"];

test.each(EXTENSIONS)("a damaged %s source is read and rewritten, and keeps its lines", async (extension) => {
  const { dialect } = toolchainOfFile(`main${extension}`);
  const folder = join(ROOT, "test/programs");
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => extname(path) === extension)
    .sort()
    .map((path) => readFileSync(join(folder, path), "utf8"));
  const random = new Random(1);
  for (let round = 0; round < 8 * SEEDS.length; round++) {
    let text = random.chance(0.5) ? random.pick(sources) : randomProgram(dialect, random, 2);
    for (let cuts = random.between(1, 6); cuts > 0; cuts--) {
      const at = random.below(text.length);
      text = text.slice(0, at) + random.pick(PIECES) + text.slice(at + random.pick([0, 1, 3, 20, 200]));
    }
    try {
      const outline = await outlineOf(dialect, text);
      const edits = [...editsOf(outline).map(({ changes }) => changes), silencers(outline), unsharings(outline)];
      for (const changes of edits) changed(outline, changes);
      recursiveCalls(outline);
      instrument(outline, edits.map((changes) => versionsOf(outline, changes)).filter(Boolean));
      const hooked = withTraceHooks(outline).replace(/^#include "gridglow.*\n#line 1\n/, "");
      for (const rewritten of [hooked, withTicks(text, outline.root)])
        expect(rewritten.split("\n").length).toBe(text.split("\n").length);
    } catch (error) {
      throw new Error(`${error.stack}\non ${JSON.stringify(text)}`);
    }
  }
});

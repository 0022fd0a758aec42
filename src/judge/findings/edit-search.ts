// Looks for up to three small edits with which a program passes. All run in one build, switched on in turn.
import pMap from "p-map";
import type { Edit } from "../../syntax/edits/edit.js";
import { contains } from "../../syntax/tree.js";
import type { StepJudge } from "./step-judge.js";

const MAX_EDITS = 3;
/** How many failing inputs are each tried as the first test. Two bugs may both spoil one input, but seldom all. */
const TARGETS = 3;
/** How many of the edits that help, but do not cure, are built upon. */
const BRANCHES = 2;
const BATCH = 48;

export interface SearchPlan<Cure> {
  readonly judge: StepJudge;
  /** The inputs that edits are chosen on. The search adds each one that refutes a cure. */
  readonly tests: string[];
  readonly parallelism: number;
  readonly deadline: number;
  /** A light input that still fails with these edits on, if there is one. */
  refute(on: readonly Edit[]): Promise<string | undefined>;
  /** The last word, from a real build. */
  prove(on: readonly Edit[]): Promise<Cure | undefined>;
}

export class EditSearch<Cure> {
  /** The edits that have been run. */
  readonly tried = new Set<Edit>();
  readonly #plan: SearchPlan<Cure>;

  constructor(plan: SearchPlan<Cure>) {
    this.#plan = plan;
  }

  /** Tries each edit on top of those that are `on`. */
  async run(on: readonly Edit[] = []): Promise<Cure | undefined> {
    const { judge, tests, parallelism, deadline } = this.#plan;
    const results = await pMap(tests, (input) => judge.passes(input, on), { concurrency: parallelism });
    const [passing, failing] = [true, false].map((wanted) => tests.filter((_, at) => results[at] === wanted));
    const gains = new Map<Edit, number>();
    const targets = new Set(
      Array.from({ length: TARGETS }, (_, at) => failing[Math.floor((at * failing.length) / TARGETS)]),
    );
    for (const target of failing.length > 0 ? targets : []) {
      const edits = await this.#editsFor(target, on);
      for (let at = 0; at < edits.length && Date.now() < deadline; at += BATCH) {
        const batch = edits.slice(at, at + BATCH);
        const mended = await pMap(batch, (edit) => this.#gain(edit, on, target, passing, failing), {
          concurrency: parallelism,
        });
        const complete = failing.length;
        for (const [index, edit] of batch.entries()) {
          if (mended[index] > 0) gains.set(edit, mended[index]);
          const cure = mended[index] === complete ? await this.#confirm(edit, on, passing, failing, gains) : undefined;
          if (cure !== undefined) return cure;
        }
      }
      if (gains.size > 0) break;
    }
    const best = on.length + 1 < MAX_EDITS ? [...gains].sort((a, b) => b[1] - a[1]).slice(0, BRANCHES) : [];
    for (const [edit] of best) {
      const cure = Date.now() < deadline ? await this.run([...on, edit]) : undefined;
      if (cure !== undefined) return cure;
    }
    return undefined;
  }

  /** An edit can change a run only if the run reaches it. */
  async #editsFor(target: string, on: readonly Edit[]): Promise<Edit[]> {
    const { judge } = this.#plan;
    const { bench } = judge;
    const { counts } = await bench.profile(target, judge.limitsFor(target), on);
    const isReached = ({ changes }: Edit): boolean =>
      changes.some(({ node }) => counts[bench.outline.numberOf(bench.outline.statementOf(node)) ?? -1]?.runs !== 0);
    const overlaps = (one: Edit, other: Edit): boolean =>
      bench.sharesSlot(one, other) ||
      one.changes.some((a) => other.changes.some((b) => contains(a.node, b.node) || contains(b.node, a.node)));
    return bench.edits.filter((edit) => isReached(edit) && !on.some((other) => overlaps(edit, other)));
  }

  /** How many failing tests an edit mends; 0 if it misses the target or breaks a passing test. */
  async #gain(
    edit: Edit,
    on: readonly Edit[],
    target: string,
    passing: string[],
    failing: readonly string[],
  ): Promise<number> {
    const passes = (input: string): Promise<boolean> => this.#plan.judge.passes(input, [...on, edit]);
    if (Date.now() > this.#plan.deadline) return 0;
    this.tried.add(edit);
    if (!(await passes(target))) return 0;
    for (const input of [...passing]) {
      if (await passes(input)) continue;
      // A test that one edit breaks is likely to catch the next, so it goes first.
      passing.unshift(...passing.splice(passing.indexOf(input), 1));
      return 0;
    }
    let mended = 0;
    for (const input of [...failing]) if (await passes(input)) mended++;
    return mended;
  }

  /** Takes an edit that passes the tests to the whole proof. An input that refutes it joins the tests. */
  async #confirm(
    edit: Edit,
    on: readonly Edit[],
    passing: string[],
    failing: string[],
    gains: Map<Edit, number>,
  ): Promise<Cure | undefined> {
    const { judge, tests, refute, prove, deadline } = this.#plan;
    if (Date.now() > deadline) return undefined;
    const all = [...on, edit];
    const refuting = await refute(all);
    if (refuting === undefined) {
      gains.delete(edit);
      return prove(await this.#needed(all));
    }
    const isBroken = await judge.passes(refuting, on);
    if (isBroken) gains.delete(edit);
    if (!tests.includes(refuting)) for (const list of [tests, isBroken ? passing : failing]) list.unshift(refuting);
    return undefined;
  }

  /** An early edit may have been a detour that the later ones make needless. */
  async #needed(edits: readonly Edit[]): Promise<readonly Edit[]> {
    let kept = edits;
    for (const edit of edits.slice(0, -1)) {
      const fewer = kept.filter((other) => other !== edit);
      if ((await this.#plan.refute(fewer)) === undefined) kept = fewer;
    }
    return kept;
  }
}

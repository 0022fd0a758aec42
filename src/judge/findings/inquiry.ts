// The whole search for causes: explain the failure, look behind each plain cause, score, and try small edits.
import { formatNumber, type Text } from "../../core/index.js";
import type { MeasuredGrowth } from "../growth.js";
import { isNoVerdict, type Judge } from "../judge.js";
import { workOf } from "../problem.js";
import { VERDICTS } from "../report-words.js";
import { suiteOf } from "../suite.js";
import { Tally } from "../tally.js";
import { byAnswers, MAX_MODELLED_LENGTH } from "./by-answers.js";
import { diffFrom, originalLines } from "./copies.js";
import { type Evidence, type Explanation, explain, type Setting } from "./explain.js";
import type { Finding } from "./finding.js";
import { violationFinding, violationsOn, violationWarning } from "./sanitizer.js";
import { type Score, scoreOf } from "./score.js";
import { benchWithEdits, smallFix } from "./small-fix.js";
import { isRight, Subject } from "./subject.js";
import { firstFailing, type Inputs, inputsOf, lightTrial, type Sweep, sweep } from "./sweep.js";

/** What has been learnt so far. */
export interface Diagnosis {
  readonly findings: readonly Finding[];
  readonly score?: Score;
  readonly growth?: MeasuredGrowth;
  /** What was looked for in vain. */
  readonly searched?: { readonly answers: boolean; readonly sanitizers: boolean; readonly edits: number };
}

/** A program, and how it fails. */
interface Layer {
  readonly subject: Subject;
  readonly evidence: Evidence;
}

const MAX_LAYERS = 5;
/** A sweep gets this long even when the search's time is up, so that there is always a score. */
const MIN_SWEEP_MS = 3000;
/** One sweep may take this share of the time that is left. */
const SWEEP_SHARE = 0.4;
/** A build that was waited for is also used. */
const MIN_EDIT_SEARCH_MS = 2500;
/** Each edit is run on the failing input, so that must be light enough. */
const MAX_EDITED_WORK = 1e5;
const SANITIZED_SECONDS = 3;

/** Makes the runs that an inquiry will ask for first. */
export async function gatherEvidence(judge: Judge): Promise<void> {
  const subject = Subject.of(judge);
  if (!(await subject.alwaysHangs())) await byAnswers(subject, await subject.samples(), 1);
}

export class Inquiry {
  diagnosis: Diagnosis = { findings: [] };
  readonly #own: Layer;
  readonly #setting: Setting;
  readonly #onChange: (status: Text) => void;
  readonly #sweeps = new Map<Subject, Sweep>();
  #behind: Explanation["behind"];
  #isOfCost = false;
  #deadline = 0;
  #inputs: Inputs | undefined;

  constructor(judge: Judge, evidence: Evidence, setting: Setting, onChange: (status: Text) => void) {
    this.#own = { subject: Subject.of(judge), evidence };
    this.#setting = setting;
    this.#onChange = onChange;
  }

  /** What is quick enough to be shown with the verdict. */
  async begin(): Promise<void> {
    this.#onChange({ en: "looking for the cause", ko: "원인을 찾는 중" });
    const { growth } = await this.#explain(this.#own);
    this.#learn({ growth });
  }

  /** Starts no new work after the deadline, which is a time as `Date.now` gives it. */
  async goOn(deadline: number): Promise<void> {
    this.#deadline = deadline;
    const { light, heavy } = this.#smallCases;
    if (this.#own.evidence.isLarge)
      this.#sweeps.set(this.#own.subject, { passing: [...light, ...heavy], failing: [], isWhole: true });
    let mendable: Layer | undefined = this.#own;
    for (let depth = 0; this.#behind !== undefined && depth < MAX_LAYERS; depth++) {
      const { subject, premise } = this.#behind;
      this.#onChange({ en: "looking behind that cause", ko: "그 뒤에 숨은 원인을 찾는 중" });
      const evidence = await this.#lookBehind(subject, premise);
      // An edit is offered only to a source that would pass as it stands.
      if (subject.source && !subject.reading) mendable = evidence && { subject, evidence };
      if (evidence === undefined) break;
      await this.#explain({ subject, evidence });
    }
    if (mendable && !this.diagnosis.findings.some(({ id }) => id === "other-problem")) await this.#tryToMend(mendable);
    await this.#sweep(this.#own.subject);
  }

  get #smallCases(): Inputs {
    this.#inputs ??= inputsOf(this.#own.subject.problem);
    return this.#inputs;
  }

  #learn(news: Partial<Diagnosis>): void {
    this.diagnosis = { ...this.diagnosis, ...news };
  }

  /** The findings' lines are those of the subject, which may be a copy. */
  #add({ source }: Subject, found: readonly Finding[]): void {
    const own = this.#own.subject.source;
    const moved = found.map((finding) =>
      own && source ? { ...finding, lines: originalLines(own, source.text, finding.lines) } : finding,
    );
    const isNew = ({ id }: Finding): boolean => this.diagnosis.findings.every((known) => known.id !== id);
    this.#learn({ findings: [...this.diagnosis.findings, ...moved.filter(isNew)] });
  }

  #amendLast(news: Partial<Finding>): void {
    const { findings } = this.diagnosis;
    this.#learn({ findings: findings.with(-1, { ...findings[findings.length - 1], ...news }) });
  }

  #diffTo(text: string): string | undefined {
    const own = this.#own.subject.source;
    return own && diffFrom(own, text);
  }

  async #explain({ subject, evidence }: Layer): Promise<Explanation> {
    const explanation = await explain(subject, evidence, this.#setting);
    this.#add(subject, explanation.findings);
    this.#behind = explanation.behind;
    this.#isOfCost ||= explanation.isOfCost === true;
    return explanation;
  }

  async #sweep(subject: Subject, isWaiting = (): boolean => false): Promise<Sweep> {
    this.#onChange({ en: "running all the small cases", ko: "작은 테스트를 모두 실행하는 중" });
    const share = Math.max(MIN_SWEEP_MS, SWEEP_SHARE * (this.#deadline - Date.now()));
    const result = this.#sweeps.get(subject) ?? (await sweep(subject, this.#smallCases, share, isWaiting));
    this.#sweeps.set(subject, result);
    if (subject === this.#own.subject) this.#learn({ score: scoreOf(subject.problem, result) });
    return result;
  }

  /** Says what becomes of the program without the last cause, and gives its failure if it still has one. */
  async #lookBehind(subject: Subject, { en, ko }: Text): Promise<Evidence | undefined> {
    const samples = await subject.samples();
    const wrong = samples.filter((run) => !isRight(run)).sort((a, b) => a.input.length - b.input.length);
    if (wrong.length > 0) {
      this.#amendLast({
        outcome: {
          en: `${en}, it still fails ${wrong.length} of ${samples.length} small inputs.`,
          ko: `${ko} 작은 입력 ${samples.length}개 중 ${samples.length - wrong.length}개를 맞힙니다. 다른 버그가 더 있습니다.`,
        },
      });
      return { first: wrong[0], smallest: wrong[0], seen: [] };
    }
    const { passing, failing, isWhole } = await this.#sweep(subject);
    const [passed, total] = [passing.length, passing.length + failing.length].map(formatNumber);
    const seen = await subject.runAll(failing.slice(0, 4));
    const smallest = seen.find((run) => !isRight(run));
    if (smallest !== undefined) {
      this.#amendLast({
        outcome: {
          en: `${en}, it passes ${passed} of ${total} small cases.`,
          ko: `${ko} 작은 테스트 ${total}개 중 ${passed}개를 통과합니다.`,
        },
      });
      return { first: smallest, smallest, seen };
    }
    if (failing.length > 0) return undefined;
    this.#amendLast({
      outcome: {
        en: `${en}, it passes all ${total} small cases that were tried.`,
        ko: `${ko} 실행해 본 작은 테스트 ${total}개를 모두 통과합니다.`,
      },
    });
    if (!isWhole) return undefined;
    const { fresh } = this.#smallCases;
    const isProven =
      subject.source &&
      !subject.reading &&
      (await firstFailing(subject, fresh, await lightTrial(subject, fresh.length))) === undefined;
    if (isProven) this.#amendLast({ fix: this.#diffTo(subject.source.text) });
    return this.#tryLargeCases(subject, { en, ko });
  }

  async #tryLargeCases(subject: Subject, { en, ko }: Text): Promise<Evidence | undefined> {
    this.#onChange({ en: "running the large cases", ko: "큰 테스트를 실행하는 중" });
    const tally = new Tally(subject.judge);
    for (const item of suiteOf(subject.problem).filter(({ isLarge }) => isLarge)) {
      if (Date.now() > this.#deadline) return undefined;
      await tally.run([item], () => {});
      if (tally.failed === undefined) continue;
      const { run } = tally.failed;
      if (isNoVerdict(run.verdict)) return undefined;
      const verdict = VERDICTS[run.verdict];
      this.#amendLast({
        outcome: {
          en: `${en}, it passes the small cases, but not ${item.name}: ${verdict.en}.`,
          ko: `${ko} 작은 테스트는 모두 통과하지만, ${item.name} 테스트에서 실패합니다(${verdict.ko}).`,
        },
      });
      return { first: run, smallest: run, seen: [], family: item.family };
    }
    this.#amendLast({ outcome: { en: `${en}, it passes every case.`, ko: `${ko} 모든 테스트를 통과합니다.` } });
    return undefined;
  }

  async #tryToMend({ subject, evidence: { smallest } }: Layer): Promise<void> {
    const isSmall = smallest.input.length <= MAX_MODELLED_LENGTH;
    const isQuick =
      isSmall || (smallest.verdict !== "time-limit" && workOf(subject.problem, smallest.input) <= MAX_EDITED_WORK);
    let isBuilding = isQuick && !this.#isOfCost && Date.now() < this.#deadline;
    const building = (async () => {
      const built = isBuilding ? await benchWithEdits(subject, this.#deadline) : undefined;
      isBuilding = false;
      return built;
    })();
    const result = await this.#sweep(subject, () => isBuilding);
    this.#onChange({ en: "trying small edits", ko: "코드를 조금씩 바꿔 보는 중" });
    const bench = await building;
    const { cure, editsTried } = await smallFix(
      subject,
      bench,
      this.#smallCases,
      result,
      smallest.input,
      Math.max(this.#deadline, Date.now() + MIN_EDIT_SEARCH_MS),
    );
    bench?.close();
    if (cure) return this.#add(subject, [{ ...cure.finding, fix: this.#diffTo(cure.text) }]);
    const violations =
      smallest.verdict === "wrong-answer" ? await violationsOn(subject, smallest.input, SANITIZED_SECONDS) : undefined;
    for (const violation of violations?.slice(0, 1) ?? [])
      this.#add(subject, [
        violation.kind === "missing-return" ? violationFinding(violation) : violationWarning(violation),
      ]);

    this.#learn({ searched: { answers: isSmall, sanitizers: violations?.length === 0, edits: editsTried } });
  }
}

// Turns a report, and a run of its program, into what a page shows.
import { sentences, type Text } from "../../core/index.js";
import type { Judge } from "../../judge/judge.js";
import type { Report } from "../../judge/report.js";
import {
  FINDING_LABELS,
  failureRemark,
  ruledOut,
  scoreText,
  usage,
  VERDICTS,
  whatItDid,
} from "../../judge/report-words.js";
import { failingInput } from "../../trace/failing-input.js";
import { isTraceable, record } from "../../trace/record.js";
import type { ReplayPreset, ShownReport } from "./preset.js";

const MAX_SHOWN_LENGTH = 4000;
/** A board with fewer cells, or with nothing on it, shows too little, so a roomier failure is replayed if there is one. */
const MIN_CELLS = 12;

const ROOMIER = {
  en: "This replay is of a roomier input than the one above.",
  ko: "실행 과정이 잘 보이도록 위의 입력보다 큰 입력을 재생합니다.",
};

function shortened(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}\n...` : text;
}

export async function replayOf(judge: Judge, { failure }: Report): Promise<ReplayPreset | undefined> {
  const { problem } = judge;
  if ((await judge.source?.traced()) === undefined) return undefined;
  const smallest = failure && isTraceable(problem, failure.smallest.input) ? failure.smallest : undefined;
  const { rows, columns } = problem.shapeOf(smallest?.input ?? problem.samples[0]);
  const isBlank = smallest && problem.truth(smallest.input).sets.every(({ cells }) => cells.length === 0);
  const roomier = smallest && (rows * columns < MIN_CELLS || isBlank) ? await failingInput(judge) : undefined;
  const input = roomier ?? smallest?.input ?? problem.samples[0];
  const recorded = await record(judge, input, input === smallest?.input ? smallest : undefined);
  if (recorded === undefined) return undefined;
  const { untouched: _run, isDisturbed: _isDisturbed, ...run } = recorded;
  const ending = sentences(smallest && input !== smallest.input && ROOMIER, run.ending);
  return { run: { ...run, ending }, corrections: {}, options: { by: "change" }, step: 0 };
}

export function shownReport(report: Report, showsFix: boolean): ShownReport {
  const { verdict, failure, findings, score, limits } = report;
  const smallest = failure?.smallest;
  const notes: (Text | false | undefined)[] = [
    usage(report),
    failure && score && scoreText(score),
    failure && failureRemark(failure, findings.length > 0),
    ...(findings.every(({ kind }) => kind === "warning") ? ruledOut(report) : []),
  ];
  return {
    verdict: VERDICTS[verdict],
    isAccepted: verdict === "accepted",
    notes: notes.filter((note) => note !== undefined && note !== false),
    findings: findings.map(({ kind, title, message, outcome, lines, fix }) => ({
      title: { en: `${FINDING_LABELS[kind].en}: ${title.en}`, ko: `${FINDING_LABELS[kind].ko}: ${title.ko}` },
      message: sentences(message, outcome),
      lines,
      fix,
    })),
    showsFix,
    failure: smallest && {
      input: shortened(smallest.input),
      expected: smallest.expected,
      did: whatItDid(smallest, limits),
    },
    errors: smallest?.errors.slice(-MAX_SHOWN_LENGTH) ?? "",
  };
}

export function shownUnrun(verdict: Text, errors: string, notes: readonly Text[] = []): ShownReport {
  return { verdict, isAccepted: false, notes, findings: [], showsFix: false, errors };
}

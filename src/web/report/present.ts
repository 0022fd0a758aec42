// Turns a report, and a run of its program, into what a page shows.
import { joined, sentences, type Text } from "../../core/index.js";
import { isNoVerdict, type Judge, type JudgedRun } from "../../judge/judge.js";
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

export const MAX_SHOWN_LENGTH = 4000;
/** A board with fewer cells, or with nothing on it, shows too little, so a roomier failure is replayed if there is one. */
const MIN_CELLS = 12;

const ROOMIER = {
  en: "This replay is of a roomier input than the one above.",
  ko: "실행 과정이 잘 보이도록 위의 입력보다 큰 입력을 재생합니다.",
};

export function shortened(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}\n...` : text;
}

/** Undefined if the source cannot be traced. `known` is the untouched run, if it has been made. */
export async function replayOn(
  judge: Judge,
  input: string,
  known?: JudgedRun,
  note?: Text,
): Promise<ReplayPreset | undefined> {
  const recorded = await record(judge, input, known);
  if (recorded === undefined) return undefined;
  const { untouched: _run, isDisturbed: _isDisturbed, ...run } = recorded;
  return { run: { ...run, ending: sentences(note, run.ending) }, corrections: {}, options: { by: "change" }, step: 0 };
}

/** Of the failure, if that can be replayed, and otherwise of the sample. */
export async function replayOf(judge: Judge, { failure }: Report): Promise<ReplayPreset | undefined> {
  const { problem } = judge;
  if ((await judge.source?.traced()) === undefined) return undefined;
  const smallest = failure && isTraceable(problem, failure.smallest.input) ? failure.smallest : undefined;
  if (smallest === undefined) return replayOn(judge, problem.samples[0]);
  const { rows, columns } = problem.shapeOf(smallest.input);
  const isBlank = problem.truth(smallest.input).sets.every(({ cells }) => cells.length === 0);
  const roomier = rows * columns < MIN_CELLS || isBlank ? await failingInput(judge) : undefined;
  return roomier === undefined || roomier === smallest.input
    ? replayOn(judge, smallest.input, smallest)
    : replayOn(judge, roomier, undefined, ROOMIER);
}

export function shownReport(report: Report, showsFix: boolean, used = usage(report)): ShownReport {
  const { verdict, failure, findings, score, limits } = report;
  const smallest = failure?.smallest;
  const notes: (Text | false | undefined)[] = [
    used,
    failure && score && scoreText(score),
    failure && failureRemark(failure, findings.length > 0),
    ...(findings.every(({ kind }) => kind === "warning") ? ruledOut(report) : []),
  ];
  return {
    verdict: VERDICTS[verdict],
    isAccepted: verdict === "accepted",
    isUndecided: isNoVerdict(verdict),
    notes: notes.filter((note) => note !== undefined && note !== false),
    findings: findings.map(({ kind, title, message, outcome, lines, fix }) => ({
      title: joined([FINDING_LABELS[kind], title], ": "),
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

// What a report's page holds: the report, the source and a replay.
import { basename } from "node:path";
import type { Text } from "../core/index.js";
import { compileAdvice } from "../judge/compile-words.js";
import type { Judge } from "../judge/judge.js";
import { decodeFile } from "../judge/node/source-text.js";
import type { Submission } from "../judge/node/submission.js";
import type { Report } from "../judge/report.js";
import { replayOf, shownReport, shownUnrun } from "../web/report/present.js";
import type { ProgramPreset } from "../web/report/preset.js";
import { clearProgress, showProgress } from "./progress.js";

export async function presetOfReport(judge: Judge, report: Report, showsFix: boolean): Promise<ProgramPreset> {
  showProgress(1, { en: "recording the replay", ko: "실행 과정을 기록하는 중" });
  const replay = await replayOf(judge, report);
  clearProgress();
  const source = judge.source && { name: judge.source.name, text: judge.source.text };
  return { source, report: shownReport(report, showsFix), replay };
}

/** For a program that never ran. */
export function presetOfUnrun(submission: Submission | undefined, verdict: Text, errors: string): ProgramPreset {
  const source =
    submission && "path" in submission
      ? { name: basename(submission.path), text: decodeFile(submission.bytes) }
      : undefined;
  return { source, report: shownUnrun(verdict, errors, compileAdvice(errors)) };
}

// One program's line in a class's table, the same in the terminal, in CSV and on the page.
import { formatNumber, sentences, type Text } from "../../core/index.js";

export interface ClassRow {
  readonly name: string;
  readonly verdict: Text;
  readonly isAccepted: boolean;
  readonly score?: { readonly passed: number; readonly total: number; readonly isSample?: boolean };
  /** Of its slowest case. */
  readonly seconds?: number;
  readonly cause: Text;
}

export const CLASS_WORDS = {
  file: { en: "File", ko: "파일" },
  verdict: { en: "Verdict", ko: "결과" },
  score: { en: "Score", ko: "점수" },
  time: { en: "Time", ko: "시간" },
  cause: { en: "Cause", ko: "원인" },
  passed: { en: "Passed", ko: "통과한 테스트" },
  total: { en: "Total", ko: "전체 테스트" },
  seconds: { en: "Seconds", ko: "시간(초)" },
  notJudged: { en: "Not judged", ko: "채점 못 함" },
} satisfies Record<string, Text>;

/** What stands under the table. */
export function classSummary(rows: readonly ClassRow[]): Text {
  const [accepted, all] = [rows.filter(({ isAccepted }) => isAccepted).length, rows.length].map(formatNumber);
  const scores = rows.flatMap(({ isAccepted, score }) => (score && !isAccepted ? [score] : []));
  return sentences(
    { en: `Accepted: ${accepted} of ${all}.`, ko: `${all}개 중 ${accepted}개가 맞았습니다.` },
    scores.some(({ passed, total }) => passed === total) && {
      en: "The score counts small cases only, so a program can have them all and fail a large one.",
      ko: "점수는 작은 테스트만 센 것이어서, 만점이어도 큰 테스트에서 실패할 수 있습니다.",
    },
    scores.some(({ isSample }) => isSample) && {
      en: "A slow program is scored on as many as there was time for.",
      ko: "느린 프로그램은 시간 안에 실행할 수 있었던 테스트만 셉니다.",
    },
  );
}

// A program that expects spaces between cells where there are none, or the reverse.
import type { JudgedRun } from "../judge.js";
import { cause } from "./finding.js";
import { isRight, type PlainCause, type Subject } from "./subject.js";

/** Most programs are cleared by so many runs. */
const FIRST_TRIES = 4;
const MIN_GAIN = 5;
const MIN_ANSWERS = 3;

const FORMATS = {
  joined: {
    en: "The cells of a row have no spaces between them, but it reads them as if they had. Read the row as one word, and take its characters.",
    ko: "한 줄의 칸은 공백 없이 붙어서 주어지는데, 공백으로 나뉜 것처럼 읽고 있습니다. 한 줄을 문자열로 읽은 뒤 한 글자씩 꺼내세요.",
  },
  spaced: {
    en: "The cells of a row have spaces between them, but it reads them as if they had none. Split the row at its spaces.",
    ko: "한 줄의 칸은 공백으로 나뉘어 주어지는데, 붙어 있는 것처럼 읽고 있습니다. 공백을 기준으로 나누어 읽으세요.",
  },
};

/** A first line of digits gives the size, and stays as it is. */
function respaced(input: string): string {
  const isRow = (line: string, at: number): boolean => at > 0 || !/^\d/.test(line);
  const other = (row: string): string => (row.includes(" ") ? row.replaceAll(" ", "") : [...row].join(" "));
  return input
    .split("\n")
    .map((line, at) => (isRow(line, at) ? other(line) : line))
    .join("\n");
}

/** The evidence is that it wins cases when the rows are written in the other way. */
export async function wrongSpacing(subject: Subject, samples: readonly JudgedRun[]): Promise<PlainCause | undefined> {
  const wrong = samples.filter((run) => !isRight(run) && run.verdict !== "time-limit").map(({ input }) => input);
  const { cellGap } = subject.problem;
  if (cellGap === undefined || wrong.length < MIN_GAIN) return undefined;
  const fed = subject.fedWith(respaced);
  if (!(await fed.runAll(wrong.slice(0, FIRST_TRIES))).some(isRight)) return undefined;
  const before = samples.filter(isRight).length;
  const right = (await fed.runAll(samples.map(({ input }) => input))).filter(isRight);
  // A program that reads nonsense may always print the same, which is right now and then.
  const answers = new Set(right.map(({ expected }) => expected));
  if (right.length < before + MIN_GAIN || answers.size < MIN_ANSWERS) return undefined;
  const advice = FORMATS[cellGap === " " ? "spaced" : "joined"];
  const message = {
    en: `${advice.en} With the rows written as it expects, it gets ${right.length} of ${samples.length} inputs right, in place of ${before}.`,
    ko: `${advice.ko} 코드가 기대하는 형식으로 입력을 바꿔 주면, 입력 ${samples.length}개 중 맞히는 것이 ${before}개에서 ${right.length}개로 늘어납니다.`,
  };
  return {
    finding: cause(
      "input-spacing",
      { en: "Misreads the spaces in a row", ko: "입력의 공백 형식을 잘못 읽음" },
      message,
    ),
    behind: { subject: fed, premise: { en: "With the rows read rightly", ko: "입력을 제대로 읽으면" } },
  };
}

// A program that solves another problem than the one that it is checked against.
import { Random, range } from "../../core/index.js";
import type { JudgedRun } from "../judge.js";
import type { OtherProblem } from "../problem.js";
import { numbersIn } from "./extra-output.js";
import { cause } from "./finding.js";
import { isRight, type PlainCause, type Subject } from "./subject.js";

const TRIES = 8;
/** It may have a bug there too. With three different right answers, chance is out of the question. */
const MIN_RIGHT = 5;
const MIN_DIFFERENT = 3;

async function rightAnswers({ judge }: Subject, other: OtherProblem): Promise<number[]> {
  const random = new Random("other");
  const right: number[] = [];
  for (const tried of range(0, TRIES - 1)) {
    if (tried - right.length > TRIES - MIN_RIGHT) break;
    const { input, answer } = other.sample(random);
    const { fault, output } = await judge.runner(input, judge.shortLimit);
    if (fault === undefined && numbersIn(output).at(-1) === answer) right.push(answer);
    else if (fault === "time-limit" && right.length === 0) break;
  }
  return right;
}

export async function otherProblem(
  subject: Subject,
  samples: readonly JudgedRun[],
  others: readonly OtherProblem[],
): Promise<PlainCause | undefined> {
  if (new Set(samples.filter(isRight).map(({ printed }) => printed)).size >= MIN_DIFFERENT) return undefined;
  for (const other of others) {
    const right = await rightAnswers(subject, other);
    if (right.length < MIN_RIGHT || new Set(right).size < MIN_DIFFERENT) continue;
    const title = { en: `Solves another problem: ${other.title.en}`, ko: `다른 문제의 풀이임: ${other.title.ko}` };
    const message = {
      en: `It answers ${right.length} of ${TRIES} inputs of that problem rightly. Check the file's name and the problem's.`,
      ko: `그 문제의 입력 ${TRIES}개 중 ${right.length}개를 맞힙니다. 파일 이름과 문제 번호를 확인하세요.`,
    };
    return { finding: cause("other-problem", title, message) };
  }
  return undefined;
}

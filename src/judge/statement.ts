// A problem's statement. Its source is Markdown of a fixed form: the title and the story, then four sections, for the
// input, the output, a paragraph on each sample, and a paragraph for each hint. `Backticks` are the only markup.
import type { Language, Text } from "../core/index.js";
import type { Limits } from "./runner.js";

export interface Section {
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

export interface Statement {
  /** Its heading is the problem's title. */
  readonly story: Section;
  readonly input: Section;
  readonly output: Section;
  readonly samples: Section;
  /** From a nudge to the whole method. */
  readonly hints: Section;
}

export function statementOf(
  { files }: { files: { statement: Readonly<Record<Language, string>> } },
  language: Language,
): Statement {
  const [story, input, output, samples, hints] = files.statement[language]
    .split(/^#+ /m)
    .slice(1)
    .map((text): Section => {
      const [heading, ...paragraphs] = text.trim().split(/(?:\r?\n){2,}/);
      return { heading, paragraphs: paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " ")) };
    });
  return { story, input, output, samples, hints };
}

export function titleOf(problem: Parameters<typeof statementOf>[0]): Text {
  return { en: statementOf(problem, "en").story.heading, ko: statementOf(problem, "ko").story.heading };
}

/** A paragraph in some other markup: `plain` converts what is outside backticks, and `code` what is inside. */
export function converted(paragraph: string, plain: (text: string) => string, code: (text: string) => string): string {
  return paragraph
    .split("`")
    .map((piece, at) => (at % 2 === 0 ? plain : code)(piece))
    .join("");
}

export function limitsText({ limits: { seconds, megabytes } }: { limits: Limits }): Text {
  return {
    en: `Time limit: ${seconds} s. Memory limit: ${megabytes} MB. Python and Java get more of both.`,
    ko: `시간 제한 ${seconds}초, 메모리 제한 ${megabytes} MB. 파이썬과 자바에는 시간과 메모리를 더 줍니다.`,
  };
}

export const LABELS = {
  input: (number: number): Text => ({ en: `Sample input ${number}`, ko: `예제 입력 ${number}` }),
  output: (number: number): Text => ({ en: `Sample output ${number}`, ko: `예제 출력 ${number}` }),
  hint: (number: number): Text => ({ en: `Hint ${number}`, ko: `힌트 ${number}` }),
};

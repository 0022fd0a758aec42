// Problems as a page to print. It has no script, and needs no other file.
import { stillSlide } from "../draw/frame.js";
import { SHEET_FIT, sheetOf } from "../draw/svg.js";
import { escaped } from "../draw/svg-board.js";
import { converted, LABELS, limitsText } from "../judge/statement.js";
import { language, say } from "./language.js";
import STYLE from "./problem-handout.css";
import type { ProblemView } from "./problem-text.js";

const paragraph = (text: string): string =>
  `<p>${converted(text, escaped, (code) => `<code>${escaped(code)}</code>`)}</p>`;
const section = (heading: string, body: string): string => `<section><h2>${escaped(heading)}</h2>${body}</section>`;

function sample({ problem, statement }: ProblemView, at: number): string {
  const input = problem.samples[at];
  const title = { en: `Sample ${at + 1}`, ko: `예제 ${at + 1}` };
  const { svg } = sheetOf([stillSlide({ ...problem.draw(input, SHEET_FIT), title })], { language: language() });
  const texts = [
    section(say(LABELS.input(at + 1)), `<pre>${escaped(input)}</pre>`),
    section(say(LABELS.output(at + 1)), `<pre>${problem.answer(input)}</pre>`),
  ];
  return `<div class="sample"><div><div class="pair">${texts.join("")}</div>${paragraph(statement.samples.paragraphs[at])}</div>${svg}</div>`;
}

function article(view: ProblemView): string {
  const { entry, problem, statement, hints, solution } = view;
  const { story, input, output } = statement;
  return [
    `<article><h1><small>${entry.id}</small> ${escaped(story.heading)}</h1><p class="limits">${escaped(say(limitsText(problem)))}</p>`,
    ...story.paragraphs.map(paragraph),
    ...[input, output].map(({ heading, paragraphs }) => section(heading, paragraphs.map(paragraph).join(""))),
    ...problem.samples.map((_, at) => sample(view, at)),
    ...hints.map((hint, at) => section(say(LABELS.hint(at + 1)), paragraph(hint))),
    solution
      ? `<div class="solution"><h2>${say({ en: "Model solution", ko: "모범 답안" })}</h2><pre>${escaped(solution)}</pre></div>`
      : "",
    "</article>",
  ].join("\n");
}

export function handout(views: readonly ProblemView[]): string {
  const title = views.length > 1 ? "gridglow" : views[0].statement.story.heading;
  return [
    `<!doctype html><html lang="${language()}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<title>${escaped(title)}</title><style>${STYLE}</style></head><body><main>`,
    ...views.map(article),
    "</main></body></html>\n",
  ].join("\n");
}

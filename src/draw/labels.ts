// The words around a frame, the same in every output.

import { type Cell, cellName, clamp, formatNumber, type Language } from "../core/index.js";
import type { Counter, ProgramState, Queue, Slide } from "./frame.js";

export function stepText({ number, total, note }: Slide, language: Language): string {
  const step = { en: `Step ${number} of ${total}`, ko: `${total}단계 중 ${number}단계` }[language];
  return note === undefined ? step : `${step}: ${note[language]}`;
}

export function countersText(counters: readonly Counter[], language: Language): string[] {
  return counters.map(({ name, value }) => `${name[language]} ${value}`);
}

/** With no space inside, since spaces part the cells of a list. */
export function listedCellName(cell: Cell): string {
  return cellName(cell).replace(" ", "");
}

/** A queue's name, its first `cells` cells, and how many more there are. */
export function queueText({ style, front, length }: Queue, language: Language, cells = front.length): string {
  const shown = front.slice(0, cells).map(listedCellName);
  const more = length - shown.length;
  const rest = more === 0 ? [] : [shown.length === 0 ? formatNumber(more) : `+${formatNumber(more)}`];
  const empty = { en: "empty", ko: "비어 있음" }[language];
  return `${style.name[language]}: ${[...shown, ...rest].join(" ") || empty}`;
}

/** With as many of its first cells as fit. */
export function fittedQueueText(queue: Queue, language: Language, fits: (text: string) => boolean): string {
  let cells = queue.front.length;
  while (cells > 0 && !fits(queueText(queue, language, cells))) cells--;
  return queueText(queue, language, cells);
}

/** At most `count` lines of a source around the present one, less the indent that they share. */
export function linesAround({ lines, line }: ProgramState, count: number): { number: number; text: string }[] {
  const first = clamp(line - Math.ceil(count / 2), 0, Math.max(0, lines.length - count));
  const shown = lines.slice(first, first + count);
  const indent = Math.min(...shown.filter((text) => text !== "").map((text) => text.search(/\S/)));
  return shown.map((text, at) => ({ number: first + at + 1, text: text.slice(indent) }));
}

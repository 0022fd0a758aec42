// The words of a replay. They say what happened, and never why.
import {
  type Cell,
  cellName,
  escapeControls,
  formatNumber,
  plural,
  sentences,
  type Text,
  toText,
} from "../core/index.js";
import { indicesOf, type Position } from "./grid-forms.js";
import type { Grid, Layout } from "./layout.js";
import { bareName, isList, isStruct, latestAt, type Trace, type Value } from "./trace.js";

const MAX_VALUE_LENGTH = 40;
const MAX_VARIABLES = 16;
const MAX_CHANGES_LISTED = 12;

function written(value: Value | undefined): string {
  if (value === undefined || value === null) return "?";
  if (isList(value)) return `[${value.slice(0, MAX_VALUE_LENGTH).map(written).join(", ")}]`;
  if (!isStruct(value)) return typeof value === "string" ? `'${value}'` : String(value);
  if (isList(value.$set)) return `{${written(value.$set).slice(1, -1)}}`;
  if (!isList(value.$map)) return `(${Object.values(value).map(written).join(", ")})`;
  const pairs = value.$map.slice(0, MAX_VALUE_LENGTH).map((pair) => (isList(pair) ? pair.map(written).join(":") : "?"));
  return `{${pairs.join(", ")}}`;
}

function valueText(value: Value | undefined): string {
  const text = escapeControls(written(value).replaceAll("\n", "\\n"));
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH - 3)}...` : text;
}

/** The variables that are not drawn, those that changed last first. */
export function variablesText({ versions }: Layout, drawn: ReadonlySet<string>, step: number): Text {
  const live = [...versions].flatMap(([variable, own]) => {
    const version = latestAt(own, step);
    return version && version.value !== null && !drawn.has(variable) ? [{ name: bareName(variable), ...version }] : [];
  });
  const latest = new Set(live.toSorted((a, b) => b.step - a.step).slice(0, MAX_VARIABLES));
  // They keep their places from step to step, so that the eye can follow one. Numbers come first.
  const shown = live
    .filter((variable) => latest.has(variable))
    .sort((a, b) => Number(typeof a.value === "object") - Number(typeof b.value === "object"));
  return toText(
    shown.map(({ name, value }) => `${escapeControls(name)}=${valueText(value).replaceAll(", ", ",")}`).join("  "),
  );
}

export function differenceText(count: number, name: Text): Text {
  if (count === 0) return { en: `The same as ${name.en}.`, ko: `${name.ko}: 모두 일치` };
  return {
    en: `Differs from ${name.en} in ${plural(count, "cell")}.`,
    ko: `${name.ko}: ${formatNumber(count)}칸 다름`,
  };
}

export function skippedText(skipped: number): Text {
  return {
    en: `After this line, ${formatNumber(skipped)} steps of its loop were passed over; what they changed is shown here.`,
    ko: `이 줄 다음에 반복문의 ${formatNumber(skipped)}단계를 건너뛰었습니다. 그동안 바뀐 값은 이 단계에 함께 나옵니다.`,
  };
}

export function outsideText(name: string, count: number): Text {
  const queue = escapeControls(name);
  return {
    en: `${queue} holds ${plural(count, "cell")} outside the board.`,
    ko: `${queue}에 판 밖의 칸이 ${formatNumber(count)}개 들어 있습니다.`,
  };
}

/** Where the first cell is, as `--place` would say it. */
export function positionText({ offset, isSwapped }: Position): string {
  return `${offset.join()}${isSwapped ? ",swap" : ""}`;
}

/** Every change to one cell of a grid, in the whole run. `numberOf` gives the replay's number for a step of the trace. */
export function historyText(
  { name, states, placement }: Grid,
  cell: Cell,
  columns: number,
  { steps }: Trace,
  numberOf: (step: number) => number,
): Text {
  const at = cell[0] * columns + cell[1];
  const changes = states.filter(
    ({ cells }, index) => cells[at] !== undefined && cells[at] !== states[index - 1]?.cells[at],
  );
  const indices = placement.form === "rows" ? ` [${indicesOf(cell, placement).join("][")}]` : "";
  const listed = (language: "en" | "ko"): string =>
    changes
      .slice(0, MAX_CHANGES_LISTED)
      .map(({ step, cells }) => {
        const [value, line, number] = [valueText(cells[at]), steps[step].line, numberOf(step)];
        return language === "en"
          ? `${value} (line ${line}, step ${number})`
          : `${value}(${line}번째 줄, ${number}단계)`;
      })
      .join(" > ");
  const [head, more] = [`${cellName(cell)} ${escapeControls(name)}${indices}:`, changes.length - MAX_CHANGES_LISTED];
  return sentences(
    toText(head),
    changes.length === 0
      ? { en: "it never has a value.", ko: "값이 들어온 적이 없습니다." }
      : { en: `${listed("en")}.`, ko: `${listed("ko")}.` },
    changes.length === 1 && { en: "Nothing ever changes it.", ko: "그 뒤로 한 번도 바뀌지 않습니다." },
    more > 0 && { en: `It changes ${plural(more, "more time")}.`, ko: `그 뒤로 ${formatNumber(more)}번 더 바뀝니다.` },
  );
}

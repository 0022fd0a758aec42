// The other common method: find the day on which each cell melts, then unite cells in that order.
import { formatNumber, neighboursOf, plural, range, type Text } from "../../../../core/index.js";
import type { CellStyle } from "../../../../draw/frame.js";
import { ICONS, icon } from "../../../../draw/icons.js";
import type { Lesson, LessonResult } from "../../../../lesson/lesson.js";
import { type FlagStyle, Recorder, WORK } from "../../../../lesson/recorder.js";
import type { LakeInput } from "../../input.js";
import { stepsFor } from "../../solver/model.js";
import { STYLES } from "../../styles.js";
import { DAY } from "../captions.js";
import { fourQueues } from "../method.js";
import { Groups } from "./groups.js";
import { solution } from "./solution.js";

const ICE = 1 << 0;
const SWAN = 1 << 1;
const MELTED = 1 << 2;
const WITH_FIRST_SWAN = 1 << 3;
const WITH_OTHER_SWAN = 1 << 4;
/** Days 1 to 9 have the next nine flags. Later days share the last. */
const LAST_NUMBERED = 9;
const flagOfDay = (day: number): number => WITH_OTHER_SWAN << Math.min(day, LAST_NUMBERED);

function styleOfDay(day: number): CellStyle {
  const name =
    day < LAST_NUMBERED
      ? { en: `melts on day ${day}`, ko: `${day}일째에 녹음` }
      : { en: `melts on day ${day} or later`, ko: `${day}일째 이후에 녹음` };
  // From light blue toward white, a tenth of the way each day.
  const fill = `#${[150, 196, 232].map((start) => Math.round(start + ((255 - start) * day) / 10).toString(16)).join("")}`;
  return {
    name,
    glyph: String(day),
    icon: { ...icon("day", [], "texture"), digit: { x: 12, y: 16, size: 11 } },
    ink: "#14395c",
    fill,
  };
}

const BACKGROUNDS: readonly FlagStyle[] = [
  [WITH_FIRST_SWAN, { ...STYLES.swum, name: { en: "the first swan's group", ko: "첫 백조의 집합" } }],
  [
    WITH_OTHER_SWAN,
    {
      name: { en: "another swan's group", ko: "다른 백조의 집합" },
      glyph: "+",
      icon: ICONS.socket,
      ink: "#d9c8f7",
      fill: "#7a55b8",
    },
  ],
  [MELTED, STYLES.melted],
  ...range(1, LAST_NUMBERED).map((day): FlagStyle => [flagOfDay(day), styleOfDay(day)]),
  [ICE, STYLES.ice],
  [0, STYLES.water],
];

/** Only so many days of the first phase get a step of their own. */
const MAX_LAYERS_SHOWN = 8;

function run(input: LakeInput, isRecorded = false): LessonResult {
  const { shape } = input;
  const recorder = new Recorder(
    { ...shape, backgrounds: BACKGROUNDS, marks: [[SWAN, STYLES.swan]], arrows: [] },
    isRecorded,
  );
  const { grid } = recorder;
  const steps = stepsFor(input.diagonal);
  const symbols = input.rows.join("");
  let work = 0;
  const say = (caption: Text, parts: string[], isKey: boolean, day: number): void => {
    const counters = [
      { name: DAY, value: formatNumber(day) },
      { name: WORK, value: formatNumber(work) },
    ];
    recorder.record(() => ({ caption, parts, isKey, counters, queues: [], arrows: [] }));
  };

  /** For each day, the cells that are water from that day on. */
  const layers: number[][] = [[]];
  const swans: number[] = [];
  const dayOf = new Float64Array(symbols.length).fill(Infinity);
  for (let cell = 0; cell < symbols.length; cell++) {
    if (symbols[cell] !== ".") grid.set(cell, symbols[cell] === "X" ? ICE : SWAN);
    if (symbols[cell] === "L") swans.push(cell);
    if (symbols[cell] === "X") continue;
    dayOf[cell] = 0;
    layers[0].push(cell);
  }
  const plan = {
    en: "The ice melts whatever the swans do. So first leave them aside, and find the day on which each cell melts.",
    ko: "얼음은 백조와 상관없이 녹습니다. 그러니 백조는 잠시 잊고, 칸마다 며칠째에 녹는지부터 구합니다.",
  };
  say(plan, ["start"], true, 0);
  for (let day = 1, left = symbols.length - layers[0].length; left > 0; day++) {
    const layer: number[] = [];
    for (const cell of layers[day - 1])
      for (const beside of neighboursOf(cell, shape, steps)) {
        work++;
        if (dayOf[beside] <= day) continue;
        dayOf[beside] = day;
        grid.set(beside, flagOfDay(day));
        layer.push(beside);
      }
    layers.push(layer);
    left -= layer.length;
    const found = {
      en: `The ice beside the cells of day ${day - 1} melts on day ${day}: ${plural(layer.length, "cell")}.`,
      ko: `${day - 1}일째의 물과 맞닿은 얼음 ${formatNumber(layer.length)}칸은 ${day}일째에 녹습니다.`,
    };
    const all = {
      en: `Now every cell has its day, the last being day ${formatNumber(day)}. It is the distance to the nearest water.`,
      ko: `이제 모든 칸의 날짜를 압니다. 가장 늦은 칸은 ${formatNumber(day)}일째이고, 날짜는 가장 가까운 물까지의 거리와 같습니다.`,
    };
    if (left === 0 || day <= MAX_LAYERS_SHOWN) say(left === 0 ? all : found, ["days"], left === 0 || day === 1, 0);
  }

  const groups = new Groups(symbols.length, swans, (cell, swan) =>
    grid.set(cell, swan === 0 ? WITH_FIRST_SWAN : WITH_OTHER_SWAN),
  );
  for (let day = 0; ; day++) {
    for (const cell of layers[day]) {
      grid.set(cell, MELTED, day > 0);
      for (const beside of neighboursOf(cell, shape, steps)) {
        work++;
        if (dayOf[beside] <= day) groups.unite(cell, beside);
      }
    }
    const [when, cells] = [formatNumber(day), layers[day].length];
    const united =
      day === 0
        ? { en: "Day 0: each pond becomes one group.", ko: "0일째: 서로 이어진 물을 하나의 집합으로 묶습니다." }
        : {
            en: `Day ${when}: unite its ${plural(cells, "cell")} with the water beside.`,
            ko: `${when}일째: 이날 녹는 ${formatNumber(cells)}칸을 옆의 물과 합칩니다.`,
          };
    const haveMet = groups.areTogether(swans);
    recorder.remark(
      haveMet
        ? {
            en: `The swans are now in one group, so the answer is ${when}.`,
            ko: `백조가 모두 같은 집합에 있으므로 답은 ${when}입니다.`,
          }
        : { en: "The swans are still in different groups.", ko: "백조는 아직 서로 다른 집합에 있습니다." },
    );
    say(united, haveMet ? ["join", "answer"] : ["join"], haveMet || day === 0, day);
    if (haveMet) return { answer: day, work, depth: 0, recorder };
  }
}

export const meltDays: Lesson<LakeInput> = {
  ...fourQueues,
  id: "melt-days",
  title: { en: "Melt days, then union-find", ko: "녹는 날을 구한 뒤 유니온 파인드" },
  solution,
  run,
};

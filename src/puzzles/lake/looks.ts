import type { Look } from "../../core/frame.js";

const WATER = "#1f5f99";
const ICE = "#e3f1fa";

export const LOOKS = {
  ice: { name: { en: "ice", ko: "얼음" }, glyph: "X", figure: "facet", ink: "#9cc0d9", fill: ICE },
  water: { name: { en: "water", ko: "물" }, glyph: ".", figure: "none", ink: "#9cc9f0", fill: WATER },
  melted: { name: { en: "melted", ko: "녹은 얼음" }, glyph: "~", figure: "wave", ink: "#8fc3ec", fill: "#3f86c2" },
  route: { name: { en: "route", ko: "경로" }, glyph: "*", figure: "disc", ink: "#ffd23f", fill: WATER },
  barrier: {
    name: { en: "barrier a day earlier", ko: "하루 전의 장벽" },
    glyph: "!",
    figure: "frame",
    ink: "#ff5d5d",
    fill: WATER,
  },
  swan: { name: { en: "swan", ko: "백조" }, glyph: "L", figure: "swan", ink: "#ffffff", fill: WATER },
  swum: { name: { en: "swum", ko: "백조가 다녀간 물" }, glyph: "o", figure: "dot", ink: "#c8f7ec", fill: "#1c9a8f" },
  swanToday: {
    name: { en: "swan queue, today", ko: "백조 큐(오늘)" },
    glyph: "S",
    figure: "diamond",
    ink: "#ffb02e",
    fill: WATER,
  },
  swanTomorrow: {
    name: { en: "swan queue, tomorrow", ko: "백조 큐(내일)" },
    glyph: "s",
    figure: "hollowDiamond",
    ink: "#f2591d",
    fill: ICE,
  },
  waterToday: {
    name: { en: "water queue, today", ko: "물 큐(오늘)" },
    glyph: "W",
    figure: "square",
    ink: "#7fe7ff",
    fill: WATER,
  },
  waterTomorrow: {
    name: { en: "water queue, tomorrow", ko: "물 큐(내일)" },
    glyph: "w",
    figure: "ring",
    ink: "#e7b3ff",
    fill: "#3f86c2",
  },
} as const satisfies Record<string, Look>;

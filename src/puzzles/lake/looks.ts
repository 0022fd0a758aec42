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
} as const satisfies Record<string, Look>;

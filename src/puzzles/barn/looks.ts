import type { Look } from "../../core/frame.js";

const NIGHT = "#2b2433";
const LAMP = "#ffd27a";

export const LOOKS = {
  dark: { name: { en: "dark", ko: "어두운 방" }, glyph: ".", figure: "none", ink: "#8d819c", fill: NIGHT },
  lit: { name: { en: "lit, not entered", ko: "불만 켜진 방" }, glyph: "o", figure: "ring", ink: "#a8661b", fill: LAMP },
  entered: { name: { en: "entered", ko: "들어간 방" }, glyph: "#", figure: "dot", ink: "#6b3410", fill: "#f29e4c" },
  start: { name: { en: "start", ko: "출발점" }, glyph: "S", figure: "triangle", ink: "#3a1c08", fill: "#f29e4c" },
  walk: { name: { en: "the walk", ko: "걸어가는 길" }, glyph: "*", figure: "disc", ink: "#fff6e0", fill: "#f29e4c" },
  blocked: {
    name: { en: "never entered", ko: "들어갈 수 없는 방" },
    glyph: "x",
    figure: "cross",
    ink: "#ff5d73",
    fill: NIGHT,
  },
  asked: {
    name: { en: "the room asked about", ko: "물어본 방" },
    glyph: "?",
    figure: "frame",
    ink: "#39c5ff",
    fill: NIGHT,
  },
} as const satisfies Record<string, Look>;

import type { Look } from "../../core/frame.js";

const PANEL = "#1b2130";

export const LOOKS = {
  off: { name: { en: "off", ko: "꺼짐" }, glyph: ".", figure: "socket", ink: "#66728c", fill: PANEL },
  on: { name: { en: "on", ko: "켜짐" }, glyph: "O", figure: "bulb", ink: "#ffd95a", fill: PANEL },
  press: { name: { en: "press", ko: "누름" }, glyph: "*", figure: "plus", ink: "#2fd5c4", fill: PANEL },
  obstruction: {
    name: { en: "obstruction", ko: "불가능의 증거" },
    glyph: "!",
    figure: "frame",
    ink: "#ff6b81",
    fill: PANEL,
  },
} as const satisfies Record<string, Look>;

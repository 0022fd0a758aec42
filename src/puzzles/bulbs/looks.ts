import type { Look } from "../../core/frame.js";
import { HOLE } from "./model.js";

const PANEL = "#1b2130";
const PRESS = "#2fd5c4";
const ALERT = "#ff6b81";

export const LOOKS = {
  off: { name: { en: "off", ko: "꺼짐" }, glyph: ".", figure: "socket", ink: "#66728c", fill: PANEL },
  on: { name: { en: "on", ko: "켜짐" }, glyph: "O", figure: "bulb", ink: "#ffd95a", fill: PANEL },
  hole: { name: { en: "hole", ko: "빈자리" }, glyph: "_", figure: "none", ink: "#66728c", fill: "#07090e" },
  press: { name: { en: "press", ko: "누름" }, glyph: "*", figure: "plus", ink: PRESS, fill: PANEL },
  obstruction: {
    name: { en: "obstruction", ko: "불가능의 증거" },
    glyph: "!",
    figure: "frame",
    ink: ALERT,
    fill: PANEL,
  },
  focus: {
    name: { en: "just turned off", ko: "방금 끈 전구" },
    glyph: "<",
    figure: "corners",
    ink: "#8ab8ff",
    fill: PANEL,
  },
  leftover: { name: { en: "left on", ko: "끄지 못한 전구" }, glyph: "x", figure: "frame", ink: ALERT, fill: PANEL },
  quiet: {
    name: { en: "quiet pattern", ko: "조용한 패턴" },
    glyph: "q",
    figure: "hollowDiamond",
    ink: "#c79bff",
    fill: PANEL,
  },
} as const satisfies Record<string, Look>;

const STATE_INKS = ["#ffd95a", "#ff9f5a", "#ff7fa8", "#c79bff", "#7fb2ff", "#6fe0d0", "#9be37a", "#e4e87a", "#ffffff"];

/** The look of each code. */
export function groundLooks(states: number): Look[] {
  return Array.from({ length: HOLE + 1 }, (_, code): Look => {
    if (code === 0 || code === HOLE) return code === 0 ? LOOKS.off : LOOKS.hole;
    if (states === 2) return LOOKS.on;
    const name = { en: `state ${code}`, ko: `상태 ${code}` };
    return { name, glyph: String(code), figure: "numberedBulb", ink: STATE_INKS[code - 1], fill: PANEL };
  });
}

export function pressLook(times: number): Look {
  if (times === 1) return LOOKS.press;
  return {
    name: { en: `press ${times} times`, ko: `${times}번 누름` },
    glyph: `*${times}`,
    figure: "badge",
    ink: PRESS,
    fill: PANEL,
  };
}

export function obstructionLook(weight: number): Look {
  if (weight === 1) return LOOKS.obstruction;
  const name = { en: `obstruction, counted ${weight} times`, ko: `불가능의 증거(${weight}배)` };
  return { name, glyph: `!${weight}`, figure: "badge", ink: ALERT, fill: PANEL };
}

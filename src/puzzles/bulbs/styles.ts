import type { Text } from "../../core/index.js";
import type { CellStyle } from "../../draw/frame.js";
import { circle, ICONS, type Icon, icon, outlined, type Stroke } from "../../draw/icons.js";
import { HOLE } from "./solver/model.js";

const PANEL = "#1b2130";
const PRESS = "#2fd5c4";
const FLIPPED = "#ff9d47";
const ALERT = "#ff6b81";

const GLOW: Stroke[] = [
  { path: circle(11.5), opacity: 0.1 },
  { path: circle(9.8), opacity: 0.22 },
  { path: circle(8) },
];
const SHINE: Stroke = { path: "M7.2 10.5a5.2 5.2 0 0 1 3.6-3.4", line: 1.3, colour: "#ffffff", opacity: 0.85 };
const BULB = icon("bulb", [...GLOW, SHINE], "lamp");
const NUMBERED_BULB: Icon = { ...icon("numberedBulb", GLOW, "lamp"), digit: { x: 12, y: 15.9, size: 11 } };

/** An arrowhead that points off the board. */
function overhang(id: string, name: Text, glyph: string, path: string): CellStyle {
  return { name, glyph, icon: icon(id, outlined(path), "border"), ink: FLIPPED, fill: PANEL, isNeverHidden: true };
}

export const STYLES = {
  off: { name: { en: "off", ko: "꺼짐" }, glyph: ".", icon: ICONS.socket, ink: "#66728c", fill: PANEL },
  on: { name: { en: "on", ko: "켜짐" }, glyph: "O", icon: BULB, ink: "#ffd95a", fill: PANEL },
  hole: { name: { en: "hole", ko: "빈자리" }, glyph: "_", icon: ICONS.none, ink: "#66728c", fill: "#07090e" },
  press: { name: { en: "press", ko: "누름" }, glyph: "*", icon: ICONS.plus, ink: PRESS, fill: PANEL },
  obstruction: {
    name: { en: "obstruction", ko: "풀 수 없는 이유" },
    glyph: "!",
    icon: ICONS.frame,
    ink: ALERT,
    fill: PANEL,
  },
  focus: {
    name: { en: "just turned off", ko: "방금 끈 전구" },
    glyph: "<",
    icon: ICONS.corners,
    ink: "#8ab8ff",
    fill: PANEL,
  },
  flipped: {
    name: { en: "flipped by this press", ko: "이번에 뒤집힌 전구" },
    glyph: "=",
    icon: icon(
      "outline",
      [
        { path: "M1 1h22v22H1z", opacity: 0.16 },
        { path: "M1 1h22v22H1z", line: 1.3 },
      ],
      "border",
    ),
    ink: FLIPPED,
    fill: PANEL,
    isNeverHidden: true,
  },
  overLeft: overhang("overLeft", { en: "hangs over the left end", ko: "왼쪽 밖으로 걸침" }, "(", "M6.5 6L1.5 12l5 6z"),
  overRight: overhang(
    "overRight",
    { en: "hangs over the right end", ko: "오른쪽 밖으로 걸침" },
    ")",
    "M17.5 6l5 6-5 6z",
  ),
  leftover: { name: { en: "left on", ko: "끄지 못한 전구" }, glyph: "x", icon: ICONS.frame, ink: ALERT, fill: PANEL },
  quiet: {
    name: { en: "quiet pattern", ko: "상쇄 패턴" },
    glyph: "q",
    icon: ICONS.hollowDiamond,
    ink: "#c79bff",
    fill: PANEL,
  },
} as const satisfies Record<string, CellStyle>;

const STATE_INKS = ["#ffd95a", "#ff9f5a", "#ff7fa8", "#c79bff", "#7fb2ff", "#6fe0d0", "#9be37a", "#e4e87a", "#ffffff"];

/** The style of each code. */
export function backgroundStyles(states: number): CellStyle[] {
  return Array.from({ length: HOLE + 1 }, (_, code): CellStyle => {
    if (code === 0 || code === HOLE) return code === 0 ? STYLES.off : STYLES.hole;
    if (states === 2) return STYLES.on;
    const name = { en: `state ${code}`, ko: `상태 ${code}` };
    return { name, glyph: String(code), icon: NUMBERED_BULB, ink: STATE_INKS[code - 1], fill: PANEL };
  });
}

export function pressStyle(times: number): CellStyle {
  if (times === 1) return STYLES.press;
  return {
    name: { en: `press ${times} times`, ko: `${times}번 누름` },
    glyph: `*${times}`,
    icon: ICONS.badge,
    ink: PRESS,
    fill: PANEL,
  };
}

export function obstructionStyle(weight: number): CellStyle {
  if (weight === 1) return STYLES.obstruction;
  const name = { en: `obstruction, counted ${weight} times`, ko: `풀 수 없는 이유(${weight}배)` };
  return { name, glyph: `!${weight}`, icon: ICONS.badge, ink: ALERT, fill: PANEL };
}

import type { CellStyle } from "../../draw/frame.js";
import { ICONS } from "../../draw/icons.js";

const NIGHT = "#2b2433";
const LAMP = "#ffd27a";
const FLOOR = "#f29e4c";

// A proof and a search draw these two alike, under different names.
const LIT = { glyph: "o", icon: ICONS.ring, ink: "#a8661b", fill: LAMP };
const ENTERED = { glyph: "#", icon: ICONS.dot, ink: "#6b3410", fill: FLOOR };

export const STYLES = {
  dark: { name: { en: "dark", ko: "어두운 방" }, glyph: ".", icon: ICONS.none, ink: "#8d819c", fill: NIGHT },
  lit: { ...LIT, name: { en: "lit, not entered", ko: "불만 켜진 방" } },
  entered: { ...ENTERED, name: { en: "entered", ko: "들어간 방" } },
  start: { name: { en: "start", ko: "출발점" }, glyph: "S", icon: ICONS.triangle, ink: "#3a1c08", fill: FLOOR },
  walk: { name: { en: "the walk", ko: "걸어가는 길" }, glyph: "*", icon: ICONS.disc, ink: "#fff6e0", fill: FLOOR },
  blocked: {
    name: { en: "never entered", ko: "들어갈 수 없는 방" },
    glyph: "x",
    icon: ICONS.cross,
    ink: "#ff5d73",
    fill: NIGHT,
  },
  asked: {
    name: { en: "the room asked about", ko: "물어본 방" },
    glyph: "?",
    icon: ICONS.frame,
    ink: "#39c5ff",
    fill: NIGHT,
  },
  bordering: {
    name: { en: "dark, but bordering", ko: "맞닿은 어두운 방" },
    glyph: "-",
    icon: ICONS.socket,
    ink: "#c9b8e8",
    fill: "#54466b",
  },
  waiting: { ...LIT, name: { en: "lit", ko: "불 켜진 방" } },
  visited: { ...ENTERED, name: { en: "visited", ko: "방문한 방" } },
  queued: { name: { en: "queue", ko: "큐" }, glyph: "q", icon: ICONS.frame, ink: "#1272d6", fill: LAMP },
  here: {
    name: { en: "you are here", ko: "지금 있는 방" },
    glyph: "@",
    icon: ICONS.triangle,
    ink: "#ffffff",
    fill: FLOOR,
  },
  wire: {
    name: { en: "switch to its room", ko: "스위치가 켜는 방" },
    glyph: ">",
    icon: ICONS.arrow,
    ink: "#a99bc4",
    fill: NIGHT,
  },
  flipped: {
    name: { en: "flipped now", ko: "방금 누른 스위치" },
    glyph: ">",
    icon: ICONS.arrow,
    ink: "#12d6b0",
    fill: NIGHT,
  },
} as const satisfies Record<string, CellStyle>;

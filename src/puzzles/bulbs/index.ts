import type { Puzzle } from "../puzzle.js";

export const bulbs: Puzzle = {
  id: "bulbs",
  order: 3,
  name: { en: "Bulbs", ko: "전구 끄기" },
  aliases: ["lights-out"],
  question: { en: "Lights Out, in the fewest presses", ko: "최소 몇 번 눌러야 전구를 모두 끌 수 있을까요?" },
  options: [
    {
      flag: "stencil",
      value: "SHAPE",
      isForGenerate: true,
      isRule: true,
      help: {
        en: "what a press changes: plus (default), row, block, cross, or rows such as 010/111/010",
        ko: "누르면 바뀌는 모양: plus(기본값), row, block, cross 또는 010/111/010 같은 직접 그린 모양",
      },
    },
    {
      flag: "edges",
      value: "KIND",
      isForGenerate: true,
      isRule: true,
      help: {
        en: "clip (default) drops what hangs over, fit forbids it, wrap makes a torus",
        ko: "판 밖으로 나간 부분을 clip(기본값)은 버리고, fit은 금지하고, wrap은 반대편에 이어 붙임",
      },
    },
    {
      flag: "target",
      value: "on|FILE",
      isForGenerate: true,
      isRule: true,
      help: { en: "the board to reach (default: off)", ko: "목표 상태(기본값: off)" },
    },
    {
      flag: "states",
      value: "K",
      isForGenerate: true,
      isRule: true,
      help: {
        en: "a press adds 1 modulo K, from 2 (default) to 10",
        ko: "전구의 상태 수, 2(기본값)부터 10까지. 누르면 1 증가(mod K)",
      },
    },
    {
      flag: "any",
      help: { en: "take any solution, without looking for the fewest", ko: "최솟값을 찾지 않고 아무 해나 출력" },
    },
    {
      flag: "all",
      help: { en: "list every solution, the answer's first", ko: "모든 해를 나열(답에 해당하는 해가 맨 앞)" },
    },
    {
      flag: "time-limit",
      value: "SECONDS",
      isForGenerate: true,
      help: { en: "how long to search (default: 10)", ko: "탐색 제한 시간(기본값: 10초)" },
    },
  ],
  solver: async () => (await import("./solver/index.js")).solve,
  lessons: async () => (await import("./lesson/index.js")).lessons,
  play: async () => (await import("./play/index.js")).play,
  generator: async () => (await import("./generate/index.js")).generator,
  problems: [
    {
      id: "14927",
      title: { en: "Bulbs Out", ko: "전구 끄기" },
      order: 6,
      teaches: { en: "the same with bits, and several solutions", ko: "비트마스크로 빠르게, 여러 해 중 최소 찾기" },
      load: async () => (await import("./problems/14927/problem.js")).problem,
    },
    {
      id: "1080",
      title: { en: "Flipping Blocks", ko: "행렬" },
      order: 3,
      teaches: { en: "a sweep in which every move is forced", ko: "선택의 여지가 없는 그리디" },
      load: async () => (await import("./problems/1080/problem.js")).problem,
      ownParts: async () => (await import("./problems/1080/problem.js")).parts,
    },
    {
      id: "2138",
      title: { en: "A Row of Bulbs", ko: "전구와 스위치" },
      order: 4,
      teaches: { en: "try the first move both ways", ko: "첫 버튼만 두 경우로 나누기" },
      load: async () => (await import("./problems/2138/problem.js")).problem,
      ownParts: async () => (await import("./problems/2138/problem.js")).parts,
    },
    {
      id: "14939",
      title: { en: "Ten by Ten", ko: "불 끄기" },
      order: 5,
      teaches: { en: "try every first row", ko: "첫 줄만 모두 시도하기" },
      load: async () => (await import("./problems/14939/problem.js")).problem,
      ownParts: async () => (await import("./problems/14939/problem.js")).parts,
    },
  ],
};

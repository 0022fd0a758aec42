// Each mistake as an edit of the model solution. The tests run every one.
import { type Edit, wrongLines } from "../../../listing/wrong-lines.js";

export const noDayZero = wrongLines({
  pseudo: [
    ["@answer", "from day 1: if the other swan is seen, print the day | 1일째부터: 다른 백조를 봤으면 날짜를 출력한다"],
  ],
  py: [["if seen[swans[1]]", "if day > 0 and seen[swans[1]]:"]],
  cpp: [["if (seen[swans[1]])", "if (day > 0 && seen[swans[1]]) {"]],
});

export const swanNotWater = wrongLines({
  pseudo: [["put water beside ice", "put '.' beside ice in the water's queue | 얼음과 맞닿은 '.' 칸만 물 큐에 넣는다"]],
  py: [['!= "L"', 'if lake[cell] != ".": continue']],
  cpp: [["!= 'L'", "if (lake[cell] != '.') continue;"]],
});

export const meltsInPlace = wrongLines({
  pseudo: [
    [
      "@melt",
      "for each cell of the lake: | 호수의 칸마다:",
      "    if it is ice beside water, melt it at once | 물과 맞닿은 얼음이면 곧바로 녹인다",
    ],
  ],
  py: [
    [
      "@melt",
      "for cell in range(len(lake)):",
      '    if lake[cell] != "X": continue',
      "    for step in sides:",
      '        if lake[cell + step] in ".L": lake[cell] = "."',
    ],
  ],
  cpp: [
    [
      "@melt",
      "for (int cell = 0; cell < cells; cell++) {",
      "  if (lake[cell] != 'X') continue;",
      "  for (int step : sides)",
      "    if (lake[cell + step] == '.' || lake[cell + step] == 'L')",
      "      lake[cell] = '.';",
      "}",
    ],
  ],
});

/** Water that has been reached turns into "~". `add` is the queue's method. */
const spreadsFromSwans = (add: string): Edit[] => [
  ["!= 'L'", "if (lake[cell] != 'L') continue;"],
  ["if (touchesIce)", `waterToday.${add}(cell);`],
  [
    "!= 'X') continue",
    "if (lake[cell + step] == '.') {",
    "  lake[cell + step] = '~';",
    `  waterToday.${add}(cell + step);`,
    "}",
    "=",
  ],
  ["lake[cell + step] = '.'", "lake[cell + step] = '~';"],
];

export const onlySwanPondsMelt = wrongLines({
  pseudo: [
    ["put water beside ice", "put only the swans in the water's queue | 백조가 있는 칸만 물 큐에 넣는다"],
    [
      "for each neighbour that is ice",
      "queue its new neighbours that are water | 처음 닿은 이웃 물 칸을 물 큐에 넣는다",
      "=",
    ],
  ],
  py: [
    ['!= "L"', 'if lake[cell] != "L": continue'],
    ['@start == "X"', 'if lake[cell + step] != "#":'],
    [
      '!= "X": continue',
      'if lake[cell + step] == ".":',
      '    lake[cell + step] = "~"',
      "    water_today.append(cell + step)",
      "=",
    ],
    ['lake[cell + step] = "."', 'lake[cell + step] = "~"'],
  ],
  cpp: spreadsFromSwans("push_back"),
  java: spreadsFromSwans("add"),
});

export const countsIceCrossed = wrongLines({
  pseudo: [["@melt", "melt only the ice that stopped the swan | 백조를 막은 얼음만 녹인다"]],
  py: [["@melt", 'for cell in swan_tomorrow: lake[cell] = "."']],
  cpp: [["@melt", "for (int cell : swanTomorrow) lake[cell] = '.';"]],
});

const EIGHT = "-width-1, -width, -width+1, -1, 1, width-1, width, width+1";
const eightIn = {
  py: `for step in [${EIGHT}]:`,
  cpp: `for (int step : {${EIGHT}})`,
  java: `for (int step : new int[] {${EIGHT}})`,
};

export const diagonalSwim = wrongLines({
  pseudo: [["unseen neighbour", "else, for each unseen cell of the 8 around: | 물이면, 둘레 8칸 중 처음 보는 칸마다:"]],
  py: [["@swim sides", eightIn.py]],
  cpp: [["@swim sides", `${eightIn.cpp} {`]],
  java: [["@swim sides", `${eightIn.java} {`]],
});

const meltsEight = (loop: string, opening: string): Edit[] => [
  ["@start sides", loop],
  ["@melt sides", loop + opening],
];

export const diagonalMelt = wrongLines({
  pseudo: [["for each neighbour that is ice", "for each cell of ice of the 8 around: | 둘레 8칸 중의 얼음마다:"]],
  py: meltsEight(eightIn.py, ""),
  cpp: meltsEight(eightIn.cpp, " {"),
  java: meltsEight(eightIn.java, " {"),
});

const NO_TOMORROW = ["swanTomorrow.clear();", "waterTomorrow.clear();"];

export const searchesAfresh = wrongLines({
  pseudo: [
    ["if it is ice, keep", "if it is ice, drop it | 얼음이면 버린다"],
    ["melt it, and keep", "melt it | 녹인다"],
    [
      "@morning",
      "forget all that was seen, and fill both queues anew | 표시를 모두 지우고 두 큐를 처음처럼 다시 채운다",
    ],
  ],
  py: [["@morning", "swan_tomorrow.clear()", "water_tomorrow.clear()", "seen = bytearray(len(lake))", "begin()"]],
  cpp: [["@morning", ...NO_TOMORROW, "seen.assign(cells, false);", "start();"]],
  java: [["@morning", ...NO_TOMORROW, "seen = new boolean[cells];", "start();"]],
});

export const deepRecursion = wrongLines({
  pseudo: [["add it to the swan's queue", "swim on from it, by a nested call | 재귀 호출로 곧바로 헤엄쳐 간다"]],
  py: [["append(beside)", "swim_from(beside)"]],
  cpp: [["(beside);", "swimFrom(beside);"]],
});

export const marksWhenPopped = wrongLines({
  pseudo: [["if it is ice, keep", "only now mark it as seen | 이제야 봤다고 표시한다", "="], ["mark it as seen"]],
  py: [['@swim lake[cell] == "X"', "seen[cell] = True", "="], ["seen[beside] = True"]],
  cpp: [["@swim lake[cell] == 'X'", "seen[cell] = true;", "="], ["seen[beside] = true"]],
});

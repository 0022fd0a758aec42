// What a replay knows of a lake: the ice of each day, and the water that the swans can reach.
import { neighboursOf, type Random, range, type Text } from "../../../../core/index.js";
import type { KnownSet, Truth } from "../../../../draw/truth.js";
import type { LakeInput } from "../../input.js";
import { STYLES } from "../../styles.js";
import { randomLake } from "./suite.js";

export function truth(input: LakeInput): Truth {
  const { shape } = input;
  const symbols = input.rows.join("");
  const cells = range(0, symbols.length - 1);
  const swans = cells.filter((cell) => symbols[cell] === "L");
  const days = [new Set(cells.filter((cell) => symbols[cell] === "X"))];
  for (let ice = days[0]; ice.size > 0; ice = days[days.length - 1])
    days.push(new Set([...ice].filter((cell) => neighboursOf(cell, shape).every((beside) => ice.has(beside)))));

  const swimmers: [kind: string, from: number[], name: Text][] = [
    ["first", swans.slice(0, 1), { en: "the first swan's water", ko: "첫째 백조가 갈 수 있는 물" }],
    ["second", swans.slice(1), { en: "the second swan's water", ko: "둘째 백조가 갈 수 있는 물" }],
    ["both", swans, { en: "the swans' water", ko: "백조들이 갈 수 있는 물" }],
  ];
  const sets = days.flatMap((ice, day): KnownSet[] => {
    const onDay = ({ en, ko }: Text): KnownSet["shown"] => ({
      name: { en: `${en} on day ${day}`, ko: `${day}일째 ${ko}` },
      scene: day,
    });
    const reaches = swimmers.flatMap(([kind, from, name]) => {
      const water = new Set(from);
      for (const cell of water) for (const beside of neighboursOf(cell, shape)) if (!ice.has(beside)) water.add(beside);
      // Most programs also mark the ice that stops a swan.
      const shore = new Set([...water].flatMap((cell) => [cell, ...neighboursOf(cell, shape)]));
      const withShore = { en: `${name.en} and shore`, ko: `${name.ko}과 그 둘레` };
      return [
        { kind, cells: [...water], shown: onDay(name) },
        { kind, cells: [...shore], shown: onDay(withShore) },
      ];
    });
    return [
      { kind: "ice", cells: [...ice], shown: onDay({ en: "the ice", ko: "얼음" }) },
      ...(day <= input.answer() ? reaches : []),
    ];
  });
  const scenes = days.map((ice, day) => ({
    caption: {
      en: `Day ${day}. The swans meet on day ${input.answer()}.`,
      ko: `${day}일째의 호수입니다. 백조는 ${input.answer()}일째에 만납니다.`,
    },
    background: cells.map((cell) => (ice.has(cell) ? 0 : days[0].has(cell) ? 2 : 1)),
  }));
  return {
    shape,
    sets,
    starts: swans,
    scenes,
    styles: [STYLES.ice, STYLES.water, STYLES.melted],
    landmarks: { style: STYLES.swan, cells: swans },
    arrows: [],
    symbols: [STYLES.ice, STYLES.water, STYLES.swan],
  };
}

/** Wider than it is high, so that rows cannot be taken for columns. Most need two days or more, and some none. */
export function roomy(random: Random): LakeInput {
  const days = random.pick([2, 2, 2, 1, 0]);
  for (;;) {
    const lake = randomLake(4, 7, days === 0 ? 1 : random.pick([2, 4, 8]), random);
    if (Math.min(lake.answer(), 2) === days) return lake;
  }
}

import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { clamp, InputError, Random } from "../core/index.js";
import { integerOption } from "../parse/index.js";
import { lacks } from "../puzzles/index.js";
import { addPuzzleOptions, choose, examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { openFile } from "./input.js";
import { say } from "./language.js";
import { print, printAll, printLines, tell } from "./output.js";

interface Flags {
  readonly family?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly answer?: string;
  readonly wiring?: string;
  readonly list?: boolean;
}

const DEFAULT_SIZE = 9;

export function defineGenerate(command: Command): void {
  command
    .description(
      say({
        en: "print one input, of a family or with a given answer",
        ko: "원하는 유형이나 답을 가진 입력 하나 생성",
      }),
    )
    .argument("<puzzle>", PUZZLE_HELP)
    .option(
      "--family <ID>",
      say({
        en: "the kind of input (default: the first that --list names)",
        ko: "입력의 유형(기본값: --list의 첫 번째)",
      }),
    )
    .option("--list", say({ en: "describe the families", ko: "유형 목록 보기" }))
    .option(
      "--size <N>",
      say({
        en: `the side (default: ${DEFAULT_SIZE}, or one that suits --answer)`,
        ko: `한 변의 길이(기본값: ${DEFAULT_SIZE}, 또는 --answer에 맞는 크기)`,
      }),
    )
    .option(
      "--seed <S>",
      say({ en: "any text; the same seed always gives the same input", ko: "아무 문자열. 시드가 같으면 입력도 같음" }),
    )
    .addOption(
      new Option(
        "--answer <K>",
        say({
          en: "an input whose answer is exactly K; -1 for an unsolvable board",
          ko: "답이 정확히 K인 입력. -1이면 풀 수 없는 판",
        }),
      ).conflicts("family"),
    )
    .addOption(
      new Option(
        "--wiring <FILE>",
        say({
          en: "for bulbs, with --answer: new lights for the buttons of this wiring",
          ko: "bulbs 전용. --answer와 함께 쓰면 이 배선의 버튼은 그대로 두고 전구 상태만 새로 만듦",
        }),
      ).conflicts("size"),
    )
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples("generate lake --family channel --size 1500 --seed 1", "generate bulbs --size 5 --answer 9"),
    );
  const rulesFor = addPuzzleOptions(command, ({ isForGenerate }) => isForGenerate === true);

  command.action(async (name: string, flags: Flags) => {
    const puzzle = findPuzzle(name);
    const { families, sizes, withAnswer, forWiring } = await (puzzle.generator?.() ?? lacks(puzzle));
    if (flags.list) return printLines(families.map(({ id, about }) => id.padEnd(16) + say(about)));
    const rules = rulesFor(puzzle);
    const size = integerOption({ size: flags.size }, "size", ...sizes);
    const answer = integerOption({ answer: flags.answer }, "answer", -1, 1e9);
    const family = choose({ en: "family", plural: "families", ko: "유형" }, families, flags.family ?? families[0].id);
    const { wiring } = flags;
    if (wiring !== undefined && forWiring === undefined)
      throw new InputError({ en: "--wiring is for bulbs", ko: "--wiring 옵션은 bulbs 전용입니다" });
    const [rule] = wiring === undefined ? Object.keys(rules) : ["wiring"];
    if (answer === undefined && rule !== undefined)
      throw new InputError({
        en: `--${rule} goes with --answer; the families are for the judge's rule`,
        ko: `--${rule} 옵션은 --answer와 함께 써야 합니다. 유형(--family)은 원래 규칙으로만 만듭니다`,
      });
    const seed = flags.seed ?? String(randomInt(1e9));
    if (flags.seed === undefined)
      tell({
        en: `Seed ${seed}; --seed ${seed} repeats this input.`,
        ko: `시드는 ${seed}입니다. --seed ${seed} 옵션을 주면 같은 입력이 나옵니다.`,
      });
    const random = new Random(seed);
    if (answer === undefined) return printAll(family.write(size ?? clamp(DEFAULT_SIZE, ...sizes), random));
    const wanted = { answer, size, options: rules };
    if (wiring !== undefined && forWiring) return print(await forWiring(wiring, wanted, random, openFile));
    return print(withAnswer(wanted, random, openFile).text());
  });
}

// Arguments and options that several commands share.
import { type Command, Option } from "commander";
import { distance } from "fastest-levenshtein";
import { InputError, quoted } from "../core/index.js";
import type { Problem } from "../judge/problem.js";
import type { OptionSpec, Options } from "../parse/index.js";
import {
  allProblems,
  lacks,
  otherNames,
  type ProblemEntry,
  problemNamed,
  puzzleNamed,
  puzzles,
} from "../puzzles/index.js";
import type { Puzzle } from "../puzzles/puzzle.js";
import { say } from "./language.js";

const NAMES = puzzles.map(({ id }) => id).join(", ");

export const PUZZLE_HELP = say({
  en: `${NAMES}, or a problem's number or title`,
  ko: `${NAMES} 또는 문제의 번호나 제목`,
});

/** The item of this name. Otherwise it refuses, and suggests the nearest name if any is near. */
export function choose<Item extends { id: string }>(
  kind: { en: string; plural: string; ko: string },
  items: readonly Item[],
  typed: string,
  namesOf = (item: Item): string[] => [item.id],
): Item {
  const item = items.find((candidate) => namesOf(candidate).includes(typed.toLowerCase()));
  if (item !== undefined) return item;
  const gap = (name: string): number => (name.startsWith(typed) ? 0 : distance(typed.toLowerCase(), name));
  const [nearest] = items.flatMap(namesOf).sort((a, b) => gap(a) - gap(b));
  const isNear = typed !== "" && gap(nearest) <= Math.max(2, nearest.length / 3);
  const ids = items.map(({ id }) => id).join(", ");
  throw new InputError(
    {
      en: `there is no ${kind.en} ${quoted(typed)}; the ${kind.plural} are ${ids}`,
      ko: `${quoted(typed)} ${kind.ko}은 없습니다. 고를 수 있는 ${kind.ko}: ${ids}`,
    },
    { hint: isNear ? { en: `did you mean ${nearest}?`, ko: `혹시 ${nearest} 아닌가요?` } : undefined },
  );
}

/** A file in the puzzle's place: the words are in the wrong order, or the puzzle was left out. */
export function refuseFileAsPuzzle(name: string | undefined): void {
  if (name === undefined || puzzleNamed(name) !== undefined || !/\.[a-z+]+$/i.test(name)) return;
  const numbers = allProblems().map(({ id }) => id);
  throw new InputError(
    {
      en: `the problem comes before the file ${quoted(name)}`,
      ko: `${quoted(name)} 파일 앞에 문제 번호를 적어야 합니다`,
    },
    { hint: { en: `the problems are ${numbers.join(", ")}`, ko: `문제 번호: ${numbers.join(", ")}` } },
  );
}

export function findPuzzle(name: string): Puzzle {
  refuseFileAsPuzzle(name);
  const namesOf = (puzzle: Puzzle): string[] => [
    puzzle.id,
    ...otherNames(puzzle),
    ...(puzzle.problems ?? []).map(({ title }) => title.ko),
  ];
  return puzzleNamed(name) ?? choose({ en: "puzzle", plural: "puzzles", ko: "퍼즐" }, puzzles, name, namesOf);
}

export function findEntry(name: string): ProblemEntry {
  return problemNamed(name) ?? lacks(findPuzzle(name));
}

export function findProblem(name: string): Promise<Problem> {
  return findEntry(name).load();
}

/** A title with spaces arrives as several words unless it was quoted. This makes it one again. */
export function withTitleJoined(args: readonly string[]): string[] {
  const titles = allProblems().map(({ title }) => title.ko);
  const at = args.findIndex((word, index) => titles.includes(`${word} ${args[index + 1]}`.normalize()));
  const isOurs = at >= 0 && !args.slice(0, at).includes("--");
  return isOurs ? args.toSpliced(at, 2, `${args[at]} ${args[at + 1]}`) : [...args];
}

export function examples(...lines: string[]): string {
  return `\n${say({ en: "Examples:", ko: "예:" })}\n${lines.map((line) => `  gridglow ${line}`).join("\n")}`;
}

/** Only for the help and for checking its value: `language` reads the arguments itself. */
export function languageOption(): Option {
  const help = { en: "en or ko (default: the locale's)", ko: "en 또는 ko(기본값: 시스템 언어)" };
  return new Option("--lang <LANGUAGE>", say(help)).choices(["en", "ko"]);
}

/** Adds the puzzles' own options, and returns a function that reads those given for one puzzle. */
export function addPuzzleOptions(
  command: Command,
  takes: (spec: OptionSpec) => boolean = () => true,
): (puzzle: Puzzle) => Options {
  const added = puzzles.flatMap(({ id, options }) =>
    options.filter(takes).map(({ flag, value, help }) => {
      const option = new Option(value === undefined ? `--${flag}` : `--${flag} <${value}>`, say(help));
      command.addOption(option.helpGroup(say({ en: `Options for ${id}:`, ko: `${id} 전용 옵션:` })));
      return { id, flag, option };
    }),
  );
  return (puzzle) => {
    const options: Record<string, string> = {};
    for (const { id, flag, option } of added) {
      const value: string | true | undefined = command.getOptionValue(option.attributeName());
      if (value === undefined) continue;
      if (id !== puzzle.id) {
        const own = added.flatMap((other) => (other.id === puzzle.id ? [`--${other.flag}`] : [])).join(", ");
        throw new InputError({
          en: `--${flag} is for ${id}; ${puzzle.id} takes ${own || "no options of its own here"}`,
          ko: `--${flag} 옵션은 ${id} 전용입니다. 여기서 쓸 수 있는 ${puzzle.id} 전용 옵션: ${own || "없음"}`,
        });
      }
      if (!puzzle.options.some((option) => option.flag === flag))
        throw new InputError({
          en: `this problem has a rule of its own, so it takes no --${flag}; name the puzzle, ${id}, to choose the rule`,
          ko: `이 문제는 규칙이 정해져 있어서 --${flag} 옵션을 쓸 수 없습니다. 규칙을 바꾸려면 문제 대신 ${id} 퍼즐을 지정하세요`,
        });
      options[flag] = value === true ? "" : value;
    }
    return options;
  };
}

export const NO_SANDBOX = {
  en: "The program runs with your rights: this is no sandbox.",
  ko: "프로그램은 샌드박스 없이 내 권한 그대로 실행됩니다.",
};

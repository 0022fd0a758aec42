import { type Command, Option } from "commander";
import { InputError } from "../core/index.js";
import type { Choice, LessonInfo } from "../lesson/lesson.js";
import { exampleFor, type Lessons, lessonNamed, optionsFor } from "../lesson/lessons.js";
import { Playback } from "../lesson/playback.js";
import { CODE_CHOICES, type CodeChoice } from "../listing/solution.js";
import { sourceOf } from "../parse/index.js";
import { lacks } from "../puzzles/index.js";
import { sharedInput } from "../web/share/link-format.js";
import { addPuzzleOptions, examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { filesRead, openFile } from "./input.js";
import { language, say } from "./language.js";
import { isTerminal, printLines } from "./output.js";
import { pageWith } from "./page.js";
import { firstStep, outputOption, pictureOf, SLIDE_FORMATS, showInTerminal, stepOption } from "./show-slides.js";
import type { Controls } from "./stepper.js";
import { checkWritable, formatOf, writeAtomically } from "./write-file.js";

interface Flags extends Choice {
  readonly list?: boolean;
  readonly example?: boolean;
  readonly output?: string;
  readonly step?: string;
  readonly code: CodeChoice;
  readonly bare?: boolean;
}

const KEYS = {
  en: "left/right: step   space: play   n/p: key moments   c: code   q: quit",
  ko: "좌/우: 이동   스페이스: 재생   n/p: 핵심 장면   c: 코드 언어   q: 끝내기",
};

/** The key c goes round the listings. */
function codeControls(first: CodeChoice, playbackIn: (code: CodeChoice) => Playback): Controls {
  let code = first;
  return {
    help: KEYS,
    onKey(name, step) {
      if (name !== "c") return undefined;
      code = CODE_CHOICES[(CODE_CHOICES.indexOf(code) + 1) % CODE_CHOICES.length];
      return { slides: playbackIn(code), step };
    },
  };
}

function listLessons({ methods, mistakes }: Lessons): void {
  const line = ({ id, title }: LessonInfo): string => `  ${id.padEnd(26)}${say(title)}`;
  printLines([
    say({ en: "Lessons:", ko: "풀이:" }),
    ...methods.map(line),
    "",
    say({ en: "Mistakes:", ko: "흔한 실수:" }),
    ...mistakes.map(line),
  ]);
}

export function defineExplain(command: Command): void {
  command
    .description(
      say({
        en: "explain an input step by step, in the terminal or as pictures",
        ko: "입력 하나의 풀이 과정을 터미널이나 그림으로 한 단계씩 설명",
      }),
    )
    .argument("<puzzle>", PUZZLE_HELP)
    .argument(
      "[file]",
      say({
        en: "the input; if missing, standard input, or on a terminal a built-in example",
        ko: "입력 파일(없으면 표준 입력, 터미널에서는 내장 예제)",
      }),
    )
    .option(
      "--method <ID>",
      say({
        en: "the lesson or mistake to run (default: the first lesson that fits the input)",
        ko: "실행할 풀이나 실수(기본값: 입력에 맞는 첫 번째 풀이)",
      }),
    )
    .option(
      "--against <ID>",
      say({
        en: "run this mistake or method beside it",
        ko: "이 실수나 풀이를 나란히 실행",
      }),
    )
    .option("--list", say({ en: "name the lessons and mistakes", ko: "풀이와 실수 목록 보기" }))
    .option(
      "--example",
      say({ en: "use the built-in example, even off a terminal", ko: "터미널이 아니어도 내장 예제 사용" }),
    )
    .addOption(
      new Option(
        "--code <LANGUAGE>",
        say({
          en: "the listing beside the board: pseudo (default), py, java, cpp or none",
          ko: "그림 옆에 보여 줄 코드: pseudo(의사 코드, 기본값), py, java, cpp, none",
        }),
      )
        .choices(CODE_CHOICES)
        .default("pseudo"),
    )
    .option(
      "--bare",
      say({ en: "save the boards alone, with no words", ko: "제목, 범례, 설명 없이 판만 그림으로 저장" }),
    )
    .addOption(outputOption())
    .addOption(stepOption())
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "explain lake",
        "explain barn input.txt --against never-revisits",
        "explain 2138 --code py -o steps.svg",
        "explain bulbs --example --method a --against b --step last --bare -o both.png",
      ),
    );
  const givenFor = addPuzzleOptions(command, ({ isRule }) => isRule === true);

  command.action(async (name: string, file: string | undefined, flags: Flags) => {
    const puzzle = findPuzzle(name);
    const lessons = await (puzzle.lessons?.() ?? lacks(puzzle));
    if (flags.list) return listLessons(lessons);
    const { output, against, code, bare } = flags;
    const format = formatOf(output, SLIDE_FORMATS);
    if (bare && [".html", ""].includes(format))
      throw new InputError({
        en: "--bare is for a picture: add -o with a .svg, .png or .gif file",
        ko: "--bare 옵션은 그림에만 씁니다. -o로 .svg, .png, .gif 파일을 지정하세요",
      });
    if (against !== undefined) lessonNamed(lessons, against);
    const options = optionsFor(lessons, flags, givenFor(puzzle));
    const isExample = file === undefined && (flags.example || isTerminal(0));
    const { input, explain } = lessons.read(
      isExample ? sourceOf(exampleFor(lessons, flags, options)) : openFile(file ?? "-"),
      options,
      openFile,
    );
    if (output !== undefined) checkWritable(output, filesRead);
    const explanation = explain(flags);
    const playbackIn = (shown: CodeChoice): Playback => new Playback(explanation, shown);
    const playback = playbackIn(code);
    if (output === undefined) return showInTerminal(playback, flags.step, codeControls(code, playbackIn));
    if (format !== ".html") return writeAtomically(output, await pictureOf(playback, format, flags.step, bare));
    const choice = { method: explanation.tracks[0].id, against: explanation.tracks[1]?.id, code };
    const step = firstStep(flags.step, playback.length);
    return writeAtomically(
      output,
      pageWith({ ...sharedInput(puzzle, input), mode: "explain", ...choice, step }, language()),
    );
  });
}

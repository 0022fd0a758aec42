// All the lessons of one puzzle, and the choice among them.

import { InputError, orRefusal, quoted, type Text } from "../core/index.js";
import { type Options, type PuzzleInput, type Reader, readText } from "../parse/index.js";
import { compare, type Entry, type Explanation } from "./compare.js";
import { type Choice, isMistake, type Lesson, type LessonInfo, type WrongLesson } from "./lesson.js";

export interface Lessons {
  /** With none chosen, an input gets the first that can take it. Shared links rest on that, so add new ones last. */
  readonly methods: readonly LessonInfo[];
  readonly mistakes: readonly LessonInfo[];
  readonly read: Reader<{
    readonly input: PuzzleInput;
    /** Can these lessons take the input? */
    fits(choice: Choice): boolean;
    explain(choice: Choice): Explanation;
  }>;
}

export function lessonNamed<Named extends LessonInfo>(
  { methods, mistakes }: { methods: readonly Named[]; mistakes: readonly Named[] },
  id: string,
): Named {
  const all = [...methods, ...mistakes];
  const lesson = all.find((candidate) => candidate.id === id.toLowerCase());
  if (lesson !== undefined) return lesson;
  const ids = all.map((known) => known.id).join(", ");
  throw new InputError({
    en: `there is no lesson ${quoted(id)}; the lessons are ${ids}`,
    ko: `${quoted(id)} 풀이는 없습니다. 고를 수 있는 풀이: ${ids}`,
  });
}

/** The mistakes of a method. Given a mistake, those of its method. */
export function mistakesOf({ mistakes }: Lessons, { solution }: LessonInfo): LessonInfo[] {
  return mistakes.filter((mistake) => mistake.solution === solution);
}

/** The options under which to read the input: those given, over what the chosen lesson assumes. */
export function optionsFor(lessons: Lessons, { method, against }: Choice, given: Options): Options {
  const named = method ?? lessons.mistakes.find(({ id }) => id === against?.toLowerCase())?.id;
  return named === undefined ? given : { ...lessonNamed(lessons, named).assumes, ...given };
}

/** The lesson's own example; with no lesson named, that of the first which assumes the rules given. */
export function exampleFor(lessons: Lessons, { method, against }: Choice, given: Options): string {
  const named = against ?? method;
  if (named !== undefined) return lessonNamed(lessons, named).example;
  const fits = ({ assumes }: LessonInfo): boolean =>
    Object.keys({ ...assumes, ...given }).every((flag) => assumes[flag] === given[flag]);
  return (lessons.methods.find(fits) ?? lessons.methods[0]).example;
}

function refuseLesson(id: string, reason: Text, instead: LessonInfo | undefined): never {
  const hint = instead
    ? { en: `the lesson ${instead.id} can explain it`, ko: `${instead.id} 풀이로는 설명할 수 있습니다` }
    : { en: "`solve --show` draws the answer of any input", ko: "`solve --show`는 어떤 입력이든 답을 그려 줍니다" };
  throw new InputError(
    {
      en: `the lesson ${id} cannot explain this input: ${reason.en}`,
      ko: `${id} 풀이로는 이 입력을 설명할 수 없습니다. ${reason.ko}`,
    },
    { hint },
  );
}

/** Closes over the puzzle's input type, so that no caller needs to know it. */
export function lessonsOf<Input extends PuzzleInput>(
  read: Reader<Input>,
  methods: readonly Lesson<Input>[],
  mistakes: readonly WrongLesson<Input>[],
): Lessons {
  const named = (id: string): Lesson<Input> => lessonNamed({ methods, mistakes }, id);
  const takes = (lesson: Lesson<Input>, input: Input): boolean => lesson.unsupportedReason(input) === undefined;
  const firstAble = (input: Input): Lesson<Input> | undefined => methods.find((method) => takes(method, input));

  const chosen = ({ method, against }: Choice, input: Input): Lesson<Input>[] => {
    const second = against === undefined ? undefined : named(against);
    const corrected =
      second && isMistake(second) ? methods.find(({ solution }) => solution === second.solution) : undefined;
    // If none is able, the one that assumes least gives the refusal. Its reason holds for the others too.
    const widest = methods.findLast(({ assumes }) => Object.keys(assumes).length === 0) ?? methods[0];
    const first = method === undefined ? (corrected ?? firstAble(input) ?? widest) : named(method);
    return second ? [first, second] : [first];
  };

  /** Two methods may be for different rules. Each then takes the board under its own, or else its own example. */
  const inputBeside = (lesson: Lesson<Input>, other: Lesson<Input>, input: Input): Input => {
    if (takes(lesson, input)) return input;
    const kept = Object.entries(input.options).filter(([flag]) => !(flag in other.assumes));
    const reread = readText(read, input.text(), { ...Object.fromEntries(kept), ...lesson.assumes });
    if (takes(lesson, reread)) return reread;
    return input.text() === other.example ? readText(read, lesson.example, lesson.assumes) : input;
  };

  const entriesOf = (choice: Choice, input: Input): Entry<Input>[] => {
    const lessons = chosen(choice, input);
    const areMethods = lessons.length > 1 && !lessons.some(isMistake);
    return lessons.map((lesson, index) => {
      const own = areMethods ? inputBeside(lesson, lessons[1 - index], input) : input;
      const reason = lesson.unsupportedReason(own);
      return reason === undefined ? { lesson, input: own } : refuseLesson(lesson.id, reason, firstAble(input));
    });
  };

  return {
    methods,
    mistakes,
    read(...given) {
      const input = read(...given);
      return {
        input,
        fits: (choice) => !(orRefusal(() => entriesOf(choice, input)) instanceof InputError),
        explain: (choice) => compare(entriesOf(choice, input)),
      };
    },
  };
}

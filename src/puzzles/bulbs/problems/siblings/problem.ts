// Makes a whole problem from a format, a lesson and a suite: one to judge, and to solve, generate, explain and play.
import { type Shape, sentences } from "../../../../core/index.js";
import type { Frame } from "../../../../draw/frame.js";
import type { Hypothesis, KnownMistake } from "../../../../judge/mistake.js";
import { type Problem, type ProblemSpec, problemOf } from "../../../../judge/problem.js";
import type { Lesson, WrongLesson } from "../../../../lesson/lesson.js";
import { type Lessons, lessonsOf } from "../../../../lesson/lessons.js";
import type { Solution } from "../../../../listing/solution.js";
import { readText } from "../../../../parse/index.js";
import type { Play } from "../../../../play/play.js";
import type { ProblemParts, Solver } from "../../../puzzle.js";
import { drawInstance } from "../../draw.js";
import { type BulbsInput, readBulbsInput } from "../../input.js";
import { play } from "../../play/index.js";
import { solverOf } from "../../solver/index.js";
import { type Format, SiblingInput } from "./format.js";
import { generatorOf } from "./inputs.js";
import { readSibling } from "./read.js";
import { smaller } from "./shrink.js";
import { roomy, truth } from "./truth.js";

type Mistake = WrongLesson<BulbsInput> & KnownMistake<BulbsInput>;

type OwnFields = "limits" | "fileStem" | "files" | "samples" | "cases" | "probe" | "traits" | "shapes" | "swap";

interface SiblingSpec<Own extends Mistake> extends Pick<ProblemSpec<SiblingInput>, OwnFields> {
  readonly format: Format;
  readonly lesson: Lesson<BulbsInput>;
  /** Their examples are boards of the puzzle, lit where a bulb must flip. */
  readonly mistakes: readonly Own[];
  readonly together: (some: readonly NoInfer<Own>[]) => Hypothesis<BulbsInput>[];
  /** On the family `scrambled`. */
  readonly growth: Omit<ProblemSpec<SiblingInput>["growth"], "family">;
}

const AS_DIFFERENCE = {
  en: "A bulb is drawn lit where the start differs from the target.",
  ko: "처음과 목표가 서로 다른 칸을 켜진 전구로 그렸습니다.",
};

function described({ picture, caption }: Frame, { hasTarget }: Format): Frame {
  return { picture, caption: sentences(hasTarget && AS_DIFFERENCE, caption) };
}

function exampleIn(format: Format, example: string): string {
  return new SiblingInput(format, readText(readBulbsInput, example).rows).text();
}

function solverIn(format: Format): Solver {
  const solve = solverOf((source) => readSibling(format, source).board().instance);
  return async (...given) => {
    const solved = await solve(...given);
    const { draw } = solved;
    return { ...solved, draw: draw && (async (fit: Shape) => described(await draw(fit), format)) };
  };
}

/** The lessons show this problem's own solution, and open on its first sample. */
function lessonsIn(
  format: Format,
  lesson: Lesson<BulbsInput>,
  mistakes: readonly Mistake[],
  sample: string,
  solution: Solution,
): Lessons {
  const lessons = lessonsOf(
    (source) => readSibling(format, source).board(),
    [{ ...lesson, solution, example: sample }],
    mistakes.map((mistake) => ({ ...mistake, solution, example: exampleIn(format, mistake.example) })),
  );
  if (!format.hasTarget) return lessons;
  const read: Lessons["read"] = (...given) => {
    const opened = lessons.read(...given);
    const explain: typeof opened.explain = (choice) => {
      const explanation = opened.explain(choice);
      const { steps } = explanation.tracks[0].recording;
      steps[0] = { ...steps[0], caption: sentences(AS_DIFFERENCE, steps[0].caption) };
      return explanation;
    };
    return { ...opened, explain };
  };
  return { ...lessons, read };
}

function playIn(format: Format, opening: string): Play {
  const read: Play["read"] = (source) => {
    const board = readSibling(format, source).board();
    return readText(play.read, board.text(), board.options);
  };
  return { ...play, read, game: { ...play.game, opening } };
}

export function siblingOf<Own extends Mistake>({
  format,
  lesson,
  mistakes,
  together,
  growth,
  ...own
}: SiblingSpec<Own>): { problem: Problem; parts: ProblemParts } {
  const generator = generatorOf(format);
  const onBoard =
    (hypothesis: Hypothesis<BulbsInput>): Hypothesis<SiblingInput> =>
    (input, right) =>
      hypothesis(input.board(), right);
  const known = mistakes.map((original) => {
    const { id, title, advice, example, signature, run, hasOneInput } = original;
    const mistake: KnownMistake<SiblingInput> = {
      id,
      title,
      advice,
      hasOneInput,
      example: exampleIn(format, example),
      run: (input) => run(input.board()),
      signature:
        signature.kind === "wrong" ? { kind: "wrong", hypotheses: signature.hypotheses.map(onBoard) } : signature,
    };
    return { ...mistake, original };
  });
  const problem = problemOf({
    ...own,
    cellGap: "",
    maxSize: generator.sizes[1],
    families: generator.families,
    growth: { ...growth, family: generator.families[0] },
    read: (source) => readSibling(format, source),
    limitViolation: (input) => input.limitViolation(),
    draw: (input, fit) => described(drawInstance(input.board().instance, input.board().outcome(), fit), format),
    method: (input) => lesson.run(input.board()),
    mistakes: known,
    together: (some) => together(some.map(({ original }) => original)).map(onBoard),
    smaller,
    roomy: (random) => roomy(format, random),
    truth,
  });
  const [sample] = own.samples;
  const parts = {
    solver: solverIn(format),
    generator,
    lessons: lessonsIn(format, lesson, mistakes, sample, own.files.solution),
    play: playIn(format, sample),
  };
  return { problem, parts };
}

// A few small edits that make a program pass, proven on the small cases and on fresh inputs.
import { formatNumber, sentences, type Text } from "../../core/index.js";
import { changed } from "../../syntax/changes.js";
import type { Edit, EditKind } from "../../syntax/edits/edit.js";
import { editsOf } from "../../syntax/edits/index.js";
import type { Outline } from "../../syntax/outline.js";
import { functionOf } from "../../syntax/shapes.js";
import type { Node } from "../../syntax/tree.js";
import { EditSearch } from "./edit-search.js";
import { cause, type Finding } from "./finding.js";
import { StepJudge } from "./step-judge.js";
import type { Subject } from "./subject.js";
import { firstFailing, type Inputs, realTrial, type Sweep } from "./sweep.js";
import { Workbench } from "./workbench.js";

/** A compiler takes about a second for each thousand. */
const MAX_EDITS = 3000;
/** Each edit repeats its statement, and a C++ statement can take long to compile. */
const MAX_CPP_CHARACTERS = 60_000;
/** A Java method may have 64 kB of code, and an edit takes some 50 bytes. */
const MAX_EDITS_IN_JAVA_METHOD = 800;
const TESTS = { failing: 16, passing: 24 };

/** Enough to know where to look, and no more, since finding the edit is the lesson. */
const HINTS: Record<EditKind, Text> = {
  operator: { en: "an operator", ko: "연산자" },
  number: { en: "a number", ko: "숫자" },
  bound: { en: "a value that is off by one", ko: "1만큼 어긋난 값" },
  symbol: { en: "a character that is compared or stored", ko: "비교하거나 저장하는 문자" },
  name: { en: "a name or word in place of another", ko: "잘못 쓴 이름이나 단어" },
  swap: { en: "two things in each other's place", ko: "서로 뒤바뀐 두 값" },
  condition: { en: "a condition", ko: "조건식" },
  move: { en: "a statement in the wrong place", ko: "위치가 잘못된 문장" },
  remove: { en: "a statement too many", ko: "없어야 할 문장" },
  add: { en: "a statement that is missing", ko: "빠진 문장" },
};

export interface FixSearch {
  readonly cure?: { readonly finding: Finding; readonly text: string };
  readonly editsTried: number;
}

/** The likeliest edits, as many as one build can hold. */
function affordable(outline: Outline): Edit[] {
  const counts = new Map<Node | undefined, number>();
  const fits = ({ changes: [{ node }] }: Edit): boolean => {
    const count = (counts.get(functionOf(node)) ?? 0) + 1;
    counts.set(functionOf(node), count);
    return outline.dialect !== "java" || count <= MAX_EDITS_IN_JAVA_METHOD;
  };
  let characters = 0;
  const isCheap = ({ changes }: Edit): boolean => {
    for (const { node, text } of changes)
      characters += text.length + Math.min(outline.statementOf(node)?.text.length ?? 0, 60);
    return outline.dialect !== "cpp" || characters <= MAX_CPP_CHARACTERS;
  };
  return editsOf(outline).filter(fits).filter(isCheap).slice(0, MAX_EDITS);
}

/** The slow part of the search, which can run beside other work. */
export async function benchWithEdits(subject: Subject, deadline: number): Promise<Workbench | undefined> {
  const outline = await subject.outline();
  return outline && Workbench.open(subject, affordable(outline), deadline);
}

function spread(inputs: readonly string[], count: number): string[] {
  return [
    ...new Set(
      Array.from(
        { length: Math.min(count, inputs.length) },
        (_, at) => inputs[Math.floor((at * inputs.length) / Math.min(count, inputs.length))],
      ),
    ),
  ];
}

function fixFinding(edits: readonly Edit[], { light, heavy, fresh }: Inputs): Finding {
  const [small, count] = [formatNumber(light.length + heavy.length), edits.length];
  const hints = [...new Set(edits.map(({ kind }) => HINTS[kind]))];
  const message = sentences(
    {
      en: `With ${count === 1 ? "one small edit" : `${count} small edits`} here, it passes all ${small} small cases and ${fresh.length} fresh random ones.`,
      ko: `여기서 ${["한", "두", "세"][count - 1]} 곳만 조금 고치면 작은 테스트 ${small}개와 새로 만든 무작위 테스트 ${fresh.length}개를 모두 통과합니다.`,
    },
    {
      en: `Look for ${hints.map(({ en }) => en).join(", and ")}.`,
      ko: `살펴볼 것: ${hints.map(({ ko }) => ko).join(", ")}.`,
    },
  );
  const lines = edits.flatMap(({ kind, changes }) =>
    (kind === "move" ? changes.slice(0, 1) : changes).map(({ node }) => node.line),
  );
  return cause("small-fix", { en: "A small slip", ko: "작은 실수" }, message, lines);
}

/** `failure` is the input that the report shows, which a cure must pass too. */
export async function smallFix(
  subject: Subject,
  bench: Workbench | undefined,
  inputs: Inputs,
  sweep: Sweep,
  failure: string,
  deadline: number,
): Promise<FixSearch> {
  const judge = await StepJudge.of(subject, bench);
  if (judge === undefined) return { editsTried: 0 };
  const isLight = new Set(inputs.light);
  const [failing, passing] = [sweep.failing, sweep.passing].map((list) => list.filter((input) => isLight.has(input)));
  const tests = [
    ...spread(failing, TESTS.failing),
    ...spread(passing, TESTS.passing),
    ...(failing.length === 0 ? [failure] : []),
  ];
  const search = new EditSearch({
    judge,
    tests,
    deadline,
    parallelism: subject.judge.parallelism,
    refute: (on) =>
      firstFailing(subject, [...tests, ...inputs.light, ...inputs.fresh], (input) => judge.passesPatiently(input, on)),
    async prove(on) {
      const text = changed(
        judge.bench.outline,
        on.flatMap(({ changes }) => changes),
      );
      const mended = await subject.rewritten(text);
      if (
        mended === undefined ||
        (await firstFailing(mended, [failure, ...tests, ...inputs.heavy], realTrial(mended))) !== undefined
      )
        return undefined;
      return { finding: fixFinding(on, inputs), text };
    },
  });
  return { cure: await search.run(), editsTried: search.tried.size };
}

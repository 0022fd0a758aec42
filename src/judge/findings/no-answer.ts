// A program whose output does not depend on its input: it prints nothing, or always the same.
import { quoted, sentences, type Text } from "../../core/index.js";
import type { Outline } from "../../syntax/outline.js";
import { printStatements } from "../../syntax/prints.js";
import { isFunction } from "../../syntax/shapes.js";
import { field, type Node } from "../../syntax/tree.js";
import type { JudgedRun } from "../judge.js";
import { cause, type Finding } from "./finding.js";
import type { PlainCause, Subject } from "./subject.js";

/** With fewer, one output for all could be chance. */
const MIN_ANSWERS = 3;
const STUB = /^\{?\s*(pass|\.\.\.|return(\s+(-?\d+|true|false|null|none))?;?)?\s*\}?$/i;

export function isSilent({ fault, output }: JudgedRun): boolean {
  return fault === undefined && output.trim() === "";
}

/** The functions whose body is empty, or only returns a constant. */
function stubsOf(outline: Outline | undefined): Node[] {
  const isStub = (node: Node): boolean =>
    STUB.test(
      field(node, "body")
        ?.text.replace(/(\/\/|#).*/g, "")
        .trim() ?? "x",
    );
  return (
    outline?.nodes.filter((node) => isFunction(node) && !/constructor|arrow|lambda/.test(node.type) && isStub(node)) ??
    []
  );
}

/** Why a run printed nothing, as far as its statements show. */
async function whySilent(subject: Subject, input: string): Promise<{ reason?: Text; at: Node[] }> {
  if (subject.source?.text.trim() === "")
    return {
      reason: { en: "The file is empty. Was it saved?", ko: "파일이 비어 있습니다. 저장했는지 확인하세요." },
      at: [],
    };
  const outline = await subject.outline();
  if (outline === undefined) return { at: [] };
  const prints = printStatements(outline);
  if (prints.length === 0)
    return { reason: { en: "The source has no print at all.", ko: "코드에 출력문이 하나도 없습니다." }, at: [] };
  const run = await (await subject.workbench())?.profile(input, { maxSteps: 1e9, seconds: 1 });
  if (run?.end !== "ended" || run.output.trim() !== "") return { at: [] };
  const reached = prints.filter((print) => run.counts[outline.numberOf(print) ?? 0].runs > 0);
  if (reached.length === 0)
    return {
      reason: { en: "It ends without ever reaching a print.", ko: "출력문에 한 번도 도달하지 못한 채 끝납니다." },
      at: prints,
    };
  if (!/\b(Buffered|Print)Writer\b/.test(outline.text) || reached.some(({ text }) => /^System\./.test(text)))
    return { at: reached };
  const reason = {
    en: "It writes to a buffer, which must be flushed or closed before the program ends.",
    ko: "버퍼에 쓰기만 했습니다. 프로그램이 끝나기 전에 flush()나 close()를 호출해야 합니다.",
  };
  return { reason, at: reached };
}

export async function noOutput(subject: Subject, { input }: JudgedRun, isAlways: boolean): Promise<Finding> {
  const { reason, at } = await whySilent(subject, input);
  const seen = isAlways
    ? { en: "It printed nothing on any input that was tried.", ko: "어떤 입력을 넣어도 아무것도 출력하지 않았습니다." }
    : { en: "On the failing input it prints nothing.", ko: "반례 입력에서는 아무것도 출력하지 않습니다." };
  return cause(
    "no-output",
    { en: "Prints no answer", ko: "답을 출력하지 않음" },
    sentences(seen, reason),
    at.map(({ line }) => line),
  );
}

export async function noAnswer(subject: Subject, samples: readonly JudgedRun[]): Promise<PlainCause | undefined> {
  const ended = samples.filter(({ fault }) => fault === undefined);
  const answers = new Set(ended.map(({ expected }) => expected)).size;
  const isSame = new Set(ended.map(({ output }) => output.trim())).size === 1;
  if (!isSame || answers < MIN_ANSWERS || ended.length < 0.75 * samples.length) return undefined;
  if (isSilent(ended[0])) return { finding: await noOutput(subject, ended[0], true) };
  const [shown, stubs] = [quoted(ended[0].output.trim()), stubsOf(await subject.outline())];
  const message = sentences(
    {
      en: `It printed ${shown} on each of ${ended.length} inputs, which have ${answers} different answers.`,
      ko: `정답이 ${answers}가지인 입력 ${ended.length}개에서 출력이 모두 같았습니다: ${shown}.`,
    },
    stubs.length > 0
      ? {
          en: "A function is still empty, or only returns a constant.",
          ko: "아직 비어 있거나 상수만 반환하는 함수가 있습니다.",
        }
      : {
          en: "See whether the input is read rightly, the search starts at all, and its result reaches the print.",
          ko: "입력을 제대로 읽는지, 탐색이 시작되기는 하는지, 그 결과가 출력까지 전달되는지 확인하세요.",
        },
  );
  return {
    finding: cause(
      "constant-output",
      { en: "Always prints the same", ko: "항상 같은 값을 출력함" },
      message,
      stubs.map(({ line }) => line),
    ),
  };
}

// What a beginner's commonest compile errors mean. Compilers speak English, and often name the line after the slip.
import type { Text } from "../core/index.js";

const MEANINGS: readonly (readonly [RegExp, Text])[] = [
  [
    /invalid (non-printable )?character|illegal character|stray .\\\d|extended character|non-ASCII char/,
    {
      en: "The code holds a character that belongs in no program, such as a curly quote or a special blank from a web page. Type that line again.",
      ko: "코드에 쓸 수 없는 문자가 있습니다. 웹 페이지에서 복사한 둥근 따옴표나 특수 공백인 경우가 많으니 그 줄을 직접 다시 입력해 보세요.",
    },
  ],
  [/expected ':'$/, { en: "That line needs a colon (:) at its end.", ko: "그 줄 끝에 콜론(:)이 빠졌습니다." }],
  [
    /IndentationError|TabError/,
    {
      en: "The indentation is wrong there. The lines of one block start in the same column, with spaces or with tabs but not both.",
      ko: "들여쓰기가 맞지 않습니다. 같은 블록의 줄은 같은 칸에서 시작해야 하고, 탭과 공백을 섞어 쓰면 안 됩니다.",
    },
  ],
  [
    /expected (.,. or )?['‘];['’]|';' expected/,
    {
      en: "The compiler wanted a semicolon (;). Look at that line, and at the end of the one before.",
      ko: "세미콜론(;)이 있어야 할 자리입니다. 그 줄과 바로 윗줄의 끝을 확인하세요.",
    },
  ],
  [
    /was never closed|unmatched '|does not match opening|expected ['‘][)}\]]['’]|'[)\]]' expected|reached end of file|Unexpected end of input|missing \) after/,
    {
      en: "A bracket has no partner. The slip may lie above the line that is named.",
      ko: "괄호의 짝이 맞지 않습니다. 표시된 줄보다 위에서 빠뜨렸을 수도 있습니다.",
    },
  ],
  [
    /was not declared|undeclared|cannot find symbol/,
    {
      en: "A name is not known there. Check its spelling, where it is declared, and whether it needs an #include or an import.",
      ko: "그 위치에서는 알 수 없는 이름입니다. 철자와 선언한 위치, #include나 import가 빠지지 않았는지 확인하세요.",
    },
  ],
];

/** The line of a compiler's messages that says what is wrong. Later errors mostly follow from the first. */
export function firstError(messages: string): string {
  const lines = messages.split("\n").map((line) => line.trim());
  return (lines.find((line) => /error(?: \w+)?:/i.test(line)) ?? lines[0]).replace(/^Sorry: /, "");
}

/** One sentence, or none for an error that is not among the commonest. */
export function compileAdvice(messages: string): Text[] {
  const error = firstError(messages);
  return MEANINGS.filter(([pattern]) => pattern.test(error))
    .slice(0, 1)
    .map(([, meaning]) => meaning);
}

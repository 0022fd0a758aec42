import JSON5 from "json5";
import { InputError, type Place, quoted } from "../../../core/index.js";
import { checkWiring, plainWiring, type Wiring } from "./general/wiring.js";
import type { WiringText } from "./parse.js";

function placeAfter(text: string, start: Place): Place {
  const lines = text.split("\n");
  const column = lines[lines.length - 1].length + (lines.length > 1 ? 1 : start.column);
  return { ...start, line: start.line + lines.length - 1, column };
}

function parseJson(text: string, start: Place): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const [, line, column] = (/ at (\d+):(\d+)$/.exec(String(error)) ?? []).map(Number);
    const before = text.slice(
      0,
      text.split("\n", line - 1).reduce((at, { length }) => at + length + 1, column - 1),
    );
    const reason = before.trimEnd().endsWith("}")
      ? { en: "there is more data after the wiring", ko: "배선 뒤에 데이터가 더 있습니다" }
      : {
          en: 'this is not valid JSON; is a "," or "]" missing?',
          ko: 'JSON 문법에 맞지 않습니다. ","나 "]"가 빠지지 않았나요?',
        };
    throw new InputError(reason, placeAfter(before, start));
  }
}

/** `states` is what the options say, if they do. */
export function parseWiring({ text, start }: WiringText, states?: number): Wiring {
  // Whatever any input may have, but JSON may not, turns into blanks: invisible spaces, leading zeros, a closing fence.
  const json = text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b-\u200d\u2060]|\b0+(?=\d)|(```|~~~)+(?=\s*$)|(?<=\})[\s,;]+$/g, (found) =>
      " ".repeat(found.length),
    );
  const value = parseJson(json, start);
  // JSON keeps the last of two equal names, and would lose the first without a word.
  const twice = /\b(lights|buttons|states)["']?\s*:.*?(?=["']?\b\1["']?\s*:)/s.exec(json);
  if (twice) {
    const name = quoted(twice[1]);
    const place = placeAfter(json.slice(0, twice.index + twice[0].length), start);
    throw new InputError({ en: `${name} is given twice`, ko: `${name} 항목이 두 번 나옵니다` }, place);
  }
  return plainWiring(checkWiring(value, states));
}

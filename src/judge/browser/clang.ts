// Builds C and C++ with clang and libc++ for 32-bit WebAssembly, as near as that comes to the judge's GCC.
import type { Text } from "../../core/index.js";
import { CompileError } from "../source.js";
import ALL_HEADERS from "../stdc++.inc";
import TRACER from "../tracers/tracer.cpp";
import TRACER_HEADER from "../tracers/tracer-header.inc";
import { BROWSER_LANGUAGES } from "./languages.js";
import { CannotCompileHere } from "./limits.js";
import type { Code, Compiled, SourceTree } from "./sandbox/protocol.js";
import SUPPORT from "./support.inc";

type Compiler = (args: readonly string[], files: SourceTree) => Promise<Compiled>;

/** What a build is for. */
export type Purpose = "plain" | "hosted" | "traced" | "sanitized";

const KEPT_MESSAGE_LENGTH = 8000;

const toFrontEnd = (...flags: string[]): string[] => flags.flatMap((flag) => ["-Xclang", flag]);
/** They make the compiler call support.inc at each branch, so that an endless loop can be stopped. */
const TICKS = toFrontEnd("-fsanitize-coverage-type=3", "-fsanitize-coverage-trace-pc");
const FLAGS = [
  ...["-DONLINE_JUDGE", "-DBOJ", "-fno-exceptions", "-w", "-I", "fallback", "-include", "gridglow-support.h"],
  // The judge's GCC only warned of these.
  ...[
    "narrowing",
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "register",
    "reserved-user-defined-literal",
  ].map((warning) => `-Wno-${warning}`),
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
  `-Wl,--stack-first,-z,stack-size=${64 * 2 ** 20},--export=__stack_pointer,--strip-all,--fatal-warnings`,
];
const PURPOSES: Record<Purpose, readonly string[]> = {
  plain: ["-O2", ...TICKS],
  hosted: ["-O0", "-DGRIDGLOW_HOSTED", "-ferror-limit=0", "-fno-caret-diagnostics", ...TICKS],
  traced: ["-O0", "gridglow-tracer.cpp", ...TICKS],
  sanitized: [
    "-O0",
    "-DGRIDGLOW_SANITIZED",
    ...TICKS,
    ...toFrontEnd("-fsanitize=array-bounds,return", "-fsanitize-recover=array-bounds"),
  ],
};

/** WebAssembly has no signals and no long jumps. */
const EVERY_HEADER = ALL_HEADERS.replace(/.*<(csetjmp|csignal)>/g, "");
const COMMON_HEADERS =
  /^(algorithm|c(assert|ctype|limits|math|stdint|stdio|stdlib|string)|iostream|queue|string|tuple|utility|vector)$/;

/** A bits/stdc++.h with the common headers, and those that the source names. All of them take three times as long. */
function likelyHeaders(text: string): string {
  const words = new Set(text.match(/\w+/g));
  return EVERY_HEADER.replace(/#include <(\w+)>/g, (line, name: string) =>
    COMMON_HEADERS.test(name) || words.has(name) ? line : "",
  );
}

const COMMENT_OR_STRING = String.raw`//.*|/\*[^]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const DIFFERENCES = new RegExp(
  String.raw`${COMMENT_OR_STRING}|\b(?:visit|long(?:\s+(?:int\s+)?(?:long|double))?|U?LONG_M(?:AX|IN)|(?:0x[\da-fA-F]+|\d+)[uU]?[lL])\b`,
  "g",
);
/** What a learner's `visit` is renamed to. It is as long, so columns in messages stay right. */
const VISIT = "vis1t";

/** Here a `long` has 32 bits, and most headers declare a `std::visit`, whose name learners use. Each line keeps its number. */
function asAtTheJudge(text: string): string {
  // The letters that follow "%l" in a format that must widen. With no `unsigned long`, a "%lu" is for a 32-bit size_t.
  const wide = /unsigned\s+long/.test(text) ? "dixu" : /\blong\b/.test(text) ? "dix" : "";
  return text.replace(DIFFERENCES, (token) => {
    if (token === "visit") return VISIT;
    if (token === "long") return "long long";
    if (token.startsWith('"')) return token.replace(new RegExp(`(%\\d*)l(?=[${wide}])`, "g"), "$1ll");
    // 1L becomes 1LL, and LONG_MAX becomes LLONG_MAX.
    return /^\d/.test(token) ? token + token.slice(-1) : token.replace(/^(U?)LONG_/, "$1LLONG_");
  });
}

/** Errors that any compiler gives, unless a header was missing or a name was the library's. */
const PLAIN_ERROR =
  /^(expected |extraneous closing|missing terminating|too (few|many) arguments|subscripted value|expression is not assignable|unexpected character|redefinition of '\w+'$|(non-)?void function '\w+' should|no member named '(?!_)\w+' in '(?!std::_)|no matching function for call to '(?!min'|max')|(use of undeclared identifier|unknown type name|no template named) '(?!_|u_?(int|long|short)')|'\w+' statement not in)/;
const SYNTAX_ERROR = /^(expected '[;)}\]]'|extraneous closing|missing terminating|unexpected character)/;

const REFUSED: Text = {
  en: "The browser's compiler is clang, and it refused this program. The judge's GCC might have taken it.",
  ko: "브라우저의 컴파일러인 clang이 이 프로그램을 컴파일하지 못했습니다. 채점기의 GCC에서는 컴파일될 수도 있습니다.",
};
const LACKS_INCLUDE: Text = {
  en: "It compiles here only with more headers than it includes. Add the #include that the message calls for. With the judge's GCC, another header may have brought it in.",
  ko: "#include가 부족해서 여기서는 컴파일되지 않습니다. 오류 메시지에 나온 이름의 헤더를 추가하세요. 채점기의 GCC에서는 다른 헤더에 딸려 와서 컴파일될 수도 있습니다.",
};

const MIXES_READERS: Text = {
  en: "It turns `sync_with_stdio` off, and then reads both by `cin` and by `scanf` or `getchar`. With the judge's GCC each takes input that the other then misses, which would not show here. Read in one way only, or remove that call.",
  ko: "`sync_with_stdio`를 끈 채 `cin`과 `scanf`(또는 `getchar`)를 섞어서 읽습니다. 채점기의 GCC에서는 한쪽이 미리 읽어 간 입력을 다른 쪽이 받지 못하는데, 여기서는 그 문제가 드러나지 않습니다. 한 가지 방법으로만 읽거나 그 호출을 지우세요.",
};

function mixesReaders(text: string): boolean {
  const code = text.replace(new RegExp(COMMENT_OR_STRING, "g"), "");
  const uses = [/sync_with_stdio\s*\(\s*(false|0|NULL)/, /\bcin\s*(>>|,|\.get)/, /\b(scanf|getchar|fgets)\s*\(/];
  return uses.every((use) => use.test(code));
}

/** A verdict if the first error is one that any compiler gives, and otherwise a limit of the browser's. */
function refusalFor(messages: string, canBeVerdict = true): Error {
  const kept = messages.slice(0, KEPT_MESSAGE_LENGTH);
  return canBeVerdict && PLAIN_ERROR.test(errorsIn(kept)[0]?.words ?? "")
    ? new CompileError(kept)
    : new CannotCompileHere(REFUSED, kept);
}

function errorsIn(messages: string): { line: string; words: string }[] {
  return Array.from(messages.matchAll(/^\S+ (?:fatal )?error: (.*)/gm), ([line, words]) => ({ line, words }));
}

/** Builds one learner's source, and then other versions of it in the way that worked. */
export class ClangBuilder {
  readonly #compile: Compiler;
  readonly #dialect: "c" | "cpp";
  /** C++20 with the whole library. It is tried only when C++17 with a part of it fails. */
  #isThorough = false;

  constructor(compile: Compiler, dialect: "c" | "cpp") {
    this.#compile = compile;
    this.#dialect = dialect;
  }

  /** @throws {CompileError} if no compiler would take it, and {CannotCompileHere} if one might. */
  async build(text: string): Promise<Code> {
    if (mixesReaders(text)) throw new CannotCompileHere(MIXES_READERS, "");
    const first = await this.rebuild(text, "plain");
    if (!(first instanceof CompileError)) return first;
    const [{ line = "", words = "" } = {}] = errorsIn(first.message);
    if (this.#dialect === "c" || SYNTAX_ERROR.test(words)) throw refusalFor(first.message);
    this.#isThorough = true;
    const second = await this.rebuild(text, "plain");
    const includesAll = text.includes("bits/stdc++.h");
    if (second instanceof CompileError) {
      // Headers that the learner did not ask for can bring errors of their own.
      const stays = errorsIn(second.message).some((error) => error.line === line);
      throw includesAll ? refusalFor(second.message) : refusalFor(first.message, stays);
    }
    if (!includesAll && /undeclared|no template|unknown type|namespace 'std'|undefined template/.test(words))
      throw new CannotCompileHere(LACKS_INCLUDE, first.message.slice(0, KEPT_MESSAGE_LENGTH));
    return second;
  }

  async rebuild(text: string, purpose: Purpose): Promise<Code | CompileError> {
    const { file } = BROWSER_LANGUAGES[this.#dialect];
    // The tracer is made of templates, so for it C is built as C++.
    const language =
      this.#dialect === "c" && purpose !== "traced"
        ? ["clang", "-std=gnu11", "-Wno-return-mismatch"]
        : [
            "clang++",
            "-x",
            "c++",
            ...(this.#isThorough ? ["-std=gnu++20", "-include", "bits/stdc++.h"] : ["-std=gnu++17"]),
          ];
    const { bytes, messages } = await this.#compile([...language, ...FLAGS, ...PURPOSES[purpose], file], {
      [file]: asAtTheJudge(text),
      "gridglow-support.h": SUPPORT,
      "gridglow-tracer.h": TRACER_HEADER,
      "gridglow-tracer.cpp": TRACER,
      fallback: { bits: { "stdc++.h": this.#isThorough ? EVERY_HEADER : likelyHeaders(text) } },
    });
    return bytes ? { engine: "wasm", bytes } : new CompileError(messages.replaceAll(VISIT, "visit"));
  }
}

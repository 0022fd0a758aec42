// What the words after `check PUZZLE` mean.
import { existsSync } from "node:fs";
import { basename, extname } from "node:path";

import { InputError, quoted } from "../core/index.js";
import { TOOLCHAINS, toolchainOfCommand, toolchainOfFile } from "../judge/node/languages/index.js";
import type { Toolchain } from "../judge/node/languages/toolchain.js";
import { locate } from "../judge/node/own-command.js";
import type { Submission } from "../judge/node/submission.js";
import { choose } from "./arguments.js";
import { readSmallFile } from "./files.js";

/** A script is copied for each of some 800 runs. A larger one can still be checked as a command. */
const MAX_SOURCE_MEGABYTES = 4;
const EXTENSIONS = TOOLCHAINS.flatMap(({ extensions }) => extensions.slice(0, 1));
const NEEDS_QUOTES = {
  en: "that path has a space in it, so put it in double quotes",
  ko: "경로에 공백이 있습니다. 경로 전체를 큰따옴표로 감싸세요",
};
const PROGRAM_EXTENSIONS = ["", ".out", ".exe", ".cmd", ".bat"];

export function toolchainNamed(name: string): Toolchain {
  const items = TOOLCHAINS.map((toolchain) => ({ id: toolchain.ids[0], toolchain }));
  return choose({ en: "language", plural: "languages", ko: "언어 이름" }, items, name, ({ toolchain }) => [
    ...toolchain.ids,
  ]).toolchain;
}

/**
 * A source file, or a command. PowerShell drops the `--` before a command, so words that start with a program and not
 * with a source file are a command too. `flags` are those of `check`, to suggest in place of a mistyped one.
 */
export function submissionOf(words: readonly string[], as: string | undefined, flags: readonly string[]): Submission {
  const [first] = words;
  const [asked, byExtension] = [as === undefined ? undefined : toolchainNamed(as), toolchainOfFile(first)];
  // Under WSL every file on a Windows disk is executable, so a single word needs a program's extension, or none.
  const looksLikeCommand =
    byExtension === undefined && (words.length > 1 || PROGRAM_EXTENSIONS.includes(extname(first).toLowerCase()));
  if (process.argv.includes("--") || (looksLikeCommand && locate(first) !== undefined)) {
    return { command: words, toolchain: asked ?? toolchainOfCommand(first) };
  }
  const stray = words.find((word) => /^-./.test(word));
  if (stray !== undefined)
    choose(
      { en: "option", plural: "options", ko: "옵션" },
      flags.map((id) => ({ id })),
      stray,
    );
  if (words.length > 1) {
    if (existsSync(words.join(" "))) throw new InputError(NEEDS_QUOTES);
    throw new InputError(
      {
        en: `${quoted(first)} is neither a source file nor a command`,
        ko: `${quoted(first)}: 소스 파일도 명령도 아닙니다`,
      },
      {
        hint: {
          en: "put -- before a command, and make sure that it is installed",
          ko: "명령을 실행하려면 그 앞에 --를 넣고, 설치되어 있는지 확인하세요",
        },
      },
    );
  }
  return sourceFileOf(first, as);
}

/** A class may write in several languages, so `as` holds only for the files of its own. */
export function classSourceOf(path: string, as: string | undefined): Submission {
  const [own, asked] = [toolchainOfFile(path), as === undefined ? undefined : toolchainNamed(as)];
  return sourceFileOf(path, own === undefined || (own.dialect && own.dialect === asked?.dialect) ? as : undefined);
}

/** Notepad adds ".txt" to a name, and Explorer hides extensions. So a file is often not named as its owner believes. */
function refuseMisnamed(path: string, toolchain: Toolchain | undefined): void {
  const saved = [path, `${path}.txt`].find((name) => existsSync(name));
  const meant = saved?.replace(/\.txt$/i, "");
  if (saved && meant && saved !== meant && toolchainOfFile(meant) && (saved !== path || toolchain === undefined)) {
    const [from, to] = [saved, meant].map((name) => quoted(basename(name)));
    throw new InputError({
      en: `the file was saved as ${from}; rename it to ${to}`,
      ko: `파일이 ${from} 이름으로 저장되어 있습니다. 이름을 이렇게 바꾸세요: ${to}`,
    });
  }
  const whole = saved ? undefined : EXTENSIONS.map((extension) => path + extension).find((name) => existsSync(name));
  if (whole !== undefined)
    throw new InputError(
      { en: `there is no file ${quoted(basename(path))}`, ko: `${quoted(basename(path))} 파일이 없습니다` },
      { hint: { en: `did you mean ${quoted(basename(whole))}?`, ko: `혹시 ${quoted(basename(whole))} 아닌가요?` } },
    );
}

export function sourceFileOf(path: string, as: string | undefined): Submission {
  const toolchain = as === undefined ? toolchainOfFile(path) : toolchainNamed(as);
  refuseMisnamed(path, toolchain);
  if (toolchain !== undefined) return { toolchain, path, bytes: readSmallFile(path, MAX_SOURCE_MEGABYTES) };
  const [file, known] = [quoted(basename(path)), EXTENSIONS.join(" ")];
  throw new InputError(
    {
      en: `the language of ${file} is not known; these are: ${known}`,
      ko: `${file} 파일의 언어를 알 수 없습니다. 지원하는 확장자: ${known}`,
    },
    {
      hint: {
        en: "name it with --as, or run anything else as `gridglow check PUZZLE -- COMMAND...`",
        ko: "--as로 언어를 지정하거나, 다른 언어라면 `gridglow check 퍼즐 -- 명령...`으로 실행하세요",
      },
    },
  );
}

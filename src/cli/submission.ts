// What the words after `check PUZZLE` mean.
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

export function sourceFileOf(path: string, as: string | undefined): Submission {
  const toolchain = as === undefined ? toolchainOfFile(path) : toolchainNamed(as);
  if (toolchain !== undefined) return { toolchain, path, bytes: readSmallFile(path, MAX_SOURCE_MEGABYTES) };
  const [file, known] = [
    quoted(basename(path)),
    TOOLCHAINS.flatMap(({ extensions }) => extensions.slice(0, 1)).join(" "),
  ];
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

import { readFileSync, statSync } from "node:fs";
import { escapeName, InputError, sentences, type Text, toText } from "../core/index.js";
import { decodeFile } from "../judge/node/source-text.js";
import { readTestFolder, type TestFiles, type TestFolder } from "../judge/node/test-folder.js";
import { filesRead } from "./input.js";
import { tell } from "./output.js";
import { reading } from "./system-error.js";

export const TEMPORARY_FOLDER: Text = { en: "a temporary folder", ko: "임시 폴더" };

export function readSmallFile(path: string, maxMegabytes = 64): Uint8Array {
  const name = escapeName(path);
  filesRead.push(path);
  if (reading(name, () => statSync(path).size) <= maxMegabytes * 2 ** 20)
    return reading(name, () => readFileSync(path));
  throw new InputError({
    en: `${name} is larger than ${maxMegabytes} MB, the limit here`,
    ko: `${name} 파일이 너무 큽니다(최대 ${maxMegabytes} MB)`,
  });
}

export function readAnswer({ answerPath }: TestFiles): string | undefined {
  return answerPath && decodeFile(readSmallFile(answerPath));
}

function noTests(folder: string): InputError {
  return new InputError(
    { en: `${escapeName(folder)} holds no tests`, ko: `${escapeName(folder)} 폴더에 테스트가 없습니다` },
    {
      hint: {
        en: "a test is NAME.in, with NAME.out or NAME.ans beside it",
        ko: "테스트 하나는 이름.in 파일과 이름.out(또는 이름.ans) 파일의 쌍입니다",
      },
    },
  );
}

export function tellSkipped(name: string, reason: Text): void {
  tell(sentences({ en: "gridglow: skipping", ko: "gridglow: 건너뜀:" }, toText(`${escapeName(name)}:`), reason));
}

function warnOf(skipped: TestFolder["skipped"]): void {
  for (const { name, reason } of skipped) tellSkipped(name, reason);
}

/** All that a folder holds. It must hold a test, if only one that cannot be read. */
export function openTestFolder(folder: string): TestFolder {
  const found = reading(escapeName(folder), () => readTestFolder(folder));
  if (found.tests.length > 0 || found.skipped.some(({ isTest }) => isTest)) return found;
  warnOf(found.skipped);
  throw noTests(folder);
}

/** The tests that can be read. Whatever is passed over is said on standard error. */
export function listTests(folder: string): TestFiles[] {
  const { tests, skipped } = openTestFolder(folder);
  warnOf(skipped);
  if (tests.length === 0) throw noTests(folder);
  return tests;
}

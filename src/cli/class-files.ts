// The programs of a class: a folder, or several files.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { escapeName, formatNumber, InputError } from "../core/index.js";
import { toolchainOfFile } from "../judge/node/languages/index.js";
import { tellSkipped } from "./files.js";
import { reading } from "./system-error.js";

const MAX_PROGRAMS = 1000;
const MAX_DEPTH = 8;
/** What editors, archivers and package managers leave beside a student's work. */
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/;

/** A student may have handed in nothing else, so such a file gets a row that says that it was not judged. */
const HANDED_IN = /\.(zip|7z|rar|tar|gz|egg|alz|docx?|hwpx?|ipynb)$/i;

export interface ClassFile {
  readonly path: string;
  /** As the table shows it: from the folder, if one was given. */
  readonly name: string;
}

function isFolder(path: string): boolean {
  return reading(escapeName(path), () => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true);
}

/** Whatever is passed over is named, so that no student goes missing unseen. */
function* sourcesIn(folder: string, prefix: string, depth = 0): Generator<ClassFile> {
  for (const entry of reading(escapeName(folder), () => readdirSync(folder, { withFileTypes: true }))) {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (LITTER.test(entry.name)) continue;
    if (entry.isDirectory() && depth < MAX_DEPTH) yield* sourcesIn(path, `${name}/`, depth + 1);
    else if (entry.isDirectory()) tellSkipped(name, { en: "it lies too deep", ko: "폴더가 너무 깊습니다" });
    else if (toolchainOfFile(name.replace(/\.txt$/i, "")) || HANDED_IN.test(name)) yield { path, name };
    else tellSkipped(name, { en: "it is no source file", ko: "소스 파일이 아닙니다" });
  }
}

/** The search ends at the limit, so that a whole disk named by mistake is not walked. */
function programsIn(paths: readonly string[]): ClassFile[] {
  const files: ClassFile[] = [];
  for (const path of paths) {
    const found = isFolder(path) ? sourcesIn(path, paths.length > 1 ? join(path, "/") : "") : [{ path, name: path }];
    for (const file of found) {
      if (files.push(file) <= MAX_PROGRAMS) continue;
      const limit = formatNumber(MAX_PROGRAMS);
      throw new InputError({
        en: `there are more than ${limit} programs, the most that one check takes`,
        ko: `프로그램이 너무 많습니다. 한 번에 ${limit}개까지만 채점합니다`,
      });
    }
  }
  return files;
}

/** In order of name. Undefined if the words are one program, or a command. */
export function classFiles(words: readonly string[]): ClassFile[] | undefined {
  if (process.argv.includes("--") || words.some((word) => /^-./.test(word))) return undefined;
  const isClass = isFolder(words[0]) || (words.length > 1 && toolchainOfFile(words[0]) !== undefined);
  if (!isClass) return undefined;
  const files = programsIn([...new Set(words)]);
  if (files.length === 0)
    throw new InputError({
      en: `${escapeName(words[0])} holds no source file`,
      ko: `${escapeName(words[0])} 폴더에 소스 파일이 없습니다`,
    });
  // A Mac stores Hangul as separate letters, which would neither sort nor show well.
  return files.map(({ path, name }) => ({ path, name: name.normalize() })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

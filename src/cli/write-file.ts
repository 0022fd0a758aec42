// Writing a file that the user named, without harm to whatever is there.
import {
  accessSync,
  type BigIntStats,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, extname, isAbsolute, join, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { escapeName, InputError, type Text } from "../core/index.js";
import { refuse } from "../parse/index.js";
import { isClosedPipe, print } from "./output.js";
import { writing } from "./system-error.js";

const ANY_WRITE_BIT = 0o222n;

/** In big integers, as an inode number may not fit a double. */
function statsOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Some file systems give every file the inode 0, which tells nothing. */
function isSameFile(one: BigIntStats, other: BigIntStats | undefined): boolean {
  return one.ino !== 0n && one.ino === other?.ino && one.dev === other.dev;
}

function isStandardOutput(stats: BigIntStats): boolean {
  return isSameFile(stats, fstatSync(1, { bigint: true }));
}

/** An input that cannot be looked at is none of this file's business: reading it will say why. */
function inputStats(path: string): BigIntStats | undefined {
  try {
    return path === "-" ? fstatSync(0, { bigint: true }) : statsOf(path);
  } catch {
    return undefined;
  }
}

/** Where a path leads. `realpath` alone fails on a link to a file that does not exist yet. */
function destinationOf(path: string): string {
  const folder = realpathSync.native(dirname(path) + sep);
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const target = readlinkSync(file);
  // Not `join`, which would cancel a ".." against a link before it.
  return destinationOf(isAbsolute(target) ? target : folder + sep + target);
}

function takesNewFiles(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The extension of the file to write, which must be one of `formats`. */
export function formatOf(output: string | undefined, formats: readonly string[]): string {
  const format = extname(output ?? "").toLowerCase();
  const names = formats.join(", ");
  if (output !== undefined && !formats.includes(format))
    refuse("-o", { en: `a file that ends in ${names}`, ko: `확장자가 ${names}인 파일` }, output);
  return format;
}

/** Refuses early what `writeAtomically` would refuse after long work, and a path that is one of `inputs` ("-" is standard input). */
export function checkWritable(path: string, inputs: readonly string[] = []): void {
  const name = escapeName(path) || '""';
  const cannot = (cause: Text): never => {
    throw new InputError({ en: `cannot write ${name}: ${cause.en}`, ko: `${name} 쓰기 실패: ${cause.ko}` });
  };
  writing(name, () => {
    // A loop of links is refused here, before it is followed by hand.
    const stats = statsOf(path);
    if (stats?.isDirectory() || path === "" || path.endsWith("/") || path.endsWith(sep))
      cannot({ en: "it is a folder, not a file", ko: "파일이 아니라 폴더입니다" });
    if (stats === undefined) return accessSync(dirname(destinationOf(path)), constants.W_OK);
    if (stats.isFile() && inputs.some((input) => isSameFile(stats, inputStats(input))))
      cannot({
        en: "it is an input of this command, and would be lost",
        ko: "이 명령의 입력 파일이라 덮어쓸 수 없습니다",
      });
    if (isStandardOutput(stats)) return;
    // The system lets root write to any file, so the mode is read too.
    if ((stats.mode & ANY_WRITE_BIT) === 0n) cannot({ en: "it is read-only", ko: "읽기 전용 파일입니다" });
    accessSync(path, constants.W_OK);
  });
}

function writeInPlace(path: string, data: string | Uint8Array): void {
  try {
    writeFileSync(path, data);
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** The file appears whole or not at all, wherever it can be replaced. Links are written through. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  checkWritable(path);
  writing(escapeName(path), () => {
    const stats = statsOf(path);
    // Opening /dev/stdout anew would wipe, or be overwritten by, what else is printed.
    if (stats !== undefined && isStandardOutput(stats)) return print(data);
    // Replacing would destroy a device or a pipe, and would part a file from its other hard links.
    if (stats !== undefined && (!stats.isFile() || stats.nlink !== 1n)) return writeInPlace(path, data);
    const destination = destinationOf(path);
    if (!takesNewFiles(dirname(destination))) return writeInPlace(destination, data);
    return writeFileAtomic.sync(destination, Buffer.from(data));
  });
}

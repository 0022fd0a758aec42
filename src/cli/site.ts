import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Command } from "commander";
import { escapeName, InputError, type Language, type Text, toText } from "../core/index.js";
import type { Manifest } from "../judge/browser/languages.js";
import { examples, languageOption } from "./arguments.js";
import { say } from "./language.js";
import { tell } from "./output.js";
import { sitePage } from "./page.js";
import { clearProgress, showProgress } from "./progress.js";
import { filesOf, RUNTIME_SPECS, type RuntimeFile, type RuntimeSpec, wantedVersion } from "./site-runtimes.js";
import { writing } from "./system-error.js";
import { writeAtomically } from "./write-file.js";

const RUNTIMES = "runtimes";
/** It is written first, and marks a folder as a site that may be written again. */
const NOTICES = "gridglow-notices.txt";
/** Gzipped, but not named so, or a host might unpack it on the way. A new content gets a new name. */
const PACKED = /^[0-9a-f]{16}\.bin$/;

/** Hidden files may be there already, such as a repository's own. */
function prepareFolder(folder: string): void {
  const entries = existsSync(folder) ? writing(folder, () => readdirSync(folder)) : [];
  if (!entries.includes(NOTICES) && entries.some((name) => !name.startsWith(".")))
    throw new InputError({
      en: `${escapeName(folder)} is not empty, and holds no site of gridglow's`,
      ko: `${escapeName(folder)} 폴더가 비어 있지 않고, gridglow가 만든 사이트도 아닙니다`,
    });
  writing(folder, () => mkdirSync(folder, { recursive: true }));
}

async function pack(file: RuntimeFile, folder: string): Promise<{ name: string; path: string; bytes: number }> {
  const content = await file.content();
  const path = `${RUNTIMES}/${createHash("sha256").update(content).digest("hex").slice(0, 16)}.bin`;
  if (!existsSync(join(folder, path))) writeAtomically(join(folder, path), await promisify(gzip)(content));
  return { name: file.name, path, bytes: statSync(join(folder, path)).size };
}

function lineOn({ id, languages, package: own }: RuntimeSpec, manifest: Manifest): Text {
  const bytes = manifest[id]?.reduce((sum, file) => sum + file.bytes, 0);
  if (bytes !== undefined || own === undefined) return toText(`  ${languages}: ${((bytes ?? 0) / 1e6).toFixed(1)} MB`);
  const command = `npm install ${wantedVersion(own)}`;
  return {
    en: `  ${languages}: left out. To add it, run this here and then write the site again: ${command}`,
    ko: `  ${languages}: 빠졌습니다. 추가하려면 이 폴더에서 다음을 실행한 뒤 사이트를 다시 만드세요: ${command}`,
  };
}

/** The page is written after the files that it names, so a site that is being served stays whole. */
async function writeSite(folder: string, language: Language | undefined): Promise<Manifest> {
  const found = RUNTIME_SPECS.flatMap((spec) => {
    const located = filesOf(spec);
    return located ? [{ spec, ...located }] : [];
  });
  const notices = new Set(found.flatMap((runtime) => runtime.notices));
  writeAtomically(
    join(folder, NOTICES),
    `The files in ${RUNTIMES}/ are gzipped, and come from these packages.\n\n${[...notices].join("\n")}`,
  );
  writing(folder, () => mkdirSync(join(folder, RUNTIMES), { recursive: true }));
  const manifest: Manifest = {};
  for (const [at, { spec, files }] of found.entries()) {
    showProgress(at / found.length, toText(spec.languages));
    manifest[spec.id] = await Promise.all(files.map((file) => pack(file, folder)));
  }
  clearProgress();
  writeAtomically(join(folder, "offline.js"), readFileSync(new URL("site-offline.js", import.meta.url)));
  writeAtomically(join(folder, "index.html"), sitePage(manifest, language));
  const wanted = Object.values(manifest).flatMap((files) => files.map(({ path }) => basename(path)));
  for (const name of readdirSync(join(folder, RUNTIMES)))
    if (PACKED.test(name) && !wanted.includes(name)) writing(folder, () => unlinkSync(join(folder, RUNTIMES, name)));
  return manifest;
}

export function defineSite(command: Command): void {
  command
    .description(
      say({
        en: "write a site that judges programs in the browser",
        ko: "브라우저에서 프로그램을 채점하는 사이트 만들기",
      }),
    )
    .argument(
      "<dir>",
      say({ en: "a new or empty folder, or an earlier site", ko: "새 폴더, 빈 폴더 또는 전에 만든 사이트" }),
    )
    .addOption(languageOption())
    .addHelpText("after", examples("site public", "site public --lang ko"));

  command.action(async (folder: string) => {
    prepareFolder(folder);
    // Unless asked, the page follows each reader's browser.
    const manifest = await writeSite(folder, command.optsWithGlobals().lang);
    tell({
      en: `Wrote the site to ${escapeName(folder)}. Put that folder on any static host. A reader downloads a language when first choosing it:`,
      ko: `${escapeName(folder)} 폴더에 사이트를 만들었습니다. 이 폴더를 정적 웹 호스팅에 올리세요. 실행 환경은 그 언어를 처음 고를 때 내려받습니다.`,
    });
    for (const spec of RUNTIME_SPECS) tell(lineOn(spec, manifest));
  });
}

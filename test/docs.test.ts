// Runs the manual's examples: `console` blocks in a shell, and `js` blocks whose comments give what they print.
// A `text` block is a command and some of the lines that it prints.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { ROOT } from "./support/command.js";
import { needs } from "./support/needs.js";

const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const scratch = mkdtempSync(join(tmpdir(), "docs-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A project with the package installed and the examples at hand. */
function project(name: string): string {
  const folder = join(scratch, name.replace("/", "-"));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/gridglow"));
  symlinkSync(join(ROOT, "dist/gridglow.cjs"), join(folder, "node_modules/.bin/gridglow"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  return folder;
}

/** What a reader would see, errors included. */
function shell(command: string, cwd: string): Promise<string> {
  const env = {
    PATH: [join(cwd, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    LANG: "C.UTF-8",
  };
  return new Promise((resolve) =>
    execFile("sh", ["-c", `exec 2>&1 </dev/null; ${command}`], { cwd, env }, (_, output) => resolve(output.trimEnd())),
  );
}

function blocks(text: string, language: string): string[] {
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")), ([, body]) => body);
}

function anchorsOf(path: string): string[] {
  const headings = readFileSync(path, "utf8").match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const folder = project(page);

  for (const example of blocks(text, "console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...output] = example.trimEnd().split("\n");
    it(`$ ${command}`, async () => expect(await shell(command, folder)).toBe(output.join("\n")));
  }

  for (const [index, code] of blocks(text, "js").entries()) {
    it(`library example ${index + 1}`, async () => {
      writeFileSync(join(folder, "example.mjs"), code);
      const printed = Array.from(code.matchAll(/\); \/\/ (.*)$/gm), ([, line]) => line);
      expect(printed).not.toEqual([]);
      expect(await shell("node example.mjs", folder)).toBe(printed.join("\n"));
    });
  }

  for (const excerpt of blocks(text, "text")) {
    const [command, ...lines] = excerpt.slice("$ ".length).split("\n").filter(Boolean);
    // The search ends when it has found its cure, so more time only spares it a busy machine.
    it.runIf(needs("python3"))(`quotes ${command} truly`, async () => {
      const printed = (await shell(`${command} --search 100`, folder)).split("\n");
      expect(printed.filter((line) => lines.includes(line))).toEqual(lines);
      // Without --fix, the edit is left for the learner to find.
      expect(printed.filter((line) => /^ {2}[-+]|!=/.test(line))).toEqual([]);
    });
  }

  it("links only to files and headings that exist", () => {
    const isBroken = ([, file, heading]: RegExpMatchArray): boolean => {
      const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
      return !existsSync(path) || (heading !== undefined && !anchorsOf(path).includes(heading));
    };
    const links = [...text.matchAll(/\]\(([\w./-]+\.\w+)?(?:#([^)]*))?\)/g)];
    expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
  });
});

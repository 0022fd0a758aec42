import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { folderWith } from "../judge/helpers.js";
import { ROOT, run } from "../support/command.js";

/** The command as a plain install has it, far from the packages of this clone. */
function installed() {
  const project = folderWith();
  cpSync(join(ROOT, "dist"), join(project, "dist"), { recursive: true });
  const site = () =>
    spawnSync(process.execPath, ["dist/gridglow.cjs", "site", "public"], { cwd: project, encoding: "utf8", env: {} });
  const manifest = () =>
    JSON.parse(/id="preset">(.*?)<\/script/.exec(readFileSync(join(project, "public/index.html"), "utf8"))?.[1] ?? "")
      .manifest;
  return { project, site, manifest };
}

test("a site is built without a missing runtime, and takes it in once it is installed", () => {
  const { project, site, manifest } = installed();
  const { devDependencies, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(Object.keys(dependencies).filter((name) => /pyodide|clang/.test(name))).toEqual([]);
  // Another version does not count.
  mkdirSync(join(project, "node_modules/pyodide"), { recursive: true });
  writeFileSync(join(project, "node_modules/pyodide/package.json"), '{"version": "0.1.0"}');
  const { status, stderr } = site();
  expect([status, Object.keys(manifest())]).toEqual([0, ["javascript"]]);
  for (const name of ["pyodide", "@yowasp/clang"])
    expect(stderr).toContain(`npm install ${name}@${devDependencies[name]}\n`);

  cpSync(join(ROOT, "node_modules/pyodide"), join(project, "node_modules/pyodide"), { recursive: true });
  const [stale, own] = ["runtimes/0123456789abcdef.bin", "CNAME"].map((name) => join(project, "public", name));
  for (const file of [stale, own]) writeFileSync(file, "");
  expect(site().stderr).toMatch(/Python: \d+\.\d MB/);
  expect([existsSync(stale), existsSync(own)]).toEqual([false, true]);
  const { path, bytes } = manifest().python.find(({ name }) => name === "pyodide.mjs");
  const packed = readFileSync(join(project, "public", path));
  expect([packed.length, String(gunzipSync(packed))]).toEqual([
    bytes,
    readFileSync(join(ROOT, "node_modules/pyodide/pyodide.mjs"), "utf8"),
  ]);
  expect(readFileSync(join(project, "public/gridglow-notices.txt"), "utf8")).toMatch(/Mozilla Public License/);
});

test("someone else's files are not written over", async () => {
  const folder = folderWith({ "index.html": "mine" });
  for (const [path, refusal] of [
    [folder, /is not empty/],
    [join(folder, "index.html"), /not a directory/],
  ] as const)
    expect(await run(["site", path])).toMatchObject({ status: 2, stderr: expect.stringMatching(refusal) });
  expect([readdirSync(folder), readFileSync(join(folder, "index.html"), "utf8")]).toEqual([["index.html"], "mine"]);
});

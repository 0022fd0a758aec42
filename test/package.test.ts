// The package as a TypeScript user meets it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, expect, it } from "vitest";
import { ROOT } from "./support/command.js";

const project = mkdtempSync(join(tmpdir(), "package-test-"));
afterAll(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, "node_modules"));
symlinkSync(ROOT, join(project, "node_modules/gridglow"));
writeFileSync(
  join(project, "main.ts"),
  `import { type Cell, generateBulbs, InputError, parseBulbs, parseLake, solveBarn, solveBulbs, solveLake, type Why } from "gridglow";
  import { type BulbsListings, type BulbsOptions, type BulbsRules, pressBulbs } from "gridglow";
  const options: BulbsOptions & BulbsRules = { target: parseBulbs("1 1\\n1"), timeLimit: 1 };
  const listed: BulbsListings = solveBulbs(pressBulbs(["1"], [0, 0], options), options);
  export const all = [...listed.solutions()];
  const route: Cell[] = solveLake(parseLake("LXL")).route;
  const barn = { size: 2, switches: [[0, 0, 1, 1]] };
  export const answers: number[] = [
    route.length,
    solveBarn(barn).answer,
    solveBulbs(generateBulbs({ size: 5, answer: 7 })).answer,
    solveBulbs(parseBulbs("1"), { edges: "wrap" }).answer,
  ];
  export const plain = [parseBulbs("1").toJSON(), parseBulbs('{"lights": [1], "buttons": [[0]]}').toJSON()];
  export const why: Why<Iterable<Cell>> = solveBarn(barn).why([0, 0]);
  export const lineOf = (error: unknown) => (error instanceof InputError ? error.line : undefined);
  // @ts-expect-error: there are no such edges
  export const wrong = () => solveBulbs(["1"], { edges: "round" });`,
);

it("has types that pass a strict check of their own, with neither Node's nor the DOM's", () => {
  const flags = "--noEmit --strict --lib es2022 --target es2022 --module esnext --moduleResolution bundler".split(" ");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...flags, "main.ts"], {
    cwd: project,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

it("bundles for a browser", async () => {
  const { output } = await build({
    input: join(project, "main.ts"),
    platform: "browser",
    write: false,
    output: { format: "cjs" },
  });
  const exported = {};
  new Function("exports", output[0].code)(exported);
  expect(exported).toMatchObject({
    all: [["1"]],
    answers: [3, 2, 7, 1],
    plain: [["1"], { lights: [1], buttons: [[0]], states: 2 }],
  });
});

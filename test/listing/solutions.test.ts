// The model solutions, as `problem --solution` gives them, before the judge.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { programText, sourceLines } from "../../src/listing/solution.js";
import { solution as algebra } from "../../src/puzzles/bulbs/lesson/solutions/algebra.js";
import { allProblems } from "../../src/puzzles/index.js";
import { solution as meltDays } from "../../src/puzzles/lake/lesson/melt-days/solution.js";
import { reportOn } from "../judge/checked.js";
import { folderWith, ROOMY, TOOLS } from "../judge/helpers.js";
import { needs } from "../support/needs.js";

const SOLUTIONS = [
  ...(await Promise.all(allProblems().map(async ({ id, load }) => [id, id, (await load()).files.solution] as const))),
  ["melt-days", "3197", meltDays],
  ["algebra", "14927", algebra],
] as const;

describe.each(SOLUTIONS)("%s", (_, puzzle, solution) => {
  for (const code of ["py", "java", "cpp"]) {
    const text = programText(sourceLines(solution[code]), "ko");
    const as = text.includes("PyPy3") ? "pypy3" : undefined;
    test.runIf(needs(...(as ? [as] : TOOLS[`.${code}`])))(`in ${code} is accepted`, { timeout: 300_000 }, async () => {
      const path = join(folderWith({ [`Main.${code}`]: text }), `Main.${code}`);
      const options = { seconds: ROOMY.seconds, searchSeconds: 0, as, isThinned: true };
      expect(await reportOn({ puzzle, path }, options)).toMatchObject({ verdict: "accepted" });
    });
  }
});

import { toText } from "../core/index.js";
import type { OtherProblem, Problem } from "../judge/problem.js";
import { allProblems } from "./index.js";

/** Every other problem. Those of the same puzzle come first, as they are the likeliest to be mixed up. */
export async function otherProblems(own: Problem): Promise<OtherProblem[]> {
  const loaded = await Promise.all(allProblems().map(async (entry) => ({ entry, problem: await entry.load() })));
  const puzzle = loaded.find(({ problem }) => problem === own)?.entry.puzzle;
  return loaded
    .filter(({ problem }) => problem !== own)
    .sort((a, b) => Number(b.entry.puzzle === puzzle) - Number(a.entry.puzzle === puzzle))
    .map(({ entry, problem }) => ({
      title:
        entry.name === entry.id
          ? { en: `${entry.id}, ${entry.title.en}`, ko: `${entry.id}번 ${entry.title.ko}` }
          : toText(`${entry.name} (${entry.id})`),
      sample(random) {
        const input = problem.probe(random);
        return { input, answer: problem.answer(input) };
      },
    }));
}

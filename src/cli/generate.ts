import { randomInt } from "node:crypto";
import { type Command, Option } from "commander";
import { integerOption } from "../core/input/options.js";
import { InputError } from "../core/input-error.js";
import type { Family } from "../core/kit/trials.js";
import { Random } from "../core/random.js";
import { type Language, quoted } from "../core/words.js";
import { addPuzzleOptions, examples, findPuzzle, languageOption, PUZZLE_HELP } from "./arguments.js";
import { EXIT } from "./exit.js";
import { withHost } from "./host.js";
import { print, printAll, warn } from "./output.js";
import { didYouMean } from "./suggest.js";

interface Flags {
  readonly family?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly answer?: string;
  readonly list?: boolean;
  readonly lang: Language;
}

const DEFAULT_SIZE = 9;

function familyNamed(families: readonly Family[], id: string): Family {
  const ids = families.map((family) => family.id);
  if (ids.includes(id)) return families[ids.indexOf(id)];
  throw new InputError(`there is no family ${quoted(id)}; the families are ${ids.join(", ")}`, {
    hint: didYouMean(id, ids),
  });
}

export function defineGenerate(command: Command): (name: string, flags: Flags) => Promise<number> {
  command
    .description("print one input, of a family or with a given answer")
    .argument("<puzzle>", PUZZLE_HELP)
    .option("--family <ID>", "the kind of input (default: the first that --list names)")
    .option("--list", "describe the families")
    .option("--size <N>", `the side (default: ${DEFAULT_SIZE}, or one that suits --answer)`)
    .option("--seed <S>", "any text; the same seed always gives the same input")
    .addOption(
      new Option("--answer <K>", "an input whose answer is exactly K; -1 for an unsolvable board").conflicts("family"),
    )
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        "gridglow generate lake --family channel --size 1500 --seed 1",
        "gridglow generate bulbs --size 5 --answer 9",
        "gridglow generate bulbs --size 4 --answer 6 --edges wrap --states 3",
      ),
    );
  const rulesFor = addPuzzleOptions(command, ({ shapesLevels }) => shapesLevels === true);

  return async (name, flags) => {
    const entry = findPuzzle(name);
    const kit = await entry.loadJudgeKit();
    if (flags.list) {
      print(kit.families.map(({ id, about }) => `${id.padEnd(16)}${about[flags.lang]}\n`).join(""));
      return EXIT.done;
    }
    const rules = rulesFor(entry);
    const size = integerOption({ size: flags.size }, "size", ...kit.sizes);
    const answer = integerOption({ answer: flags.answer }, "answer", -1, 1e9);
    const family = familyNamed(kit.families, flags.family ?? kit.families[0].id);
    const [rule] = Object.keys(rules);
    if (answer === undefined && rule !== undefined)
      throw new InputError(`--${rule} goes with --answer; the families are for the judge's rule`);
    const seed = flags.seed ?? String(randomInt(1e9));
    if (flags.seed === undefined) warn(`Seed ${seed}; --seed ${seed} repeats this input.\n`);
    const random = new Random(seed);
    if (answer === undefined) {
      printAll(family.write(size ?? DEFAULT_SIZE, random));
      return EXIT.done;
    }
    print(kit.write(withHost((host) => kit.withAnswer({ answer, size, rules }, random, host))));
    return EXIT.done;
  };
}

// Names a mistake only when the program behaves as that mistake does, and as no other, on every input tried.
import { availableParallelism } from "node:os";
import { Random } from "../core/random.js";
import type { JudgeKit } from "../core/teach/kit.js";
import type { Mistake } from "../core/teach/lesson.js";
import type { Hypothesis, Printed, Symptom } from "../core/teach/trials.js";
import { type Attempt, type Bench, inParallel } from "./attempt.js";

const POOL_SIZE = 1200;
/** Probes for each way in which a mistake can show, on which it must go wrong. */
const WITNESSES = 6;
/** Probes chosen with no mistake in mind, which an unlisted bug is likely to get wrong in its own way. */
const BYSTANDERS = 24;
/** The program must go wrong on so many different inputs; a mistake that shows on few gives all that it has. */
const LEAST_WRONG = 3;
/** The longest input on which the models are run. */
const MOST_MODELLED_LENGTH = 2000;
const SLOWER = 5;
const NOISE_SECONDS = 0.01;
const LEAST_DEPTH = 200;

interface Suspect {
  readonly mistake: Mistake<unknown>;
  readonly hypothesis: Hypothesis<unknown>;
}

export interface Observation {
  readonly input: unknown;
  readonly expected: number;
  readonly printed: Printed;
}

function suspectsOf({ mistakes, symptoms }: JudgeKit<unknown>): Suspect[] {
  return mistakes.flatMap((mistake) => {
    const symptom = symptoms[mistake.id];
    return symptom.kind === "wrong" ? symptom.hypotheses.map((hypothesis) => ({ mistake, hypothesis })) : [];
  });
}

function fits({ hypothesis }: Suspect, { input, expected, printed }: Observation): boolean {
  return hypothesis(input, expected)(printed);
}

/** Small inputs that tell the mistakes apart; the same on every run. */
export function probesOf(kit: JudgeKit<unknown>): unknown[] {
  const random = new Random("probes");
  const wanting = new Map(suspectsOf(kit).map((suspect) => [suspect, WITNESSES]));
  const probes = new Map<string, unknown>();
  for (let drawn = 0; drawn < POOL_SIZE && (wanting.size > 0 || drawn < BYSTANDERS); drawn++) {
    const input = kit.probe(random);
    const text = kit.write(input);
    if (probes.has(text)) continue;
    const expected = kit.answer(input);
    const shown = [...wanting].filter(([suspect]) => !fits(suspect, { input, expected, printed: expected }));
    if (shown.length > 0 || drawn < BYSTANDERS) probes.set(text, input);
    for (const [suspect, wanted] of shown) {
      if (wanted > 1) wanting.set(suspect, wanted - 1);
      else wanting.delete(suspect);
    }
  }
  return [...probes.values()];
}

/** The one mistake that fits all the observations, if the wrong ones are enough to go on. */
export function mistakeFitting(
  kit: JudgeKit<unknown>,
  observations: readonly Observation[],
): Mistake<unknown> | undefined {
  const wrong = observations.filter(({ printed, expected }) => printed !== expected);
  if (new Set(wrong.map(({ input }) => kit.write(input))).size < LEAST_WRONG) return undefined;
  const fitting = suspectsOf(kit).filter((suspect) => observations.every((observation) => fits(suspect, observation)));
  const [first, ...others] = new Set(fitting.map(({ mistake }) => mistake));
  return others.length === 0 ? first : undefined;
}

async function byAnswers(bench: Bench, seen: readonly Attempt[]): Promise<Mistake<unknown> | undefined> {
  const { kit } = bench;
  const observations: Observation[] = seen.filter(
    ({ text, input }) => text.length <= MOST_MODELLED_LENGTH && kit.breach(input) === undefined,
  );
  let suspects = suspectsOf(kit).filter((suspect) => observations.every((observation) => fits(suspect, observation)));
  if (suspects.length === 0) return undefined;
  await inParallel(probesOf(kit), availableParallelism(), async (input) => {
    const attempt = await bench.attempt(bench.prepare(kit.write(input), input), bench.shortLimit);
    observations.push(attempt);
    suspects = suspects.filter((suspect) => fits(suspect, attempt));
    return suspects.length > 0 ? "go on" : "stop";
  });
  return mistakeFitting(kit, observations);
}

/** Does the model struggle where the program did, and the program on the heavy input but not the light? */
async function struggles(
  bench: Bench,
  failure: Attempt,
  mistake: Mistake<unknown>,
  symptom: Symptom<unknown>,
): Promise<boolean> {
  if (symptom.kind === "wrong" || mistake.objection(failure.input) !== undefined) return false;
  const isSlow = symptom.kind === "slow";
  if (isSlow ? failure.verdict !== "time-limit" : !failure.run.overflowed) return false;
  const model = mistake.run(failure.input, false);
  if (isSlow ? model.work < SLOWER * bench.kit.lessons[0].run(failure.input, false).work : model.depth < LEAST_DEPTH)
    return false;
  const light = await bench.attempt(bench.prepare(symptom.light()));
  if (light.verdict !== "accepted") return false;
  const heavy = await bench.attempt(bench.prepare(symptom.heavy()));
  if (!isSlow) return heavy.run.overflowed;
  const net = ({ run }: Attempt): number => Math.max(run.seconds - bench.startUp, NOISE_SECONDS);
  return ["accepted", "time-limit"].includes(heavy.verdict) && net(heavy) >= SLOWER * net(light);
}

/** `seen` holds earlier attempts, right and wrong, that the mistake must also account for. */
export async function diagnose(
  bench: Bench,
  failure: Attempt,
  seen: readonly Attempt[],
): Promise<Mistake<unknown> | undefined> {
  for (const mistake of bench.kit.mistakes) {
    if (await struggles(bench, failure, mistake, bench.kit.symptoms[mistake.id])) return mistake;
  }
  return failure.text.length <= MOST_MODELLED_LENGTH ? byAnswers(bench, seen) : undefined;
}

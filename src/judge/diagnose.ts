// Names a mistake only when the program behaves as that mistake does, and as no other, on every input tried.
import { availableParallelism } from "node:os";
import type { JudgeKit } from "../core/kit/kit.js";
import type { Mistake } from "../core/kit/lesson.js";
import type { Hypothesis, Printed } from "../core/kit/trials.js";
import { Random } from "../core/random.js";
import { type Attempt, inParallel, type Judge, type Prepared } from "./attempt.js";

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
const NOISE_SECONDS = 0.02;
/** A run shorter than this may owe its time to a busy machine. */
const STEADY_SECONDS = 1;
const LIGHT_SECONDS = 4;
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

async function byAnswers(judge: Judge, seen: readonly Attempt[]): Promise<Mistake<unknown> | undefined> {
  const { kit } = judge;
  const observations: Observation[] = seen.filter(
    ({ text, input }) => text.length <= MOST_MODELLED_LENGTH && kit.breach(input) === undefined,
  );
  let suspects = suspectsOf(kit).filter((suspect) => observations.every((observation) => fits(suspect, observation)));
  if (suspects.length === 0) return undefined;
  await inParallel(probesOf(kit), availableParallelism(), async (input) => {
    const probe = judge.prepare(kit.write(input), input);
    let attempt = await judge.attempt(probe, judge.shortLimit);
    // A stall of the machine must not clear a suspect.
    if (attempt.verdict === "time-limit" && !suspects.every((suspect) => fits(suspect, attempt)))
      attempt = await judge.attempt(probe, 3 * judge.shortLimit);
    observations.push(attempt);
    suspects = suspects.filter((suspect) => fits(suspect, attempt));
    return suspects.length > 0 ? "go on" : "stop";
  });
  return mistakeFitting(kit, observations);
}

async function steadily(judge: Judge, prepared: Prepared, seconds: number): Promise<Attempt> {
  const first = await judge.attempt(prepared, seconds);
  if (first.run.seconds >= STEADY_SECONDS) return first;
  const second = await judge.attempt(prepared, seconds);
  return second.run.seconds < first.run.seconds ? second : first;
}

/** The heavy input is stopped once it has made the point, be that before the time limit or after it. */
async function isSlowerOn(judge: Judge, heavy: string, light: string): Promise<boolean> {
  const { verdict, run } = await steadily(judge, judge.prepare(light), LIGHT_SECONDS);
  if (verdict !== "accepted") return false;
  const enough = judge.startUp + SLOWER * Math.max(run.seconds - judge.startUp, NOISE_SECONDS);
  return (await steadily(judge, judge.prepare(heavy), enough)).verdict === "time-limit";
}

async function isDeeperOn(judge: Judge, heavy: string, light: string): Promise<boolean> {
  if ((await judge.attempt(judge.prepare(light))).verdict !== "accepted") return false;
  return (await judge.attempt(judge.prepare(heavy))).run.overflowed;
}

/** Does the model struggle where the program did, and the program on the heavy input but not the light? */
async function struggles(judge: Judge, { input, verdict, run }: Attempt, mistake: Mistake<unknown>): Promise<boolean> {
  const { symptoms, lessons } = judge.kit;
  const symptom = symptoms[mistake.id];
  if (symptom.kind === "wrong" || mistake.objection(input) !== undefined) return false;
  if (symptom.kind === "deep") {
    const isDeep = run.overflowed && mistake.run(input, false).depth >= LEAST_DEPTH;
    return isDeep && isDeeperOn(judge, symptom.heavy(), symptom.light());
  }
  const isSlow =
    verdict === "time-limit" && mistake.run(input, false).work >= SLOWER * lessons[0].run(input, false).work;
  return isSlow && isSlowerOn(judge, symptom.heavy(), symptom.light());
}

/** `seen` holds earlier attempts, right and wrong, that the mistake must also account for. */
export async function diagnose(
  judge: Judge,
  failure: Attempt,
  seen: readonly Attempt[],
): Promise<Mistake<unknown> | undefined> {
  for (const mistake of judge.kit.mistakes) {
    if (await struggles(judge, failure, mistake)) return mistake;
  }
  return failure.text.length <= MOST_MODELLED_LENGTH ? byAnswers(judge, seen) : undefined;
}

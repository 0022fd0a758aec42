import type { Attempt, Judge } from "./attempt.js";

/** A slow starter gets this many of its quickest runs, within these bounds. */
const [BUDGET_RUNS, LEAST_SECONDS, MOST_SECONDS] = [150, 4, 20];

function failsAlike(one: Attempt, other: Attempt): boolean {
  return one.verdict === other.verdict && one.run.overflowed === other.run.overflowed;
}

/** Takes the first smaller valid input that fails in the same way, again and again, until none does or time is up. */
export async function shrink(
  judge: Judge,
  failure: Attempt,
  onShrunk: (smallest: Attempt) => void,
  budgetSeconds = Math.min(Math.max(BUDGET_RUNS * judge.startUp, LEAST_SECONDS), MOST_SECONDS),
): Promise<Attempt> {
  const { kit } = judge;
  const deadline = Date.now() + 1000 * budgetSeconds;
  const tried = new Set([failure.text]);
  const isTimeOut = failure.verdict === "time-limit";
  const seconds = isTimeOut ? judge.shortLimit : Math.max(judge.shortLimit, 2 * failure.run.seconds);

  const firstFailing = async (from: Attempt): Promise<Attempt | undefined> => {
    for (const input of kit.smaller(from.input)) {
      if (Date.now() > deadline) break;
      if (kit.breach(input) !== undefined) continue;
      const text = kit.write(input);
      if (tried.has(text)) continue;
      if (text.length < 10_000) tried.add(text);
      const attempt = await judge.attempt(judge.prepare(text, input), seconds);
      if (failsAlike(attempt, failure)) return attempt;
    }
    return undefined;
  };

  let smallest = failure;
  for (let next = await firstFailing(failure); next !== undefined; next = await firstFailing(next)) {
    smallest = next;
    onShrunk(smallest);
  }
  if (!isTimeOut || smallest === failure) return smallest;
  // The tries were cut short, so only the whole limit shows a true time-out.
  const confirmed = await judge.attempt(smallest);
  return failsAlike(confirmed, failure) ? confirmed : failure;
}

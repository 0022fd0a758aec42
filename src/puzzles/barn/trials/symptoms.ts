// What each mistake implies about a program's output, whatever its order of searching.
import { neighboursOf } from "../../../core/cell.js";
import { exactly, familyText } from "../../../core/kit/cases.js";
import type { Hypothesis, Symptom } from "../../../core/kit/trials.js";
import type { BarnInput } from "../kit/input.js";
import { type Changes, method, search } from "../kit/lessons.js";
import { mistakes, newestFirst } from "../kit/mistakes.js";
import { BORDERING, LIT } from "../kit/stage.js";
import { lateLights, locked, snake, star } from "./families.js";

function changesOf(id: string): Changes {
  return mistakes.find((mistake) => mistake.id === id)?.changes ?? {};
}

function model(changes: Changes): Hypothesis<BarnInput> {
  return exactly({ run: (input) => search(input, changes, false) });
}

function wrong(...hypotheses: Hypothesis<BarnInput>[]): Symptom<BarnInput> {
  return { kind: "wrong", hypotheses };
}

const LAST_SWITCH_FIRST: Changes = { switchesIn: (barn, room) => barn.switches[room].toReversed() };
const LOOKS_FIRST: Changes = {
  visit(barn, room) {
    this.lookAround(barn, room);
    this.flipSwitches(barn, room);
  },
};

/**
 * For a mistake whose result depends on the order: exactly the model's where the queue never holds two
 * rooms and the order of switches is immaterial, and elsewhere whatever `fits`.
 */
function whereOrderIsForced(
  changes: Changes,
  fits: (printed: number, right: number) => boolean,
): Hypothesis<BarnInput> {
  return (input, right) => {
    const endings = [{}, LAST_SWITCH_FIRST, { next: newestFirst }].map((order) =>
      search(input, { ...changes, ...order }, false),
    );
    const [{ answer }] = endings;
    const isForced = endings.every((ending) => ending.story.mostWaiting <= 1 && ending.answer === answer);
    return (printed) => (isForced ? printed === answer : printed !== undefined && fits(printed, right));
  };
}

const atMost = (printed: number, right: number): boolean => printed >= 0 && printed <= right;
const atLeast = (printed: number, right: number): boolean => printed >= right;

/** Lights all of a room's switches before it asks which of their rooms can be reached. */
const LIGHTS_ALL_FIRST: Changes = {
  flipSwitches(barn, room) {
    for (const target of barn.switches[room]) this.light(barn, target);
    method.flipSwitches.call(this, barn, room);
  },
};

/** Asks only about a room that was dark. */
const ASKS_ONCE: Changes = {
  switchesIn: (barn, room) => [...new Set(barn.switches[room])].filter((target) => !barn.has(target, LIT)),
};

/** Still remembers the neighbours of a room with no switch, but walks on to none. */
const ONLY_REMEMBERS: Changes = {
  visit(barn, room) {
    if (barn.switches[room].length > 0) method.visit.call(this, barn, room);
    else for (const beside of neighboursOf(room, barn.shape)) barn.set(beside, BORDERING);
  },
};

/** Walks on from no room without a switch, yet takes it for a visited neighbour of one lit later. */
const stopsButCounts = whereOrderIsForced(ONLY_REMEMBERS, atMost);

const byLitNeighbour =
  (order: Changes): Hypothesis<BarnInput> =>
  (input, right) => {
    const changes = { ...changesOf("lit-neighbour-suffices"), ...order };
    const reversed = { ...input, switches: input.switches.toReversed() };
    const answers = [input, reversed].flatMap((barn) =>
      [{}, { next: newestFirst }].map((next) => search(barn, { ...changes, ...next }, false)),
    );
    const isForced = answers.every(({ answer, story }) => answer === answers[0].answer && story.mostWaiting <= 2);
    const most = search(input, changesOf("teleports"), false).answer ?? right;
    return (printed) =>
      isForced ? printed === answers[0].answer : printed !== undefined && atLeast(printed, right) && printed <= most;
  };

/** A search that restarts is slow on the star too, so the side is small enough for that to end soon. */
const CONTRAST_SIDE = 60;

export const symptoms: Record<string, Symptom<BarnInput>> = {
  "never-revisits": wrong(whereOrderIsForced(changesOf("never-revisits"), atMost)),
  teleports: wrong(model(changesOf("teleports"))),
  "counts-visited": wrong(model(changesOf("counts-visited"))),
  "counts-twice": wrong(model(changesOf("counts-twice"))),
  "start-not-lit": wrong(model(changesOf("start-not-lit"))),
  toggles: wrong(
    ...[{}, LOOKS_FIRST].map((order) => whereOrderIsForced({ ...changesOf("toggles"), ...order }, atMost)),
  ),
  "one-switch-per-room": wrong(
    model(changesOf("one-switch-per-room")),
    model({ switchesIn: (barn, room) => barn.switches[room].slice(0, 1) }),
  ),
  "stops-at-switchless-room": wrong(model(changesOf("stops-at-switchless-room")), stopsButCounts),
  "lit-neighbour-suffices": wrong(...[{}, ASKS_ONCE, LIGHTS_ALL_FIRST].map(byLitNeighbour)),
  // Not the snake, which a program that restarts only when its search runs dry walks in one go.
  "restarts-search": {
    kind: "slow",
    heavy: () => familyText(lateLights, CONTRAST_SIDE, ""),
    light: () => familyText(star, CONTRAST_SIDE, ""),
  },
  "deep-recursion": { kind: "deep", heavy: () => familyText(snake, 100, ""), light: () => familyText(locked, 100, "") },
};

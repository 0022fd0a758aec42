// What each mistake implies about a program's output, whatever its order of searching.

import { neighboursOf } from "../../../core/index.js";
import {
  combined,
  contrast,
  exactly,
  type Fit,
  type Hypothesis,
  type Printed,
  type Signature,
  wrong,
} from "../../../judge/mistake.js";
import { lateLights, locked, snake, star } from "../generate/families.js";
import { BarnInput } from "../input.js";
import { type Changes, method, newestFirst, search } from "./method.js";
import { BORDERING, LIT } from "./search-state.js";

function model(changes: Changes): Hypothesis<BarnInput> {
  return exactly((input) => search(input, changes));
}

const LAST_SWITCH_FIRST: Changes = { switchesIn: (barn, room) => barn.switches[room].toReversed() };
const LOOKS_FIRST: Changes = {
  visit(barn, room) {
    this.lookAround(barn, room);
    this.flipSwitches(barn, room);
  },
};

const ENTERS_ANY: Changes = { canBeReached: () => true };

/** The model's answer, if the queue never holds two rooms and the order of the switches makes no difference. */
function forcedAnswer(input: BarnInput, changes: Changes): number | undefined {
  const results = [{}, LAST_SWITCH_FIRST, { next: newestFirst }].map((order) =>
    search(input, { ...order, ...changes }),
  );
  const [{ answer }] = results;
  return results.every((result) => result.maxWaiting <= 1 && result.answer === answer) ? answer : undefined;
}

/** Some order of searching may give anything from `min` to `max`, but `forced` is expected if there is one. */
function within(forced: number | undefined, min: number, max: number): (printed: Printed) => Fit {
  return (printed) => {
    if (printed === undefined) return false;
    if (printed === forced) return true;
    if (printed < min || printed > max) return false;
    return forced === undefined ? true : "by-order";
  };
}

/** For a mistake that loses rooms, more or fewer by the order of searching. */
function atMostRight(changes: Changes): Hypothesis<BarnInput> {
  return (input, right) => within(forcedAnswer(input, changes), 0, right);
}

/** Lights all of a room's switches before it asks which of their rooms can be reached. */
const LIGHTS_ALL_FIRST: Changes = {
  flipSwitches(barn, room) {
    for (const target of barn.switches[room]) this.light(barn, target);
    method.flipSwitches.call(this, barn, room);
  },
};

/** Asks only about a room that was dark. */
const ASKS_ONCE: Changes = {
  switchesIn: (barn, room) => [...new Set(barn.switches[room])].filter((target) => !barn.grid.has(target, LIT)),
};

/** Still remembers the neighbours of a room with no switch, but walks on to none. */
const ONLY_REMEMBERS: Changes = {
  visit(barn, room) {
    if (barn.switches[room].length > 0) method.visit.call(this, barn, room);
    else for (const beside of neighboursOf(room, barn.shape)) barn.grid.set(beside, BORDERING);
  },
};

/** The ways of making a mistake, and which way the order of searching can move its answer. */
export interface Forms {
  readonly forms: readonly Changes[];
  readonly byOrder?: "loses" | "gains";
}

type Recogniser = (changes: Changes) => Forms & { readonly signature: Signature<BarnInput> };

function anyOf(...forms: Changes[]): ReturnType<Recogniser> {
  return { forms, signature: wrong(...forms.map(model)) };
}

export const asModelled: Recogniser = (changes) => anyOf(changes);

export const countsFromZeroOrOne: Recogniser = (changes) => anyOf(changes, { begin: () => {} });

export const keepsFirstOrLast: Recogniser = (changes) =>
  anyOf(changes, { switchesIn: (barn, room) => barn.switches[room].slice(0, 1) });

export const losesRooms: Recogniser = (changes) => ({
  forms: [changes],
  byOrder: "loses",
  signature: wrong(atMostRight(changes)),
});

export const darkensRooms: Recogniser = (changes) => ({
  forms: [changes],
  byOrder: "loses",
  signature: wrong(...[{}, LOOKS_FIRST].map((order) => atMostRight({ ...changes, ...order }))),
});

/** Most programs that make this mistake ask about a room only if it was dark. */
export const missesEarlyLights: Recogniser = (changes) => {
  const forms = [changes, { ...changes, ...ASKS_ONCE }];
  return { forms, byOrder: "loses", signature: wrong(...forms.map(atMostRight)) };
};

export const stopsWalking: Recogniser = (changes) => ({
  forms: [changes, ONLY_REMEMBERS],
  byOrder: "loses",
  signature: wrong(...[changes, ONLY_REMEMBERS].map(atMostRight)),
});

/** The model's answer where no order changes it; elsewhere, from the right answer up to that of entering every lit room. */
function byLitNeighbour(changes: Changes): Hypothesis<BarnInput> {
  return (input, right) => {
    const reversed = new BarnInput(input.size, input.switches.toReversed(), input.start);
    const results = [input, reversed].flatMap((barn) =>
      [{}, { next: newestFirst }].map((order) => search(barn, { ...changes, ...order })),
    );
    const isForced = results.every(({ answer, maxWaiting }) => answer === results[0].answer && maxWaiting <= 2);
    const max = search(input, ENTERS_ANY).answer;
    return within(isForced ? results[0].answer : undefined, right, max);
  };
}

export const trustsLitNeighbours: Recogniser = (changes) => ({
  forms: [changes],
  byOrder: "gains",
  signature: wrong(...[{}, ASKS_ONCE, LIGHTS_ALL_FIRST].map((order) => byLitNeighbour({ ...changes, ...order }))),
});

/**
 * The heavy input is not the snake, which a program that restarts only when its queue runs dry walks in one go.
 * A search that restarts is slow on the star too, so the side is small enough for that to end soon.
 */
export const slowOnLateLights: Recogniser = () => ({
  forms: [],
  signature: contrast("slow", [[lateLights, 60]], [[star, 60]]),
});

export const deepOnSnake: Recogniser = () => ({
  forms: [],
  signature: contrast("deep", [[snake, 100]], [[locked, 100]]),
});

/** Copies multiply along the many shortest routes of a lit square. A snake has one route, and a small square has few. */
export const explodesWhenAllLit: Recogniser = () => {
  const square = contrast(
    "explosive",
    [[star, 20]],
    [
      [star, 4],
      [snake, 20],
      [lateLights, 20],
    ],
  );
  // With the far rooms lit first, a program that marks a room when it lights one beside it has to walk there.
  const backward = (text: string): string => {
    const [head, ...switches] = text.trimEnd().split("\n");
    return `${[head, ...switches.toReversed()].join("\n")}\n`;
  };
  return { forms: [], signature: { ...square, heavy: () => square.heavy().flatMap((text) => [text, backward(text)]) } };
};

/** The mistakes whose answer no order changes give a base, which the others can only lower or raise. */
export function together(mistakes: readonly Forms[]): Hypothesis<BarnInput>[] {
  const steady = mistakes.filter(({ byOrder }) => byOrder === undefined).map(({ forms }) => forms);
  const all = combined(mistakes.map(({ forms }) => forms));
  if (steady.length === mistakes.length) return all.map(model);
  const has = (way: Forms["byOrder"]): boolean => mistakes.some(({ byOrder }) => byOrder === way);
  const bases = combined([[{}], ...steady]);
  return all.map((changes) => (input) => {
    const answers = (extra: Changes): number[] => bases.map((base) => search(input, { ...base, ...extra }).answer);
    const min = has("loses") ? 0 : Math.min(...answers({}));
    const max = Math.max(...answers(has("gains") ? ENTERS_ANY : {}));
    return within(forcedAnswer(input, changes), min, max);
  });
}

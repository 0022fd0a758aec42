// Pairs of barns so plain that a program with several faults still gets the first one right.
// In each, a walk runs along the first row, or the first column. Rooms from the fourth row on are out of its reach.
import { type Cell, range } from "../../../core/index.js";
import type { Experiment } from "../../../judge/mistake.js";
import { BarnInput } from "../input.js";
import type { Switch } from "../solver/model.js";

/** A switch, by the room that it is in and the room that it lights. */
type Link = [from: Cell, to: Cell];

const SIZE = 9;
const START: Cell = [0, 0];
const BELOW_START: Cell = [1, 0];
const FAR: Cell = [4, 2];
const BESIDE_FAR: Cell = [4, 3];
const FARTHER: Cell = [6, 4];
const FARTHEST: Cell = [6, 6];

/** Each room of the first row lights the next, up to `end`. */
function walkTo([, length]: Cell): Link[] {
  return range(1, length).map((column) => [
    [0, column - 1],
    [0, column],
  ]);
}

function experiment(
  linksOf: (end: Cell) => { control: Link[]; trial: Link[]; trialSize?: number },
): Experiment<BarnInput> {
  return (random) => {
    const { control, trial, trialSize = SIZE } = linksOf([0, random.between(2, 6)]);
    const isDownward = random.below(2) === 0;
    const barn = (size: number, links: Link[]): BarnInput =>
      new BarnInput(
        size,
        links.map(([[a, b], [c, d]]): Switch => (isDownward ? [b, a, d, c] : [a, b, c, d])),
      );
    return { control: barn(SIZE, control), trial: barn(trialSize, trial) };
  };
}

export const litLate = experiment((end) => ({
  control: [...walkTo(end), [START, BELOW_START], [BELOW_START, [2, 0]]],
  trial: [...walkTo(end), [end, BELOW_START], [BELOW_START, [2, 0]]],
}));

/** The end of the walk is lit by the room before it, and then by the start. Every room on the way holds a switch. */
export const litEarly = experiment((end) => {
  const walk = walkTo(end).slice(0, -1);
  const before: Cell = [0, end[1] - 1];
  return {
    control: [[START, FARTHER], ...walk, [before, end], [end, FAR]],
    trial: [[START, end], ...walk, [before, FARTHER], [end, FAR]],
  };
});

/** The control's switch is in a dark room, so that a program which flips every switch fails there too. */
export const switchOutOfReach = experiment((end) => ({
  control: [...walkTo(end), [end, FAR], [FARTHER, FARTHEST]],
  trial: [...walkTo(end), [end, FAR], [FAR, FARTHEST]],
}));

export const lightOutOfReach = experiment((end) => ({
  control: [...walkTo(end), [end, [1, end[1]]]],
  trial: [...walkTo(end), [end, [4, 4]]],
}));

export const litTwice = experiment((end) => ({ control: walkTo(end), trial: [...walkTo(end), [end, [0, 1]]] }));

export const switchForStart = experiment((end) => ({ control: walkTo(end), trial: [...walkTo(end), [end, START]] }));

/** The start lights the whole walk. In the control each room on the way holds a switch, and in the trial none does. */
export const emptyPassage = experiment((end) => {
  const lights = walkTo(end).map(([, room]): Link => [START, room]);
  const onTheWay = walkTo(end)
    .slice(1)
    .map(([room]): Link => [room, [6, room[1]]]);
  return { control: [...lights, ...onTheWay, [end, FAR]], trial: [...lights, [end, FAR]] };
});

export const litPairOutOfReach = experiment((end) => ({
  control: [...walkTo(end), [START, FAR], [end, FARTHER], [FARTHER, FARTHEST]],
  trial: [...walkTo(end), [START, FAR], [end, BESIDE_FAR], [BESIDE_FAR, FARTHEST]],
}));

/** The same switches in a barn so small that the walk turns at the far wall, and goes on along it. */
export const walkAlongWall = experiment((end) => {
  const turn: Cell = [1, end[1]];
  const links: Link[] = [...walkTo(end), [end, turn], [turn, [1, end[1] - 1]]];
  return { control: links, trial: links, trialSize: end[1] + 1 };
});

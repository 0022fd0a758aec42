export type Cell = readonly [row: number, column: number];

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const SIDES_AND_CORNERS = [...SIDES, [-1, -1], [-1, 1], [1, -1], [1, 1]];

/** Cells beyond the grid's edge included. */
export function around([row, column]: Cell, diagonal = false): Cell[] {
  return (diagonal ? SIDES_AND_CORNERS : SIDES).map(([down, across]) => [row + down, column + across]);
}

export function key([row, column]: Cell): string {
  return `${row},${column}`;
}

/** Throws unless a claim holds. The message is built only on failure, since replayers make millions of claims. */
export function insist(holds: boolean, fault: string, subject?: unknown): asserts holds {
  if (!holds) throw new Error(subject === undefined ? fault : `${fault}: ${JSON.stringify(subject)}`);
}

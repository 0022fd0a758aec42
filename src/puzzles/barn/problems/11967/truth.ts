// What a replay knows of a barn.
import { neighboursOf, type Random, range } from "../../../../core/index.js";
import type { KnownSet, Truth } from "../../../../draw/truth.js";
import { wireArrows } from "../../draw.js";
import type { BarnInput } from "../../input.js";
import { proveBarn } from "../../solver/proof.js";
import { STYLES } from "../../styles.js";
import { chainedBarn } from "./suite.js";

/** The stages of a search that are kept, from its beginning, to tell a program's rows from its columns. */
const EARLY_STAGES = 6;

export function truth(input: BarnInput): Truth {
  const { size, shape, wires, start, startRoom } = input;
  const entered = Array.from(proveBarn(input.barn, start).entered, ([row, column]) => row * size + column);
  const litFrom = (rooms: readonly number[]): number[] => [
    ...new Set([startRoom, ...wires().flatMap(([holder, target]) => (rooms.includes(holder) ? [target] : []))]),
  ];
  const bordering = (rooms: readonly number[]): number[] => [
    ...new Set(rooms.flatMap((room) => [room, ...neighboursOf(room, shape)])),
  ];
  const early = range(1, EARLY_STAGES).map((count) => entered.slice(0, count));
  const lit = litFrom(entered);
  const sets: KnownSet[] = [
    {
      kind: "lit",
      cells: lit,
      shown: { name: { en: "the rooms that can be lit", ko: "불을 켤 수 있는 방" }, scene: 0 },
    },
    {
      kind: "entered",
      cells: entered,
      shown: { name: { en: "the rooms that can be entered", ko: "들어갈 수 있는 방" }, scene: 0 },
    },
    ...[[], ...early].map((rooms) => ({ kind: "lit", cells: litFrom(rooms) })),
    ...early.map((cells) => ({ kind: "entered", cells })),
    ...[...early, entered].map((rooms) => ({ kind: "bordering", cells: bordering(rooms) })),
  ];
  const caption = {
    en: `Rooms that can be lit: ${lit.length}. Entered: ${entered.length}.`,
    ko: `불을 켤 수 있는 방은 ${lit.length}개, 들어갈 수 있는 방은 ${entered.length}개입니다.`,
  };
  const background = range(0, size * size - 1).map(
    (room) => Number(lit.includes(room)) + Number(entered.includes(room)),
  );
  return {
    shape,
    sets,
    starts: [startRoom],
    scenes: [{ caption, background }],
    styles: [STYLES.dark, STYLES.lit, { ...STYLES.entered, glyph: "e" }],
    landmarks: { style: STYLES.start, cells: [startRoom] },
    arrows: wireArrows(wires()),
    symbols: [],
  };
}

/** A walk of several rooms, with a light out of reach, and no symmetry in what is lit. */
export function roomy(random: Random): BarnInput {
  for (;;) {
    const barn = chainedBarn(4, random.between(8, 12), random);
    const { lit, enteredCount } = proveBarn(barn.barn, barn.start);
    const rooms = new Set(Array.from(lit, String));
    const isSymmetric = [...lit].every((room) => rooms.has(String(room.toReversed())));
    if (enteredCount >= 5 && rooms.size > enteredCount && !isSymmetric) return barn;
  }
}

import { type Cell, inPieces, Layout } from "../../../core/index.js";
import { kernel } from "../../../generated/barn.js";
import type { Barn } from "./model.js";

// The flags that the kernel keeps for each room. A room is entered when it is both lit (1) and bordering (2).
const LIT = 1;
const ENTERED = 3;
const OPENS_ROUND = 4;
const PIECE_SWITCHES = 8192;
const ROOMS_AT_ONCE = 8192;
const MAX_LOW_BITS = 12;

/** The finished search, for as long as the kernel's memory is lent. Rooms are known by id. */
export interface Exploration {
  readonly litCount: number;
  /** Ids are below this. */
  readonly ids: number;
  /** In the order entered. */
  readonly entered: Uint32Array;
  /** Rooms that can never be lit may share an id. */
  idOf(row: number, column: number): number;
  cellOf(id: number): Cell;
  isLit(id: number): boolean;
  isEntered(id: number): boolean;
  /** Is this the first room entered after a round of flipping switches? */
  opensRound(id: number): boolean;
}

/** Finds everything that can be lit and entered. O(switches) time and memory, whatever the side. */
export function explore<Result>(barn: Barn, start: Readonly<Cell>, read: (exploration: Exploration) => Result): Result {
  const { size, switchCount, coordinates } = barn;
  // A barn with few rooms for its switches is a plain array with a border. Any other keeps its rooms in a hash table.
  const width = size ** 2 <= 4 * switchCount + 256 ? size + 2 : 0;
  // The table is at most half full, and its size is odd so that probing visits every slot.
  const slotCount = width ? 0 : 2 * switchCount + 33;
  const ids = width ? width ** 2 : slotCount + 1;
  // The sort packs a room's low bits beside a whole id, so they must fit in the bits that an id leaves spare.
  const lowBits = Math.min(Math.clz32(ids), 32 - Math.clz32(ids), MAX_LOW_BITS);
  const groupCount = (ids >> lowBits) + 1;

  const layout = new Layout();
  const slots = layout.reserve(8 * slotCount);
  const groups = layout.reserve(4 * groupCount);
  const ends = layout.reserve((4 * groupCount) << lowBits);
  const state = layout.reserve(ids);
  const zeroed = layout.bytes;
  const targets = layout.reserve(4 * switchCount);
  // Once the switches are sorted, the piece is the search's scratch.
  const piece = layout.reserve(16 * PIECE_SWITCHES);
  // Until the search starts, the queue is the sort's scratch.
  const queue = layout.reserve(4 * (switchCount + 1));

  return kernel.use(layout.bytes, zeroed, (api, memory) => {
    const isWide = coordinates instanceof Uint32Array;
    const staged = isWide ? new Uint32Array(memory, piece) : new Uint16Array(memory, piece);
    const eachPiece = (work: (length: number) => void): void => {
      for (let at = 0; at < coordinates.length; at += 4 * PIECE_SWITCHES) {
        const part = coordinates.subarray(at, at + 4 * PIECE_SWITCHES);
        staged.set(part);
        work(part.length);
      }
    };
    api.configureRooms(width, slots, slotCount);
    api.configureSwitches(piece, isWide, ends, targets, groups, lowBits);
    if (!width) {
      api.nameRoom(start[0], start[1]);
      eachPiece(api.nameTargets);
    }
    eachPiece(api.countByGroup);
    api.accumulate(groups, groupCount, 0);
    eachPiece(api.placeByGroup);
    inPieces(groupCount, 2 ** lowBits, (from, to) => api.sortGroups(from, to, queue));
    api.begin(state, queue, piece, ids, api.idOf(start[0], start[1]));
    while (api.explore(ROOMS_AT_ONCE));

    const facts = new Uint8Array(memory, state, ids);
    return read({
      litCount: api.litCount(),
      ids,
      entered: new Uint32Array(memory, queue, api.enteredCount()),
      idOf: api.idOf,
      cellOf: (id) => [api.rowOf(id), api.columnOf(id)],
      isLit: (id) => (facts[id] & LIT) !== 0,
      isEntered: (id) => (facts[id] & ENTERED) === ENTERED,
      opensRound: (id) => (facts[id] & OPENS_ROUND) !== 0,
    });
  });
}

export function litRooms(barn: Barn, start: Readonly<Cell>): number {
  return explore(barn, start, ({ litCount }) => litCount);
}

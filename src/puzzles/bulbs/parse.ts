import { readGrid } from "../../core/input/grid-text.js";
import { readJsonObject, startsJsonObject } from "../../core/input/json-text.js";
import type { ByteSource } from "../../core/input/source.js";
import { checkClosing, skipOpening } from "../../core/input/wrapping.js";
import { readPuzzle } from "../read.js";
import { Board, boardFormat } from "./model.js";
import { MOST_BULBS, MOST_WIRES } from "./wired/circuit.js";
import { checkWiring, type Wiring } from "./wired/wiring.js";

/** Reads a board, or a wiring as a JSON object. `states` is what the options say, if they do. */
export function readBoard(source: ByteSource, states?: number): Board | Wiring {
  return readPuzzle("bulbs", source, (scanner) => {
    const titles = skipOpening(scanner, "_", 'a board: "N", then N rows of 0 and 1');
    if (!startsJsonObject(scanner)) return new Board(readGrid(scanner, boardFormat(states ?? 2), titles), states ?? 2);
    const wiring = readJsonObject(scanner, 2 * MOST_BULBS + MOST_WIRES + 3);
    checkClosing(scanner, "there is more data after the wiring");
    return { ...(wiring as unknown as Wiring), states: checkWiring(wiring, states).states };
  });
}

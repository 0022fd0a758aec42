import { readGrid } from "../../core/grid-text.js";
import type { ByteSource } from "../../core/source.js";
import { skipOpening } from "../../core/wrapping.js";
import { readPuzzle } from "../read.js";
import { BOARD_FORMAT, Board } from "./model.js";

export function readBoard(source: ByteSource): Board {
  return readPuzzle("bulbs", source, (scanner) => {
    const titles = skipOpening(scanner, "_", 'a board: "N", then N rows of 0 and 1');
    return new Board(readGrid(scanner, BOARD_FORMAT, titles));
  });
}

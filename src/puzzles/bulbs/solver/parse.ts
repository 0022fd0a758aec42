import type { Place } from "../../../core/index.js";
import { type ByteSource, readGrid, type Scanner, skipOpening } from "../../../parse/index.js";
import { readPuzzle } from "../../mix-ups.js";
import { Board, boardFormat } from "./model.js";
import { otherSymbolsHint } from "./other-symbols.js";

/** A wiring that is not parsed yet. The JSON library is slow to load, so a plain board must not need it. */
export interface WiringText {
  readonly text: string;
  readonly start: Place;
}

/** The largest wiring, with two spaces after each number, takes less. */
const MAX_WIRING_LENGTH = 2 ** 28;

/** Reads a board, or the text of a wiring. `states` is what the options say, if they do. */
export function readBoard(source: ByteSource, states = 2): Board | WiringText {
  const read = (scanner: Scanner): Board | WiringText => {
    const titles = skipOpening(scanner, "_", {
      en: 'a board: "N", then N rows of 0 and 1',
      ko: '첫 줄에 "N", 이어서 0과 1로 된 N개의 줄',
    });
    if (!scanner.peekLine().startsWith("{")) return new Board(readGrid(scanner, boardFormat(states), titles), states);
    const start = scanner.place();
    const text = scanner.readRest(MAX_WIRING_LENGTH);
    return {
      start,
      text:
        text ?? scanner.fail({ en: "a wiring takes 256 MB at most", ko: "배선 파일은 256 MB까지만 읽습니다" }, start),
    };
  };
  return readPuzzle("bulbs", source, read, otherSymbolsHint);
}

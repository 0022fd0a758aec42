import { readGrid } from "../../core/input/grid-text.js";
import type { ByteSource } from "../../core/input/source.js";
import { skipOpening } from "../../core/input/wrapping.js";
import { readPuzzle } from "../read.js";
import { checkSwans, LAKE_FORMAT, Lake } from "./model.js";

export function readLake(source: ByteSource): Lake {
  return readPuzzle("lake", source, (scanner) => {
    const titles = skipOpening(scanner, ".XxLl", 'a lake: "R C", then R rows of ".", "X" and "L"');
    const place = scanner.place();
    return checkSwans(new Lake(readGrid(scanner, LAKE_FORMAT, titles)), place);
  });
}

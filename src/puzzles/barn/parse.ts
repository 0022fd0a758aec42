import { withRoom } from "../../core/grow.js";
import type { Scanner } from "../../core/input/scanner.js";
import type { ByteSource } from "../../core/input/source.js";
import { atEndOfData, checkClosing, skipOpening } from "../../core/input/wrapping.js";
import type { Place } from "../../core/input-error.js";
import { counted, grouped } from "../../core/words.js";
import { readPuzzle } from "../read.js";
import { Barn, type Coordinates, LARGEST_SIDE, MOST_SWITCHES, newCoordinates } from "./model.js";

/** Below this many switches, a header that outruns its input is better reported with the count found. */
const CHECKED_AT_ONCE = 2 ** 17;
const SHORTEST_SWITCH = "1 1 1 1\n".length;

function readHeaderNumber(scanner: Scanner, what: string, least: number, most: number): number {
  scanner.skipBlankLines();
  const place = scanner.place();
  const value = scanner.readNumber(what);
  if (value < least || value > most) {
    scanner.fail(`${what} must be from ${least} to ${grouped(most)}, not ${grouped(value)}`, undefined, place);
  }
  return value;
}

function readCoordinate(scanner: Scanner, size: number): number {
  const place = scanner.place();
  const value = scanner.readNumber("a room's row or column");
  if (value < 1 || value > size) {
    const hint = value === 0 ? "are the coordinates counted from 0? Rooms count from 1" : undefined;
    scanner.fail(`${value} is outside the barn, whose rows and columns run from 1 to ${size}`, hint, place);
  }
  return value - 1;
}

function readSwitches(scanner: Scanner, size: number, count: number, header: Place): Coordinates {
  const total = 4 * count;
  let coordinates = newCoordinates(size, 0);
  let filled = 0;
  while (filled < total) {
    if (atEndOfData(scanner)) {
      const rest = filled % 4 === 0 ? "" : ` and ${counted(filled % 4, "number")} more`;
      const found = `${grouped(Math.floor(filled / 4))}${rest}`;
      scanner.fail(
        `the header says ${counted(count, "switch", "switches")}, but there are ${found}`,
        undefined,
        header,
      );
    }
    const [read] = scanner.fast((kernel, at, out) => kernel.readNumbers(at, out, total - filled, size));
    coordinates = withRoom(coordinates, filled + Math.max(read, 1), total);
    if (read === 0) {
      coordinates[filled++] = readCoordinate(scanner, size);
    } else {
      coordinates.set(scanner.scratch.subarray(0, read), filled);
      filled += read;
    }
  }
  return coordinates;
}

export function readBarn(source: ByteSource): Barn {
  return readPuzzle("barn", source, (scanner) => {
    skipOpening(scanner, "", 'a barn: "N M", then M switches "x y a b"');
    const header = scanner.place();
    const size = readHeaderNumber(scanner, "the barn's side", 1, LARGEST_SIDE);
    const count = readHeaderNumber(scanner, "the number of switches", 0, MOST_SWITCHES);
    const switches = counted(count, "switch", "switches");
    if (count > CHECKED_AT_ONCE && count * SHORTEST_SWITCH > scanner.sourceSize) {
      scanner.fail(`the header says ${switches}, but the input is too short to hold them`, undefined, header);
    }
    const coordinates = readSwitches(scanner, size, count, header);
    checkClosing(scanner, `there is more data after the ${switches} that the header says`);
    return new Barn(size, coordinates);
  });
}

import { formatNumber, type Place, plural, type Text, withRoom } from "../../../core/index.js";
import { atEndOfData, type ByteSource, checkClosing, type Scanner, skipOpening } from "../../../parse/index.js";
import { readPuzzle } from "../../mix-ups.js";
import { Barn, type Coordinates, MAX_SIDE, MAX_SWITCHES, newCoordinates } from "./model.js";

/** Below this many switches, a header that outruns its input is better reported with the count found. */
const MIN_CHECKED_EARLY = 2 ** 17;
const SHORTEST_SWITCH = "1 1 1 1\n".length;

/** Numbers are counted, so empty fields at either end of a line can hide nothing. One between two numbers is refused. */
function skipGapWithinLine(scanner: Scanner): void {
  if (scanner.place().column > 1) scanner.skipGapAfterValue();
}

function readHeaderNumber(scanner: Scanner, what: Text, min: number, max: number): number {
  skipGapWithinLine(scanner);
  scanner.skipBlankLines();
  const place = scanner.place();
  const value = scanner.readNumber(what);
  if (value < min || value > max) {
    scanner.fail(
      {
        en: `${what.en} must be from ${min} to ${formatNumber(max)}, not ${formatNumber(value)}`,
        ko: `${what.ko}는 ${min} 이상 ${formatNumber(max)} 이하여야 합니다(입력: ${formatNumber(value)})`,
      },
      place,
    );
  }
  return value;
}

function readCoordinate(scanner: Scanner, size: number): number {
  const place = scanner.place();
  const value = scanner.readNumber({ en: "a room's row or column", ko: "방의 행이나 열 번호" });
  if (value < 1 || value > size) {
    const hint =
      value === 0
        ? {
            en: "are the coordinates counted from 0? Rooms count from 1",
            ko: "좌표를 0부터 세지 않았나요? 방 번호는 1부터 시작합니다",
          }
        : undefined;
    scanner.fail(
      {
        en: `${value} is outside the barn, whose rows and columns run from 1 to ${size}`,
        ko: `헛간 밖의 좌표입니다(입력: ${value}). 행과 열은 1 이상 ${size} 이하여야 합니다`,
      },
      { ...place, hint },
    );
  }
  return value - 1;
}

function readSwitches(scanner: Scanner, size: number, count: number, header: Place): Coordinates {
  const total = 4 * count;
  let coordinates = newCoordinates(size, 0);
  let filled = 0;
  while (filled < total) {
    skipGapWithinLine(scanner);
    if (atEndOfData(scanner)) {
      const rest = filled % 4 === 0 ? "" : ` and ${plural(filled % 4, "number")} more`;
      const found = formatNumber(Math.floor(filled / 4));
      scanner.fail(
        {
          en: `the header says ${plural(count, "switch", "switches")}, but there are ${found}${rest}`,
          ko: `첫 줄에는 스위치가 ${formatNumber(count)}개라고 적혀 있는데 온전히 적힌 것은 ${found}개입니다`,
        },
        header,
      );
    }
    const [read] = scanner.readByKernel((kernel, at, out) => kernel.readNumbers(at, out, total - filled, size));
    coordinates = withRoom(coordinates, filled + Math.max(read, 1), total);
    if (read === 0) {
      coordinates[filled++] = readCoordinate(scanner, size);
    } else {
      coordinates.set(scanner.window.scratch.subarray(0, read), filled);
      filled += read;
    }
  }
  return coordinates;
}

export function readBarn(source: ByteSource): Barn {
  return readPuzzle("barn", source, (scanner) => {
    skipOpening(scanner, "", {
      en: 'a barn: "N M", then M switches "x y a b"',
      ko: '첫 줄에 "N M", 이어서 M개의 줄에 "x y a b"',
    });
    const header = scanner.place();
    const size = readHeaderNumber(scanner, { en: "the barn's side", ko: "헛간 한 변의 길이" }, 1, MAX_SIDE);
    const count = readHeaderNumber(scanner, { en: "the number of switches", ko: "스위치의 수" }, 0, MAX_SWITCHES);
    const switches = plural(count, "switch", "switches");
    if (count > MIN_CHECKED_EARLY && count * SHORTEST_SWITCH > (scanner.window.source.size ?? Infinity)) {
      scanner.fail(
        {
          en: `the header says ${switches}, but the input is too short to hold them`,
          ko: `첫 줄에 적힌 스위치 수(${formatNumber(count)})에 비해 입력이 너무 짧습니다`,
        },
        header,
      );
    }
    const coordinates = readSwitches(scanner, size, count, header);
    checkClosing(scanner, {
      en: `there is more data after the ${switches} that the header says`,
      ko: `첫 줄에 적힌 스위치 ${formatNumber(count)}개 뒤에 데이터가 더 있습니다`,
    });
    return new Barn(size, coordinates);
  });
}

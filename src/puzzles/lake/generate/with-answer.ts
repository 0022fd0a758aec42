import { formatNumber, InputError, type Random } from "../../../core/index.js";
import { confirmed, type Wanted } from "../../../generate/generator.js";
import { CELLS, checkInputSize } from "../../../parse/index.js";
import { LakeInput } from "../input.js";

const [ICE, WATER, SWAN] = Array.from("X.L", (symbol) => symbol.charCodeAt(0));

/**
 * A diagonal band of solid ice, 2K - 1 cells across, parts the swans for K days. A winding river from one swan
 * to the other, frozen only within the band, joins them on day K. Ponds lie anywhere outside the band.
 */
export function lakeWithAnswer({ answer, size: given }: Wanted, random: Random): LakeInput {
  const roomy = Math.max(8, 3 * answer);
  const size = given ?? (answer < 1500 ? Math.min(roomy, 1500) : answer + 1);
  if (answer < 0 || answer >= size) {
    throw new InputError({
      en: `no such input exists: on a lake of side ${formatNumber(size)}, swans meet after 0 to ${formatNumber(size - 1)} days`,
      ko: `그런 입력은 없습니다. 한 변이 ${formatNumber(size)}인 호수의 답은 0 이상 ${formatNumber(size - 1)} 이하입니다`,
    });
  }
  checkInputSize(size * size, CELLS);
  const slack = 2 * (size - 1 - answer);
  const nearShore = random.between(Math.floor(slack / 3), Math.ceil((2 * slack) / 3));
  const cells = new Uint8Array(size * size).fill(ICE);
  const thaw = (row: number, column: number): void => {
    const isInBand = row + column > nearShore && row + column < nearShore + 2 * answer;
    if (!isInBand && Math.min(row, column) >= 0 && Math.max(row, column) < size) cells[row * size + column] = WATER;
  };
  const pond = (row: number, column: number, radius: number): void => {
    for (let y = -radius; y <= radius; y++) {
      for (let x = -radius; x <= radius; x++)
        if (x * x + y * y <= radius * radius + random.between(0, radius)) thaw(row + y, column + x);
    }
  };

  const river = [0];
  for (let row = 0, column = 0; row + column < 2 * size - 2; ) {
    if (random.below(2 * size - 2 - row - column) < size - 1 - row) row++;
    else column++;
    river.push(row * size + column);
  }
  const first = random.between(0, nearShore >> 1);
  const last = river.length - 1 - random.between(0, (slack - nearShore) >> 1);
  for (const cell of river.slice(first, last + 1))
    pond(Math.floor(cell / size), cell % size, random.below(8) === 0 ? 1 : 0);
  const widest = Math.ceil(Math.sqrt(size) / 3);
  for (let ponds = Math.ceil((size * size) / (14 * widest * widest)); ponds > 0; ponds--) {
    pond(random.below(size), random.below(size), random.between(0, widest));
  }
  cells[river[first]] = cells[river[last]] = SWAN;
  const isMirrored = random.below(2) === 0;
  const rows = Array.from({ length: size }, (_, row) =>
    String.fromCharCode(...cells.subarray(row * size, (row + 1) * size)),
  );
  return confirmed(new LakeInput(isMirrored ? rows.reverse() : rows), answer);
}

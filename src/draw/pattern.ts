// A large grid of digits as plain squares, from white for 0 to black, with nothing around it.
import { formatNumber, InputError, type Language, type Shape, type Text } from "../core/index.js";
import { escaped, runPaths } from "./svg-board.js";

export interface Pattern extends Shape {
  at(index: number): number;
  readonly darkest: number;
  readonly caption: Text;
}

const WANTED_PIXELS = 1200;
const MAX_SVG_CELLS = 1e6;

export function pixelsACell({ rows, columns }: Shape): number {
  return Math.max(1, Math.floor(WANTED_PIXELS / Math.max(rows, columns)));
}

export function greyOf(digit: number, { darkest }: Pattern): number {
  return Math.round(255 * (1 - digit / darkest));
}

export function patternSvg(pattern: Pattern, language: Language): string {
  const { rows, columns, at, darkest, caption } = pattern;
  if (rows * columns > MAX_SVG_CELLS)
    throw new InputError({
      en: `an SVG takes ${formatNumber(MAX_SVG_CELLS)} cells at most; a .png takes any number`,
      ko: `SVG에는 ${formatNumber(MAX_SVG_CELLS)}칸까지만 그릴 수 있습니다. .png에는 제한이 없습니다`,
    });
  const paths = runPaths(pattern, darkest + 1, at);
  // The white lies under all the rest, so one rectangle does for it.
  paths[0] = `M0 0h${columns}v${rows}H0z`;
  const cell = pixelsACell(pattern);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${cell * columns}" height="${cell * rows}" viewBox="0 0 ${columns} ${rows}"`,
    ` role="img" lang="${language}" shape-rendering="crispEdges"><title>${escaped(caption[language])}</title>`,
    ...paths.map(
      (path, digit) =>
        path && `<path d="${path}" fill="#${greyOf(digit, pattern).toString(16).padStart(2, "0").repeat(3)}"/>`,
    ),
    "</svg>\n",
  ].join("");
}

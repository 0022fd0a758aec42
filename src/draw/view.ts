import { formatNumber, type Shape, shapeName, type Text } from "../core/index.js";

interface Region extends Shape {
  readonly top: number;
  readonly left: number;
}

/** A region of a grid, drawn as `rows` x `columns` cells. */
export interface View extends Shape {
  readonly whole: Shape;
  readonly region: Region;
  readonly rowsPerCell: number;
  readonly columnsPerCell: number;
}

/** The region, scaled down to at most `fit` cells. Both ways alike, unless that would leave a sliver. */
export function scaledView(whole: Shape, fit: Shape, region?: Region): View {
  const shown = region ?? { top: 0, left: 0, rows: whole.rows, columns: whole.columns };
  const [down, across] = [Math.ceil(shown.rows / fit.rows), Math.ceil(shown.columns / fit.columns)];
  // A side shrinks to match the other only while it keeps at least 8 drawn cells.
  const even = Math.max(down, across);
  const rowsPerCell = Math.max(down, Math.min(even, Math.floor(shown.rows / 8)));
  const columnsPerCell = Math.max(across, Math.min(even, Math.floor(shown.columns / 8)));
  return {
    whole: { rows: whole.rows, columns: whole.columns },
    region: shown,
    rows: Math.ceil(shown.rows / rowsPerCell),
    columns: Math.ceil(shown.columns / columnsPerCell),
    rowsPerCell,
    columnsPerCell,
  };
}

/** The top left corner, cell for cell: for grids that mean nothing when scaled. */
export function croppedView(whole: Shape, fit: Shape): View {
  const [rows, columns] = [Math.min(whole.rows, fit.rows), Math.min(whole.columns, fit.columns)];
  return scaledView(whole, fit, { top: 0, left: 0, rows, columns });
}

/** What a reader must be told about a view that is cropped or scaled. */
export function viewNotes({ whole, region, rowsPerCell, columnsPerCell }: View): Text[] {
  const notes: Text[] = [];
  if (region.rows < whole.rows || region.columns < whole.columns) {
    const rows = `${formatNumber(region.top + 1)}-${formatNumber(region.top + region.rows)}`;
    const columns = `${formatNumber(region.left + 1)}-${formatNumber(region.left + region.columns)}`;
    notes.push({
      en: `Cropped to rows ${rows} and columns ${columns} of ${shapeName(whole)}.`,
      ko: `전체 ${shapeName(whole)} 중 ${rows}행, ${columns}열만 잘라 보여 줍니다.`,
    });
  }
  if (rowsPerCell * columnsPerCell > 1) {
    const block = shapeName({ rows: rowsPerCell, columns: columnsPerCell });
    notes.push({
      en: `Scaled down: each drawn cell stands for ${block} cells.`,
      ko: `축소한 그림입니다. 한 칸이 실제 ${block}칸을 나타냅니다.`,
    });
  }
  return notes;
}

/** Where a view draws a cell of the grid, or -1. */
export function drawnIndex(view: View, row: number, column: number): number {
  const { top, left, rows, columns } = view.region;
  if (row < top || column < left || row >= top + rows || column >= left + columns) return -1;
  return Math.floor((row - top) / view.rowsPerCell) * view.columns + Math.floor((column - left) / view.columnsPerCell);
}

// Which part of a board is on the screen, and how large.
import { useSignal } from "@preact/signals";
import { type Cell, clamp, type Shape } from "../../core/index.js";
import { scaledView, type View } from "../../draw/view.js";

export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface Camera extends Box {
  /** The room for the row numbers, on the left, and the column numbers, above. */
  readonly rulers: Box;
  /** Pixels to a cell. */
  readonly zoom: number;
  /** The top left corner, in cells. */
  readonly x: number;
  readonly y: number;
  readonly view: View;
  /** Are the cells small enough for zooming to help? */
  readonly isMovable: boolean;
  readonly isZoomed: boolean;
  pan(dx: number, dy: number): void;
  /** Pans until the cell is in view, if it is not. */
  reveal(cell: Cell): void;
  /** Keeps the point under (x, y), the middle unless given, where it is. */
  zoomBy(factor: number, x?: number, y?: number): void;
}

// In pixels to a cell.
const MAX_CELL = 104;
const COMFORTABLE_CELL = 24;
const CLOSEST_ZOOM = 48;
/** Below this many pixels a cell, several cells are drawn as one. */
const SMALLEST_CELL = 2;

/** In pixels, for the rulers' type. */
export const DIGIT = { width: 7, height: 16 };

export function useCamera(shape: Shape, room: Box): Camera {
  const { rows, columns } = shape;
  const rulers = { width: DIGIT.width * (String(rows).length + 1), height: DIGIT.height };
  const box = { width: room.width - rulers.width, height: room.height - rulers.height };
  const shapeKey = `${rows}x${columns}`;
  const wanted = useSignal({ shapeKey, magnified: 1, x: 0, y: 0 });
  const fitting = Math.min(box.width / columns, box.height / rows, MAX_CELL);
  // Cells of whole pixels are sharper, but rounding a small cell down would waste much of the room.
  const leastZoom = fitting >= 8 ? Math.floor(fitting) : fitting;

  // It reads the signal anew, since a pinch pans and zooms before the next drawing.
  const placed = (): Box & { zoom: number; x: number; y: number } => {
    const { magnified, x, y } = wanted.value.shapeKey === shapeKey ? wanted.value : { magnified: 1, x: 0, y: 0 };
    const zoom = leastZoom * magnified;
    const [width, height] = [clamp(columns * zoom, 1, box.width), clamp(rows * zoom, 1, box.height)];
    return { zoom, width, height, x: clamp(x, 0, columns - width / zoom), y: clamp(y, 0, rows - height / zoom) };
  };
  const { zoom, x, y, width, height } = placed();

  // Blocks start at multiples of their size, so that the picture does not shimmer as it moves.
  const block = Math.ceil(SMALLEST_CELL / zoom);
  const [top, left] = [y, x].map((start) => Math.floor(start / block) * block);
  const region = {
    top,
    left,
    rows: Math.min(Math.ceil(y + height / zoom), rows) - top,
    columns: Math.min(Math.ceil(x + width / zoom), columns) - left,
  };
  const pan = (dx: number, dy: number): void => {
    const now = placed();
    wanted.value = { shapeKey, magnified: now.zoom / leastZoom, x: now.x - dx / now.zoom, y: now.y - dy / now.zoom };
  };
  return {
    rulers,
    zoom,
    x,
    y,
    width,
    height,
    view: {
      whole: { rows, columns },
      region,
      rows: Math.ceil(region.rows / block),
      columns: Math.ceil(region.columns / block),
      rowsPerCell: block,
      columnsPerCell: block,
    },
    isMovable: leastZoom < COMFORTABLE_CELL,
    isZoomed: zoom > leastZoom,
    pan,
    reveal([row, column]) {
      // With its neighbours, where there is room for them.
      const into = (at: number, length: number): number => {
        const margin = Math.min(zoom, (length - zoom) / 2);
        return clamp(at, margin, length - zoom - margin) - at;
      };
      if (zoom > leastZoom) pan(into((column - x) * zoom, width), into((row - y) * zoom, height));
    },
    zoomBy(factor, atX = width / 2, atY = height / 2) {
      const now = placed();
      const next = clamp(now.zoom * factor, leastZoom, Math.max(leastZoom, CLOSEST_ZOOM));
      const shift = 1 / now.zoom - 1 / next;
      wanted.value = { shapeKey, magnified: next / leastZoom, x: now.x + atX * shift, y: now.y + atY * shift };
    },
  };
}

/** What is on the screen, in at most `fit` cells, for a saved picture. */
export function viewToSave({ view }: Camera, fit: Shape): View {
  return scaledView(view.whole, fit, view.region);
}

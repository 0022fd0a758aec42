import { type Cell, cellAt, repainted, resizedRows } from "../../../core/index.js";
import type { CellStyle } from "../../../draw/frame.js";
import { FrameBuilder } from "../../../draw/frame-builder.js";
import type { Editor, Tool } from "../../../play/editor.js";
import { drawLake } from "../draw.js";
import type { LakeInput } from "../input.js";
import { STYLES } from "../styles.js";

const THAWING: CellStyle = {
  ...STYLES.melted,
  name: { en: "ice that melts by then", ko: "그때까지 녹는 얼음" },
  ink: "#5f9bcb",
  fill: "#b4d6ef",
};

function swansIn(rows: readonly string[]): Cell[] {
  return rows.flatMap((text, row) => Array.from(text.matchAll(/L/g), ({ index }): Cell => [row, index]));
}

function isSwan({ rows }: LakeInput, [row, column]: Cell): boolean {
  return rows[row][column] === "L";
}

function withSymbol(input: LakeInput, cell: Cell, symbol: string): LakeInput {
  return input.withRows(repainted(input.rows, [cell], () => symbol));
}

function withSwanMoved(input: LakeInput, from: Cell, to: Cell): LakeInput {
  return isSwan(input, to) ? input : withSymbol(withSymbol(input, from, "."), to, "L");
}

function brush(id: string, style: CellStyle, symbol: string): Tool<LakeInput> {
  return {
    id,
    name: style.name,
    help: {
      en: "Paint by dragging. Drag a swan to move it.",
      ko: "드래그해서 칠하세요. 백조도 드래그해서 옮길 수 있습니다.",
    },
    style,
    kind: "paint",
    handles: ({ rows }) => swansIn(rows),
    apply(input, cells) {
      const [first] = cells;
      if (isSwan(input, first)) return withSwanMoved(input, first, cells[cells.length - 1]);
      return input.withRows(repainted(input.rows, cells, (old) => (old === "L" ? old : symbol)));
    },
  };
}

export const editor: Editor<LakeInput> = {
  tools: [
    brush("water", STYLES.water, "."),
    brush("ice", STYLES.ice, "X"),
    {
      id: "swan",
      name: STYLES.swan.name,
      help: {
        en: "Pick a cell to add a swan, or a swan to remove it. Two always stay.",
        ko: "칸을 고르면 백조를 놓고, 백조를 고르면 없앱니다. 두 마리는 항상 남습니다.",
      },
      style: STYLES.swan,
      kind: "paint",
      handles: ({ rows }) => swansIn(rows),
      apply(input, cells) {
        const [first, last] = [cells[0], cells[cells.length - 1]];
        if (!isSwan(input, first)) return withSymbol(input, last, "L");
        if (cells.length > 1) return withSwanMoved(input, first, last);
        return swansIn(input.rows).length > 2 ? withSymbol(input, first, ".") : input;
      },
    },
  ],
  rules: [
    {
      flag: "diagonal",
      name: { en: "Neighbours", ko: "이웃한 칸" },
      values: [
        [undefined, { en: "Sides only", ko: "변을 맞댄 칸만" }],
        ["", { en: "Sides and corners", ko: "대각선도 포함" }],
      ],
    },
  ],
  isSquare: false,
  maxSide: 2000,

  /** A swan that falls off comes back in the last free cell. */
  resized(input, shape) {
    const cells = shape.rows * shape.columns;
    if (cells < 2) return input;
    let rows = resizedRows(input.rows, shape, "X");
    for (let cell = cells - 1; swansIn(rows).length < 2; cell--)
      rows = repainted(rows, [cellAt(cell, shape.columns)], () => "L");
    return input.withRows(rows);
  },
  picture: ({ rows }, view) =>
    new FrameBuilder(view, [STYLES.water, STYLES.ice], (row, column) => Number(rows[row][column] === "X")).mark(
      STYLES.swan,
      swansIn(rows),
    ),
  solve(input) {
    const { lake, diagonal } = input;
    const answer = input.answer();
    const { picture, caption } = drawLake(lake, diagonal, answer, lake);
    // The editor must show what was painted, so ice that will have melted is still drawn as ice.
    const backgrounds = picture.backgrounds.map((style) => (style === STYLES.melted ? THAWING : style));
    return { answer, isProven: true, picture: { ...picture, backgrounds }, caption, remarks: [] };
  },
};

/** Joins pieces into lines of at most `width`, breaking only between them. */
export function flow<Piece>(
  pieces: readonly Piece[],
  width: number,
  gap: number,
  widthOf: (piece: Piece) => number,
): Piece[][] {
  const lines: Piece[][] = [];
  let used = Infinity;
  for (const piece of pieces) {
    used += gap + widthOf(piece);
    if (used > width) {
      lines.push([]);
      used = widthOf(piece);
    }
    lines[lines.length - 1].push(piece);
  }
  return lines;
}

/** Breaks a text at spaces, but not within a cell such as (2, 3) or a size such as 6 x 6. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  return flow(text.split(/(?<!\(\d+,| x) (?!x )/), width, widthOf(" "), widthOf).map((words) => words.join(" "));
}

/** Breaks a line of code at spaces. Each piece keeps the line's indent, and those after the first have two more spaces. */
export function wrapCode(line: string, width: number, widthOf: (text: string) => number): string[] {
  if (widthOf(line) <= width || line.trim() === "") return [line];
  const indent = " ".repeat(line.search(/\S/));
  const pieces = wrap(line.trim(), width - widthOf(`${indent}  `), widthOf);
  return pieces.map((piece, at) => (at === 0 ? indent : `${indent}  `) + piece);
}
